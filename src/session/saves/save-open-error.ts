/**
 * `foreign` means that the file is not a save at all, and `needs` means that the save cannot be played without a pack
 * that is missing.
 */
export type SaveOpenErrorKind = "foreign" | "damaged" | "newer" | "large" | "needs";

/** The error that says why a save cannot be opened. */
export class SaveOpenError extends Error {
  constructor(
    readonly kind: SaveOpenErrorKind,
    reason: string,
  ) {
    super(reason);
  }
}
