/** An error that the player must be told about, on a page of its own. */
export class UserFacingError extends Error {
  /** Selects the `trouble-*` messages in `client/i18n/en/`. */
  readonly kind:
    | "fetch"
    | "folder"
    | "content"
    | "modes"
    | "seed"
    | "webgl"
    | "graphics"
    | "rooms"
    | "level"
    | "choice"
    | "crash";

  constructor(kind: UserFacingError["kind"], details = "") {
    super(details);
    this.kind = kind;
  }
}
