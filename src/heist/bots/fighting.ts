// A bot's combat decisions: choosing a weapon, aiming, dodging and using items.
import { bearing, pointAhead } from "../../engine/core/angle.ts";
import { minBy } from "../../engine/core/order.ts";
import { distance, lerpPoint, type Point } from "../../engine/core/point.ts";
import { createFrame, evaluateOr } from "../../engine/script/frame.ts";
import { gridOf, isClearIn } from "../../engine/space/cells.ts";
import { fitsAlong } from "../../engine/space/collision.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { copyPositionOf, livePositionOf } from "../../engine/space/position.ts";
import { heldBy } from "../../features/items/item.ts";
import { bodyOf } from "../../features/movement/body.ts";
import { hazard } from "../../features/movement/route.ts";
import type { Threat } from "./perception.ts";
import type { BotContext, BotPlan } from "./plan.ts";
import { itemsFor } from "./purposes.ts";

/** Whether the bot's body can move straight in a direction, given in degrees, for this many metres. */
export function canStep({ self, at }: BotContext, direction: number, metres: number): boolean {
  return fitsAlong(gridOf(self.world, at.tier), at, pointAhead(at, direction, metres), bodyOf(self).radius);
}

export function canShoot({ world, at }: BotContext, threat: Threat): boolean {
  return threat.lastSeen === world.tick && isClearIn(world, at, threat.at, CellFlag.opaque | CellFlag.sealed);
}

/** A direction at right angles to a threat. It alternates between the two sides, and never leads into a wall. */
function strafeDirection(context: BotContext, threat: Threat): number | undefined {
  const { self, at, style } = context;
  const turn = Math.floor(self.world.tick / style.strafe + self.id) % 2 === 0 ? 90 : -90;
  return [turn, -turn].map((offset) => bearing(at, threat.at) + offset).find((way) => canStep(context, way, 0.7));
}

/** Plans to shoot a threat, or to get a line of fire on it. A bot with no weapon has no such plan. */
export function attack(context: BotContext, threat: Threat): BotPlan | undefined {
  const { self, at, style, random } = context;
  const weapons = itemsFor(self, "attack", threat.agent).sort((a, b) => b.range - a.range);
  // Switching takes time, so the weapon in hand is kept if it has the range. Otherwise the longest range wins.
  const weapon = weapons.find(({ held, range }) => held === heldBy(self) && range >= threat.metres) ?? weapons[0];
  if (!weapon) return undefined;
  const wield = weapon.held;
  if (threat.metres > weapon.range || !canShoot(context, threat)) return { goTo: threat.at, aim: threat.at, wield };
  const seconds = evaluateOr(weapon.purpose.flight_time, createFrame(self, [wield, threat.agent, false]), 0);
  const lead = lerpPoint(threat.at, threat.predicted, seconds);
  const aim = pointAhead(at, bearing(at, lead) + (random.fraction() - 0.5) * style.aim_error, 50);
  const use = self.world.tick - threat.firstSeen >= style.reaction;
  return { aim, wield, use, dodge: threat.suspicion === 1 ? strafeDirection(context, threat) : undefined };
}

/** Plans to use an item whose purpose calls for that now. `hurrying` says that the bot is hurrying to its leader. */
export function useItem({ self }: BotContext, target: Threat | undefined, hurrying: boolean): BotPlan | undefined {
  const wanted = minBy(itemsFor(self, "use", target?.agent, hurrying), ({ purpose }) => purpose.order);
  return wanted && { wield: wanted.held, use: true };
}

/** Steps away from any hazards that the bot is too near. */
export function avoidHazards(context: BotContext): BotPlan | undefined {
  const { self, at } = context;
  const hazards = self.world.having(hazard).filter((agent) => !agent.holder && livePositionOf(agent)?.tier === at.tier);
  const danger = (place: Point) =>
    hazards.reduce(
      (sum, one) => sum + Math.max(0, one.need(hazard).settings.radius - distance(copyPositionOf(one), place)),
      0,
    );
  if (danger(at) === 0) return undefined;
  const ways = [0, 45, 90, 135, 180, 225, 270, 315].filter((way) => canStep(context, way, 1));
  const dodge = minBy(ways, (way) => danger(pointAhead(at, way, 1)));
  return dodge !== undefined && danger(pointAhead(at, dodge, 1)) < danger(at) ? { dodge } : undefined;
}
