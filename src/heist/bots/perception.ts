import { distance, lerpPoint, type Point, type TieredPoint } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { copyPositionOf, livePositionOf, position } from "../../engine/space/position.ts";
import { stairFlights } from "../../engine/space/stair-flights.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { isDead } from "../../features/health/index.ts";
import { inView, sight } from "../../features/senses/sight.ts";
import { areHostile, side } from "../../features/sides/index.ts";
import { menace } from "../../features/sides/menace.ts";
import { type Waypoint, waypointsIn } from "../contracts/waypoints.ts";
import type { BotStyle } from "./styles.ts";

/** An agent that is hostile, or that a goal says to defeat, as it was last seen. */
export interface Threat {
  readonly agent: Agent;
  readonly at: TieredPoint;
  /** The distance from where the bot is now to `at`. */
  metres: number;
  /** Where the agent would be one second after it was at `at`, if it kept its velocity. */
  readonly predicted: Point;
  readonly facing: number;
  /** `range`, `angle` and `suspicion` describe the agent's vision cone, as it is drawn on the floor. */
  readonly range: number;
  readonly angle: number;
  readonly suspicion: number;
  /** `firstSeen` and `lastSeen` are ticks. */
  readonly firstSeen: number;
  readonly lastSeen: number;
}

/** An agent is seen if any of the crew sees it, because players share one view of the ship too. */
export function isSeen(agent: Agent): boolean {
  const at = livePositionOf(agent);
  return !!at && !agent.holder && agent.world.having(pilot).some((viewer) => inView(viewer, at));
}

function sighting(agent: Agent, before: Threat | undefined): Threat {
  const { tick } = agent.world;
  const at = copyPositionOf(agent);
  const eyes = agent.get(sight);
  const seconds = before ? (tick - before.lastSeen) / TICKS_PER_SECOND : 0;
  const tracked = before && seconds > 0 && seconds < 0.5;
  return {
    agent,
    at,
    metres: 0,
    predicted: tracked ? lerpPoint(at, before.at, -1 / seconds) : at,
    facing: agent.need(position).state.facing,
    range: eyes?.settings.range ?? 0,
    angle: eyes?.settings.angle ?? 0,
    suspicion: eyes?.state.suspicion ?? 1,
    firstSeen: tracked ? before.firstSeen : tick,
    lastSeen: tick,
  };
}

/**
 * A bot's knowledge of the level. It is limited to what a player's screen would show now, and what it showed a
 * moment ago.
 */
export class Perception {
  /** The places that players have markers for. */
  waypoints: readonly Waypoint[] = [];
  private readonly memory = new Map<Agent, Threat>();

  update(self: Agent, style: BotStyle): void {
    const { world } = self;
    const here = copyPositionOf(self);
    const isOnFloor = (at: TieredPoint | undefined) => at && world.resource(stairFlights).isOn(at, here.tier);
    for (const [agent, { at, lastSeen }] of this.memory) {
      const isStale = world.tick - lastSeen > (agent.has(menace) ? style.menace_memory : style.memory);
      // A player's screen shows only one floor.
      if (isStale || !isOnFloor(at)) this.memory.delete(agent);
    }
    this.waypoints = waypointsIn(world);
    const marked = this.waypoints.flatMap(({ at, by }) => (by === "defeat" ? [at] : []));
    for (const agent of new Set([...world.having(side).filter((other) => areHostile(self, other)), ...marked])) {
      if ((isDead(agent) && !this.memory.has(agent)) || !isOnFloor(livePositionOf(agent)) || !isSeen(agent)) continue;
      if (isDead(agent)) this.memory.delete(agent);
      else this.memory.set(agent, sighting(agent, this.memory.get(agent)));
    }
    for (const known of this.memory.values()) known.metres = distance(here, known.at);
  }

  /** The enemies that are in sight, or were recently. */
  get threats(): Threat[] {
    return [...this.memory.values()].filter(({ agent }) => !agent.has(menace));
  }

  /** The known enemies that are pointless to fight. They are not among `threats`. */
  get menaces(): Threat[] {
    return [...this.memory.values()].filter(({ agent }) => agent.has(menace));
  }
}
