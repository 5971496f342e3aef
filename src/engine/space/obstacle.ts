import type { Agent } from "../runtime/agent.ts";
import { type Component, defineComponent } from "../runtime/component.ts";
import { field, type ValuesOf } from "../runtime/field.ts";
import { footprints } from "./footprints.ts";
import { CellFlag } from "./grid.ts";
import { livePositionOf } from "./position.ts";

const settings = {
  solid: field.boolean("Stops bodies.", { default: true }),
  opaque: field.boolean("Stops sight and shots."),
  sealed: field.boolean("Stops shots and sound. A gate only muffles sound."),
  gate: field.boolean("Paths lead through it, in the hope that it opens."),
  hazy: field.boolean("Stops sight and nothing else, as smoke does."),
  pace: field.number("The share of its speed that a body keeps on this cell, open or not.", {
    default: 1,
    min: 0.1,
    max: 1,
  }),
};

/** Converts the named booleans of a tile or an obstacle into cell flags. */
export function flagsFrom(named: Partial<Record<keyof typeof CellFlag, boolean>>): number {
  return (Object.keys(CellFlag) as (keyof typeof CellFlag)[]).reduce(
    (all, name) => all | (named[name] ? CellFlag[name] : 0),
    0,
  );
}

function updateFootprint({
  self,
  settings: given,
  state,
}: Component<ValuesOf<typeof settings>, { open: boolean }>): void {
  const flags = flagsFrom(given);
  self.world
    .resource(footprints)
    .set(self, state.open ? flags & CellFlag.gate : flags, given.pace, livePositionOf(self));
}

export const obstacle = defineComponent("obstacle", {
  about: "Fills the cell that the agent is on, unless the agent is carried.",
  settings,
  state: { open: field.boolean("While it is open, it stops nothing.") },
  enter: updateFootprint,
  changed: updateFootprint,
  leave: ({ self }) => self.world.resource(footprints).remove(self),
});

export function setOpen(agent: Agent, open: boolean): void {
  const component = agent.need(obstacle);
  component.state.open = open;
  updateFootprint(component);
}
