// Reads the key `board` of a level, which only the generator `board` uses.

import type { AgentDefinition } from "../../../engine/runtime/agent.ts";
import { agents } from "../../../engine/runtime/content.ts";
import { ContentError } from "../../../engine/script/content-error.ts";
import { readAll, type Scope } from "../../../engine/script/scope.ts";
import { listOf, mapOf, optional, record, required, shorthand } from "../../../engine/script/shapes/record.ts";
import { definitionIn, nameIn, number, text } from "../../../engine/script/shapes/scalars.ts";
import { refine } from "../../../engine/script/shapes/shape.ts";
import { entriesOf } from "../../../engine/script/yaml-node.ts";
import { tileKinds } from "../../../engine/space/cells.ts";
import { CellFlag } from "../../../engine/space/grid.ts";
import { type DrawnMap, readDrawnMap } from "../../levels/drawn-map.ts";
import type { AgentSource } from "../../levels/generation/level-layout.ts";
import { legendMember } from "../../levels/legend.ts";
import type { PlacedAgent } from "../../levels/placed-agent.ts";
import { piece } from "../piece.ts";

/** A whole board is drawn as one mesh, which limits it to this many cells along each side. */
const MAX_BOARD_SIZE = 40;
const MAX_BANDS = 24;
const side = number({ min: 3, max: MAX_BOARD_SIZE, whole: true });

const tile = refine(definitionIn(tileKinds), ({ id, flags }) => ({
  id,
  solid: (flags & CellFlag.solid) !== 0,
}));

export type BoardTile = ReturnType<typeof tile.from>;

export interface BoardProp {
  readonly source: AgentSource;
  /**
   * The number of cells that the prop fills, in the direction that it faces. It is 0 for a prop that can be walked
   * over.
   */
  readonly length: number;
}

interface BoardCell {
  readonly tile?: BoardTile | undefined;
  readonly thing?:
    | (BoardProp & { readonly facing: number; readonly chance: number; readonly id: string | undefined })
    | undefined;
}

function propOf({ id, components }: AgentDefinition): BoardProp {
  return { source: { agent: id }, length: Math.ceil(Number(components.get(piece)?.settings.length ?? 0)) };
}

const band = shorthand(
  "tile",
  record({
    tile: required(tile, "What it is."),
    from: optional(number({ min: 0 }), "It covers what is at least this many metres high.", 0),
    share: optional(number({ min: 0, max: 1 }), "It covers only this share of that, in patches.", 1),
  }),
);

/** The bands are sorted from the lowest up. */
const ground = refine(mapOf(band), (read, { keyAt }) => {
  if (read.size > MAX_BANDS) throw new ContentError(keyAt, `This has ${MAX_BANDS} entries at most.`);
  return [...read.values()].sort((a, b) => a.from - b.from || b.share - a.share);
});

const thing = refine(
  shorthand(
    "agent",
    record({
      agent: required(definitionIn(agents), "What stands there."),
      weight: optional(number({ min: 0 }), "Its share among the things.", 1),
    }),
  ),
  ({ agent, weight }) => ({ ...propOf(agent), weight }),
);

const scatter = record({
  things: required(
    refine(mapOf(thing), (read) => [...read.values()]),
    "By any name.",
  ),
  raise: optional(number({ min: 0 }), "What each thing adds to the running weight against another.", 8),
  lower: optional(number({ min: 0 }), "What each bare cell takes from it.", 1),
});

export type ScatterSettings = ReturnType<typeof scatter.from>;

const zones = record({
  agents: required(listOf(nameIn("agents"), { least: 1, most: 6 }), "For each side: what marks each cell of its zone."),
  cells: optional(number({ min: 0, max: 100, whole: true }), "In each. With 0, the `map` places them.", 10),
});

const written = record({
  width: optional(side, "Cells from west to east, unless it is drawn.", 16),
  height: optional(side, "Cells from north to south, unless it is drawn.", 16),
  hills: optional(number({ min: 0, max: 8 }), "Metres from the lowest land to the highest, at most.", 0),
  smoothing: optional(number({ min: 0, max: 8, whole: true }), "Times that heights are evened with those around.", 2),
  step: optional(number({ min: 0.05, max: 1 }), "Heights are whole numbers of this many metres.", 0.25),
  water: optional(tile, "It lies all round, and wherever the height is 0, and is drawn with waves."),
  ground: required(ground, "The tiles of the land, by any name. One that starts higher covers one that starts lower."),
  scatter: optional(scatter, "What stands about."),
  zones: optional(zones, "Where each side sets up. There is always a walk between them."),
  climb: optional(number({ min: 0 }), "The metres that such a walk may step up or down.", 0.5),
  heights: optional(text, "Draws the heights: a digit for each cell, in steps."),
  map: optional(text, "Draws what is on the cells: `.` for nothing, or a character of the legend."),
  legend: legendMember({ shape: text, about: "It has no effect on a board." }),
});

function readCells<T>(
  { cells }: DrawnMap,
  scope: Scope,
  what: string,
  read: (character: string) => T | undefined,
): T[] {
  return readAll(scope, cells, ({ character, at }) => {
    const value = read(character);
    if (value === undefined) throw new ContentError(at, `\`${character}\` is not ${what}.`);
    return value;
  });
}

function boardCellOf({
  tile: id,
  wall = false,
  source,
  definition,
  facing = 0,
  chance = 1,
  id: placedId,
}: PlacedAgent): BoardCell {
  const stands = definition ? propOf(definition) : source && { source, length: 1 };
  return {
    tile: id === undefined ? undefined : { id, solid: wall },
    thing: stands && { ...stands, facing, chance, id: placedId },
  };
}

export const boardShape = refine(written, ({ heights, map, legend: symbols, ...rest }, node, scope) => {
  const [heightsNode = node, mapNode = node] = ["heights", "map"].map((key) => entriesOf(node).get(key));
  const drawnHeights = heights === undefined ? undefined : readDrawnMap(heights, MAX_BOARD_SIZE, heightsNode, scope);
  const drawnMap = map === undefined ? undefined : readDrawnMap(map, MAX_BOARD_SIZE, mapNode, scope);
  const size = drawnHeights ?? drawnMap ?? rest;
  if (drawnMap && (drawnMap.width !== size.width || drawnMap.height !== size.height))
    throw new ContentError(mapNode.keyAt, `This map must be ${size.width} by ${size.height}, as \`heights\` is.`);
  const symbolOf = (character: string) => (character === "." ? {} : symbols.get(character));
  return {
    ...rest,
    width: size.width,
    height: size.height,
    heights:
      drawnHeights && readCells(drawnHeights, scope, "a digit", (one) => (/\d/.test(one) ? Number(one) : undefined)),
    squares: drawnMap && readCells(drawnMap, scope, "in this board's `legend`", symbolOf).map(boardCellOf),
  };
});

/**
 * The settings of a board. `heights` and `squares` are present if they were drawn by hand, and go row by row. Heights
 * are in multiples of `step`.
 */
export type BoardDesign = ReturnType<typeof boardShape.from>;
