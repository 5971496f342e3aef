// Which personal mods go to a room, and which of them the online screens list.
import type { Pack } from "../../../engine/packs/manifest.ts";
import type { Content } from "../../../engine/runtime/content.ts";
import type { LoadedPacks } from "../../app/loaded-packs.ts";
import { metadataOf } from "../../storage/mods/mod-metadata.ts";
import type { PersonalModsInRoom, ShareableMod } from "./view-model.ts";

/** The roots of the packs that a new room gets: all but the personal mods, then the shared ones and what they depend on. */
export function rootsForRoom(packs: readonly Pack[], sharedRoots: readonly string[]): Set<string> {
  const sent = new Set(packs.filter(({ isPersonal, source }) => !isPersonal || sharedRoots.includes(source.root)));
  for (const { depends } of sent) for (const other of packs) if (depends.has(other.id)) sent.add(other);
  return new Set([...sent].map(({ source }) => source.root));
}

export function shareableMods(packs: LoadedPacks, content: Content, sharedRoots: readonly string[]): ShareableMod[] {
  const sent = rootsForRoom(packs.playable.packs, sharedRoots);
  return packs.personalMods.flatMap(({ source }) => {
    const name = content.personalPacks.find(({ id }) => id === metadataOf(source).id)?.name;
    return name === undefined ? [] : { root: source.root, name, isShared: sent.has(source.root) };
  });
}

export function personalModsInRoom(packs: LoadedPacks, content: Content): PersonalModsInRoom {
  const { personalPacks } = content;
  const fromRoom = new Set([...packs.served, ...(packs.roomMods ?? [])].map(({ source }) => metadataOf(source).id));
  const missing = packs.personalMods.filter(({ source }) => !content.hasPack(metadataOf(source).id));
  return {
    own: personalPacks.filter(({ id }) => !fromRoom.has(id)).map(({ name }) => name),
    shared: personalPacks.filter(({ id }) => fromRoom.has(id)).map(({ name }) => name),
    leftOut: missing.map(({ source }) => metadataOf(source).name || source.root),
  };
}
