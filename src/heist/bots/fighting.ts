// A bot's combat decisions: choosing a weapon, aiming, dodging, healing and defending.
import { bearing, pointAhead } from "../../engine/core/angle.ts";
import { minBy } from "../../engine/core/order.ts";
import { distance, type Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { gridOf, isClearIn } from "../../engine/space/cells.ts";
import { fitsAlong } from "../../engine/space/collision.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { copyPositionOf, livePositionOf } from "../../engine/space/position.ts";
import { health } from "../../features/health/index.ts";
import { heldBy, item } from "../../features/items/item.ts";
import { bodyOf } from "../../features/movement/body.ts";
import { hazard } from "../../features/movement/route.ts";
import type { Threat } from "./perception.ts";
import type { BotContext, BotPlan } from "./plan.ts";

/** Bots have a human's reaction time and aim error, so that what they can win says something about what people can. */
const REACTION_TICKS = 14;
const AIM_ERROR_DEGREES = 9;
const SHOT_METRES_PER_SECOND = 32;
const STRAFE_TICKS = 28;

function itemsFor(self: Agent, purpose: string): Agent[] {
  return self.carried.filter((held) => held.get(item)?.settings.purpose === purpose && held.need(item).state.ready);
}

function rangeOf(weapon: Agent): number {
  return weapon.need(item).settings.range;
}

/**
 * Prefers the weapon in hand if it has the range, because switching takes time. Otherwise it takes the one with the
 * longest range.
 */
function weaponFor(self: Agent, metres: number): Agent | undefined {
  const weapons = itemsFor(self, "attack").sort((a, b) => rangeOf(b) - rangeOf(a));
  return weapons.find((weapon) => weapon === heldBy(self) && rangeOf(weapon) >= metres) ?? weapons[0];
}

export function isArmed(self: Agent): boolean {
  return itemsFor(self, "attack").length > 0;
}

export function canShoot({ self, at }: BotContext, threat: Threat): boolean {
  return threat.lastSeen === self.world.tick && isClearIn(self.world, at, threat.at, CellFlag.opaque | CellFlag.sealed);
}

/** A direction at right angles to a threat. It alternates between the two sides, and never leads into a wall. */
function strafeDirection({ self, at }: BotContext, threat: Threat): number | undefined {
  const turn = Math.floor(self.world.tick / STRAFE_TICKS + self.id) % 2 === 0 ? 90 : -90;
  const ways = [turn, -turn].map((offset) => bearing(at, threat.at) + offset);
  return ways.find((way) => fitsAlong(gridOf(self.world, at.tier), at, pointAhead(at, way, 0.7), bodyOf(self).radius));
}

export function attack(context: BotContext, threat: Threat): BotPlan | undefined {
  const { self, at, random } = context;
  const metres = distance(at, threat.at);
  const weapon = weaponFor(self, metres);
  if (!weapon) return undefined;
  if (metres > rangeOf(weapon) || !canShoot(context, threat)) return { goTo: threat.at, aim: threat.at, wield: weapon };
  const flight = metres / SHOT_METRES_PER_SECOND;
  const lead = { x: threat.at.x + threat.velocity.x * flight, y: threat.at.y + threat.velocity.y * flight };
  const aim = pointAhead(at, bearing(at, lead) + (random.fraction() - 0.5) * AIM_ERROR_DEGREES, 50);
  const use = self.world.tick - threat.firstSeen >= REACTION_TICKS;
  return { aim, wield: weapon, use, dodge: threat.suspicion === 1 ? strafeDirection(context, threat) : undefined };
}

/** Uses a healing item, if the bot's fraction of health is at most `below`. */
export function healSelf({ self }: BotContext, below: number): BotPlan | undefined {
  const life = self.get(health);
  const [remedy] = itemsFor(self, "heal");
  return life && remedy && life.state.current <= life.settings.max * below ? { wield: remedy, use: true } : undefined;
}

/** Steps away from any hazards that the bot is too near. */
export function avoidHazards({ self, at }: BotContext): BotPlan | undefined {
  const hazards = self.world.having(hazard).filter((agent) => !agent.holder && livePositionOf(agent)?.tier === at.tier);
  const danger = (place: Point) =>
    hazards.reduce(
      (sum, one) => sum + Math.max(0, one.need(hazard).settings.radius - distance(copyPositionOf(one), place)),
      0,
    );
  if (danger(at) === 0) return undefined;
  const ways = [0, 45, 90, 135, 180, 225, 270, 315].filter((way) =>
    fitsAlong(gridOf(self.world, at.tier), at, pointAhead(at, way, 1), bodyOf(self).radius),
  );
  const dodge = minBy(ways, (way) => danger(pointAhead(at, way, 1)));
  return dodge !== undefined && danger(pointAhead(at, dodge, 1)) < danger(at) ? { dodge } : undefined;
}

/** Uses a defensive item, if the bot has half its health or less. It is called when the bot is under fire. */
export function defendSelf({ self }: BotContext): BotPlan | undefined {
  const life = self.get(health);
  const [shield] = itemsFor(self, "defend");
  return life && shield && life.state.current <= life.settings.max / 2 ? { wield: shield, use: true } : undefined;
}
