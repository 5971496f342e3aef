import { expect, test } from "vitest";
import { modsOf } from "../../tools/bench/load-mods.ts";
import { load } from "../support.ts";

test("the mods that the load benchmark makes keep up with the language", () => {
  expect(load(...modsOf(3, 2)).problems).toEqual([]);
});
