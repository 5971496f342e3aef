// Where the player's small JSON documents are kept: in `localStorage`, or in the data folder.
import { TaskQueue } from "../../engine/core/task-queue.ts";
import { type DocumentFields, type DocumentName, fieldsOf, withChange } from "../../session/player-data/documents.ts";
import type { FolderClient } from "./folder-client.ts";

export interface DocumentStore {
  /** A document that is missing or damaged has no fields. */
  read(name: DocumentName): Promise<DocumentFields>;
  /** Merges the given fields into whatever is stored at the time. */
  change(name: DocumentName, change: DocumentFields): Promise<void>;
}

type KeyValueStorage = Pick<Storage, "getItem" | "setItem">;

/** A `DocumentStore` that keeps the player's JSON documents in `localStorage`. */
export class BrowserDocumentStore implements DocumentStore {
  /** `storage` is a function because a browser that forbids storing throws as soon as `localStorage` is read. */
  constructor(private readonly storage: () => KeyValueStorage) {}

  async read(name: DocumentName): Promise<DocumentFields> {
    return this.parse(name);
  }

  async change(name: DocumentName, change: DocumentFields): Promise<void> {
    this.storage().setItem(`hulljack.${name}`, JSON.stringify(withChange(this.parse(name), change)));
  }

  private parse(name: DocumentName): DocumentFields {
    try {
      return fieldsOf(JSON.parse(this.storage().getItem(`hulljack.${name}`) ?? "{}"));
    } catch {
      return {};
    }
  }
}

/** A `DocumentStore` that keeps the player's JSON documents in the data folder, through the server. */
export class FolderDocumentStore implements DocumentStore {
  /** Dragging a slider makes many changes, and the last one must arrive last. */
  private readonly queue = new TaskQueue();
  /** Changes that the server has not stored yet. They are sent again with the next change. */
  private readonly unsent = new Map<DocumentName, DocumentFields>();

  constructor(private readonly client: FolderClient) {}

  read(name: DocumentName): Promise<DocumentFields> {
    return this.queue.run(() => this.client.json(`documents/${name}`));
  }

  change(name: DocumentName, change: DocumentFields): Promise<void> {
    this.unsent.set(name, { ...this.unsent.get(name), ...change });
    return this.queue.run(async () => {
      const fields = this.unsent.get(name);
      if (!fields) return;
      await this.client.send("PATCH", `documents/${name}`, { body: JSON.stringify(fields) });
      if (this.unsent.get(name) === fields) this.unsent.delete(name);
    });
  }
}
