// Finds inputs that are bound to the same key. Any two packs may choose one key, even if neither can see the other, so
// this runs after all packs have loaded.

import type { LoadResult } from "../engine/packs/pack-loader.ts";
import type { Problem } from "../engine/packs/problems.ts";
import type { Content } from "../engine/runtime/content.ts";
import { DEFAULT_BINDINGS } from "../features/controls/default-bindings.ts";
import { inputs } from "../features/controls/index.ts";

/** When several inputs share a key, all but the first to be bound to it get a warning. */
export function keyClashes(content: Content, { inspector, packs }: Pick<LoadResult, "inspector" | "packs">): Problem[] {
  const bound = [...content.all(inputs)].flatMap(([id, { key }]) => {
    const at = inspector.explain(inputs.name, id)?.origins.key?.at(-1);
    return at ? { id, key, at, turn: packs.findIndex((pack) => pack.id === at.pack) } : [];
  });
  bound.sort((a, b) => a.turn - b.turn);
  return bound.flatMap(({ id, key, at: { file, line, column } }, index): Problem[] => {
    const other = bound.slice(0, index).find((earlier) => earlier.key === key);
    const rival = Object.entries(DEFAULT_BINDINGS).find(([, code]) => code === key)?.[0] ?? other?.id;
    if (!rival) return [];
    const message = `\`${id}\` has the same key as \`${rival}\`, so pressing it does both. Choose another.`;
    const related = other ? [{ file: other.at.file, line: other.at.line }] : [];
    return [{ severity: "warning", file, line, column, message, related }];
  });
}
