// A mod that this page has, whether it is served, bundled, an example or added by the player.
import { packFrom } from "../../packs/files.ts";
import type { Origin } from "../../ui/mods/model.ts";
import type { Volume } from "../library.ts";
import { type Label, labelOf } from "./label.ts";
import type { InstalledMod } from "./store.ts";

export interface Mod extends Volume {
  readonly id: string;
  readonly name: string;
  readonly origin: Origin;
  readonly label: Label;
}

export function modOf(volume: Volume, origin: Origin, id = labelOf(volume.source).id || volume.source.root): Mod {
  const label = labelOf(volume.source);
  return { ...volume, id, name: label.name || id, origin, label };
}

/** Roots tell packs apart, and a mod's id may be the name of a served folder. */
function freeRoot(id: string, served: readonly Volume[]): string {
  return served.some(({ source }) => source.root === id) ? `${id} (mod)` : id;
}

export function addedMod(installed: InstalledMod, served: readonly Volume[]): Mod {
  const { id } = installed;
  const root = freeRoot(id, served);
  if ("volume" in installed)
    return modOf({ ...installed.volume, source: { ...installed.volume.source, root } }, "added", id);
  const { files } = installed;
  const urls = new Map<string, string>();
  const assetUrl = (path: string) => {
    const bytes = files.find((file) => file.path === path)?.bytes;
    if (bytes && !urls.has(path)) urls.set(path, URL.createObjectURL(new Blob([new Uint8Array(bytes)])));
    return urls.get(path) ?? "";
  };
  return modOf({ source: packFrom(root, files), assetUrl }, "added", id);
}

/** A mod that comes with the game: a bundled pack or an example. */
export function shippedMod(volume: Volume, served: readonly Volume[]): Mod {
  const { source, bundled } = volume;
  const root = freeRoot(labelOf(source).id || source.root, served);
  return modOf({ ...volume, source: { ...source, root } }, bundled ? "bundled" : "example");
}
