// What a bot does when no enemy is in its way. It knows the game only through what content declares.
import { distance, distanceAcrossTiers } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { outermostHolder } from "../../engine/runtime/carrying.ts";
import { copyPositionOf, livePositionOf } from "../../engine/space/position.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { isDead } from "../../features/health/index.ts";
import { offersOf } from "../../features/interactions/index.ts";
import { cellsUsedBy, hasRoomFor, inventory, item, itemsOf } from "../../features/items/item.ts";
import { key } from "../../features/locks/index.ts";
import { body } from "../../features/movement/body.ts";
import { companion } from "../../features/travel/index.ts";
import { goalsIn, goalsMetIn } from "../contracts/job.ts";
import { exit, type Waypoint, waypointsIn } from "../contracts/waypoints.ts";
import { attack } from "./fighting.ts";
import type { BotContext, BotPlan } from "./plan.ts";

const LOOTING_METRES = 5;
const LOOTING_TICKS = 8 * TICKS_PER_SECOND;
const FOLLOW_METRES = 2.2;

function interactWith(target: Agent): BotPlan {
  return { goTo: copyPositionOf(target), work: target };
}

function crewOf(self: Agent): Agent[] {
  return self.world.having(pilot).filter((agent) => livePositionOf(agent));
}

/** The leader is the first living crew member in one of `humanSeats`, or else the first living one in any seat. */
export function leaderOf(self: Agent, humanSeats: readonly number[]): Agent {
  const seatOf = (agent: Agent) => agent.need(pilot).state.seat;
  const standing = crewOf(self)
    .filter((agent) => !isDead(agent))
    .sort((a, b) => seatOf(a) - seatOf(b));
  return standing.find((agent) => humanSeats.includes(seatOf(agent))) ?? standing[0] ?? self;
}

export function revive({ self, pathFollower }: BotContext): BotPlan | undefined {
  const fallen = [...crewOf(self), ...self.world.having(companion)].find(
    (mate) =>
      offersOf(mate, self).some(({ purpose }) => purpose === "revive") &&
      pathFollower.lengthTo(self, copyPositionOf(mate)) < Infinity,
  );
  return fallen && { ...interactWith(fallen), purposes: ["revive"] };
}

/** A bot does not spoil a person's bonus for a peaceful run, until one of the crew is down. */
export function isHoldingFire({ self }: BotContext): boolean {
  return goalsIn(self.world).some(({ peaceful, failed }) => peaceful && !failed) && !crewOf(self).some(isDead);
}

/** Bots in later seats keep further back, so that a crew walks in single file. */
export function follow({ self, at }: BotContext, leader: Agent): BotPlan {
  const gap = distanceAcrossTiers(at, copyPositionOf(leader));
  const heel = FOLLOW_METRES + 0.25 * Math.max(0, self.need(pilot).state.seat - 2);
  const led = leader.get(body)?.state.gait ?? "walk";
  return gap > heel ? { goTo: copyPositionOf(leader), gait: gap > 2 * heel && led === "sneak" ? "walk" : led } : {};
}

/**
 * If the leader is waiting at the exit with the job done, the bot sprints there, and does not stop to sneak or to
 * fight.
 */
export function rejoin({ self, at, leader }: BotContext): BotPlan | undefined {
  const { world } = self;
  const there = copyPositionOf(leader);
  const isWaiting = world
    .having(exit)
    .some((way) => livePositionOf(way) && distanceAcrossTiers(copyPositionOf(way), there) < FOLLOW_METRES);
  return isWaiting && distanceAcrossTiers(at, there) > 1.5 * FOLLOW_METRES && goalsMetIn(world)
    ? { goTo: there, gait: "sprint" }
    : undefined;
}

/**
 * The part of a bot that plans looting. It picks up nearby items and opens containers, and gives up on any target that
 * takes too long.
 */
export class Looter {
  private readonly firstTargeted = new Map<Agent, number>();

  plan(context: BotContext): BotPlan | undefined {
    const { self, at, pathFollower, perception } = context;
    const { tick } = self.world;
    const marked = waypointsIn(self.world).map((waypoint) => waypoint.at);
    const kept = marked.reduce((cells, agent) => cells + (agent.get(item)?.settings.cells ?? 0), 0);
    const spare = (self.get(inventory)?.settings.cells ?? 0) - cellsUsedBy(self) - kept;
    const isWorthTaking = (thing: Agent, purpose: string | undefined) =>
      purpose === "loot" || (purpose === "take" && thing.need(item).settings.cells <= Math.max(0, spare));
    const isWanted = (thing: Agent) =>
      !marked.includes(thing) &&
      tick - (this.firstTargeted.get(thing) ?? tick) < LOOTING_TICKS &&
      !self.carried.some(({ definition }) => definition === thing.definition && thing.get(item)?.settings.quick) &&
      isWorthTaking(thing, offersOf(thing, self)[0]?.purpose);
    const wanted = perception.visibleAgentsNear(self, LOOTING_METRES).filter(isWanted);
    wanted.sort((a, b) => distance(at, copyPositionOf(a)) - distance(at, copyPositionOf(b)));
    const thing = wanted.find((near) => pathFollower.lengthTo(self, copyPositionOf(near)) < 2 * LOOTING_METRES);
    if (thing && !this.firstTargeted.has(thing)) this.firstTargeted.set(thing, tick);
    return thing && { ...interactWith(thing), purposes: ["loot", "take"] };
  }
}

/**
 * The item that the bot would miss least. It is never a goal or a key, and it is a quick item only when there is
 * nothing else.
 */
function itemToDrop(self: Agent): Agent | undefined {
  const goals = goalsIn(self.world).map(({ at }) => at);
  const spare = itemsOf(self).filter(
    (held) => !goals.includes(held) && !held.has(key) && held.need(item).settings.cells > 0,
  );
  return spare.reverse().find((held) => !held.need(item).settings.quick) ?? spare[0];
}

function pursueWaypoint(context: BotContext, { at: target, by }: Waypoint): BotPlan {
  const { self, at, perception } = context;
  const goTo = copyPositionOf(target);
  if (by === "reach") return { goTo };
  if (by === "defeat" || (by === "take" && target.holder)) {
    const foe = perception.threats.find(({ agent }) => agent === outermostHolder(target));
    return (foe && attack(context, foe)) ?? { ...interactWith(target), purposes: ["takedown"] };
  }
  const full = by === "take" && !hasRoomFor(self, target) && distanceAcrossTiers(at, goTo) < 3;
  return full ? { drop: itemToDrop(self) } : interactWith(target);
}

/** Heads for the first reachable goal, or else a key, or else the exit. */
export function pursueGoals(context: BotContext, greedy: boolean): BotPlan {
  const { self, pathFollower } = context;
  const waypoints = waypointsIn(self.world);
  const isOpen = ({ at }: Waypoint) => pathFollower.lengthTo(self, copyPositionOf(at)) < Infinity;
  const goals = waypoints.filter(({ kind, optional }) => kind === "goal" && (greedy || !optional));
  const next =
    goals.find(isOpen) ?? waypoints.find((waypoint) => goals.length > 0 && waypoint.kind === "key" && isOpen(waypoint));
  if (next) return pursueWaypoint(context, next);
  // A goal with no position may only need time to pass.
  const pending = goalsIn(self.world).some(({ met, failed, optional, at }) => !met && !failed && !optional && !at);
  const way = waypoints.find(({ kind }) => kind === "exit");
  return way && !pending ? interactWith(way.at) : {};
}
