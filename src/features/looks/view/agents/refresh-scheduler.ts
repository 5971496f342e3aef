import type { Agent } from "../../../../engine/runtime/agent.ts";
import type { World } from "../../../../engine/runtime/world.ts";

/**
 * A hidden tab receives events but draws nothing, so the set is capped. When the tab returns, every agent is due
 * anyway.
 */
const MAX_DIRTY = 1000;

/**
 * A scheduler that spreads the refreshing of agents' views over several ticks, because most agents do not change from
 * one tick to the next.
 */
export class RefreshScheduler {
  /** The agents that have received an event since the last round. They are refreshed without waiting for their turn. */
  readonly dirty = new Set<Agent>();
  private lastTick = Infinity;
  private lastNextId = 0;

  constructor(private readonly world: World) {}

  markDirty(agent: Agent): void {
    if (this.dirty.size < MAX_DIRTY) this.dirty.add(agent);
  }

  /**
   * Whether an agent is new, or its turn in every `ticks` ticks has come. While the game is paused, every agent is due.
   */
  isDue({ id }: Agent, ticks: number): boolean {
    const passed = this.world.tick - this.lastTick;
    return passed <= 0 || id >= this.lastNextId || (id + this.world.tick) % ticks < passed;
  }

  isBetweenRounds(ticks: number): boolean {
    const passed = this.world.tick - this.lastTick;
    return passed > 0 && passed < ticks;
  }

  endRound(): void {
    this.lastTick = this.world.tick;
    this.lastNextId = this.world.game.nextId;
    this.dirty.clear();
  }
}
