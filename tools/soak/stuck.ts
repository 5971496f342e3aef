import { TICKS_PER_SECOND } from "../../src/engine/core/time.ts";
import type { Agent } from "../../src/engine/runtime/agent.ts";
import type { Game } from "../../src/engine/runtime/game.ts";
import { position } from "../../src/engine/space/position.ts";
import { isDead } from "../../src/features/health/index.ts";
import { body } from "../../src/features/movement/body.ts";
import { sight } from "../../src/features/senses/sight.ts";

const PATIENCE_TICKS = 90 * TICKS_PER_SECOND;

/** Notes whoever has legs and eyes, and yet neither moves nor turns for a minute and a half. */
export class StuckWatch {
  readonly stuck = new Set<string>();
  private readonly last = new Map<Agent, { pose: string; since: number }>();

  afterTick({ world, tick }: Game): void {
    if (tick % TICKS_PER_SECOND !== 0) return;
    for (const agent of world.having(body).filter((one) => one.has(sight))) {
      const { x, y, facing } = agent.need(position).state;
      const pose = [x, y, facing].map((value) => value.toFixed(1)).join(" ");
      const before = this.last.get(agent);
      if (before?.pose !== pose || isDead(agent)) this.last.set(agent, { pose, since: tick });
      else if (tick - before.since > PATIENCE_TICKS) this.stuck.add(`${agent} at ${pose}`);
    }
  }
}
