import { expect, test } from "vitest";
import { RefreshScheduler } from "../../../src/features/looks/view/agents/refresh-scheduler.ts";

test.each([1, 3, 7])(
  "with a frame every %d ticks, nobody waits long past their turn, and newcomers not at all",
  (gap) => {
    const world = { tick: 100, game: { nextId: 20 } };
    const rota = new RefreshScheduler(world);
    const looked = new Map(Array.from({ length: 20 }, (_, id) => [id, world.tick]));
    rota.endRound();
    let looks = 0;
    for (let frame = 0; frame < 30; frame++) {
      world.tick += gap;
      for (const [id, last] of looked) {
        expect(world.tick - last).toBeLessThan(10 + gap);
        if (!rota.isDue({ id }, 10)) continue;
        looked.set(id, world.tick);
        looks++;
      }
      expect(rota.isDue({ id: 20 }, 10)).toBe(true);
      rota.endRound();
    }
    expect(looks).toBe((20 * 30 * gap) / 10);
  },
);
