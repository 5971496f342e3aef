// Stores for the tests of the player's data: a real data folder behind its routes, and stores in memory.
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { BrowserDocumentStore, FolderDocumentStore } from "../../src/client/storage/documents.ts";
import { FolderClient } from "../../src/client/storage/folder-client.ts";
import { FolderModStore } from "../../src/client/storage/mods/folder-mod-store.ts";
import { FolderSaveStore } from "../../src/client/storage/saves/folder-save-store.ts";
import { listen } from "../../src/server/listen.ts";
import { PlayerDataRoutes } from "../../src/server/player-data/routes.ts";

/** As IndexedDB does, it takes all of a write or none. */
export class MemorySaveStore {
  records = [];
  full = false;
  read = async () => this.records;
  backupsOf = async () => [];

  async write(slot, replaced) {
    if (this.full) throw new DOMException("", "QuotaExceededError");
    this.records = [...this.records.filter(({ key }) => !replaced.includes(key)), slot];
  }

  async remove(removed) {
    this.records = this.records.filter(({ key }) => key !== removed);
  }

  get ticks() {
    return this.records.map(({ summary }) => summary.ticks);
  }
}

/** What a browser holds for one address. `items` is its `localStorage`. */
export function browserData({ items = {}, saves = [], mods = [], choices = [] } = {}) {
  return {
    documents: new BrowserDocumentStore(() => ({ getItem: (key) => JSON.stringify(items[key] ?? null) })),
    mods: { read: async () => ({ mods, choices }) },
    saves: { saves: Object.assign(new MemorySaveStore(), { records: saves }) },
  };
}

/** Serves a new data folder until the test ends. While `isDown` is set, every request is cut off. */
export async function dataFolder() {
  const root = mkdtempSync(join(tmpdir(), "hulljack-data-"));
  const routes = await PlayerDataRoutes.open(join(root, "data"));
  const server = createServer((request, response) => {
    if (served.isDown) response.destroy();
    else if (!routes.handleRequest(request, response)) response.writeHead(404).end();
  });
  const address = await listen(server, "127.0.0.1", 0);
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(root, { recursive: true });
  });
  const client = new FolderClient(address, routes.secret);
  /** The stores of a page that has just been opened. */
  const page = (outbox = new MemorySaveStore()) => {
    const documents = new FolderDocumentStore(client);
    const saves = new FolderSaveStore(client, "saves", outbox);
    const copies = new FolderSaveStore(client, "dev-saves", new MemorySaveStore());
    return { documents, mods: new FolderModStore(client, documents), saves: { saves, "dev-saves": copies } };
  };
  const path = (...steps) => join(routes.folder, ...steps);
  const served = { root, address, secret: routes.secret, client, page, path, isDown: false };
  return served;
}
