import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import type { PackEntry } from "../../src/client/app/loaded-packs.ts";
import { lookUpRoom, post } from "../../src/client/screens/online/room-api.ts";
import { RoomConnection } from "../../src/client/screens/online/room-connection.ts";
import { inspectHeader } from "../../src/engine/packs/assets/inspect-asset.ts";
import type { PlayerCredentials } from "../../src/net/transport.ts";
import { Player, packsWith, until } from "../../tools/coop/player.ts";
import { start } from "./command.ts";

export const plain = packsWith();

export function who(name: string): PlayerCredentials {
  return { key: `the secret of ${name}`, name };
}

export function serveRooms(limits: Record<string, number> = {}, ...args: string[]) {
  const changes = Object.entries(limits).map(([name, value]) => `--limit=${name}=${value}`);
  return start("serve", "--host=127.0.0.1", "--port=0", ...changes, ...args);
}

/** One that stops with the test. */
export async function ownServer(limits: Record<string, number> = {}, ...args: string[]): Promise<string> {
  const { address, stop } = await serveRooms(limits, ...args);
  onTestFinished(() => void stop());
  return address;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Gives its URL. It stops with the test. */
export async function ownRedis(): Promise<string> {
  const port = await freePort();
  const redis = spawn("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""], { cwd: tmpdir() });
  onTestFinished(() => void redis.kill());
  let log = "";
  redis.stdout.on("data", (text) => {
    log += text;
  });
  await until("Redis is ready", () => log.includes("Ready to accept"));
  return `redis://127.0.0.1:${port}`;
}

export function modOf(id: string, yaml: string, audio: Record<string, string> = {}): PackEntry {
  const files = [
    { path: "mod.yaml", text: `id: ${id}` },
    { path: "a.yaml", text: yaml },
  ];
  const assets = Object.entries(audio).map(([path, text]) => ({ path, ...inspectHeader(path, Buffer.from(text)) }));
  return { source: { root: id, files, assets }, assetUrl: (path) => `data:,${audio[path]}` };
}

export function sturdy(health: number, audio?: Record<string, string>): PackEntry {
  return modOf("sturdy", `patches:\n  agents:\n    crew: { components: { health: { max: ${health} } } }`, audio);
}

async function playerOn(connection: RoomConnection, mods: readonly PackEntry[]): Promise<Player> {
  const player = new Player(connection, mods.length > 0 ? packsWith(mods.map(({ source }) => source)) : plain);
  onTestFinished(() => player.leave());
  await until("the lobby is shown", () => player.peer.lobby);
  return player;
}

export async function host(address: string, { isPublic = false, mods = [] as readonly PackEntry[] } = {}) {
  return playerOn(await RoomConnection.create(address, who("Ada"), { isPublic, mods }), mods);
}

export async function guest(address: string, { connection }: Player, name = "Bob"): Promise<Player> {
  const { mods } = await lookUpRoom(address, connection.code);
  return playerOn(await RoomConnection.join(address, connection.code, who(name)), mods);
}

export function goesOn(player: Player): Promise<void> {
  const { tick } = player;
  return until("the game goes on", () => player.tick > tick + 4);
}

/** A reserved seat's address, for a socket with no `RoomConnection` to keep it in order. */
export async function seatAt(address: string, code: string, name = "Eve"): Promise<string> {
  type Reservation = { sessionId: string; room: { processId: string } };
  const { sessionId, room } = await post<Reservation>(address, "join", { code, who: who(name) });
  return `${address.replace("http", "ws")}${room.processId}/${code}?sessionId=${sessionId}`;
}

/** Resolves once the table has spoken to it. */
export async function bareSocket(seat: string): Promise<WebSocket> {
  const socket = new WebSocket(seat);
  onTestFinished(() => socket.terminate());
  await once(socket, "message");
  socket.send(Uint8Array.of(10));
  await once(socket, "message");
  return socket.on("error", () => {});
}
