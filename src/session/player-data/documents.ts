// The small JSON documents that a player keeps, and how a change is written onto one. The page and the server share this.

/** `imported` lists what has been copied from browser storage into the data folder. */
export const DOCUMENT_NAMES = ["settings", "player", "mod-choices", "imported"] as const;
export type DocumentName = (typeof DOCUMENT_NAMES)[number];

export type DocumentFields = Readonly<Record<string, unknown>>;

export const DOCUMENT_VERSION = 1;

/** The error for a stored document that a later release wrote, and that must be left as it is. */
export class NewerFormatError extends Error {
  constructor() {
    super("a later release has stored its own");
  }
}

/** The fields of an object. Any other value has none. */
export function fieldsOf(value: unknown): DocumentFields {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? { ...value } : {};
}

/** The fields of a stored document. Throws `NewerFormatError` for one that this release cannot read. */
export function readableFields(stored: unknown): DocumentFields {
  const fields = fieldsOf(stored);
  if (typeof fields.version === "number" && fields.version > DOCUMENT_VERSION) throw new NewerFormatError();
  return fields;
}

/** Only the changed fields are written, so that what another tab has changed meanwhile is kept. */
export function withChange(stored: unknown, change: DocumentFields): DocumentFields {
  return { ...readableFields(stored), ...change, version: DOCUMENT_VERSION };
}
