import { expect, test } from "vitest";
import { agents } from "../../src/engine/runtime/content.ts";
import { spawnAt } from "../../src/engine/space/position.ts";
import { drop, pickUp, quickSlotsOf } from "../../src/features/items/item.ts";
import { emptyGame } from "../../src/session/testing/run-test.ts";
import { contentOf } from "../support.ts";

test("an item keeps its number key while others go, and a new one takes the first that is free", () => {
  const { world, content } = emptyGame(contentOf(), ["###", "#.#", "###"], 1);
  const [crew, pistol, medkit, grenade, rifle] = ["crew", "pistol", "medkit", "grenade", "rifle"].map((name) =>
    spawnAt(world, content.get(agents, `base:${name}`), { x: 1.5, y: 1.5, tier: 0 }),
  );
  const keys = () => quickSlotsOf(crew).map((held) => held?.definition.id);
  for (const thing of [pistol, medkit, grenade]) pickUp(crew, thing);
  drop(crew, medkit);
  expect(keys()).toEqual(["base:pistol", undefined, "base:grenade"]);
  pickUp(crew, rifle);
  expect(keys()).toEqual(["base:pistol", "base:rifle", "base:grenade"]);
});
