import type { Point, TieredPoint } from "../../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../../engine/core/time.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { characterOf } from "../../../engine/runtime/control-chain.ts";
import type { World } from "../../../engine/runtime/world.ts";
import { copyPositionOf, livePositionOf, position } from "../../../engine/space/position.ts";
import { pilot } from "../../controls/pilot.ts";
import { isDead } from "../../health/index.ts";
import { body } from "../../movement/body.ts";
import { separateSight } from "../../senses/shared-sight.ts";
import { sight } from "../../senses/sight.ts";
import { areHostile, side } from "../index.ts";

/** In ticks, so that a marker stands still in a pause and keeps pace with a replay. */
const FADE_TICKS = 12 * TICKS_PER_SECOND;
/** An enemy that only passes behind a pillar leaves no marker. */
const GRACE_TICKS = TICKS_PER_SECOND / 4;

export interface LastSeenPosition {
  /** The agent's id. The agent itself is withheld, so that nothing can draw where it is now. */
  readonly id: number;
  readonly at: Point;
  /** Falls from 1 to 0 as the sighting ages. */
  readonly strength: number;
}

/**
 * A tracker of the enemies that the crew sees, and of where it last saw the others. It records only what was actually
 * seen.
 */
export class EnemySightings {
  /** The living enemies that are in sight. */
  seen: readonly Agent[] = [];
  lastSeen: readonly LastSeenPosition[] = [];
  private readonly last = new Map<Agent, { readonly at: TieredPoint; readonly tick: number }>();
  private world: World | undefined;

  update(player: Agent, isSeen: (agent: Agent) => boolean): void {
    const { world } = player;
    const { last } = this;
    if (world !== this.world) last.clear();
    this.world = world;
    // An enemy that was destroyed in sight of the crew leaves no marker.
    for (const agent of this.seen) if (!agent.present) last.delete(agent);
    // Where each player sees alone, a player's side may be a secret, so no player is marked as an enemy.
    const hidesSides = world.root.get(separateSight)?.settings.by === "player";
    const isThreat = (agent: Agent) =>
      areHostile(characterOf(player), agent) &&
      !(hidesSides && agent.has(pilot)) &&
      !isDead(agent) &&
      (agent.has(body) || agent.has(sight));
    // An agent that has a marker is checked even if it is no longer a threat, because content may strip a corpse of its
    // components.
    const sought = new Set([...world.having(side).filter(isThreat), ...last.keys()]);
    const inSight = [...sought].filter((agent) => agent.present && agent.has(position) && isSeen(agent));
    for (const agent of inSight) {
      if (isThreat(agent) && agent.has(body)) last.set(agent, { at: copyPositionOf(agent), tick: world.tick });
      else last.delete(agent);
    }
    for (const [agent, { tick }] of last) if (world.tick - tick >= FADE_TICKS) last.delete(agent);
    this.seen = inSight.filter(isThreat);
    this.lastSeen = [...last].flatMap(([{ id }, { at, tick }]) => {
      const age = world.tick - tick;
      return age < GRACE_TICKS || at.tier !== livePositionOf(player)?.tier
        ? []
        : [{ id, at, strength: 1 - age / FADE_TICKS }];
    });
  }
}
