import type { Agent } from "../../../runtime/agent.ts";
import type { World } from "../../../runtime/world.ts";

/** A hidden tab hears events and draws nothing. When it comes back, everyone's turn has come anyway. */
const MOST_STIRRED = 1000;

/** Most agents do not change from one tick to the next, so they take turns to be looked at. */
export class Rota {
  /** Those that have had an event since the last round. They do not wait for their turn. */
  readonly stirred = new Set<Agent>();
  private readonly world: World;
  private lastTick = Infinity;
  private lastNextId = 0;

  constructor(world: World) {
    this.world = world;
  }

  stir(agent: Agent): void {
    if (this.stirred.size < MOST_STIRRED) this.stirred.add(agent);
  }

  /** Whether an agent is new, or its turn in every so many ticks has come. In a pause, everyone's has. */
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
    this.stirred.clear();
  }
}
