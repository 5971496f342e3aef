// Chooses where this page keeps the player's data: in the data folder if it is their own page, or else in the browser.
import type { SaveArea } from "../../session/player-data/listings.ts";
import { pageLog } from "../app/log.ts";
import { BrowserDocumentStore, type DocumentStore, FolderDocumentStore } from "./documents.ts";
import { FolderError } from "./errors.ts";
import { FolderClient } from "./folder-client.ts";
import { importPlayerData } from "./import.ts";
import { BrowserModStore } from "./mods/browser-mod-store.ts";
import { FolderModStore } from "./mods/folder-mod-store.ts";
import type { ModStore } from "./mods/mod-store.ts";
import { BrowserSaveStore } from "./saves/browser-save-store.ts";
import { FolderSaveStore } from "./saves/folder-save-store.ts";
import type { SaveStore } from "./saves/save-store.ts";
import { pageSecret } from "./secret.ts";

export interface PlayerData {
  /** The data folder's path, if that is where the data is kept. */
  readonly folder: string | undefined;
  readonly documents: DocumentStore;
  readonly mods: ModStore;
  readonly saves: Readonly<Record<SaveArea, SaveStore>>;
}

function inBrowser(): PlayerData {
  return {
    folder: undefined,
    documents: new BrowserDocumentStore(() => localStorage),
    mods: new BrowserModStore(),
    saves: { saves: new BrowserSaveStore("hulljack.saves"), "dev-saves": new BrowserSaveStore("hulljack.dev-saves") },
  };
}

function inFolder(client: FolderClient, folder: string): PlayerData {
  const documents = new FolderDocumentStore(client);
  const savesIn = (area: SaveArea) =>
    new FolderSaveStore(client, area, new BrowserSaveStore(`hulljack.unsent-${area}`));
  return {
    folder,
    documents,
    mods: new FolderModStore(client, documents),
    saves: { saves: savesIn("saves"), "dev-saves": savesIn("dev-saves") },
  };
}

/** The data folder's path, or nothing if the server has no data folder for this secret. */
async function folderOf(client: FolderClient): Promise<string | undefined> {
  try {
    return (await client.json<{ folder?: string }>("folder")).folder;
  } catch (error) {
    // Only a reply from the server makes this page fall back to the browser's storage. Otherwise the player's saves
    // would seem to have vanished.
    if (error instanceof FolderError && error.status === 0) throw error;
    return undefined;
  }
}

export async function openPlayerData(): Promise<PlayerData> {
  const secret = pageSecret();
  const client = secret ? new FolderClient(location.href, secret) : undefined;
  const folder = client && (await folderOf(client));
  if (!client || !folder) return inBrowser();
  const data = inFolder(client, folder);
  for (const error of await importPlayerData(inBrowser(), data))
    pageLog.write(
      "warn",
      "storage",
      `Not everything in this browser's storage was copied to the data folder: ${error}`,
    );
  return data;
}
