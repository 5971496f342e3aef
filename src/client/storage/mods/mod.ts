// A mod that this page has, whether it is served, bundled, an example or added by the player.
import { type ManifestPictures, manifestPictures } from "../../../engine/packs/assets/manifest-pictures.ts";
import { packSourceFrom } from "../../../engine/packs/files.ts";
import type { PackEntry } from "../../app/loaded-packs.ts";
import { type ModMetadata, metadataOf } from "./mod-metadata.ts";
import type { InstalledMod } from "./mod-store.ts";

/** `fixed` is a mod given by `--mod`. */
export type ModOrigin = "fixed" | "bundled" | "added" | "example";

export interface Mod extends PackEntry {
  readonly id: string;
  readonly name: string;
  readonly origin: ModOrigin;
  readonly metadata: ModMetadata;
  readonly pictures: ManifestPictures;
}

export function modOf(entry: PackEntry, origin: ModOrigin, id = metadataOf(entry.source).id || entry.source.root): Mod {
  const metadata = metadataOf(entry.source);
  return { ...entry, id, name: metadata.name || id, origin, metadata, pictures: manifestPictures(entry.source) };
}

/** Roots tell packs apart, and a mod's id may be the name of a served folder. */
function uniqueRoot(id: string, served: readonly PackEntry[]): string {
  return served.some(({ source }) => source.root === id) ? `${id} (mod)` : id;
}

export function addedMod(installed: InstalledMod, served: readonly PackEntry[]): Mod {
  const { id } = installed;
  const root = uniqueRoot(id, served);
  if ("entry" in installed)
    return modOf({ ...installed.entry, source: { ...installed.entry.source, root } }, "added", id);
  const { files } = installed;
  const urls = new Map<string, string>();
  const assetUrl = (path: string) => {
    const bytes = files.find((file) => file.path === path)?.bytes;
    // A blob with no type could be taken for a web page by a browser that opens its address.
    if (bytes && !urls.has(path))
      urls.set(path, URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "application/octet-stream" })));
    return urls.get(path) ?? "";
  };
  return modOf({ source: packSourceFrom(root, files), assetUrl }, "added", id);
}

/** A mod that comes with the game: a bundled pack or an example. */
export function shippedMod(entry: PackEntry, served: readonly PackEntry[]): Mod {
  const { source, bundled } = entry;
  const root = uniqueRoot(metadataOf(source).id || source.root, served);
  return modOf({ ...entry, source: { ...source, root } }, bundled ? "bundled" : "example");
}
