import type { Point, TieredPoint } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { agentsNear, copyPositionOf, livePositionOf, position } from "../../engine/space/position.ts";
import { stairFlights } from "../../engine/space/stair-flights.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { isDead } from "../../features/health/index.ts";
import { inView, sight } from "../../features/senses/sight.ts";
import { areHostile, side } from "../../features/sides/index.ts";
import { menace } from "../../features/sides/menace.ts";
import { waypointsIn } from "../contracts/waypoints.ts";

/** An agent that is hostile, or that a goal says to defeat, as it was last seen. */
export interface Threat {
  readonly agent: Agent;
  readonly at: TieredPoint;
  /** In metres a second. */
  readonly velocity: Point;
  readonly facing: number;
  /** `range`, `angle` and `suspicion` describe the agent's vision cone, as it is drawn on the floor. */
  readonly range: number;
  readonly angle: number;
  readonly suspicion: number;
  /** `firstSeen` and `lastSeen` are ticks. */
  readonly firstSeen: number;
  readonly lastSeen: number;
}

const MEMORY_TICKS = 3 * TICKS_PER_SECOND;
/** A menace cannot be fought, so it is still around long after it was last seen. */
const MENACE_MEMORY_TICKS = 10 * TICKS_PER_SECOND;
const STILL: Point = { x: 0, y: 0 };

/** An agent is seen if any of the crew sees it, because players share one view of the ship too. */
function isSeen(agent: Agent): boolean {
  const at = agent.get(position)?.state;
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
    velocity: tracked ? { x: (at.x - before.at.x) / seconds, y: (at.y - before.at.y) / seconds } : STILL,
    facing: agent.need(position).state.facing,
    range: eyes?.settings.range ?? 0,
    angle: eyes?.settings.angle ?? 0,
    suspicion: eyes?.state.suspicion ?? 1,
    firstSeen: tracked ? before.firstSeen : tick,
    lastSeen: tick,
  };
}

/**
 * A bot's knowledge of other agents. It is limited to what a player's screen would show now, and what it showed a
 * moment ago.
 */
export class Perception {
  private readonly memory = new Map<Agent, Threat>();

  update(self: Agent): void {
    const { world } = self;
    for (const [agent, { lastSeen }] of this.memory)
      if (world.tick - lastSeen > (agent.has(menace) ? MENACE_MEMORY_TICKS : MEMORY_TICKS)) this.memory.delete(agent);
    const { tier } = copyPositionOf(self);
    const isOnFloor = (at: TieredPoint | undefined) => at && world.resource(stairFlights).isOn(at, tier);
    // A player's screen shows only one floor.
    for (const [agent, { at }] of this.memory) if (!isOnFloor(at)) this.memory.delete(agent);
    const marked = waypointsIn(world).flatMap(({ at, by }) => (by === "defeat" ? [at] : []));
    for (const agent of new Set([...world.having(side).filter((other) => areHostile(self, other)), ...marked])) {
      if ((isDead(agent) && !this.memory.has(agent)) || !isOnFloor(livePositionOf(agent)) || !isSeen(agent)) continue;
      if (isDead(agent)) this.memory.delete(agent);
      else this.memory.set(agent, sighting(agent, this.memory.get(agent)));
    }
  }

  /** The enemies that are in sight, or were recently. */
  get threats(): Threat[] {
    return [...this.memory.values()].filter(({ agent }) => !agent.has(menace));
  }

  /** The known enemies that are pointless to fight. They are not among `threats`. */
  get menaces(): Threat[] {
    return [...this.memory.values()].filter(({ agent }) => agent.has(menace));
  }

  visibleAgentsNear(self: Agent, metres: number): Agent[] {
    return agentsNear(self.world, copyPositionOf(self), metres).filter(isSeen);
  }
}
