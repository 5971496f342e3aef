// Reads the layers of characters in which a model is typed. A voxel's place is `[column, row, layer]`.
import {
  MODEL_LIMITS,
  NO_BOUNDS,
  unionOf,
  type VoxelBounds,
  type VoxelVector,
} from "../../engine/packs/vox/voxel-bounds.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { listOf, optional, record, required } from "../../engine/script/shapes/record.ts";
import { number, text } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import type { ScalarNode, SourceLocation } from "../../engine/script/yaml-node.ts";

export const EMPTY_CHARACTERS: readonly string[] = [".", " ", "\u00a0"];
export const LAYER_SEPARATOR = "|";

/** Some keyboards put this invisible character after an emoji, and others do not. */
const EMOJI_SELECTOR = "\ufe0f";

/** The form in which a character is looked up in a palette. */
export function plainCharacter(written: string): string {
  return written.normalize("NFC").replaceAll(EMOJI_SELECTOR, "");
}

interface Row {
  readonly text: string;
  /** Where the row's first character is. */
  readonly at: SourceLocation;
}

interface Layer {
  readonly rows: readonly Row[];
  readonly repeat: number;
}

/** The layers of all of a model's frames, with their measurements. */
export interface Drawing {
  readonly frames: readonly (readonly Layer[])[];
  /** Each character that is not empty, with the place where it is first typed. */
  readonly characters: ReadonlyMap<string, SourceLocation>;
  /** The most columns, rows and layers that are typed anywhere. */
  readonly size: VoxelVector;
  readonly filled: VoxelBounds;
  /** Filled voxels, in all frames together. */
  readonly count: number;
}

/** Calls `visit` for each filled voxel of a row. `offset` is the character's index in the row's text. */
export function forEachFilled(row: Row, visit: (character: string, column: number, offset: number) => void): void {
  let [column, offset] = [0, 0];
  for (const character of row.text) {
    if (character !== EMOJI_SELECTOR) {
      if (!EMPTY_CHARACTERS.includes(character)) visit(character, column, offset);
      column++;
    }
    offset += character.length;
  }
}

function movedRight(at: SourceLocation, columns: number): SourceLocation {
  return { ...at, column: at.column + columns };
}

/** Splits a text into rows. Blank lines at its end are dropped. */
const rowsOfText: Shape<Row[]> = refine(text, (value, node) => {
  const { at, block, bare } = node as ScalarNode;
  if (block?.isFolded)
    throw new ContentError(at, "`>` joins these rows into one line. Write `|` instead, which keeps them apart.");
  if (bare?.includes(" ") && !bare.includes(LAYER_SEPARATOR))
    throw new ContentError(
      at,
      "Rows on several lines need a `|` on the line above them, and a single row with spaces in it needs quotes.",
    );
  const startOf = (index: number) =>
    block ? { ...at, line: at.line + 1 + index, column: block.indent + 1 } : movedRight(at, bare === undefined ? 1 : 0);
  const lines = value.trimEnd().split("\n");
  return lines.map((line, index) => ({ text: line.trimEnd(), at: startOf(index) }));
});

function textOrList<T>(whenText: Shape<T>, whenList: Shape<T>): Shape<T> {
  return {
    schema: { if: { type: "array" }, then: whenList.schema, else: whenText.schema },
    from: (node, scope) => (node.kind === "list" ? whenList : whenText).from(node, scope),
  };
}

const rows = textOrList(
  rowsOfText,
  refine(listOf(rowsOfText), (texts) => texts.flat()),
);

/** Cuts rows at each `|` into the layers that are typed side by side. One space after a `|` is no part of a layer. */
function sideBySide(typed: readonly Row[], repeat = 1): Layer[] {
  const layers: Row[][] = [];
  for (const [index, { text: line, at }] of typed.entries()) {
    if (index >= MODEL_LIMITS.side) throw new ContentError(at, `A layer may have ${MODEL_LIMITS.side} rows at most.`);
    let offset = 0;
    for (const [place, piece] of line.split(LAYER_SEPARATOR).entries()) {
      const gap = place > 0 && piece.startsWith(" ") ? 1 : 0;
      const own = layers[place] ?? [];
      layers[place] = own;
      while (own.length < index) own.push({ text: "", at });
      own.push({ text: piece.slice(gap).trimEnd(), at: movedRight(at, offset + gap) });
      offset += piece.length + 1;
      if (place >= MODEL_LIMITS.side)
        throw new ContentError(at, `A model may have ${MODEL_LIMITS.side} layers at most.`);
    }
  }
  // A `|` at the start or the end of every row is a border, and no layer lies beyond it.
  const isBorder = (own: Row[], place: number) =>
    layers.length > 1 && (place === 0 || place === layers.length - 1) && own.every((row) => row.text === "");
  return layers.filter((own, place) => !isBorder(own, place)).map((own) => ({ rows: own, repeat }));
}

function paragraphsOf(all: readonly Row[]): Row[][] {
  const paragraphs: Row[][] = [[]];
  for (const row of all) {
    if (row.text) paragraphs.at(-1)?.push(row);
    else if (paragraphs.at(-1)?.length) paragraphs.push([]);
  }
  return paragraphs;
}

const repeated = record({
  rows: required(rows, "The layer's characters."),
  repeat: optional(number({ min: 1, max: MODEL_LIMITS.side, whole: true }), "How many such layers there are.", 1),
});

const listItem: Shape<Layer[]> = {
  schema: { if: { type: "object" }, then: repeated.schema, else: rows.schema },
  from(node, scope) {
    if (node.kind !== "map") return sideBySide(rows.from(node, scope));
    const read = repeated.from(node, scope);
    return sideBySide(read.rows, read.repeat);
  },
};

/** One text in which blank lines separate the layers, or a list of layers. */
const frame: Shape<Layer[]> = textOrList(
  refine(rowsOfText, (all) => paragraphsOf(all).flatMap((paragraph) => sideBySide(paragraph))),
  refine(listOf(listItem), (items) => items.flat()),
);

function measured(frames: readonly (readonly Layer[])[]): Drawing {
  const characters = new Map<string, SourceLocation>();
  let [filled, count, width, height, depth] = [NO_BOUNDS, 0, 0, 0, 0];
  for (const layers of frames) {
    let layer = 0;
    for (const { rows: own, repeat } of layers) {
      for (const [index, row] of own.entries()) {
        let [first, last] = [Infinity, -Infinity];
        forEachFilled(row, (character, column, offset) => {
          if (!characters.has(character)) characters.set(character, movedRight(row.at, offset));
          first = Math.min(first, column);
          last = column;
          count += repeat;
        });
        if (first <= last)
          filled = unionOf(filled, { min: [first, index, layer], max: [last, index, layer + repeat - 1] });
        width = Math.max(width, [...row.text.replaceAll(EMOJI_SELECTOR, "")].length);
      }
      height = Math.max(height, own.length);
      layer += repeat;
    }
    depth = Math.max(depth, layer);
  }
  return { frames, characters, size: [width, height, depth], filled, count };
}

export const singleFrame: Shape<Drawing> = refine(frame, (layers) => measured([layers]));

const keyedFrame = record({ layers: required(frame, "The frame's layers.") });

/** A frame is written as the value of `layers` is, with or without that key. */
const listedFrame: Shape<Layer[]> = {
  schema: { if: { type: "object" }, then: keyedFrame.schema, else: frame.schema },
  from: (node, scope) => (node.kind === "map" ? keyedFrame.from(node, scope).layers : frame.from(node, scope)),
};

export const manyFrames: Shape<Drawing> = refine(
  listOf(listedFrame, { least: 1, most: MODEL_LIMITS.frames }),
  measured,
);
