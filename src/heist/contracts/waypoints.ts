import type { Agent } from "../../engine/runtime/agent.ts";
import { outermostHolder } from "../../engine/runtime/carrying.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import type { World } from "../../engine/runtime/world.ts";
import { readWithoutEffects } from "../../engine/script/frame.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { key, lock } from "../../features/locks/index.ts";
import type { Goal } from "./contract.ts";
import { goalsIn } from "./job.ts";

export const exit = defineComponent("exit", {
  about: "The way on from this level. Players get a marker for it, and bots leave by its interaction.",
});

/** A place that players are shown a marker for. Waypoints are all that bots know about where objectives are. */
export interface Waypoint {
  readonly kind: "goal" | "key" | "exit";
  readonly at: Agent;
  readonly by: Goal["by"];
  readonly optional: boolean;
}

/**
 * Lists the open goals, then the keys to doors that are still locked (only while a goal is open), and then the exits.
 */
export function waypointsIn(world: World): Waypoint[] {
  const goals = readWithoutEffects(world, () => goalsIn(world), []).flatMap(
    ({ at, by, met, failed, optional }): Waypoint[] =>
      at && !met && !failed ? [{ kind: "goal", at, by, optional }] : [],
  );
  const codes = world
    .having(lock)
    .flatMap((door) => (door.need(lock).state.locked ? [door.need(lock).settings.code] : []));
  const keys = world
    .having(key)
    .filter((at) => goals.length > 0 && codes.includes(at.need(key).settings.code) && !outermostHolder(at).has(pilot));
  return [
    ...goals,
    ...keys.map((at): Waypoint => ({ kind: "key", at, by: "take", optional: true })),
    ...world.having(exit).map((at): Waypoint => ({ kind: "exit", at, by: "interact", optional: false })),
  ].filter(({ at }) => livePositionOf(at));
}
