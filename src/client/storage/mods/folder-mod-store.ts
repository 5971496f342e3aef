import { zipSync } from "fflate";
import type { ModListing } from "../../../session/player-data/listings.ts";
import type { DocumentStore } from "../documents.ts";
import type { FolderClient } from "../folder-client.ts";
import { type ModChoices, withEnabled } from "./mod-choices.ts";
import { metadataOf } from "./mod-metadata.ts";
import { parseChoices, type StoredMod } from "./mod-records.ts";
import type { FolderMod, ModStore, ModStoreContents, ModStoreEdit } from "./mod-store.ts";

/** The zip is not compressed, because compressing a mod with much audio would block the page. */
function zipOf({ files }: StoredMod): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])), { level: 0 });
}

function idOf({ source }: ModListing): string {
  return metadataOf(source).id || source.root.replace(/(.)\.zip$/i, "$1");
}

/** A `ModStore` that keeps the mods in the data folder's `mods/`, and the player's choices in a document beside it. */
export class FolderModStore implements ModStore {
  constructor(
    private readonly client: FolderClient,
    private readonly documents: DocumentStore,
  ) {}

  async read(): Promise<ModStoreContents> {
    const { listings, choices } = await this.fetch();
    const byId = new Map(listings.map((listing) => [idOf(listing), this.modOf(listing)]));
    return { mods: [...byId.values()], choices };
  }

  async write({ put = [], remove, choose }: ModStoreEdit): Promise<void> {
    const { client } = this;
    const { listings, choices } = await this.fetch();
    for (const mod of put) await client.send("POST", "mods", { body: zipOf(mod) });
    const outdated = listings.filter((listing) => [remove, ...put.map(({ id }) => id)].includes(idOf(listing)));
    for (const { handle } of outdated) await client.send("DELETE", "mods", { query: { handle } });
    await this.documents.change("mod-choices", { choices: choose(choices) });
  }

  /** A mod that has been copied into the folder starts turned on, as one that is dropped on the window does. */
  private async fetch(): Promise<{ listings: ModListing[]; choices: ModChoices }> {
    const [listings, document] = await Promise.all([
      this.client.json<ModListing[]>("mods"),
      this.documents.read("mod-choices"),
    ]);
    const stored = parseChoices(document);
    const found = listings.map(idOf).filter((id) => !stored.some((choice) => choice.id === id));
    return { listings, choices: withEnabled(stored, found, true) };
  }

  private modOf(listing: ModListing): FolderMod {
    const { handle, stamp, source, wasCopiedIn } = listing;
    const assetUrl = (path: string) => this.client.urlOf(`mod-files/${handle}/${encodeURIComponent(path)}`).href;
    return { id: idOf(listing), stamp, entry: { source, assetUrl }, wasCopiedIn };
  }
}
