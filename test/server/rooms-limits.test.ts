import { once } from "node:events";
import { get } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import WebSocket from "ws";
import { listRooms, lookUpRoom, uploadMods } from "../../src/client/screens/online/room-api.ts";
import { RoomConnection } from "../../src/client/screens/online/room-connection.ts";
import { MAX_MESSAGE_BYTES, packJson } from "../../src/net/messages.ts";
import { TRANSPORT_VERSION } from "../../src/net/transport.ts";
import { networkOf } from "../../src/server/rooms/callers.ts";
import { begin, type Player, until } from "../../tools/coop/player.ts";
import type { Served } from "./command.ts";
import { bareSocket, goesOn, guest, host, ownServer, seatAt, serveRooms, sturdy, who } from "./rooms-support.ts";

let served: Served;
let address: string;
beforeAll(async () => {
  served = await serveRooms({ roomsPerAddress: 40 });
  address = served.address;
});
afterAll(() => served?.stop());

const BUSY = { reason: "busy" };
const framed = (bytes: Uint8Array) => Buffer.concat([Buffer.of(17, 0), bytes]);
const connectedTo = ({ peer }: Player) => peer.lobby?.members.filter(({ connected }) => connected).length;

function ask(at: string, path: string, init: RequestInit = {}, version = TRANSPORT_VERSION): Promise<Response> {
  return fetch(`${at}coop/${path}?version=${version}`, { method: init.body ? "POST" : "GET", ...init });
}

function flood(act: () => void): void {
  for (let count = 0; count < 10_000; count++) act();
}

test.each<[string, (socket: WebSocket) => void]>([
  ["nonsense for the table", (socket) => socket.send(framed(Buffer.of(99, 1, 2)))],
  ["an empty frame", (socket) => socket.send(Buffer.of())],
  ["text", (socket) => socket.send("hello")],
  ["a type that claims to be 4 GB long", (socket) => socket.send(Buffer.of(13, 0xdb, 255, 255, 255, 255))],
  ["joining twice", (socket) => socket.send(Buffer.of(10))],
  ["an oversized message", (socket) => socket.send(framed(Buffer.alloc(MAX_MESSAGE_BYTES + 1)))],
  ["a flood of good messages", (socket) => flood(() => socket.send(framed(packJson({ probe: 0, tick: 0 }))))],
  ["a flood of pings", (socket) => flood(() => socket.ping())],
])("%s costs only its sender's connection", async (_, misbehave) => {
  const ada = await host(address);
  await begin([ada]);
  const socket = await bareSocket(await seatAt(address, ada.connection.code));
  await until("Eve is in", () => connectedTo(ada) === 2);
  const closed = once(socket, "close");
  misbehave(socket);
  await closed;
  await until("Eve is out", () => connectedTo(ada) === 1);
  await goesOn(ada);
  expect([ada.states, served.printed()]).toEqual([[], ""]);
});

test("a connection that is closed for its own message is told why, and stays closed", async () => {
  for (const size of [1, MAX_MESSAGE_BYTES + 1]) {
    const ada = await host(address);
    ada.connection.send(new Uint8Array(size));
    await until("she is told", () => ada.states.length > 0);
    expect(ada.states).toEqual([{ ended: "malformed" }]);
  }
});

test("a player who stops reading is cut off", async () => {
  const chatty = await ownServer({ messagesPerSecond: 1e6, bytesPerSecond: 1e9, unreadBytes: 500_000 });
  const ada = await host(chatty);
  (await bareSocket(await seatAt(chatty, ada.connection.code))).pause();
  await until("Eve is in", () => connectedTo(ada) === 2);
  for (let round = 0; round < 200 && connectedTo(ada) === 2; round++) {
    for (let line = 0; line < 300; line++) ada.peer.request({ say: "語".repeat(200) });
    ada.peer.request({ say: `${round}` });
    await until("she hears herself", () => ada.peer.chat.at(-1)?.text === `${round}`);
  }
  expect([connectedTo(ada), ada.states]).toEqual([1, []]);
});

test("bad requests are refused", async () => {
  const header = (assets: string[], assetSizes: number[]) =>
    `${JSON.stringify({ sources: [{ root: "a", files: [], assets: assets.map((path) => ({ path, digest: "", size: 1 })) }], assetSizes })}\n`;
  for (const [path, body] of [
    ["join", "{"],
    ["join", "null"],
    ["join", JSON.stringify({ code: "A", who: { key: 1, name: "" } })],
    ["join", JSON.stringify({ code: "A", who: { ...who("Eve"), earlierKeys: [""] } })],
    ["join", JSON.stringify({ code: "A", who: { ...who("Eve"), earlierKeys: new Array(33).fill("a") } })],
    ["create", JSON.stringify({ who: who("Eve"), isPublic: true, padding: "x".repeat(9000) })],
    ["mods", "no header"],
    ["mods", '{"sources":[{"root":"a","files":[7]}],"assetSizes":[]}\n'],
    ["mods", `${header(["a.ogg"], [9])}short`],
    ["mods", `${header(["page.html"], [3])}<b>`],
  ] as const)
    expect([body, (await ask(address, path, { body })).status]).toEqual([body, 400]);
  const hash = await uploadMods(address, [sturdy(1)]);
  for (const path of [`mods/${hash}/0/mod.yaml`, `mods/${hash}/0/..%2F..%2Fpackage.json`, `mods/${"0".repeat(64)}`])
    expect([path, (await ask(address, path)).status]).toEqual([path, 404]);
  expect((await fetch(`${address}matchmake/joinOrCreate/table`, { method: "POST", body: "{}" })).status).toBe(405);
  expect(await (await ask(address, "rooms", {}, "0.0.1-0")).json()).toMatchObject({ reason: "version" });
  expect(served.printed()).toBe("");
});

test("another site's page is refused, over HTTP and WebSocket, and a reservation works once", async () => {
  const { code } = (await host(address)).connection;
  const statusFor = async (at: string, origin: string) => (await ask(at, "rooms", { headers: { origin } })).status;
  const refusalOf = async (seat: string, origin?: string) => `${await once(new WebSocket(seat, { origin }), "error")}`;
  expect(await statusFor(address, "https://other.test")).toBe(403);
  expect(await statusFor(address, new URL(address).origin)).toBe(200);
  const seat = await seatAt(address, code);
  expect(await refusalOf(seat, "https://other.test")).toContain("403");
  expect(await refusalOf(seat.replace(code, "constructor"))).toContain("403");
  expect(await refusalOf(seat.replace(code, `OTHER?sessionId=x&then=/${code}`))).toContain("403");
  await bareSocket(seat);
  expect(await refusalOf(seat)).toContain("403");
  const named = await ownServer({}, "--origin=https://heist.test/");
  expect([await statusFor(named, "https://heist.test"), await statusFor(named, new URL(named).origin)]).toEqual([
    200, 403,
  ]);
});

test("the server answers only to addresses, home names and the names that it was given", async () => {
  const statusFor = async (at: string, path: string, host: string) => {
    const headers = { host, ...(at === address && { origin: `http://${host}` }) };
    const [response] = await once(get(`${at}${path}?version=${TRANSPORT_VERSION}`, { headers }), "response");
    return response.resume().statusCode;
  };
  const named = await ownServer({}, "--origin=https://heist.test", "--public-address=one.heist.test:4856/one");
  for (const [at, status, ...hosts] of [
    [address, 200, "localhost:4855", "192.168.1.5:4855", "[fd00::5]:4855", "Desktop", "ada.local.", "pc.home.arpa"],
    [address, 403, "heist.test", "other.test:4855", "localhost.other.test", "127.0.0.1.other.test", "a.local.test"],
    [named, 200, "heist.test", "one.heist.test:4856", "127.0.0.1"],
    [named, 403, "other.test", "two.heist.test"],
  ] as const)
    for (const host of hosts)
      for (const path of ["coop/rooms", "packs.json"])
        expect([host, path, await statusFor(at, path, host)]).toEqual([host, path, status]);
});

test("nothing that a guest is sent holds the host's key", async () => {
  const { code } = (await host(address, { isPublic: true })).connection;
  const heard = [await (await ask(address, "join", { body: JSON.stringify({ code, who: who("Cy") }) })).text()];
  heard.push(JSON.stringify(await listRooms(address)));
  const connection = await RoomConnection.join(address, code, who("Bob"));
  connection.onBytes((bytes) => heard.push(Buffer.from(bytes).toString()));
  await until("the lobby has come", () => heard.some((text) => text.includes("members")));
  connection.leave();
  expect(heard.join()).not.toContain("secret");
});

test("earlier keys reach the room, which bans them all and shows them to nobody", async () => {
  const ada = await host(address, { isPublic: true });
  const { code } = ada.connection;
  const earlierKeys = Array.from({ length: 32 }, (_, index) => `secret ${index}`.padEnd(128, "x"));
  const bob = await RoomConnection.join(address, code, { ...who("Bob"), earlierKeys });
  await until("Bob is in", () => connectedTo(ada) === 2);
  expect(JSON.stringify([ada.peer.lobby, ada.peer.feed, await listRooms(address)])).not.toContain("secret");
  ada.peer.request({ kick: 2 });
  await until("Bob is out", () => connectedTo(ada) === 1);
  bob.leave();
  for (const again of [{ key: earlierKeys[31] }, { key: "new", earlierKeys: [who("Bob").key] }]) {
    await expect(RoomConnection.join(address, code, { ...again, name: "" })).rejects.toMatchObject({
      reason: "kicked",
    });
    expect(await RoomConnection.quickMatch(address, { ...again, name: "" })).not.toBe(code);
  }
});

test("hosting again and again locks nobody out, whether they leave or only close the page", async () => {
  const own = await ownServer();
  const kept = await host(own);
  for (let round = 0; round < 12; round++) {
    const ada = await host(own);
    if (round < 6) ada.peer.request({ leave: true });
    ada.leave();
  }
  expect([kept.states, (await guest(own, kept)).peer.seat]).toEqual([[], 2]);
});

test("rooms, sets of mods, connections and uploads have limits", async () => {
  const small = await ownServer({ rooms: 3, modSets: 1, connections: 4, uploadMegabytes: 1, storedMegabytes: 1 });
  const ada = await host(small, { mods: [sturdy(1)] });
  await expect(host(small, { mods: [sturdy(2)] })).rejects.toMatchObject(BUSY);
  await host(small, { mods: [sturdy(1)] });
  await host(small);
  await expect(host(small)).rejects.toMatchObject(BUSY);
  await guest(small, ada);
  await expect(RoomConnection.join(small, ada.connection.code, who("Cy"))).rejects.toMatchObject(BUSY);
  const loud = (health: number, size: number) => uploadMods(small, [sturdy(health, { "a.ogg": "x".repeat(size) })]);
  await expect(loud(1, 1_100_000)).rejects.toMatchObject({ reason: "malformed" });
  await loud(1, 600_000);
  await expect(loud(2, 600_000)).rejects.toMatchObject(BUSY);
});

test("guessing codes is limited for each address, as a trusted proxy gives it", async () => {
  const small = await ownServer({ lookUpsPerMinute: 1 }, "--trust-proxy");
  const guess = async (forwarded: string) =>
    (await ask(small, "look-up", { body: '{"code":"A"}', headers: { "x-forwarded-for": forwarded } })).status;
  expect([await guess("192.0.2.1"), await guess("192.0.2.9, 192.0.2.1"), await guess("192.0.2.2")]).toEqual([
    404, 429, 404,
  ]);
  await expect(lookUpRoom(small, "A")).rejects.toMatchObject({ reason: "unknown" });
  await expect(RoomConnection.join(small, "A", who("Eve"))).rejects.toMatchObject(BUSY);
});

test("an IPv6 network counts as one address", () => {
  expect(networkOf("2001:db8::1")).toBe(networkOf("2001:db8:0:0:ffff::2"));
  expect(networkOf("2001:db8::1")).not.toBe(networkOf("2001:db8:0:1::1"));
  expect(networkOf("::ffff:192.0.2.1")).toBe("192.0.2.1");
});
