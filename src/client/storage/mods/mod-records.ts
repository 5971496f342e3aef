// The format of the mod records in the browser's storage. Later releases must be able to read it, and a test holds a
// sample.

import type { PackFile } from "../../../engine/packs/files.ts";
import {
  DOCUMENT_VERSION,
  type DocumentFields,
  fieldsOf,
  readableFields,
} from "../../../session/player-data/documents.ts";
import type { ModChoice, ModChoices } from "./mod-choices.ts";

export interface StoredMod {
  readonly id: string;
  /** Distinguishes one copy of a mod from the next. */
  readonly stamp: string;
  /** Files are stored as bytes and not text, so that a later release decodes them by its own rules. */
  readonly files: readonly PackFile[];
}

function rowsOf(list: unknown): DocumentFields[] {
  return Array.isArray(list) ? list.map(fieldsOf) : [];
}

export function choicesRecord(choices: ModChoices): object {
  return { version: DOCUMENT_VERSION, choices };
}

export function parseChoices(record: unknown): ModChoices {
  const found = new Map<string, ModChoice>();
  for (const { id, on } of rowsOf(readableFields(record).choices)) {
    if (typeof id === "string") found.set(id, { id, on: on === true });
  }
  return [...found.values()];
}

export function modRecord({ stamp, files }: StoredMod): object {
  return { version: DOCUMENT_VERSION, stamp, files };
}

/** A damaged record gives what is left of it, so that the player sees it and can remove it. */
export function parseModRecord(id: string, record: unknown): StoredMod {
  const { stamp, files } = readableFields(record);
  return {
    id,
    stamp: String(stamp),
    files: rowsOf(files).flatMap(({ path, bytes }) =>
      typeof path === "string" && bytes instanceof Uint8Array ? [{ path, bytes }] : [],
    ),
  };
}
