// What Colyseus does that the rooms must allow for. The server is in this process, so that a room can be ended at will.
import { once } from "node:events";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { matchMaker } from "@colyseus/core";
import { afterAll, expect, test, vi } from "vitest";
import WebSocket from "ws";
import { listen } from "../../src/server/listen.ts";
import { readPacks } from "../../src/server/packs.ts";
import { hostRooms } from "../../src/server/rooms/host.ts";
import { DEFAULT_LIMITS } from "../../src/server/rooms/limits.ts";
import { host, seatAt } from "./rooms-support.ts";

// It reads the storage only once.
vi.stubGlobal("window", { localStorage: { getItem: () => "another game's token" } });

const server = createServer((request, response) => rooms.handleRequest(request, response));
const hosting = { limits: DEFAULT_LIMITS, origins: [], trustProxy: false, data: tmpdir(), friendAddresses: () => [] };
const rooms = await hostRooms(server, readPacks([]), hosting);
const address = await listen(server, "127.0.0.1", 0);
afterAll(() => void server.close());

test("a page gets in though another Colyseus game has left a token in its storage", async () => {
  expect((await host(address)).peer.seat).toBe(1);
});

test("a seat that was reserved before its room ended cannot be taken", async () => {
  const { code } = (await host(address)).connection;
  const seat = await seatAt(address, code);
  matchMaker.getLocalRoomById(code).onBeforeShutdown();
  await expect(once(new WebSocket(seat), "open")).rejects.toThrow("403");
});
