// Steering is most of what a crowd costs, so a behaviour steers every few ticks, and its agent coasts in between.
import { turnToward } from "../core/angle.ts";
import type { Agent } from "../runtime/agent.ts";
import { attach } from "../runtime/attach.ts";
import { defineComponent } from "../runtime/component.ts";
import { field, type ValuesOf } from "../runtime/field.ts";
import { form } from "../runtime/forms.ts";
import { startTimer, stopTimer } from "../runtime/timers.ts";
import { moveTo, position, slidden } from "./position.ts";

const within = (most: number) =>
  field.internal<number>(0, (value) => typeof value === "number" && Math.abs(value) <= most);

const course = {
  ticks: field.internal<number>(0, form.whole()),
  /** Metres in each tick, for a body of this radius. */
  east: within(1),
  south: within(1),
  radius: within(4),
  /** It turns toward `facing` by so many degrees in each. */
  turn: field.internal<number>(0, form.number),
  facing: within(360),
};

export const momentum = defineComponent("momentum", {
  about: "Keeps an agent going for the few ticks between two steps of a `move_to` or a `turn_to`, which attach it.",
  state: course,
  timers: {
    coast: {
      run(component) {
        const { self, state } = component;
        const here = self.get(position)?.state;
        if (!here) return;
        if (--state.ticks > 0) startTimer(component, "coast", 1);
        if (state.turn > 0) here.facing = turnToward(here.facing, state.facing, state.turn);
        if (self.holder || (state.east === 0 && state.south === 0)) return;
        moveTo(self, slidden(self, state.radius, state.east, state.south));
      },
    },
  },
});

/** From the next tick on. */
export function coast(agent: Agent, { ticks, east, south, radius, turn, facing }: ValuesOf<typeof course>): void {
  const component = agent.get(momentum) ?? attach(agent, momentum);
  const { state } = component;
  state.ticks = ticks;
  state.east = east;
  state.south = south;
  state.radius = radius;
  state.turn = turn;
  state.facing = facing;
  startTimer(component, "coast", 1);
}

export function stopCoasting(agent: Agent): void {
  const component = agent.get(momentum);
  if (component) stopTimer(component, "coast");
}
