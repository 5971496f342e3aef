import { randomBytes } from "node:crypto";
import { readFile, rename, rm, rmdir, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { TaskQueue } from "../../engine/core/task-queue.ts";
import {
  type BackupListing,
  backupsToKeep,
  labelOfSaveFile,
  type SaveLabel,
  type SaveListing,
  saveKeyOf,
} from "../../session/player-data/listings.ts";
import { MAX_SAVE_BYTES } from "../../session/saves/file.ts";
import { entriesIn, timeInName, unlessMissing, writeAtomically } from "./files.ts";

const SAVE_NAME = /^[^.].*\.hulljack$/i;
const DATED_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.hulljack$/;

interface SaveFile {
  readonly path: string;
  readonly key: string;
  readonly savedAt: number;
  /** The file's size and time when it was read. While they stay the same, it is not read again. */
  readonly stamp: string;
  label?: SaveLabel;
}

interface SlotFiles {
  /** Absent for a file that the player has copied in, which has no folder of its own until it is played. */
  readonly folder?: string;
  /** The current save, followed by the backups from newest to oldest. */
  readonly files: readonly [SaveFile, ...SaveFile[]];
}

/** The time in the name of a file that the game named, or `NaN` for any other name. */
function timeOfName(path: string): number {
  const [, hour, minute, second] = DATED_NAME.exec(basename(path)) ?? [];
  return hour ? Date.parse(`${hour}:${minute}:${second}`) : Number.NaN;
}

/** The name is random, so that copying one `saves/` folder onto another never puts two games in one slot. */
function newSlotName(savedAt: number): string {
  return `slot-${new Date(savedAt).toISOString().slice(0, 10)}-${randomBytes(4).toString("hex")}`;
}

function pathIn(folder: string, savedAt: number): string {
  return join(folder, `${timeInName(savedAt)}.hulljack`);
}

/**
 * The store for saves on disk. Each slot is a folder of files that are named by their time, of which the newest is the
 * current save. No file is ever overwritten. Any other `.hulljack` file in the store is a slot of its own.
 */
export class SaveFolder {
  private readonly queue = new TaskQueue();
  private known = new Map<string, SaveFile>();

  constructor(private readonly root: string) {}

  /** The current save of each slot. */
  list(): Promise<SaveListing[]> {
    return this.withSlots((slots) => this.describe(slots.map(({ files }) => files[0])));
  }

  /** The backups of the slot that holds a save. They come with their contents, since the next save may delete one. */
  backupsOf(key: string): Promise<BackupListing[]> {
    return this.withSlots(async (slots) => {
      const backups = slots.find(({ files }) => files.some((file) => file.key === key))?.files.slice(1) ?? [];
      const withContents = async (file: SaveFile) => ({
        ...(await this.listingOf(file)),
        base64: await readFile(file.path, "base64"),
      });
      return Promise.all(backups.map(withContents));
    });
  }

  read(key: string): Promise<Uint8Array | undefined> {
    return this.withSlots(async (slots) => {
      const file = fileWith(slots, key);
      return file && readFile(file.path);
    });
  }

  /**
   * Makes a save the current one of the slot whose current save has one of the `replaced` keys. If there is no such
   * slot, because another tab has played on in it, the save gets a new slot. Sending a save twice stores it once.
   */
  write(bytes: Uint8Array, savedAt: number, replaced: readonly string[]): Promise<void> {
    return this.withSlots(async (slots) => {
      if (fileWith(slots, saveKeyOf(savedAt, bytes))) return;
      const found = slotWith(slots, replaced);
      const slot = found && found.files[0].savedAt < savedAt ? found : undefined;
      const folder = slot?.folder ?? join(this.root, newSlotName(savedAt));
      await writeAtomically(pathIn(folder, savedAt), bytes);
      if (!slot) return;
      const [before] = slot.files;
      if (!slot.folder) await rename(before.path, pathIn(folder, before.savedAt));
      const kept = backupsToKeep(slot.files);
      for (const file of slot.files) if (!kept.includes(file)) await rm(file.path, { force: true });
    });
  }

  /** Deletes a slot with its backups, oldest first, so that a crash in between never makes a backup the current save. */
  remove(key: string): Promise<void> {
    return this.withSlots(async (slots) => {
      const slot = slotWith(slots, [key]);
      for (const { path } of [...(slot?.files ?? [])].reverse()) await rm(path, { force: true });
      if (slot?.folder && (await entriesIn(slot.folder)).length === 0) await rmdir(slot.folder);
    });
  }

  /** The folder is scanned for every request, since the player or another server may have changed it. */
  private withSlots<Result>(work: (slots: readonly SlotFiles[]) => Promise<Result>): Promise<Result> {
    return this.queue.run(async () => work(await this.scan()));
  }

  private async scan(): Promise<SlotFiles[]> {
    const inRoot = await entriesIn(this.root);
    const folders = [this.root, ...inRoot.flatMap((entry) => (entry.isDirectory() ? join(this.root, entry.name) : []))];
    const files = (await Promise.all(folders.map((folder) => this.filesIn(folder)))).flat();
    this.known = new Map(files.map((file) => [file.path, file]));
    const slots = new Map<string, SlotFiles>();
    for (const file of files.sort((a, b) => a.savedAt - b.savedAt)) {
      const folder = dirname(file.path);
      if (folder === this.root || Number.isNaN(timeOfName(file.path))) slots.set(file.path, { files: [file] });
      else slots.set(folder, { folder, files: [file, ...(slots.get(folder)?.files ?? [])] });
    }
    return [...slots.values()];
  }

  private async filesIn(folder: string): Promise<SaveFile[]> {
    const files: SaveFile[] = [];
    for (const entry of await entriesIn(folder)) {
      const file = SAVE_NAME.test(entry.name) && (await unlessMissing(this.identify(join(folder, entry.name))));
      if (file) files.push(file);
    }
    return files;
  }

  private async identify(path: string): Promise<SaveFile | undefined> {
    const stats = await stat(path);
    if (!stats.isFile() || stats.size > MAX_SAVE_BYTES) return undefined;
    const stamp = `${stats.size} ${stats.mtimeMs}`;
    const known = this.known.get(path);
    if (known?.stamp === stamp) return known;
    const named = timeOfName(path);
    const savedAt = Number.isNaN(named) ? Math.floor(stats.mtimeMs) : named;
    return { path, savedAt, stamp, key: saveKeyOf(savedAt, await readFile(path)) };
  }

  /** A slot whose folder has been duplicated is listed once, until the game is continued in one of the two copies. */
  private async describe(files: readonly SaveFile[]): Promise<SaveListing[]> {
    const listings = new Map<string, SaveListing>();
    for (const file of files) listings.set(file.key, await this.listingOf(file));
    return [...listings.values()];
  }

  private async listingOf(file: SaveFile): Promise<SaveListing> {
    file.label ??= labelOfSaveFile(await readFile(file.path));
    return { key: file.key, savedAt: file.savedAt, ...file.label };
  }
}

function slotWith(slots: readonly SlotFiles[], keys: readonly string[]): SlotFiles | undefined {
  return slots.find(({ files: [current] }) => keys.includes(current.key));
}

function fileWith(slots: readonly SlotFiles[], key: string): SaveFile | undefined {
  return slots.flatMap(({ files }) => files).find((file) => file.key === key);
}
