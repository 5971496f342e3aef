// Saves in IndexedDB. No record is ever written over: a new one comes and the old one goes, in one transaction. So a
// write that fails leaves the last save whole, and two tabs that go on from one save end up with one each.
import { type IDBPDatabase, openDB } from "idb";
import type { PackLabel } from "../../runtime/content.ts";
import { writeSave } from "../../session/saves/file.ts";
import type { History } from "../../session/saves/history.ts";
import type { Save, Summary } from "../../session/saves/save.ts";
import { randomId } from "../random-id.ts";

const DATABASE = "hulljack.saves";
const SLOTS = "slots";

/** Only `bytes` is the save. The rest is for listing it. */
export interface Slot {
  readonly key: string;
  readonly savedAt: number;
  readonly summary: Summary;
  readonly packs: readonly PackLabel[];
  readonly history: History;
  readonly bytes: Uint8Array;
}

export function slotOf(save: Save): Slot {
  const key = randomId();
  const packs = [...save.packs, ...(save.snapshot.asleep?.packs ?? [])];
  return { key, savedAt: Date.now(), summary: save.summary, packs, history: save.history, bytes: writeSave(save) };
}

/** One that makes no sense is still listed, so that opening it can say why, and it can be exported or deleted. */
function slotIn(record: Partial<Slot> & Pick<Slot, "key">): Slot {
  const { key, savedAt, summary, packs, history, bytes } = record;
  return {
    key,
    history: Array.isArray(history) ? history : [],
    savedAt: Number.isFinite(new Date(savedAt ?? 0).getTime()) ? Number(savedAt ?? 0) : 0,
    summary: Array.isArray(summary?.crew) ? summary : { seed: 0, mode: "", level: "", ticks: 0, crew: [] },
    packs: Array.isArray(packs) ? packs : [],
    bytes: bytes instanceof Uint8Array ? bytes : new Uint8Array(),
  };
}

export class SaveStore {
  /** It stays open, since a page that is closing has no time to open it. */
  private database: IDBPDatabase | undefined;
  private hasAsked = false;

  async read(): Promise<Slot[]> {
    return (await (this.database ?? (await this.connect())).getAll(SLOTS)).map(slotIn);
  }

  /** All of it happens or none. It asks nothing first, so that it gets through from a page that is closing. */
  async write(slot: Slot | undefined, replaced: readonly string[]): Promise<void> {
    const database = this.database ?? (await this.connect());
    const transaction = database.transaction(SLOTS, "readwrite", { durability: "strict" });
    const added = slot && transaction.store.add(slot);
    const deleted = replaced.map((key) => transaction.store.delete(key));
    transaction.commit();
    await Promise.all([transaction.done, added, ...deleted]);
    // Unless it is asked, a browser may clear a site's data to make room. Over plain http it cannot be asked.
    if (!this.hasAsked) navigator.storage?.persist().catch(() => {});
    this.hasAsked = true;
  }

  private async connect(): Promise<IDBPDatabase> {
    const hangUp = () => {
      database.close();
      this.database = undefined;
    };
    const database = await openDB(DATABASE, 1, {
      upgrade: (fresh) => void fresh.createObjectStore(SLOTS, { keyPath: "key" }),
      // A later release in another tab wants to upgrade it.
      blocking: hangUp,
      terminated: hangUp,
    });
    this.database = database;
    return database;
  }
}
