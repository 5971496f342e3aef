import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { JSONFileSync } from "lowdb/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { fetchLadder } from "../../src/client/screens/online/room-api.ts";
import { RoomConnection } from "../../src/client/screens/online/room-connection.ts";
import { FileRatingStore } from "../../src/server/ratings/file-rating-store.ts";
import { Ratings } from "../../src/server/ratings/ratings.ts";
import { RedisRatingStore } from "../../src/server/ratings/redis-rating-store.ts";
import { badgesOf } from "../../src/server/rooms/relay-room.ts";
import { Player, packsWith, until } from "../../tools/coop/player.ts";
import { freePort, modOf, ownRedis, ownServer, who } from "./rooms-support.ts";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function redisClient(url) {
  const client = new Redis(url);
  onTestFinished(() => client.disconnect());
  return client;
}

const rival = (name, seat) => ({ seat, name, ...badgesOf(who(name)) });
const beats = (winner, loser, contentHash = "h") => ({ contentHash, winner: rival(winner, 1), loser: rival(loser, 2) });

test("a rating that was earned under an earlier key goes on", async () => {
  const ratings = new Ratings(new FileRatingStore(scratch()), 10);
  const moved = { seat: 1, name: "Ada", ...badgesOf({ key: "new", earlierKeys: ["other", who("Ada").key], name: "" }) };
  await ratings.record(beats("Ada", "Bob"));
  expect((await ratings.lookupFor("h"))(moved)).toBe(1016);
  await ratings.record({ ...beats("Ada", "Bob"), winner: moved });
  expect(await ratings.ladder("h", moved)).toMatchObject([
    { name: "Ada", wins: 2, own: true },
    { name: "Bob", losses: 2, own: false },
  ]);
});

test.each(["a file", "Redis"])(
  "ratings in %s follow Elo, are apart for each content, and stop at their limit",
  async (kind) => {
    const [folder, client] = [join(scratch(), "new"), kind === "Redis" && (await redisClient(await ownRedis()))];
    const open = () => (client ? new RedisRatingStore(client) : new FileRatingStore(folder));
    const ratings = new Ratings(open(), 5);
    await ratings.record(beats("Ada", "Bob"));
    expect((await ratings.record(beats("Bob", "Ada"))).map(({ rating }) => rating)).toEqual([
      { now: 1001, change: 17 },
      { now: 999, change: -17 },
    ]);
    await ratings.record(beats("Ada", "Bob", "__proto__"));
    await expect(ratings.record(beats("Cy", "Di"))).rejects.toThrow("5 ratings at most");
    expect(await new Ratings(open(), 5).ladder("h", rival("Ada"))).toEqual([
      { rank: 1, name: "Bob", rating: 1001, wins: 1, losses: 1, own: false },
      { rank: 2, name: "Ada", rating: 999, wins: 1, losses: 1, own: true },
    ]);
  },
);

test("a result reads the file once", async () => {
  const read = vi.spyOn(JSONFileSync.prototype, "read");
  onTestFinished(() => read.mockRestore());
  await new Ratings(new FileRatingStore(scratch()), 5).record(beats("Ada", "Bob"));
  expect(read).toHaveBeenCalledTimes(1);
});

test.each(["{ torn", '{ "version": 2 }'])("a file of %s is named, and not written over", async (text) => {
  const folder = scratch();
  writeFileSync(join(folder, "ratings.json"), text);
  await expect(new Ratings(new FileRatingStore(folder), 5).record(beats("Ada", "Bob"))).rejects.toThrow(
    "ratings.json cannot be read",
  );
  expect(readFileSync(join(folder, "ratings.json"), "utf8")).toBe(text);
});

const duel = modOf("duel", "modes: { duel: { name: Duel, level: dock, player: crew, rated: true } }");
const packs = packsWith([duel.source]);
const contest = { mode: "duel:duel", contentHash: packs.loaded.contentHash };

async function serverOn(redis) {
  const port = await freePort();
  return ownServer({}, `--port=${port}`, `--public-address=127.0.0.1:${port}`, `--redis=${redis}`);
}

/** Does as a page does with the answer to "Find a rival", and gives the room that it is then in. */
async function enter(address, name, code) {
  const connection = await (code
    ? RoomConnection.join(address, code, who(name))
    : RoomConnection.create(address, who(name), { isPublic: true, mods: [duel] }));
  const player = new Player(connection, packs);
  onTestFinished(() => player.leave());
  if (!code) player.peer.request({ mode: contest.mode });
  await until("the mode is set", () => player.peer.lobby?.mode === contest.mode);
  return connection.code;
}

test.each(["one server", "two servers on Redis"])(
  "four who seek a rival at once on %s make two pairs",
  async (kind) => {
    const redis = kind !== "one server" && (await ownRedis());
    const addresses = redis ? [await serverOn(redis), await serverOn(redis)] : [await ownServer()];
    const seek = async (name, index) => {
      const address = addresses[index % addresses.length];
      return enter(address, name, await RoomConnection.quickMatch(address, who(name), contest));
    };
    const codes = await Promise.all(["Ada", "Bob", "Cy", "Di"].map(seek));
    expect(codes.map((code) => codes.filter((other) => other === code).length)).toEqual([2, 2, 2, 2]);
  },
);

test("a server on Redis matches a player with the nearest rating, and shows the ladder", async () => {
  const url = await ownRedis();
  const ratings = new Ratings(new RedisRatingStore(await redisClient(url)), 100);
  for (const pair of [
    ["Ada", "Bob"],
    ["Cy", "Di"],
  ])
    await ratings.record(beats(...pair, contest.contentHash));
  const address = await serverOn(url);
  const codes = [await enter(address, "Ada"), await enter(address, "Bob")];
  const found = (name, wanted) => RoomConnection.quickMatch(address, who(name), wanted);
  // Asking the server would claim a room.
  const redis = await redisClient(url);
  const isListed = (room) => room.includes(contest.mode);
  await until("both wait", async () => (await redis.hvals("roomcaches")).filter(isListed).length === 2);
  expect([await found("Cy", contest), await found("Di", contest)]).toEqual(codes);
  expect([await found("Cy", { ...contest, contentHash: "other" }), await found("Cy")]).toEqual([undefined, undefined]);
  expect((await fetchLadder(address, who("Di"), contest.contentHash)).map(({ rating }) => rating)).toEqual([
    1016, 1016, 984, 984,
  ]);
});
