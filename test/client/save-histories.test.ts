// Friends host, join, leave and play on alone, in real rooms and with the page's own code for saving.

import fc from "fast-check";
import { expect, test } from "vitest";
import { ScreenStack } from "../../src/client/app/screen-stack.ts";
import { SavesController } from "../../src/client/screens/saves/saves-controller.ts";
import { SaveSlots } from "../../src/client/storage/saves/save-slots.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { newGame } from "../../src/session/new-game.ts";
import { Room } from "../../tools/coop/room.ts";
import { HOME } from "../session/saves/support.ts";
import { load, runTicks } from "../support.ts";
import { MemorySaveStore } from "./player-data.ts";

const packs = { loader: gameLoader(), loaded: load(HOME) };
const { content } = packs.loaded;
const settled = () => new Promise(setImmediate);

/**
 * The model of a game is its story: for each tick that it has run, a letter that names the session which ran it. One
 * game includes all the progress of another exactly if its story starts with the other's.
 */
class Player {
  store = new MemorySaveStore();
  app = {
    content,
    loadedPacks: { playable: packs.loaded, useOptions: () => {} },
    ownOptions: { all: {} },
    usePacks: () => {},
    screens: new ScreenStack(),
    beginSolo: (game, seat) => Object.assign(this.app, { match: { game, seat } }),
  };
  saves = new SavesController(this.app, new SaveSlots(this.store), { folder: "data" });
  /** The story of every save that this player has ever had, by its key. */
  stories = new Map();

  constructor(name) {
    this.name = name;
    this.app.screens.set("pause", true);
  }

  get kept() {
    return this.store.records.map(({ key }) => this.stories.get(key));
  }

  pick(index) {
    return this.store.records[index % this.store.records.length];
  }

  /** `session` is the story of the save that the game started from, and the letter of the ticks since then. */
  async save({ before, letter }, history) {
    this.saves.update(history);
    this.saves.saveNow();
    await settled();
    for (const { key, summary } of this.store.records)
      if (!this.stories.has(key)) this.stories.set(key, before.padEnd(summary.ticks, letter));
  }

  quit() {
    this.app.match = undefined;
    this.saves.update(undefined);
  }
}

class Friends {
  players = ["Ann", "Bob", "Cy"].map((name) => new Player(name));
  sessions = 0;
  /** The room that is open, with its guests by player. */
  open;

  sessionFrom(player, slot) {
    return { before: slot ? player.stories.get(slot.key) : "", letter: String.fromCharCode(65 + this.sessions++) };
  }

  async alone(player, index, ticks) {
    await this.leave(player);
    const slot = player.pick(index);
    if (slot) player.saves.load(slot);
    else player.app.beginSolo(newGame(content, { seed: 1, mode: "mod:home", crew: ["You"] }), 1);
    const session = this.sessionFrom(player, slot);
    await player.save(session);
    runTicks(player.app.match.game, ticks);
    await player.save(session);
    player.quit();
  }

  async host(player, index) {
    for (const each of this.players) await this.leave(each);
    const slot = player.pick(index);
    const room = new Room(packs, this.sessions);
    this.open = { room, session: this.sessionFrom(player, slot), guests: new Map() };
    const { peer } = this.enter(player);
    if (slot) peer.startFrom(slot.bytes);
    else peer.request({ start: true });
    await this.play(12);
  }

  async join(player) {
    if (!this.open || this.open.guests.has(player)) return;
    this.enter(player);
    await this.play(4);
  }

  enter(player) {
    const guest = this.open.room.join(player.name);
    this.open.guests.set(player, guest);
    return guest;
  }

  async play(ticks) {
    const { room, session, guests = [] } = this.open ?? {};
    room?.run(ticks);
    for (const [player, { peer }] of guests) {
      player.app.match ??= { game: peer.game, seat: peer.seat };
      await player.save(session, peer.lobby.history);
    }
  }

  async leave(player) {
    const guest = this.open?.guests.get(player);
    if (!guest) return;
    guest.peer.request({ leave: true });
    player.quit();
    this.open.guests.delete(player);
    await this.play(2);
    if (this.open.guests.size === 0) this.open = undefined;
  }
}

test("a guest who played on alone keeps that game when the host brings the older one", async () => {
  const friends = new Friends();
  const [ann, bob] = friends.players;
  await friends.host(ann, 0);
  await friends.join(bob);
  await friends.leave(ann);
  await friends.play(40);
  const [furthest] = bob.kept;
  await friends.host(ann, 0);
  await friends.play(200);
  await friends.join(bob);
  expect([ann.kept.length, bob.kept]).toEqual([1, [furthest, ann.kept[0]]]);
});

test("friends who always go on from the furthest save each keep one slot", async () => {
  const friends = new Friends();
  const [ann, bob, cy] = friends.players;
  for (const [host, ...guests] of [
    [ann, bob, cy],
    [cy, ann, bob],
    [bob, cy, ann],
  ]) {
    await friends.host(host, 0);
    for (const guest of guests) await friends.join(guest);
    for (const player of [host, ...guests]) await friends.leave(player);
    await friends.alone(guests[1], 0, 30);
  }
  expect(friends.players.map(({ kept }) => kept.length)).toEqual([1, 1, 1]);
});

test("whatever friends do, every game that a player has saved is still part of one of their saves", async () => {
  const step = fc.record({
    act: fc.constantFrom("host", "join", "join", "leave", "play", "alone"),
    who: fc.nat(2),
    index: fc.nat(5),
    ticks: fc.integer({ min: 1, max: 60 }),
  });
  const holds = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 30 }), async (steps) => {
    const friends = new Friends();
    for (const { act, who, index, ticks } of steps) {
      await (act === "play" ? friends.play(ticks) : friends[act](friends.players[who], index, ticks));
      for (const { stories, kept } of friends.players)
        expect([...stories.values()].filter((story) => !kept.some((other) => other.startsWith(story)))).toEqual([]);
    }
  });
  await fc.assert(holds, { seed: 17, numRuns: 15 });
});
