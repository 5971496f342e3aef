// The entry point of a worker thread. It loads one set of mods, and runs the `LockstepRoom` of every room that uses
// that set.

import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import type { Loaded } from "../../packs/load.ts";
import { loadWhatWorks } from "../../packs/salvage.ts";
import type { PackSource } from "../../packs/source.ts";
import { Table } from "../../session/coop/table.ts";
import { gameLoader, isPlayable } from "../../session/loader.ts";
import type { News, Order, TableOrder, WorkerData } from "./orders.ts";
import { pace } from "./pace.ts";

const port = parentPort as MessagePort;
const data: WorkerData = workerData;
const mods: readonly PackSource[] = JSON.parse(data.mods);
const loader = gameLoader();
const tables = new Map<string, Table>();
const news: News[] = [];

/** A page leaves out the same broken mods, so both arrive at the same content. */
function load(served: readonly PackSource[]): Loaded {
  const { loaded } = loadWhatWorks(loader, [...served, ...data.bundled, ...mods]);
  return isPlayable(loaded) ? loaded : loadWhatWorks(loader, served).loaded;
}

let loaded = load(data.served);

function end(code: string): void {
  tables.delete(code);
  news.push({ kind: "ended", code });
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
  const { loaded: next, leftOut } = loadWhatWorks(loader, [...served, ...data.bundled, ...mods]);
  const working = new Set(loaded.sources.map(({ root }) => root));
  if (!isPlayable(next) || [...leftOut.keys()].some(({ root }) => working.has(root))) return;
  loaded = next;
  for (const [code, table] of tables) guarded(code, () => table.reload(next.sources));
}

function open(code: string, seed: number, isPublic: boolean): Table {
  return new Table(
    { loader, loaded, seed, isPublic },
    {
      send: (connection, bytes) => news.push({ kind: "send", code, connection, bytes }),
      close: (connection, reason) => news.push({ kind: "close", code, connection, reason }),
      list: (listing) => news.push({ kind: "list", code, listing }),
      report: (result) => news.push({ kind: "result", code, result }),
    },
  );
}

function obey(code: string, order: TableOrder): void {
  const table = tables.get(code);
  if (order.kind === "open") tables.set(code, open(code, order.seed, order.isPublic));
  else if (order.kind === "admit") table?.admit(order.connection, order.who, order.badges);
  else if (order.kind === "receive") table?.receive(order.connection, order.bytes);
  else if (order.kind === "drop") table?.drop(order.connection);
  else if (order.kind === "post") table?.post(order.lines);
  else tables.delete(code);
}

/**
 * Messages take effect only at a tick, so reading them all at the tick adds no delay, and avoids waking for each one.
 */
function obeyAll(): void {
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) {
    for (const order of next.message as Order[]) {
      if (order.kind === "reload") reload(order.served);
      else guarded(order.code, () => obey(order.code, order));
    }
  }
}

const modRoots = new Set(mods.map(({ root }) => root));
news.push({ kind: "loaded", mods: loaded.packs.filter(({ source }) => modRoots.has(source.root)).map(({ id }) => id) });

pace(1000 / TICKS_PER_SECOND, () => {
  obeyAll();
  for (const [code, table] of tables) guarded(code, () => (table.deserted ? end(code) : table.tick()));
  port.postMessage(news.splice(0));
});
