import type { SaveSlot, SaveStore } from "./save-store.ts";

/**
 * The saves that a page sees under `hulljack dev`, where a hot reload can delete agents from a game. The real saves are
 * listed and can be played, but everything that is written goes to a separate store, which `play` never lists.
 */
export class CopyOnWriteStore implements SaveStore {
  constructor(
    private readonly originals: SaveStore,
    private readonly copies: SaveStore,
  ) {}

  async read(): Promise<SaveSlot[]> {
    const [originals, copies] = await Promise.all([this.originals.read(), this.copies.read()]);
    return [...copies, ...originals.map((slot) => ({ ...slot, readOnly: true }))];
  }

  write(slot: SaveSlot, replaced: readonly string[]): Promise<void> {
    return this.copies.write(slot, replaced);
  }

  remove(key: string): Promise<void> {
    return this.copies.remove(key);
  }

  async backupsOf(key: string): Promise<SaveSlot[]> {
    return (await Promise.all([this.copies.backupsOf(key), this.originals.backupsOf(key)])).flat();
  }
}
