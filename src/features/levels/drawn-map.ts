// Reads a map that is drawn in characters.
import type { Size } from "../../engine/core/cell-geometry.ts";
import type { Point } from "../../engine/core/point.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { readAll, type Scope } from "../../engine/script/scope.ts";
import type { SourceLocation, YamlNode } from "../../engine/script/yaml-node.ts";

/**
 * The position in its file of a map's character. A YAML block starts on the line after its `|`, and is assumed to be
 * indented by two. JSON has no blocks.
 */
function sourcePositionOf({ at, keyAt }: YamlNode, x: number, y: number): SourceLocation {
  return at.file.endsWith(".json") ? at : { ...at, line: at.line + 1 + y, column: keyAt.column + 2 + x };
}

export interface DrawnMap extends Size {
  /** Row by row. `at` is the character's position in its file. */
  readonly cells: readonly (Point & { readonly character: string; readonly at: SourceLocation })[];
}

/** With `padding`, short rows are filled up with that character. Without it they are errors. */
export function readDrawnMap(map: string, largest: number, node: YamlNode, scope: Scope, padding?: string): DrawnMap {
  const lines = map.trimEnd().split("\n");
  const rows = lines.map((line) => [...line.trimEnd()]);
  const width = padding ? rows.reduce((most, { length }) => Math.max(most, length), 0) : (rows[0]?.length ?? 0);
  readAll(scope, rows.entries(), ([y, { length }]) => {
    if (length === width || padding) return;
    throw new ContentError(
      sourcePositionOf(node, 0, y),
      `This row is ${length} characters long, but the first is ${width}.`,
    );
  });
  if (Math.min(width, rows.length) < 3 || Math.max(width, rows.length) > largest) {
    throw new ContentError(
      node.keyAt,
      `A map is 3 to ${largest} cells each way, and this is ${width} by ${rows.length}.`,
    );
  }
  const cells = rows.flatMap((row, y) =>
    Array.from({ length: width }, (_, x) => ({
      character: row[x] ?? padding ?? "",
      x,
      y,
      at: sourcePositionOf(node, x, y),
    })),
  );
  return { width, height: rows.length, cells };
}
