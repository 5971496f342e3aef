// The interface to wherever the player's saves are kept: the data folder, or the browser's storage.
import { labelOfSave, type SaveListing, saveKeyOf } from "../../../session/player-data/listings.ts";
import { writeSave } from "../../../session/saves/file.ts";
import type { Save } from "../../../session/saves/save.ts";

/** Only `bytes` is the save. The rest is for listing it. */
export interface SaveSlot extends SaveListing {
  readonly bytes: Uint8Array;
  /** Under `hulljack dev`, a real save: it can be played as a copy, and cannot be replaced or deleted. */
  readonly readOnly?: boolean;
}

/**
 * No save is ever written over: a new one is added, and the one that it replaces becomes a backup. So a write that
 * fails leaves the last save whole, and two tabs that go on from one save end up with a slot each.
 */
export interface SaveStore {
  /** The current save of each slot. */
  read(): Promise<SaveSlot[]>;
  /** The save takes over the slot whose current save has one of the `replaced` keys, or else gets a new slot. */
  write(slot: SaveSlot, replaced: readonly string[]): Promise<void>;
  /** Deletes a slot with its backups. */
  remove(key: string): Promise<void>;
  /** A slot's earlier saves, newest first. */
  backupsOf(key: string): Promise<SaveSlot[]>;
}

/** The new save is dated after the one that it replaces, even if the computer's clock has been put back. */
export function slotOf(save: Save, replaced?: SaveSlot): SaveSlot {
  const savedAt = Math.max(Date.now(), (replaced?.savedAt ?? 0) + 1);
  const bytes = writeSave(save);
  return { key: saveKeyOf(savedAt, bytes), savedAt, ...labelOfSave(save), bytes };
}
