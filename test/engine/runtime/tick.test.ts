import { expect, test } from "vitest";
import { PackLoader } from "../../../src/engine/packs/pack-loader.ts";
import { defineComponent } from "../../../src/engine/runtime/component.ts";
import { logged } from "../../../src/engine/runtime/game.ts";
import { takeSnapshot } from "../../../src/engine/runtime/snapshot.ts";
import { readPacks } from "../../../src/server/packs.ts";
import { gameFeatures } from "../../../src/session/loader.ts";
import { emptyGame } from "../../../src/session/testing/run-test.ts";
import { runTicks } from "../../support.ts";

const withSystem = (name) =>
  defineComponent(name, { about: "", system: ({ game, tick }) => game.publish(logged, `${name} ${tick}`) });
const tally = { name: "tally", create: () => 7, save: (count) => count };

const feature = { components: [withSystem("second"), withSystem("first")], resources: [tally] };
const { content } = new PackLoader([...gameFeatures, feature]).load(readPacks([]));

test("systems run once in each tick, in order of name", () => {
  const game = emptyGame(content, ["..."], 1);
  const lines = [];
  game.listen(logged, (line) => lines.push(line));
  runTicks(game, 2);
  expect(lines).toEqual(["first 1", "second 1", "first 2", "second 2"]);
});

test("a saved resource cannot be used unless snapshots hold it", () => {
  const game = emptyGame(content, ["..."], 1);
  expect(takeSnapshot(game).worlds[0].parts.tally).toBe(game.world.resource(tally));
  expect(() => game.world.resource({ ...tally, name: "unlisted" })).toThrow('"unlisted" needs');
  expect(() => game.world.setResource({ ...tally }, 1)).toThrow('"tally" needs a unique name');
});
