import { distance, type Spot } from "../../core/point.ts";
import type { Agent } from "../../runtime/agent.ts";
import { defineComponent } from "../../runtime/component.ts";
import { emit } from "../../runtime/dispatch.ts";
import { defineEvent } from "../../runtime/event.ts";
import { field } from "../../runtime/field.ts";
import type { Topic } from "../../runtime/game.ts";
import { greatest } from "../../runtime/greatest.ts";
import type { World } from "../../runtime/world.ts";
import { gridOf } from "../../space/cells.ts";
import { agentsNear, placeOf, position } from "../../space/position.ts";
import { soundFrom } from "../../space/sound.ts";

const KEENEST = 3;

const keenest = greatest<{ keenness: number }, unknown>("keenest ear", ({ settings }) => settings.keenness);

export const hearing = defineComponent("hearing", {
  about: "Ears: the agent gets `heard` for each noise that reaches it.",
  settings: {
    keenness: field.number("It hears each noise from so many times as far.", { default: 1, min: 0, max: KEENEST }),
  },
  ...keenest.hooks,
});

export const heard = defineEvent("heard", "A noise has reached the agent.", {
  at: field.point("Where it was made."),
  source: field.agent("Who made it."),
  kind: field.text("Free text, such as `step` or `shot`."),
});

export interface Noise {
  readonly at: Spot;
  readonly reach: number;
  readonly source: Agent | null;
  readonly kind: string;
}

/** So that players can be shown how far a noise went. */
export const noises: Topic<Noise> = { name: "noises" };

export function makeNoise(world: World, noise: Noise): void {
  const { at, reach, source, kind } = noise;
  world.game.tell(noises, noise);
  const reachFor = (listener: Agent) => reach * listener.need(hearing).settings.keenness;
  const near = agentsNear(world, at, reach * keenest.in(world), hearing, source).filter(
    (listener) => distance(at, listener.need(position).state) <= reachFor(listener),
  );
  if (near.length === 0) return;
  const furthest = near.reduce((most, listener) => Math.max(most, reachFor(listener)), 0);
  world.game.budget.spend(Math.ceil(Math.min(furthest * furthest, 10_000)));
  const leftAt = soundFrom(gridOf(world, at.tier), at, furthest);
  for (const listener of near.filter((agent) => leftAt(placeOf(agent)) >= furthest - reachFor(agent)))
    emit(listener, heard, { at, source, kind });
}
