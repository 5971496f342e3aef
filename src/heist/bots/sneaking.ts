// A bot's stealth decisions: keeping out of vision cones, and creeping up for takedowns.
import { angleDifference, bearing, pointAhead } from "../../engine/core/angle.ts";
import { distance, lerpPoint, type Point, type TieredPoint } from "../../engine/core/point.ts";
import { gridOf } from "../../engine/space/cells.ts";
import { fitsAlong } from "../../engine/space/collision.ts";
import { inSight } from "../../engine/space/raycast.ts";
import { offersOf } from "../../features/interactions/index.ts";
import { bodyOf } from "../../features/movement/body.ts";
import type { Threat } from "./perception.ts";
import type { BotContext, BotPlan } from "./plan.ts";

const MARGIN_METRES = 0.8;
const MARGIN_DEGREES = 12;
/** Walking can be heard from a little less than this distance. */
export const EARSHOT_METRES = 6;

/** Whether a place is inside a threat's vision cone, or nearly so. */
export function isWatched({ self }: BotContext, threat: Threat, place: Point): boolean {
  return (
    distance(threat.at, place) <= threat.range + MARGIN_METRES &&
    Math.abs(angleDifference(threat.facing, bearing(threat.at, place))) <= threat.angle / 2 + MARGIN_DEGREES &&
    inSight(gridOf(self.world, threat.at.tier), threat.at, place)
  );
}

function watcherOf(context: BotContext, place: Point): Threat | undefined {
  return context.perception.threats.find((threat) => isWatched(context, threat, place));
}

/** Plans a short dash to a spot outside every vision cone. */
export function dodgeOutOfSight(context: BotContext): BotPlan | undefined {
  const { self, at } = context;
  for (const metres of [1, 2, 3]) {
    for (let dodge = 0; dodge < 360; dodge += 30) {
      const spot = pointAhead(at, dodge, metres);
      if (!watcherOf(context, spot) && fitsAlong(gridOf(self.world, at.tier), at, spot, bodyOf(self).radius))
        return { dodge };
    }
  }
  return undefined;
}

/** Creeps up on a nearby enemy who has their back turned, and whom no other enemy is watching. */
export function stalk(context: BotContext, metres: number): BotPlan | undefined {
  const { self, at, pathFollower, perception } = context;
  const prey = perception.threats.find((threat) => {
    if (threat.lastSeen !== self.world.tick || distance(at, threat.at) > metres) return false;
    const covered = perception.threats.some((other) => other !== threat && isWatched(context, other, threat.at));
    if (covered || isWatched(context, threat, at) || pathFollower.lengthTo(self, threat.at) > metres + 2) return false;
    return offersOf(threat.agent, self).some(({ purpose }) => purpose === "takedown");
  });
  return prey && { goTo: prey.at, gait: "sneak", work: prey.agent, purposes: ["takedown"] };
}

/** The threat that would see the bot if it went a little further along its path. */
export function watcherAhead(context: BotContext, goal: TieredPoint): Threat | undefined {
  const { self, at, pathFollower } = context;
  pathFollower.plan(self, goal);
  const { next } = pathFollower;
  return next && watcherOf(context, lerpPoint(at, next, Math.min(1, 0.8 / Math.max(0.01, distance(at, next)))));
}
