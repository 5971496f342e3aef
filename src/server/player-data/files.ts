// File operations that the parts of the data folder share.

import type { Dirent } from "node:fs";
import { mkdir, readdir } from "node:fs/promises";
import { dirname } from "node:path";
import envPaths from "env-paths";
import writeFileAtomic from "write-file-atomic";

export const DEFAULT_DATA_FOLDER = envPaths("hulljack", { suffix: "" }).data;

/** Waits for a file operation, and gives `undefined` if the file or its folder does not exist. */
export async function unlessMissing<Result>(operation: Promise<Result>): Promise<Result | undefined> {
  try {
    return await operation;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

export async function entriesIn(folder: string): Promise<Dirent[]> {
  return (await unlessMissing(readdir(folder, { withFileTypes: true }))) ?? [];
}

/**
 * Writes a file so that after a crash it is either complete or unchanged. Only its owner may read it, since some files
 * hold keys.
 */
export async function writeAtomically(path: string, contents: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomic(path, Buffer.from(contents), { mode: 0o600 });
}

/** A time in UTC that every file system allows in a name, and that sorts in order: `2027-01-02T10-15-00.123Z`. */
export function timeInName(time: number): string {
  return new Date(time).toISOString().replaceAll(":", "-");
}
