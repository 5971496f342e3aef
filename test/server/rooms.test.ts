import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { servedEntries } from "../../src/client/app/loaded-packs.ts";
import { download } from "../../src/client/assets/download.ts";
import { friendAddresses, listRooms, lookUpRoom, uploadMods } from "../../src/client/screens/online/room-api.ts";
import { RoomConnection } from "../../src/client/screens/online/room-connection.ts";
import { packSourceFrom } from "../../src/engine/packs/files.ts";
import { readBundled } from "../../src/server/examples.ts";
import { readPack } from "../../src/server/packs.ts";
import { toPublicSources } from "../../src/server/public-sources.ts";
import { begin, hashesOf, Player, packsWith, until } from "../../tools/coop/player.ts";
import { startProxy } from "../../tools/coop/proxy.ts";
import { png } from "../pictures.ts";
import { hulljack, type Served, serve } from "./command.ts";
import {
  freePort,
  goesOn,
  guest,
  host,
  modOf,
  ownRedis,
  ownServer,
  plain,
  serveRooms,
  sturdy,
  who,
} from "./rooms-support.ts";

let served: Served;
let address: string;
beforeAll(async () => {
  served = await serveRooms({ roomsPerAddress: 40 });
  address = served.address;
});
afterAll(() => served?.stop());

async function expectInStep(...players: Player[]): Promise<void> {
  expect(new Set(await hashesOf(players)).size).toBe(1);
  expect(players.flatMap(({ peer }) => peer.desyncs)).toEqual([]);
}

test("on a slow line, a frozen player delays nobody, and a late and a cut one reach the same hash", async () => {
  const proxy = await startProxy(address);
  onTestFinished(proxy.stop);
  const ada = await host(address);
  const bob = await guest(proxy.address, ada);
  await begin([ada, bob]);
  const controls = { moveX: 100, moveY: 30, aimX: 0, aimY: 0, buttons: 0, target: 0 };
  bob.peer.step([{ seat: 2, controls }]);
  bob.frozen = true;
  await goesOn(ada);
  bob.frozen = false;
  const cy = await guest(address, ada, "Cy");
  proxy.cut();
  bob.peer.request({ say: "Still here" });
  await until("Bob is back", () => bob.states.length === 2);
  await goesOn(bob);
  expect([bob.states, bob.peer.seat]).toEqual([["reconnecting", "connected"], 2]);
  await until("Ada has his line", () => ada.peer.chat.length > 0);
  expect(ada.peer.chat).toEqual([{ seat: 2, name: "Bob", text: "Still here" }]);
  await expectInStep(ada, bob, cy);
});

test("only public rooms are listed, and quick match passes over mods and a room that kicked you", async () => {
  const [secret, modded] = [await host(address), await host(address, { isPublic: true, mods: [sturdy(150)] })];
  expect(await RoomConnection.quickMatch(address, who("Bob"))).toBeUndefined();
  const open = await host(address, { isPublic: true });
  const bob = await guest(address, open);
  await until("both are listed", async () => (await listRooms(address))[0]?.players === 2);
  expect(await listRooms(address)).toEqual([
    { code: open.connection.code, host: "Ada", players: 2, seats: 6, started: false, mods: [] },
    { code: modded.connection.code, host: "Ada", players: 1, seats: 6, started: false, mods: ["sturdy"] },
  ]);
  open.peer.request({ kick: 2 });
  await until("Bob is told", () => bob.states.length > 0);
  expect(bob.states).toEqual([{ ended: "kicked" }]);
  expect(await RoomConnection.quickMatch(address, who("Bob"))).toBeUndefined();
  expect(await RoomConnection.quickMatch(address, who("Cy"), undefined, "other options")).toBeUndefined();
  expect(await RoomConnection.quickMatch(address, who("Cy"))).toBe(open.connection.code);
  expect(secret.connection.code).toMatch(/^[0-9A-Z]{10}$/);
});

test("a room's bundled packs are not mods: they need no upload, reach its guests, and quick match takes it", async () => {
  const own = await ownServer({ modSets: 0, uploadMegabytes: 0 });
  const mods = servedEntries(toPublicSources(readBundled()), "bundled");
  const ada = await host(own, { isPublic: true, mods });
  await until("it is listed", async () => (await listRooms(own)).length > 0);
  expect(await RoomConnection.quickMatch(own, who("Bob"))).toBe(ada.connection.code);
  const bob = await guest(own, ada);
  await begin([ada, bob]);
  await expectInStep(ada, bob);
  expect(bob.peer.game?.content.packs.map(({ id }) => id)).toContain("off_duty");
  const unknown = mods.map((mod) => ({ ...mod, bundled: "unknown" }));
  await expect(host(own, { mods: unknown })).rejects.toMatchObject({ reason: "version" });
});

test("a code may be typed loosely, a seventh player is refused, and the same key replaces its older self", async () => {
  const ada = await host(address);
  const typed = ada.connection.code.toLowerCase().replace(/^.{5}/, "$& - ").replaceAll("0", "o");
  for (const name of ["B", "C", "D", "E", "F"]) {
    const connection = await RoomConnection.join(address, typed, who(name));
    onTestFinished(() => connection.leave());
  }
  await expect(RoomConnection.join(address, typed, who("G"))).rejects.toMatchObject({ reason: "full" });
  expect((await guest(address, ada, "Ada")).peer.seat).toBe(1);
  await until("the older is told", () => ada.states.length > 0);
  expect(ada.states).toEqual([{ ended: "replaced" }]);
  await expect(lookUpRoom(address, "constructor")).rejects.toMatchObject({ reason: "unknown" });
});

test("a broken mod is left out on the server as it is on the page", async () => {
  const ada = await host(address, { mods: [modOf("broken", "agents:\n  odd: { extends: crat }")] });
  expect(ada.peer.lobby?.contentHash).toBe(plain.loaded.contentHash);
});

test("a mod that spends every tick's whole budget does not stop another room", async () => {
  const loop = (inner: string) => `[{ each: { having: position, do: ${inner} } }]`;
  const spin = Array.from({ length: 8 }).reduce<string>(loop, "[{ set: { this.turns: 1 } }]");
  const endless = modOf(
    "endless",
    `components:\n  spinning: { state: { turns: 0 }, on: { spin: { every: 25ms, do: ${spin} } } }
patches:\n  agents:\n    crew: { components: { spinning: {} } }`,
  );
  const [ada, other] = [await host(address, { mods: [endless] }), await host(address)];
  expect(ada.peer.lobby?.contentHash).not.toBe(plain.loaded.contentHash);
  ada.frozen = true;
  ada.peer.request({ start: true });
  await until("it has begun", () => ada.peer.game);
  await begin([other]);
  await goesOn(other);
});

test("a worker that runs out of memory takes no other room with it", async () => {
  const small = await ownServer({ modHeapMegabytes: 4 });
  const ada = await host(small);
  await begin([ada]);
  await expect(host(small, { mods: [sturdy(150)] })).rejects.toMatchObject({ reason: "lost" });
  await goesOn(ada);
});

test("a full room at one address gets a mod's 200 textures, and nothing that could run as a page", async () => {
  const pictures = Array.from({ length: 200 }, (_, index) => [`art/#${index}%.png`, png(4, 4, () => index)]);
  const yaml = `images:\n${pictures.map(([path], index) => `  i${index}: { file: "${path}" }`).join("\n")}`;
  const manifest = "id: tiles\nscreenshots: shot.png";
  const files = new Map([...pictures, ["shot.png", png(1, 1)], ["a.yaml", yaml], ["mod.yaml", manifest]]);
  const source = packSourceFrom(
    "tiles",
    [...files].map(([path, bytes]) => ({ path, bytes: Buffer.from(bytes) })),
  );
  const mod = { source, assetUrl: (path) => `data:;base64,${files.get(path).toString("base64")}` };
  const own = await ownServer();
  const ada = await host(own, { mods: [mod] });
  const [fetched] = (await lookUpRoom(own, ada.connection.code)).mods;
  for (let guests = 0; guests < 3; guests++) {
    const got = await Promise.all(pictures.map(([path]) => download(fetched.assetUrl(path))));
    expect(Buffer.concat(got).equals(Buffer.concat(pictures.map(([, bytes]) => bytes)))).toBe(true);
  }
  const { headers } = await fetch(fetched.assetUrl("art/#0%.png"));
  const guards = ["content-type", "x-content-type-options", "content-security-policy"].map((name) => headers.get(name));
  expect(guards).toEqual(["image/png", "nosniff", "sandbox"]);
  expect((await fetch(fetched.assetUrl("shot.png"))).status).toBe(404);
  const inflated = source.assets.map((asset) => ({ ...asset, width: 4096, height: 4096 }));
  await expect(uploadMods(own, [{ ...mod, source: { ...source, assets: inflated } }])).rejects.toThrow("40 million");
});

test("two processes on one Redis serve a room, and its mods, made through one and joined through the other", async () => {
  const [redis, ...ports] = [await ownRedis(), await freePort(), await freePort()];
  const [one = "", two = ""] = await Promise.all(
    ports.map((own) => ownServer({}, `--port=${own}`, `--public-address=127.0.0.1:${own}`, `--redis=${redis}`)),
  );
  const mod = sturdy(150, { "sfx/big horn #1.ogg": "toot", "b.wav": "peep" });
  const ada = await host(one, { isPublic: true, mods: [mod] });
  const [fetched] = (await lookUpRoom(two, ada.connection.code)).mods;
  expect(fetched?.source).toEqual(mod.source);
  const sounds = mod.source.assets?.map(async ({ path }) => (await fetch(fetched?.assetUrl(path) ?? "")).text());
  expect(await Promise.all(sounds ?? [])).toEqual(["toot", "peep"]);
  const bob = await guest(two, ada);
  await until("the other lists it", async () => (await listRooms(two))[0]?.players === 2);
  await begin([ada, bob]);
  expect(bob.peer.content.hash).not.toBe(plain.loaded.contentHash);
  await expectInStep(ada, bob);
});

test("serve says so when Redis is not there", async () => {
  const args = ["serve", "--host=127.0.0.1", "--port=0", `--redis=redis://127.0.0.1:${await freePort()}`];
  expect((await hulljack(...args)).status).toBe(2);
  const { status, stderr } = await hulljack(...args, "--public-address=heist.test");
  expect([status, stderr]).toEqual([1, expect.stringContaining("Redis cannot be reached")]);
});

test("under dev a change on disk reaches everyone in the room", async () => {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (health: number) => {
    for (const { path, text } of sturdy(health).source.files) writeFileSync(join(folder, path), text);
    return packsWith(toPublicSources([readPack(folder)]));
  };
  const before = write(150);
  const dev = await serve("dev", folder, "--port", "0");
  onTestFinished(() => void dev.stop());
  expect(await friendAddresses(dev.address)).toEqual([]);
  const ada = new Player(await RoomConnection.create(dev.address, who("Ada"), { isPublic: false, mods: [] }), before);
  const bob = new Player(await RoomConnection.join(dev.address, ada.connection.code, who("Bob")), before);
  for (const player of [ada, bob]) onTestFinished(() => player.leave());
  await begin([ada, bob]);
  const { contentHash } = write(175).loaded;
  await until("both have it", () => [ada, bob].every(({ peer }) => peer.game?.content.hash === contentHash));
  await expectInStep(ada, bob);
});
