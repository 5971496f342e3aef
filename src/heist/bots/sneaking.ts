// A bot's stealth decisions: keeping out of vision cones, creeping up on enemies and getting past menaces.
import { angleDifference, bearing, pointAhead } from "../../engine/core/angle.ts";
import { distance, lerpPoint, type Point, type TieredPoint } from "../../engine/core/point.ts";
import { gridOf } from "../../engine/space/cells.ts";
import { inSight } from "../../engine/space/raycast.ts";
import { menace } from "../../features/sides/menace.ts";
import { canStep } from "./fighting.ts";
import type { Threat } from "./perception.ts";
import type { BotContext, BotPlan } from "./plan.ts";
import { hasOfferFor } from "./purposes.ts";

/** Whether a place is inside a threat's vision cone, or nearly so. */
export function isWatched({ world, style }: BotContext, threat: Threat, place: Point): boolean {
  return (
    distance(threat.at, place) <= threat.range + style.cone_margin &&
    Math.abs(angleDifference(threat.facing, bearing(threat.at, place))) <= threat.angle / 2 + style.cone_margin_angle &&
    inSight(gridOf(world, threat.at.tier), threat.at, place)
  );
}

function watcherOf(context: BotContext, place: Point): Threat | undefined {
  return context.perception.threats.find((threat) => isWatched(context, threat, place));
}

/** Plans a short dash to a spot outside every vision cone. */
export function dodgeOutOfSight(context: BotContext): BotPlan | undefined {
  for (const metres of [1, 2, 3]) {
    for (let dodge = 0; dodge < 360; dodge += 30) {
      if (!watcherOf(context, pointAhead(context.at, dodge, metres)) && canStep(context, dodge, metres))
        return { dodge };
    }
  }
  return undefined;
}

/** Creeps up on a nearby enemy who has their back turned, and whom no other enemy is watching. */
export function stalk(context: BotContext, metres: number): BotPlan | undefined {
  const { self, at, pathFollower, perception } = context;
  const prey = perception.threats.find(
    (threat) =>
      threat.lastSeen === self.world.tick &&
      threat.metres <= metres &&
      !perception.threats.some((other) => other !== threat && isWatched(context, other, threat.at)) &&
      !isWatched(context, threat, at) &&
      pathFollower.lengthTo(self, threat.at) <= metres + 2 &&
      hasOfferFor(self, threat.agent, "stalk"),
  );
  return prey && { goTo: prey.at, gait: "sneak", work: prey.agent, tactic: "stalk" };
}

/** The threat that would see the bot if it went a little further along its path. */
export function watcherAhead(context: BotContext, goal: TieredPoint): Threat | undefined {
  const { self, at, pathFollower } = context;
  pathFollower.plan(self, goal);
  const { next } = pathFollower;
  return next && watcherOf(context, lerpPoint(at, next, Math.min(1, 0.8 / distance(at, next))));
}

/** Adjusts a plan's gait and aim near menaces, which are enemies that cannot be fought. */
export function reactToMenaces({ perception }: BotContext, plan: BotPlan): BotPlan {
  const menaces = perception.menaces.sort((a, b) => a.metres - b.metres);
  const nearestWith = (wanted: string) =>
    menaces.find(({ agent, metres }) => {
      const { counter, radius } = agent.need(menace).settings;
      return counter === wanted && metres <= radius;
    });
  const gait = nearestWith("sneak") ? "sneak" : nearestWith("sprint") && "sprint";
  const faced = nearestWith("stare");
  return { ...plan, ...(gait && { gait }), ...(faced && { aim: faced.at }) };
}
