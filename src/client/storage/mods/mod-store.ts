// The interface to wherever the player's mods are kept: the data folder, or the browser's storage.
import type { PackEntry } from "../../app/loaded-packs.ts";
import type { ModChoices } from "./mod-choices.ts";
import type { StoredMod } from "./mod-records.ts";

export const MODS_DATABASE = "hulljack.mods";

/** A mod in the data folder. The server has read it, and serves its binary files. */
export interface FolderMod extends Pick<StoredMod, "id" | "stamp"> {
  readonly entry: PackEntry;
  /** The player put it there by hand, and did not add it in the game. */
  readonly wasCopiedIn: boolean;
}

export type InstalledMod = StoredMod | FolderMod;

export interface ModStoreContents {
  readonly mods: readonly InstalledMod[];
  readonly choices: ModChoices;
}

/**
 * A change, and not a new state. It is applied to whatever is stored at the time, so two tabs do not overwrite each
 * other.
 */
export interface ModStoreEdit {
  readonly put?: readonly StoredMod[];
  readonly remove?: string;
  choose(choices: ModChoices): ModChoices;
}

export interface ModStore {
  read(): Promise<ModStoreContents>;
  /** If a new copy of a mod cannot be stored, the old copy stays whole. */
  write(edit: ModStoreEdit): Promise<void>;
}
