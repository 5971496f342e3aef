// What `check` says of the documents under `if_present`, of which one load of the packs can try only one side.

import { documentConditionsIn } from "../engine/packs/document-conditions.ts";
import { BASE_PACK_ID, type Pack } from "../engine/packs/manifest.ts";
import type { LoadResult, PackLoader } from "../engine/packs/pack-loader.ts";
import { isProblemInPack } from "../engine/packs/partial-load.ts";
import { type Problem, printable } from "../engine/packs/problems.ts";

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

/** The packs that can stay on when the one with this id is turned off. */
function packsWithout(id: string, packs: readonly Pack[]): Pack[] {
  const off = new Set([id]);
  for (const each of off) for (const pack of packs) if (pack.depends.has(each)) off.add(pack.id);
  return packs.filter((pack) => !off.has(pack.id));
}

/**
 * Loads the packs again without each one that is named under `if_present`. What then fails in a mod that named it is
 * given as a warning, because that mod would not load for a player who lacks the optional pack.
 */
export function failuresWithoutOptionalPacks(loader: PackLoader, { packs }: LoadResult): Problem[] {
  const named = new Map(packs.map((pack) => [pack, documentConditionsIn(pack.source).flatMap((each) => each.packs)]));
  return packs.flatMap(({ id }) => {
    const rest = id === BASE_PACK_ID ? [] : packsWithout(id, packs);
    const users = rest.filter((pack) => named.get(pack)?.includes(id));
    if (users.length === 0) return [];
    const advice = `Move this to a document with \`if_present: [${id}]\`, or list \`${id}\` under \`depends\`.`;
    return loader
      .load(rest.map(({ source }) => source))
      .problems.filter(
        (problem) => problem.severity === "error" && users.some(({ source }) => isProblemInPack(problem, source)),
      )
      .map(
        (error): Problem => ({
          ...error,
          severity: "warning",
          message: `Without \`${id}\`, this mod does not load: ${error.message} ${advice}`,
        }),
      );
  });
}
