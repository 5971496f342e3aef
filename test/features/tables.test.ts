import { expect, test } from "vitest";
import { Random } from "../../src/engine/core/random.ts";
import { drawFrom, namesIn, tables } from "../../src/features/tables/table.ts";
import { emptyGame } from "../../src/session/testing/run-test.ts";
import { contentOf, runTicks } from "../support.ts";

const content = contentOf(`
agents: { a: {}, b: {}, c: {}, never: {} }
tables:
  empty: {}
  inner: { entries: { c: {} } }
  outer: { entries: { a: { weight: 1 }, b: { weight: 3 }, never: { weight: 0 }, later: { weight: 4, table: inner, when: time >= 1s } } }`);

test("draws follow the weights, the conditions and inner tables", () => {
  const game = emptyGame(content, ["."], 1);
  const table = content.get(tables, "mod:outer");
  const shares = () => {
    const random = Random.stream(1, "test");
    const draws = Array.from({ length: 8000 }, () => drawFrom(table, random, game.world.root));
    return ["a", "b", "c", "never"].map((name) => Math.round(draws.filter((id) => id === `mod:${name}`).length / 1000));
  };
  expect(shares()).toEqual([2, 6, 0, 0]);
  runTicks(game, 40);
  expect(shares()).toEqual([1, 3, 4, 0]);
  expect(namesIn(table, game.world.root)).toEqual(["mod:c", "mod:b", "mod:a"]);
});

test("a table with nothing in it gives none", () => {
  const { world } = emptyGame(content, ["."], 1);
  expect(drawFrom(content.get(tables, "mod:empty"), Random.stream(1, "test"), world.root)).toBeNull();
});
