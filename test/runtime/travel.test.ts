import { expect, test } from "vitest";
import { goTo } from "../../src/features/places/journey.ts";
import { newGame } from "../../src/session/start.ts";
import { contentOf } from "../support.ts";

test("a level that is left for good lets go of its caches, and one that stays keeps them", () => {
  const game = newGame(contentOf(), { seed: 1, mode: "base:campaign", crew: ["Ann"] });
  const cache = { name: "cache", create: () => ({}) };
  const leaveFor = (level) => {
    const left = game.world;
    const kept = left.part(cache);
    goTo(game, { level, seed: 1 });
    return left.part(cache) === kept;
  };
  expect([leaveFor("base:courier"), leaveFor("base:hideout")]).toEqual([true, false]);
});
