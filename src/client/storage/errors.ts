// Why the player's data could not be read or written, for mods and saves alike.
import { NewerFormatError } from "../../session/player-data/documents.ts";

/** `later` means that what is stored was written by a later release. */
export type StorageErrorKind = "refused" | "full" | "later";

/** The error for a request that could not reach the server, or for which the server could not use the data folder. */
export class FolderError extends Error {
  constructor(
    /** The HTTP status, or 0 if no answer came. */
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function storageErrorKindOf(error: unknown): StorageErrorKind {
  const name = error instanceof Error ? error.name : "";
  const status = error instanceof FolderError ? error.status : 0;
  if (error instanceof NewerFormatError || name === "VersionError" || status === 409) return "later";
  return name === "QuotaExceededError" || status === 507 ? "full" : "refused";
}
