import { readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { TaskQueue } from "../../engine/core/task-queue.ts";
import { type DocumentFields, type DocumentName, fieldsOf, withChange } from "../../session/player-data/documents.ts";
import { timeInName, unlessMissing, writeAtomically } from "./files.ts";

/** The store for the player's settings, key and choice of mods, each of which is a JSON file in the data folder. */
export class DocumentFiles {
  private readonly queue = new TaskQueue();

  constructor(private readonly folder: string) {}

  read(name: DocumentName): Promise<DocumentFields> {
    return this.queue.run(() => this.parse(name));
  }

  change(name: DocumentName, change: DocumentFields): Promise<void> {
    return this.queue.run(async () => {
      const changed = withChange(await this.parse(name), change);
      await writeAtomically(this.pathOf(name), `${JSON.stringify(changed, null, 2)}\n`);
    });
  }

  private pathOf(name: DocumentName): string {
    return join(this.folder, `${name}.json`);
  }

  /** A file that is not JSON is renamed, so that the next write does not destroy what its owner could still repair. */
  private async parse(name: DocumentName): Promise<DocumentFields> {
    const path = this.pathOf(name);
    const bytes = await unlessMissing(readFile(path));
    try {
      return fieldsOf(bytes && JSON.parse(new TextDecoder().decode(bytes)));
    } catch (error) {
      const aside = `${path}.damaged-${timeInName(Date.now())}`;
      await rename(path, aside);
      console.error(`${path} is not valid JSON (${(error as Error).message}). It has been renamed to ${aside}.`);
      return {};
    }
  }
}
