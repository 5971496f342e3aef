// The entry point of a worker thread. It loads one set of mods, and runs the `LockstepRoom` of every room that uses
// that set.

import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import { CODE_REFUSAL } from "../../engine/packs/manifest.ts";
import type { LoadResult } from "../../engine/packs/pack-loader.ts";
import type { PackSource } from "../../engine/packs/pack-source.ts";
import { loadSkippingBrokenMods } from "../../engine/packs/partial-load.ts";
import { LockstepRoom } from "../../net/lockstep-room.ts";
import { CodeModLoader, declaredCode } from "../../session/code-mods.ts";
import { isPlayable } from "../../session/playable.ts";
import { runCodeMods } from "../code-mods/run.ts";
import { readPreparsedPacks } from "../preparsed-packs.ts";
import { runAtFixedRate } from "./fixed-rate.ts";
import type { FromWorkerMessage, ToRoomMessage, ToWorkerMessage, WorkerData } from "./worker-messages.ts";

const port = parentPort as MessagePort;
const data: WorkerData = workerData;
const mods: readonly PackSource[] = JSON.parse(data.mods);
// The loader would leave out an uploaded mod that has code. Refusing the room as well tells the host why.
if (mods.some(declaredCode)) {
  port.postMessage([{ kind: "refused", reason: CODE_REFUSAL }] satisfies FromWorkerMessage[]);
  process.exit();
}
const loader = new CodeModLoader(runCodeMods(data.codeMods)).withPreparsed(readPreparsedPacks());
const rooms = new Map<string, LockstepRoom>();
const outgoing: FromWorkerMessage[] = [];

/** A page leaves out the same broken mods, so both arrive at the same content. */
function load(served: readonly PackSource[]): LoadResult {
  const { loaded } = loadSkippingBrokenMods(loader, [...served, ...data.bundled, ...mods]);
  return isPlayable(loaded) ? loaded : loadSkippingBrokenMods(loader, served).loaded;
}

let loaded = load(data.served);

function end(code: string): void {
  rooms.delete(code);
  outgoing.push({ kind: "ended", code });
}

/** A room that throws is closed, and the other rooms continue. */
function guarded(code: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    console.error("A room was closed by an error.", error);
    end(code);
  }
}

/** If a change breaks a pack that was working, the pack is not left out. The last good content stays in use. */
function reload(served: readonly PackSource[]): void {
  const { loaded: next, leftOut } = loadSkippingBrokenMods(loader, [...served, ...data.bundled, ...mods]);
  const working = new Set(loaded.sources.map(({ root }) => root));
  if (!isPlayable(next) || [...leftOut.keys()].some(({ root }) => working.has(root))) return;
  loaded = next;
  for (const [code, room] of rooms) guarded(code, () => room.reload(next.sources));
}

function open(code: string, seed: number, isPublic: boolean): LockstepRoom {
  return new LockstepRoom(
    { loader, loaded, seed, isPublic },
    {
      send: (connection, bytes) => outgoing.push({ kind: "send", code, connection, bytes }),
      close: (connection, reason) => outgoing.push({ kind: "close", code, connection, reason }),
      updateListing: (listing) => outgoing.push({ kind: "list", code, listing }),
      reportResult: (result) => outgoing.push({ kind: "result", code, result }),
    },
  );
}

function handleMessage(code: string, message: ToRoomMessage): void {
  const room = rooms.get(code);
  if (message.kind === "open") rooms.set(code, open(code, message.seed, message.isPublic));
  else if (message.kind === "admit") room?.admit(message.connection, message.who, message.badges);
  else if (message.kind === "receive") room?.receive(message.connection, message.bytes);
  else if (message.kind === "drop") room?.drop(message.connection);
  else if (message.kind === "post") room?.postChat(message.lines);
  else rooms.delete(code);
}

/**
 * Messages take effect only at a tick, so reading them all at the tick adds no delay, and avoids waking for each one.
 */
function handlePendingMessages(): void {
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) {
    for (const message of next.message as ToWorkerMessage[]) {
      if (message.kind === "reload") reload(message.served);
      else guarded(message.code, () => handleMessage(message.code, message));
    }
  }
}

const modRoots = new Set(mods.map(({ root }) => root));
outgoing.push({
  kind: "loaded",
  mods: loaded.packs.filter(({ source }) => modRoots.has(source.root)).map(({ id }) => id),
});

runAtFixedRate(1000 / TICKS_PER_SECOND, () => {
  handlePendingMessages();
  for (const [code, room] of rooms) guarded(code, () => (room.isAbandoned ? end(code) : room.tick()));
  port.postMessage(outgoing.splice(0));
});
