/** `foreign` is no save at all, and `needs` cannot be played without a pack that is missing. */
export type RefusalKind = "foreign" | "damaged" | "newer" | "large" | "needs";

/** Why a save cannot be opened. */
export class Refusal extends Error {
  readonly kind: RefusalKind;

  constructor(kind: RefusalKind, reason: string) {
    super(reason);
    this.kind = kind;
  }
}
