import { type IDBPDatabase, openDB } from "idb";
import { backupsToKeep, labelOfSaveFile } from "../../../session/player-data/listings.ts";
import type { SaveSlot, SaveStore } from "./save-store.ts";

const SLOTS = "slots";

/** A slot's backups are inside its record, so that one transaction replaces all of it. */
interface SlotRecord extends SaveSlot {
  readonly backups: readonly SaveSlot[];
}

/** A record from before saves had a history, or a damaged one, is described afresh from its bytes. */
function parseSlotRecord(stored: Partial<SlotRecord> & Pick<SaveSlot, "key">): SlotRecord {
  const { key, savedAt = 0, summary, packs, history, backups } = stored;
  const bytes = stored.bytes instanceof Uint8Array ? stored.bytes : new Uint8Array();
  const isLabelled = summary && Array.isArray(summary.crew) && Array.isArray(packs) && Array.isArray(history);
  return {
    key,
    savedAt: Number.isNaN(new Date(savedAt).getTime()) ? 0 : Number(savedAt),
    ...(isLabelled ? { summary, packs, history } : labelOfSaveFile(bytes)),
    bytes,
    backups: Array.isArray(backups) ? backups : [],
  };
}

/** A `SaveStore` that keeps saves in one of the browser's IndexedDB databases. */
export class BrowserSaveStore implements SaveStore {
  /** The connection stays open, because a page that is closing has no time to open one. */
  private database: IDBPDatabase | undefined;
  /** The records that this page has read or written, by key. A page that is closing has no time to read them again. */
  private records = new Map<string, SlotRecord>();

  constructor(private readonly name: string) {}

  async read(): Promise<SaveSlot[]> {
    const records = (await (this.database ?? (await this.connect())).getAll(SLOTS)).map(parseSlotRecord);
    this.records = new Map(records.map((record) => [record.key, record]));
    return records.map(({ backups: _, ...slot }) => slot);
  }

  async write(slot: SaveSlot, replaced: readonly string[]): Promise<void> {
    const earlier = [...replaced].reverse().flatMap((key) => {
      const { backups = [], ...before } = this.records.get(key) ?? {};
      return "key" in before ? [[before as SaveSlot, ...backups]] : [];
    });
    const record = { ...slot, backups: backupsToKeep(earlier[0] ?? []) };
    await this.commit(record, replaced);
    this.records.set(record.key, record);
  }

  remove(key: string): Promise<void> {
    return this.commit(undefined, [key]);
  }

  async backupsOf(key: string): Promise<SaveSlot[]> {
    return [...(this.records.get(key)?.backups ?? [])];
  }

  /** The commit is atomic. It reads nothing first, so that it completes even from a page that is closing. */
  private async commit(record: SlotRecord | undefined, removed: readonly string[]): Promise<void> {
    const database = this.database ?? (await this.connect());
    const transaction = database.transaction(SLOTS, "readwrite", { durability: "strict" });
    const deleted = removed.map((key) => transaction.store.delete(key));
    const added = record && transaction.store.put(record);
    transaction.commit();
    await Promise.all([transaction.done, added, ...deleted]);
    for (const key of removed) this.records.delete(key);
  }

  private async connect(): Promise<IDBPDatabase> {
    const disconnect = () => {
      database.close();
      this.database = undefined;
    };
    const database = await openDB(this.name, 1, {
      upgrade: (fresh) => void fresh.createObjectStore(SLOTS, { keyPath: "key" }),
      // A later release in another tab wants to upgrade the database.
      blocking: disconnect,
      terminated: disconnect,
    });
    this.database = database;
    return database;
  }
}
