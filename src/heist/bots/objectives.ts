// What a bot does when no enemy is in its way. It knows the game only through what content declares.

import { distance, distanceAcrossTiers } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { outermostHolder } from "../../engine/runtime/carrying.ts";
import { agentsNear, copyPositionOf, livePositionOf } from "../../engine/space/position.ts";
import { charactersIn } from "../../features/controls/control-links.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { isDead } from "../../features/health/index.ts";
import { offersOf } from "../../features/interactions/index.ts";
import { hasRoomFor, item, itemsOf } from "../../features/items/item.ts";
import { body } from "../../features/movement/body.ts";
import { companion } from "../../features/travel/index.ts";
import type { Waypoint } from "../contracts/waypoints.ts";
import { attack } from "./fighting.ts";
import { isSeen } from "./perception.ts";
import type { BotContext, BotPlan } from "./plan.ts";
import { hasOfferFor, type Tactic, tacticOf } from "./purposes.ts";

/** Plans to go to an agent and take its offer. With a `tactic`, only an offer that serves the tactic will do. */
export function interactWith(target: Agent, tactic?: Tactic): BotPlan {
  return { goTo: copyPositionOf(target), work: target, tactic };
}

function crewOf({ world }: Agent): Agent[] {
  return charactersIn(world).filter(livePositionOf);
}

/** The leader is the first living crew member in one of `humanSeats`, or else the first living one in any seat. */
export function leaderOf(self: Agent, humanSeats: readonly number[]): Agent {
  const seatOf = (agent: Agent) => agent.need(pilot).state.seat;
  const standing = crewOf(self)
    .filter((agent) => !isDead(agent))
    .sort((a, b) => seatOf(a) - seatOf(b));
  return standing.find((agent) => humanSeats.includes(seatOf(agent))) ?? standing[0] ?? self;
}

/** Plans to help a crewmate or a companion who needs it, anywhere that the bot can walk to. */
export function assist({ self, pathFollower }: BotContext): BotPlan | undefined {
  const inNeed = [...crewOf(self), ...self.world.having(companion)].find(
    (mate) => hasOfferFor(self, mate, "assist") && pathFollower.lengthTo(self, copyPositionOf(mate)) < Infinity,
  );
  return inNeed && interactWith(inNeed, "assist");
}

/** Bots in later seats keep further back, so that a crew walks in single file. */
export function follow({ self, at, leader, style }: BotContext): BotPlan {
  const gap = distanceAcrossTiers(at, copyPositionOf(leader));
  const spacing = style.follow_distance + 0.25 * Math.max(0, self.need(pilot).state.seat - 2);
  const leaderGait = leader.get(body)?.state.gait ?? "walk";
  return gap > spacing
    ? { goTo: copyPositionOf(leader), gait: gap > 2 * spacing && leaderGait === "sneak" ? "walk" : leaderGait }
    : {};
}

/**
 * Plans to pick up a nearby item or to open a container, while no enemy is known. The bot gives up on any target that
 * takes too long.
 */
export function loot(context: BotContext): BotPlan | undefined {
  const { self, at, style, pathFollower, perception, lootAttempts } = context;
  if (style.loot_within === 0 || perception.threats.length > 0) return undefined;
  const { tick } = self.world;
  const isWanted = (thing: Agent) => {
    const hasGivenUp = tick - (lootAttempts.get(thing) ?? tick) >= style.loot_patience;
    if (hasGivenUp || !isSeen(thing) || perception.waypoints.some((waypoint) => waypoint.at === thing)) return false;
    const [offer] = offersOf(thing, self);
    return offer && tacticOf(self, offer) === "loot";
  };
  const wanted = agentsNear(self.world, at, style.loot_within)
    .filter(isWanted)
    .sort((a, b) => distance(at, copyPositionOf(a)) - distance(at, copyPositionOf(b)));
  const thing = wanted.find((near) => pathFollower.lengthTo(self, copyPositionOf(near)) < 2 * style.loot_within);
  if (thing && !lootAttempts.has(thing)) lootAttempts.set(thing, tick);
  return thing && interactWith(thing, "loot");
}

/** The item that the bot would miss least. It is a quick item only when there is nothing else. */
function itemToDrop({ self, style }: BotContext): Agent | undefined {
  const spare = itemsOf(self).filter((held) => style.may_drop(self, held));
  return spare.reverse().find((held) => !held.need(item).settings.quick) ?? spare[0];
}

function pursueWaypoint(context: BotContext, { at: target, by }: Waypoint): BotPlan {
  const { self, at, perception } = context;
  const goTo = copyPositionOf(target);
  if (by === "reach") return { goTo };
  if (by === "defeat" || (by === "take" && target.holder)) {
    const foe = perception.threats.find(({ agent }) => agent === outermostHolder(target));
    return (foe && attack(context, foe)) ?? interactWith(target, "stalk");
  }
  const full = by === "take" && !hasRoomFor(self, target) && distanceAcrossTiers(at, goTo) < 3;
  return full ? { drop: itemToDrop(context) } : interactWith(target);
}

/** Heads for the first reachable goal, or else a key, or else the exit. */
export function pursueGoals(context: BotContext): BotPlan {
  const { self, style, pathFollower } = context;
  const { waypoints } = context.perception;
  const isOpen = ({ at }: Waypoint) => pathFollower.lengthTo(self, copyPositionOf(at)) < Infinity;
  const goals = waypoints.filter(({ kind, optional }) => kind === "goal" && (style.optional_goals || !optional));
  const next =
    goals.find(isOpen) ?? waypoints.find((waypoint) => goals.length > 0 && waypoint.kind === "key" && isOpen(waypoint));
  if (next) return pursueWaypoint(context, next);
  const way = waypoints.find(({ kind }) => kind === "exit");
  return way && style.may_leave(self, way.at) ? interactWith(way.at) : {};
}
