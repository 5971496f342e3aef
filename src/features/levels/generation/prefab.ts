// A prefab is a room as it was drawn, in each of its eight orientations.
import { normalizeDegrees } from "../../../engine/core/angle.ts";
import { cellAt, DIRECTIONS, floodFill, indexIn, plus, type Size } from "../../../engine/core/cell-geometry.ts";
import { minBy } from "../../../engine/core/order.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { AgentSource } from "./level-layout.ts";

/** What one character of a map stands for. */
export interface MapSymbol {
  readonly wall?: boolean;
  /** A door may go in this piece of wall. */
  readonly doorway?: boolean;
  /** The room's lamp hangs here. */
  readonly lamp?: boolean;
  readonly tile?: string | undefined;
  readonly source?: AgentSource | undefined;
  /** Whether the agent that stands here blocks bodies. */
  readonly blocks?: boolean;
  readonly chance?: number;
  readonly facing?: number | undefined;
  /** One of the kinds of spot that features declare. */
  readonly spot?: string | undefined;
  /** The name by which scripts find the agent. */
  readonly id?: string | undefined;
  /** Whether the crew must be able to walk up to the agent, if the map says so. */
  readonly needed?: boolean | undefined;
  /** Something will clear this cell in play. */
  readonly opens?: boolean;
}

export interface PrefabCell extends MapSymbol {
  readonly facing: number;
  /** Whether the cell can be walked to from every doorway. */
  readonly open: boolean;
}

export interface PrefabGrid<T = PrefabCell> extends Size {
  /** The cells, row by row. */
  readonly squares: readonly T[];
}

export interface Prefab {
  readonly id: string;
  readonly tags: readonly string[];
  readonly weight: number;
  /** The agent that lights the room. If this is undefined, the level's lamp is used. */
  readonly lamp: string | undefined;
  /** Whether the room's map has a lamp, or furniture that is a lamp. */
  readonly lit: boolean;
  /** The grid as drawn, then mirrored from north to south, and then in the six other orientations. */
  readonly orientations: readonly [PrefabGrid, ...PrefabGrid[]];
}

export function prefabCellAt<T>(plan: PrefabGrid<T>, cell: Point): T | undefined {
  return plan.squares[indexIn(plan, cell)];
}

function neighboursOf(plan: Size, index: number): number[] {
  return DIRECTIONS.map((step) => indexIn(plan, plus(cellAt(plan, index), step)));
}

function reachedFrom(plan: Size, start: number, floor: ReadonlySet<number>): Set<number> {
  const steps = floodFill(plan, [cellAt(plan, start)], (index) => floor.has(index));
  return new Set([...floor].filter((index) => steps[index] !== -1));
}

/** The largest connected area of floor that a doorway leads to. */
function mainFloor(plan: PrefabGrid<MapSymbol>, thresholds: readonly number[]): Set<number> {
  const floor = new Set(plan.squares.flatMap(({ wall, blocks }, index) => (wall || blocks ? [] : index)));
  const stretches: Set<number>[] = [];
  for (const index of thresholds) {
    if (floor.has(index) && !stretches.some((stretch) => stretch.has(index))) {
      stretches.push(reachedFrom(plan, index, floor));
    }
  }
  return minBy(stretches, ({ size }) => -size) ?? new Set();
}

function awayFromWall(plan: PrefabGrid<MapSymbol>, cell: Point): number {
  const away = minBy(DIRECTIONS, (step) => {
    let metres = 1;
    while (!(prefabCellAt(plan, plus(cell, step, -metres))?.wall ?? true)) metres++;
    return metres;
  });
  return away?.facing ?? 0;
}

/**
 * Works out which cells are walkable. A table might give a solid agent, so a cell with a table is treated as blocked
 * wherever the room stays connected without it. This never looks inside the table, so no change to a table can move a
 * wall.
 */
function withWalkability(plan: PrefabGrid<MapSymbol>): PrefabGrid {
  const thresholds = plan.squares.flatMap(({ doorway }, index) => (doorway ? neighboursOf(plan, index) : []));
  const open = mainFloor(plan, thresholds);
  const squares = plan.squares.map((symbol, index) => {
    if (!symbol.source || !("table" in symbol.source)) return symbol;
    if (thresholds.includes(index)) return symbol;
    const wasOpen = open.delete(index);
    const [first] = open;
    if (first !== undefined && reachedFrom(plan, first, open).size === open.size) return { ...symbol, blocks: true };
    if (wasOpen) open.add(index);
    return symbol;
  });
  // Most cells are identical to some other cell, so identical cells share one object.
  const alike = new Map<string, PrefabCell>();
  const squareOf = (symbol: MapSymbol, index: number): PrefabCell => {
    const square = {
      ...symbol,
      open: open.has(index),
      doorway: symbol.doorway && neighboursOf(plan, index).some((beside) => open.has(beside)),
      facing: symbol.facing ?? awayFromWall(plan, cellAt(plan, index)),
    };
    const key = JSON.stringify(square);
    if (!alike.has(key)) alike.set(key, square);
    return alike.get(key) as PrefabCell;
  };
  return { ...plan, squares: squares.map(squareOf) };
}

function transformed(
  plan: PrefabGrid,
  size: Size,
  from: (cell: Point) => Point,
  face: (degrees: number) => number,
): PrefabGrid {
  const faced = new Map<PrefabCell | undefined, PrefabCell>();
  for (const square of new Set(plan.squares))
    faced.set(square, { ...square, facing: normalizeDegrees(face(square.facing)) });
  const squares = plan.squares.map(
    (_, index) => faced.get(prefabCellAt(plan, from(cellAt(size, index)))) as PrefabCell,
  );
  return { width: size.width, height: size.height, squares };
}

function mirrored(plan: PrefabGrid): PrefabGrid {
  const from = ({ x, y }: Point) => ({ x, y: plan.height - 1 - y });
  return transformed(plan, plan, from, (degrees) => -degrees);
}

function rotated(plan: PrefabGrid): PrefabGrid {
  const from = ({ x, y }: Point) => ({ x: y, y: plan.height - 1 - x });
  return transformed(plan, { width: plan.height, height: plan.width }, from, (degrees) => degrees + 90);
}

export function orientationsOf(drawn: PrefabGrid<MapSymbol>): Prefab["orientations"] {
  const first = withWalkability(drawn);
  const quarter = rotated(first);
  const half = rotated(quarter);
  return [first, mirrored(first), ...[quarter, half, rotated(half)].flatMap((plan) => [plan, mirrored(plan)])];
}
