// A level's definition can be valid and still be impossible to generate, so `check` tries to generate each level.

import type { Problem } from "../engine/packs/problems.ts";
import type { Content } from "../engine/runtime/content.ts";
import { ScriptError } from "../engine/runtime/script-error.ts";
import { generateLayout } from "../features/levels/build.ts";
import { levels } from "../features/levels/level.ts";
import { ContentReads } from "./content-reads.ts";

/** What the generation of each level read, by the level's id, when it last succeeded. */
export type PassedLevels = Map<string, ContentReads>;

const SEEDS = [1, 2];

function failureOf(content: Content, level: string): string | undefined {
  for (const seed of SEEDS) {
    try {
      generateLayout(content, level, seed);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      return `${error.report} (seed ${seed}).`;
    }
  }
  return undefined;
}

/** A level in `passed` is tried again only if something that it read has changed. This brings `passed` up to date. */
export function tryLevels(content: Content, passed: PassedLevels = new Map()): Problem[] {
  return [...content.all(levels)].flatMap(([id, { at }]): Problem[] => {
    if (passed.get(id)?.areSameIn(content)) return [];
    const reads = new ContentReads(content);
    const message = failureOf(reads.content, id);
    if (message)
      return [{ severity: "warning", file: at.file, line: at.line, column: at.column, message, related: [] }];
    passed.set(id, reads);
    return [];
  });
}
