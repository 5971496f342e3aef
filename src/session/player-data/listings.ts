// How saves and installed mods are described in lists, and which earlier saves a slot keeps.
import { strFromU8 } from "fflate";
import { hashOf } from "../../engine/core/hash.ts";
import type { PackSource } from "../../engine/packs/pack-source.ts";
import type { PackLabel } from "../../engine/runtime/content.ts";
import { readSave } from "../saves/file.ts";
import type { SaveHistory } from "../saves/history.ts";
import type { Save, SaveSummary } from "../saves/save.ts";
import { SaveOpenError } from "../saves/save-open-error.ts";

/** `saves` are the player's real saves. `dev-saves` are the copies that are played under `hulljack dev`. */
export const SAVE_AREAS = ["saves", "dev-saves"] as const;
export type SaveArea = (typeof SAVE_AREAS)[number];

/** What a list needs to know of a save's contents. */
export interface SaveLabel {
  readonly summary: SaveSummary;
  readonly packs: readonly PackLabel[];
  readonly history: SaveHistory;
}

export interface SaveListing extends SaveLabel {
  readonly key: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

export interface BackupListing extends SaveListing {
  readonly base64: string;
}

/** A folder or a zip in the data folder's `mods/`. */
export interface ModListing {
  /** Identifies the entry to the server, and allows its files to be fetched. */
  readonly handle: string;
  /** Changes whenever the mod does. */
  readonly stamp: string;
  readonly source: PackSource;
  readonly wasCopiedIn: boolean;
}

/** A save that cannot be read is still listed, so that opening it can say why, and it can be exported or deleted. */
export const UNREADABLE_SAVE: SaveLabel = {
  summary: { seed: 0, mode: "", level: "", ticks: 0, crew: [] },
  packs: [],
  history: [],
};

export function labelOfSave({ summary, packs, snapshot, history }: Save): SaveLabel {
  return { summary, packs: [...packs, ...(snapshot.asleep?.packs ?? [])], history };
}

export function labelOfSaveFile(bytes: Uint8Array): SaveLabel {
  try {
    return labelOfSave(readSave(bytes));
  } catch (error) {
    if (error instanceof SaveOpenError) return UNREADABLE_SAVE;
    throw error;
  }
}

/** The page and the server each compute the key, so that a key never has to be a file's name. */
export function saveKeyOf(savedAt: number, bytes: Uint8Array): string {
  return `${savedAt}-${hashOf(strFromU8(bytes, true))}`;
}

export const MAX_BACKUPS = 5;
const BACKUP_SPACING_MS = 10 * 60_000;

/**
 * Chooses which of a slot's earlier saves to keep, from a list that has the newest first. The newest is always kept.
 * The others are at least ten minutes apart, so that a few minutes of autosaves do not push out everything older.
 */
export function backupsToKeep<Backup extends { readonly savedAt: number }>(earlier: readonly Backup[]): Backup[] {
  const spaced: Backup[] = [];
  for (const backup of earlier.slice(1).reverse()) {
    if (backup.savedAt - (spaced[0]?.savedAt ?? -Infinity) >= BACKUP_SPACING_MS) spaced.unshift(backup);
  }
  return [...earlier.slice(0, 1), ...spaced].slice(0, MAX_BACKUPS);
}
