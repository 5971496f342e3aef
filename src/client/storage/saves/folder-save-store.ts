import { strToU8 } from "fflate";
import type { BackupListing, SaveArea, SaveListing } from "../../../session/player-data/listings.ts";
import { descendsFrom } from "../../../session/saves/history.ts";
import { FolderError } from "../errors.ts";
import type { FolderClient } from "../folder-client.ts";
import { nearestAncestor, progressOf } from "./ancestry.ts";
import type { SaveSlot, SaveStore } from "./save-store.ts";

/** The outbox only adds safety, so a browser that refuses to store anything can still save to the folder. */
function ignore(): void {}

/**
 * A `SaveStore` that keeps saves in the data folder. Until the server has stored a save, a copy waits in an outbox in
 * the browser. The outbox covers a server that has been stopped, and a page that closes before a large save has been
 * sent.
 */
export class FolderSaveStore implements SaveStore {
  /** The current saves that this page has, by key, so that listing them again fetches only those that are new. */
  private known = new Map<string, SaveSlot>();
  private lastWrite: Promise<void> | undefined;
  private sending: Promise<void> | undefined;

  constructor(
    private readonly client: FolderClient,
    private readonly area: SaveArea,
    private readonly outbox: SaveStore,
  ) {}

  async read(): Promise<SaveSlot[]> {
    this.sending ??= this.sendOutbox().catch(ignore);
    await this.sending;
    const slots = await this.fetchSlots(await this.client.json(this.area));
    this.known = new Map(slots.map((slot) => [slot.key, slot]));
    return slots;
  }

  async write(slot: SaveSlot, replaced: readonly string[]): Promise<void> {
    const waiting = this.outbox.write(slot, replaced).catch(ignore);
    const sent = this.send(slot, replaced);
    this.lastWrite = sent.catch(ignore);
    await sent;
    for (const key of replaced) this.known.delete(key);
    this.known.set(slot.key, slot);
    await waiting.then(() => this.outbox.remove(slot.key)).catch(ignore);
  }

  async remove(key: string): Promise<void> {
    await this.outbox.remove(key).catch(ignore);
    await this.client.send("DELETE", this.area, { query: { key } });
  }

  async backupsOf(key: string): Promise<SaveSlot[]> {
    await this.lastWrite;
    const backups = await this.client.json<BackupListing[]>(`${this.area}/backups`, { query: { key } });
    return backups.map(({ base64, ...listing }) => ({ ...listing, bytes: strToU8(atob(base64), true) }));
  }

  private async send({ savedAt, bytes }: SaveSlot, replaced: readonly string[]): Promise<void> {
    const query = replaced.map((key): [string, string] => ["replaces", key]);
    await this.client.send("POST", this.area, { query: [["savedAt", String(savedAt)], ...query], body: bytes });
  }

  /** Sends what an earlier page left unsent, unless the folder has since gone further in that same game. */
  private async sendOutbox(): Promise<void> {
    for (const slot of await this.outbox.read()) {
      const stored = await this.client.json<SaveListing[]>(this.area);
      const ancestor = nearestAncestor(stored, progressOf(slot));
      if (!stored.some((other) => descendsFrom(progressOf(other), progressOf(slot))))
        await this.send(slot, ancestor ? [ancestor.key] : []);
      await this.outbox.remove(slot.key);
    }
  }

  private async fetchSlots(listings: readonly SaveListing[]): Promise<SaveSlot[]> {
    const fetchOne = async (listing: SaveListing): Promise<SaveSlot[]> => {
      const { key } = listing;
      try {
        const bytes =
          this.known.get(key)?.bytes ?? (await this.client.send("GET", `${this.area}/file`, { query: { key } }));
        return [{ ...listing, bytes }];
      } catch (error) {
        // Another tab has deleted the save since it was listed.
        if (error instanceof FolderError && error.status === 404) return [];
        throw error;
      }
    };
    return (await Promise.all(listings.map(fetchOne))).flat();
  }
}
