import { signal } from "@preact/signals";
import { Revision } from "../../app/revision.ts";
import { type StorageErrorKind, storageErrorKindOf } from "../errors.ts";
import type { SaveSlot, SaveStore } from "./save-store.ts";

/**
 * A new save replaces at most this many earlier ones: the last that was stored, and the latest of those whose writes
 * failed.
 */
const MAX_REPLACED = 8;

/** The list of saves that this page knows of: those that are stored, and those whose writes failed. */
export class SaveSlots {
  /** Why the last write failed, if it did. */
  readonly writeError = signal<StorageErrorKind>();
  /** Whether the last attempt to list the stored saves failed. */
  readonly isUnreadable = signal(false);
  /** Stands for `stored` and `unstored`. */
  private readonly revision = new Revision();
  private stored: readonly SaveSlot[] = [];
  /**
   * The saves that are not stored yet, each with the keys that it replaces. Until the page closes, they can be played
   * or exported like any other.
   */
  private readonly unstored = new Map<SaveSlot, readonly string[]>();
  /** How many writes have finished. A list that was requested before one of them may be out of date. */
  private writes = 0;

  constructor(private readonly store: SaveStore) {}

  /** The latest first. */
  get all(): SaveSlot[] {
    this.revision.track();
    const byKey = new Map([...this.stored, ...this.unstored.keys()].map((slot) => [slot.key, slot]));
    return [...byKey.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  isStored(slot: SaveSlot): boolean {
    return !this.unstored.has(slot);
  }

  backupsOf({ key }: SaveSlot): Promise<SaveSlot[]> {
    return this.store.backupsOf(key).catch(() => []);
  }

  /** Lists the saves again, since another tab may have changed them, and first retries any write that has failed. */
  async refresh(): Promise<void> {
    if (this.writeError.value) for (const waiting of [...this.unstored.keys()]) await this.write(waiting);
    const { writes } = this;
    const stored = await this.store.read().catch(() => undefined);
    if (writes !== this.writes) return this.refresh();
    this.isUnreadable.value = !stored;
    this.stored = stored ?? this.stored;
    this.revision.bump();
  }

  /** Puts a save in place of `before`, which stays if that fails. */
  async put(slot: SaveSlot, before?: SaveSlot): Promise<void> {
    const earlier = before && !before.readOnly ? [...(this.unstored.get(before) ?? []), before.key] : [];
    if (before) this.unstored.delete(before);
    // A write that seemed to fail may have arrived, so the latest few are named along with the last one that did.
    this.unstored.set(slot, [...new Set([...earlier.slice(0, 1), ...earlier.slice(1 - MAX_REPLACED)])]);
    await this.write(slot);
    this.revision.bump();
  }

  /** Deleting a save may make room for those that could not be stored, so they are tried again. */
  async remove(slot: SaveSlot): Promise<void> {
    const wasStored = !this.unstored.delete(slot);
    const error = await this.store.remove(slot.key).then(() => undefined, storageErrorKindOf);
    if (this.unstored.size === 0) this.writeError.value = wasStored ? error : undefined;
    await this.refresh();
  }

  private async write(slot: SaveSlot): Promise<void> {
    const replaced = this.unstored.get(slot);
    if (!replaced) return;
    this.writeError.value = await this.store.write(slot, replaced).then(() => undefined, storageErrorKindOf);
    if (this.writeError.value) return;
    this.writes++;
    this.unstored.delete(slot);
    this.stored = [slot, ...this.stored.filter(({ key }) => key !== slot.key && !replaced.includes(key))];
  }
}
