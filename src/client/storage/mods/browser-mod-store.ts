import { type IDBPDatabase, openDB } from "idb";
import { choicesRecord, modRecord, parseChoices, parseModRecord } from "./mod-records.ts";
import { MODS_DATABASE, type ModStore, type ModStoreContents, type ModStoreEdit } from "./mod-store.ts";

const MODS = "mods";
const CHOICES = "choices";

/** No connection stays open, so a later release in another tab is free to upgrade the database. */
async function withDatabase<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(MODS_DATABASE, 1, {
    upgrade(fresh) {
      fresh.createObjectStore(MODS);
      fresh.createObjectStore(CHOICES);
    },
  });
  return work(database).finally(() => database.close());
}

/** A `ModStore` that keeps the mods and the player's choices in IndexedDB. */
export class BrowserModStore implements ModStore {
  read(): Promise<ModStoreContents> {
    return withDatabase(async (database) => {
      const transaction = database.transaction([MODS, CHOICES]);
      const mods = transaction.objectStore(MODS);
      const [ids, records, choices] = await Promise.all([
        mods.getAllKeys(),
        mods.getAll(),
        transaction.objectStore(CHOICES).get(CHOICES),
        transaction.done,
      ]);
      return {
        mods: ids.map((id, index) => parseModRecord(String(id), records[index])),
        choices: parseChoices(choices),
      };
    });
  }

  /** The write is atomic, so a new copy that does not fit leaves the old one whole. */
  write({ put = [], remove, choose }: ModStoreEdit): Promise<void> {
    return withDatabase(async (database) => {
      const transaction = database.transaction([MODS, CHOICES], "readwrite");
      const [mods, choices] = [transaction.objectStore(MODS), transaction.objectStore(CHOICES)];
      const write = async () => {
        // Reading throws on a record that a later release wrote, before anything has been changed.
        const chosen = parseChoices(await choices.get(CHOICES));
        for (const id of [...put.map((mod) => mod.id), ...(remove ? [remove] : [])])
          parseModRecord(id, await mods.get(id));
        for (const mod of put) await mods.put(modRecord(mod), mod.id);
        if (remove) await mods.delete(remove);
        await choices.put(choicesRecord(choose(chosen)), CHOICES);
      };
      // Only a request that fails aborts by itself. After a throw, what was put so far would be committed.
      const undo = (error: unknown) => {
        if (!transaction.error) transaction.abort();
        throw error;
      };
      await Promise.all([write().catch(undo), transaction.done]);
    });
  }
}
