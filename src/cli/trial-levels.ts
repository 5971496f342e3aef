// A level's definition can be valid and still be impossible to generate, so `check` tries to generate each level.

import type { Problem } from "../engine/packs/problems.ts";
import type { Content } from "../engine/runtime/content.ts";
import { ScriptError } from "../engine/runtime/script-error.ts";
import { generateLayout } from "../features/levels/build.ts";
import { levels } from "../features/levels/level.ts";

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

export function tryLevels(content: Content): Problem[] {
  return [...content.all(levels)].flatMap(([id, { at }]): Problem[] => {
    const message = failureOf(content, id);
    return message
      ? [{ severity: "warning", file: at.file, line: at.line, column: at.column, message, related: [] }]
      : [];
  });
}
