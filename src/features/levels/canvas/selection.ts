// Chooses the cells that a bulk operation works on.

import { grown, middleOf, type Rect } from "../../../engine/core/cell-geometry.ts";
import { distance, type Point, type TieredPoint } from "../../../engine/core/point.ts";
import type { Tile } from "../../../engine/space/cells.ts";
import { valueNoise } from "../generation/noise.ts";
import { type Canvas, type CanvasFloor, CellMark } from "./canvas.ts";

export const SHAPES = ["rectangle", "border", "ellipse", "line", "corridor"] as const;

export interface CellSelection {
  readonly at: TieredPoint | undefined;
  readonly radius: number;
  readonly from: TieredPoint | undefined;
  readonly to: TieredPoint | undefined;
  readonly tier: number | undefined;
  readonly shape: (typeof SHAPES)[number];
  readonly thickness: number;
  readonly inset: number;
  readonly every: number;
  readonly over: readonly (string | null)[] | undefined;
  readonly in_rooms: boolean;
  readonly chance: number;
  readonly patches: number;
  readonly falloff: number;
}

export function rectBetween(a: Point, b: Point): Rect {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

function forEachCell(canvas: Canvas, rect: Rect, visit: (x: number, y: number) => void): void {
  const [west, north] = [Math.max(0, rect.x), Math.max(0, rect.y)];
  const [east, south] = [Math.min(canvas.width, rect.x + rect.width), Math.min(canvas.height, rect.y + rect.height)];
  canvas.spendOnCells(1 + Math.max(0, east - west) * Math.max(0, south - north));
  for (let y = north; y < south; y++) for (let x = west; x < east; x++) visit(x, y);
}

/** Visits the square of cells that a line of this thickness covers at one point. */
export function forEachUnderBrush(
  canvas: Canvas,
  { x, y }: Point,
  thickness: number,
  visit: (index: number) => void,
): void {
  const back = (thickness - 1) >> 1;
  const square = { x: x - back, y: y - back, width: thickness, height: thickness };
  forEachCell(canvas, square, (column, row) => visit(row * canvas.width + column));
}

/** A line never steps diagonally, so that it can be walked along. A corridor goes east or west first, and then turns. */
function cellsAlong(canvas: Canvas, from: Point, to: Point, thickness: number, isCorridor: boolean): number[] {
  const found = new Set<number>();
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  for (let [x, y] = [0, 0]; x + y <= across + down; ) {
    const cell = { x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) };
    forEachUnderBrush(canvas, cell, thickness, (index) => found.add(index));
    if (x < across && (isCorridor || (2 * x + 1) * down <= (2 * y + 1) * across)) x++;
    else y++;
  }
  return [...found];
}

function cellsOfShape(canvas: Canvas, selection: CellSelection): { bounds: Rect; cells: number[] } {
  const { at, radius, shape, from = { x: 0, y: 0 }, to = { x: canvas.width - 1, y: canvas.height - 1 } } = selection;
  const [thickness, every] = [Math.max(1, Math.floor(selection.thickness)), Math.max(1, Math.floor(selection.every))];
  const bounds = at
    ? grown(rectBetween(at, at), Math.floor(radius))
    : grown(rectBetween(from, to), -Math.floor(selection.inset));
  const isOnLattice = (x: number, y: number) =>
    every === 1 || ((x - bounds.x) % every < thickness && (y - bounds.y) % every < thickness);
  if (!at && (shape === "line" || shape === "corridor")) {
    const cells = cellsAlong(canvas, from, to, thickness, shape === "corridor");
    return { bounds, cells: cells.filter((_, index) => index % every === 0) };
  }
  const [middle, inner] = [middleOf(bounds), grown(bounds, -thickness)];
  const isInShape = (x: number, y: number): boolean => {
    if (at) return distance(at, { x, y }) < radius + 0.5;
    if (shape === "border")
      return x < inner.x || y < inner.y || x >= inner.x + inner.width || y >= inner.y + inner.height;
    return shape !== "ellipse" || shareOfRadius(bounds, middle, x, y) <= 1;
  };
  const cells: number[] = [];
  forEachCell(canvas, bounds, (x, y) => {
    if (isInShape(x, y) && isOnLattice(x, y)) cells.push(y * canvas.width + x);
  });
  return { bounds, cells };
}

/** How far a cell is from the middle of a rectangle, where 1 is on the ellipse that touches the rectangle's sides. */
function shareOfRadius({ width, height }: Rect, middle: Point, x: number, y: number): number {
  const [across, down] = [(2 * (x - middle.x)) / width, (2 * (y - middle.y)) / height];
  return Math.sqrt(across * across + down * down);
}

/** Keeps the share `chance` of the cells: those with the highest noise, which `falloff` lowers away from the middle. */
function keepShare(
  canvas: Canvas,
  cells: number[],
  bounds: Rect,
  { chance, patches, falloff }: CellSelection,
): number[] {
  const { random, width } = canvas;
  if (chance >= 1) return cells;
  canvas.budget.spend(cells.length);
  if (patches <= 1 && falloff <= 0) return cells.filter(() => random.fraction() < chance);
  canvas.budget.spend(patches > 1 ? Math.ceil((width * canvas.height) / (patches * patches)) : 0);
  const noise = patches > 1 ? valueNoise(canvas, patches, random) : () => random.fraction();
  const middle = middleOf(bounds);
  const scores = Float64Array.from(cells, (index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return noise(x, y) - falloff * shareOfRadius(bounds, middle, x, y);
  });
  const least = scores.slice().sort()[Math.floor((1 - Math.max(0, chance)) * cells.length)] ?? Infinity;
  return cells.filter((_, index) => (scores[index] as number) >= least);
}

/** Returns the indexes of the chosen cells. Cells outside the level are left out. */
export function selectCells(canvas: Canvas, selection: CellSelection): { floor: CanvasFloor; cells: number[] } {
  const { tier, at, from, to, over, in_rooms } = selection;
  const floor = canvas.floor(tier ?? (at ?? from ?? to)?.tier ?? 0);
  const { bounds, cells } = cellsOfShape(canvas, selection);
  const allowed = over && new Set(over.map((id) => canvas.tile(id)));
  const kept = cells.filter(
    (index) =>
      (in_rooms || !floor.hasMark(index, CellMark.stamped)) && (!allowed || allowed.has(floor.tiles[index] as Tile)),
  );
  return { floor, cells: keepShare(canvas, kept, bounds, selection) };
}
