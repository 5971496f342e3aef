// Why the browser's database could not be used, for mods and saves alike.

/** What is stored was written by a later release. */
export class LaterFormat extends Error {}

export type Hitch = "refused" | "full" | "later";

export function hitchOf(error: unknown): Hitch {
  const name = error instanceof Error ? error.name : "";
  if (error instanceof LaterFormat || name === "VersionError") return "later";
  return name === "QuotaExceededError" ? "full" : "refused";
}
