import { expect, test } from "vitest";
import { Autosave } from "../../src/client/storage/saves/autosave.ts";
import { SaveSlots } from "../../src/client/storage/saves/save-slots.ts";
import { travelTo } from "../../src/features/travel/index.ts";
import { newGame } from "../../src/session/new-game.ts";
import { HOME, reopened } from "../session/saves/support.ts";
import { contentOf, runTicks } from "../support.ts";
import { MemorySaveStore } from "./player-data.ts";

const content = contentOf(HOME);

function tab(store, game = newGame(content, { seed: 1, mode: "mod:home", crew: ["Ann"] }), slot?) {
  const slots = new SaveSlots(store);
  const autosave = new Autosave(slots, game, [], slot);
  const play = async (ticks, paused = false) => {
    runTicks(game, ticks);
    autosave.update(1, paused);
    await new Promise(setImmediate);
    return store.ticks;
  };
  return { slots, game, play };
}

test("a game is kept in one slot: at its start, every 30 seconds, on pausing and on travel", async () => {
  const { game, play } = tab(new MemorySaveStore());
  expect([await play(0), await play(1199), await play(1), await play(5, true)]).toEqual([[0], [0], [1200], [1205]]);
  travelTo(game, { level: "base:dock", seed: 1 });
  expect(await play(1)).toEqual([1206]);
});

test("a full store keeps the last save, and the page keeps the new one until there is room", async () => {
  const store = new MemorySaveStore();
  const { slots, play } = tab(store);
  await play(0);
  store.full = true;
  await play(1200);
  expect([await play(1200), slots.writeError.value]).toEqual([[0], "full"]);
  expect(slots.all.map((slot) => [slot.summary.ticks, slots.isStored(slot)])).toEqual([
    [2400, false],
    [0, true],
  ]);
  store.full = false;
  expect([await play(1200), slots.writeError.value, slots.all.length]).toEqual([[3600], undefined, 1]);
});

test("deleting a save stores the one that had no room", async () => {
  const store = new MemorySaveStore();
  await tab(store).play(7);
  const { slots, play } = tab(store);
  await play(0);
  store.full = true;
  await play(1200);
  store.full = false;
  await slots.remove(store.records[0]);
  expect([store.ticks, slots.writeError.value, slots.all.map((slot) => slots.isStored(slot))]).toEqual([
    [1200],
    undefined,
    [true],
  ]);
});

test("two tabs that go on from one save end up with one each", async () => {
  const store = new MemorySaveStore();
  const first = tab(store);
  await first.play(0);
  const second = tab(store, reopened(first.game), store.records[0]);
  await first.play(100, true);
  expect(await second.play(0, true)).toEqual([100]);
  await second.play(1);
  expect(await second.play(1, true)).toEqual([100, 2]);
  expect(await first.play(1200)).toEqual([2, 1300]);
});
