import { createHash, createHmac, randomBytes } from "node:crypto";
import { mkdir, rename, stat } from "node:fs/promises";
import { join } from "node:path";
import { TaskQueue } from "../../engine/core/task-queue.ts";
import { isHidden, type PackSource } from "../../engine/packs/pack-source.ts";
import type { ModListing } from "../../session/player-data/listings.ts";
import { openPack, readAsset } from "../packs.ts";
import { entriesIn, timeInName, unlessMissing, writeAtomically } from "./files.ts";

/** The names of the zips that the game itself stores start with this. */
const ADDED = "added-";

/**
 * The store for the mods that the player has installed, which are all the folders and zips in the data folder's
 * `mods/`.
 */
export class ModFolder {
  readonly root: string;
  private readonly trash: string;
  private readonly queue = new TaskQueue();
  /** The packs as they were last listed, by handle. */
  private sources = new Map<string, PackSource>();

  constructor(
    dataFolder: string,
    private readonly secret: string,
  ) {
    this.root = join(dataFolder, "mods");
    this.trash = join(dataFolder, "removed-mods");
  }

  /** The newest entry comes last, which makes it the one that counts if two have the same id. */
  list(): Promise<ModListing[]> {
    return this.queue.run(async () => {
      const sources = new Map<string, PackSource>();
      const listings: ModListing[] = [];
      for (const { name, handle, changedAt } of await this.entries()) {
        const source = await this.read(name);
        const stamp = createHash("sha256")
          .update(JSON.stringify([changedAt, source]))
          .digest("hex");
        sources.set(handle, source);
        listings.push({ handle, stamp, source: { ...source, root: name }, wasCopiedIn: !name.startsWith(ADDED) });
      }
      this.sources = sources;
      return listings;
    });
  }

  /** The zip is stored under a name that the server makes up, and is never unpacked, so no path in it reaches the disk. */
  add(zip: Uint8Array): Promise<void> {
    const name = `${ADDED}${new Date().toISOString().slice(0, 10)}-${randomBytes(4).toString("hex")}.zip`;
    return this.queue.run(() => writeAtomically(join(this.root, name), zip));
  }

  /** The entry is moved to `removed-mods/` and not deleted, because it may be its author's only copy. */
  remove(handle: string): Promise<void> {
    return this.queue.run(async () => {
      const entry = (await this.entries()).find((each) => each.handle === handle);
      if (!entry) return;
      await mkdir(this.trash, { recursive: true });
      await rename(join(this.root, entry.name), join(this.trash, `${timeInName(Date.now())} ${entry.name}`));
    });
  }

  /** Reads one of the binary files that a mod lists, if there is such a mod and such a file. */
  async readAsset(handle: string, path: string): Promise<Uint8Array | undefined> {
    // The page may have listed the mods before this server was restarted.
    if (this.sources.size === 0) await this.list();
    const source = this.sources.get(handle);
    return source && readAsset(source, path).catch(() => undefined);
  }

  /** A mod that the system will not let us read is listed with the reason, and does not hide the other mods. */
  private async read(name: string): Promise<PackSource> {
    try {
      return await openPack(join(this.root, name));
    } catch (error) {
      return { root: name, files: [], flaws: [{ message: (error as Error).message }] };
    }
  }

  private async entries(): Promise<{ name: string; handle: string; changedAt: number }[]> {
    const entries = [];
    for (const { name } of await entriesIn(this.root)) {
      const stats = isHidden(name) ? undefined : await unlessMissing(stat(join(this.root, name)));
      if (!stats || !(stats.isDirectory() || /\.zip$/i.test(name))) continue;
      const handle = createHmac("sha256", this.secret).update(name).digest("hex").slice(0, 32);
      entries.push({ name, handle, changedAt: stats.mtimeMs });
    }
    return entries.sort((a, b) => a.changedAt - b.changedAt);
  }
}
