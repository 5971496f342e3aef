// A document under `if_present` is left out without a problem, so `check` lists those that it has not checked.

import { documentConditionsIn } from "../engine/packs/document-conditions.ts";
import type { Pack } from "../engine/packs/manifest.ts";
import { printable } from "../engine/packs/problems.ts";

export interface SkippedDocument {
  readonly file: string;
  readonly line: number;
  /** The ids under its `if_present` that no loaded pack has. */
  readonly missing: readonly string[];
}

export function skippedDocuments(packs: readonly Pack[]): SkippedDocument[] {
  const loaded = new Set(packs.map(({ id }) => id));
  return packs
    .flatMap(({ source }) => documentConditionsIn(source))
    .map(({ at: { file, line }, packs: wanted }) => ({ file, line, missing: wanted.filter((id) => !loaded.has(id)) }))
    .filter(({ missing }) => missing.length > 0);
}

export function describeSkipped({ file, line, missing }: SkippedDocument): string {
  const names = missing.map((id) => `\`${id}\``).join(" or ");
  return printable(
    `${file}:${line}: note: This document was not checked, because no loaded pack has the id ${names}. Name that mod too, or correct the id.`,
  );
}
