import { distance, type TieredPoint } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { dispatchEvent } from "../../engine/runtime/dispatch.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { field } from "../../engine/runtime/field.ts";
import type { Topic } from "../../engine/runtime/game.ts";
import { maximumTracker } from "../../engine/runtime/maximum-tracker.ts";
import type { Resource, World } from "../../engine/runtime/world.ts";
import { gridOf } from "../../engine/space/cells.ts";
import { agentsNear, position } from "../../engine/space/position.ts";
import { propagateSound, SoundScratch } from "../../engine/space/sound-propagation.ts";

const MAX_KEENNESS = 3;

const keenest = maximumTracker<{ keenness: number }, unknown>("keenest ear", ({ settings }) => settings.keenness);

export const hearing = defineComponent("hearing", {
  about: "Ears: the agent gets `heard` for each noise that reaches it.",
  settings: {
    keenness: field.number("It hears each noise from so many times as far.", { default: 1, min: 0, max: MAX_KEENNESS }),
  },
  ...keenest.hooks,
});

export const heard = defineEvent("heard", "A noise has reached the agent.", {
  at: field.point("Where it was made."),
  source: field.agent("Who made it."),
  kind: field.text("Free text, such as `step` or `shot`."),
});

export interface Noise {
  readonly at: TieredPoint;
  readonly reach: number;
  readonly source: Agent | null;
  readonly kind: string;
}

/** Noises are published so that players can be shown how far each one carried. */
export const noises: Topic<Noise> = { name: "noises" };

const scratch: Resource<SoundScratch> = { name: "sound scratch", create: () => new SoundScratch() };

export function makeNoise(world: World, noise: Noise): void {
  const { at, reach, source, kind } = noise;
  if (!world.game.inHasteTick) world.game.publish(noises, noise);
  const keenness = (listener: Agent) => listener.need(hearing).settings.keenness;
  const most = keenest.in(world);
  // `agentsNear` has already checked the distance for the keenest listeners, so only the others need checking.
  const near = agentsNear(world, at, reach * most, hearing, source).filter(
    (listener) =>
      keenness(listener) === most || distance(at, listener.need(position).state) <= reach * keenness(listener),
  );
  if (near.length === 0) return;
  const furthest = reach * near.reduce((best, listener) => Math.max(best, keenness(listener)), 0);
  world.game.budget.spend(Math.ceil(Math.min(furthest * furthest, 10_000)));
  const leftAt = propagateSound(gridOf(world, at.tier), at, furthest, world.resource(scratch));
  const isReached = (listener: Agent) => leftAt(listener.need(position).state) >= furthest - reach * keenness(listener);
  for (const listener of near.filter(isReached)) dispatchEvent(listener, heard, { at, source, kind });
}
