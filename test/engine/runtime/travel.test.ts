import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { navigatorOf } from "../../../src/engine/space/cells.ts";
import { travelTo } from "../../../src/features/travel/index.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { collect } from "../../../tools/soak/heap.ts";
import { contentOf } from "../../support.ts";

test("a level that is left for good lets go of its path tables, though something still refers to it", async () => {
  const game = newGame(contentOf(), { seed: 1, mode: "base:campaign", crew: ["Ann"] });
  const leaveFor = (level) => {
    const left = { world: game.world, tables: new WeakRef(navigatorOf(game.world, 0)) };
    travelTo(game, { level, seed: 1 });
    return left;
  };
  const visits = [leaveFor("base:courier"), leaveFor("base:hideout")];
  await nextTurn();
  collect();
  expect(visits.map(({ world, tables }) => [world.name.split(" ")[0], tables.deref() !== undefined])).toEqual([
    ["base:hideout", true],
    ["base:courier", false],
  ]);
});
