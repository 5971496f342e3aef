// A prefab is a room as it was drawn, in each of its eight orientations.
import { normal } from "../core/angle.ts";
import type { Point } from "../core/point.ts";
import { cellAt, flood, indexIn, least, plus, type Size, STEPS } from "./cells.ts";
import type { Source } from "./layout.ts";

export const SPOTS = ["start", "prize", "guard"] as const;

/** What one character of a map stands for. */
export interface Mark {
  readonly wall?: boolean;
  /** A door may go in this piece of wall. */
  readonly doorway?: boolean;
  /** The room's lamp hangs here. */
  readonly lamp?: boolean;
  readonly tile?: string | undefined;
  readonly source?: Source | undefined;
  /** Whether the agent that stands here blocks bodies. */
  readonly blocks?: boolean;
  readonly chance?: number;
  readonly facing?: number | undefined;
  readonly spot?: (typeof SPOTS)[number] | undefined;
}

export interface Square extends Mark {
  readonly facing: number;
  /** Whether the cell can be walked to from every doorway. */
  readonly open: boolean;
}

export interface Plan<T = Square> extends Size {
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
  readonly plans: readonly [Plan, ...Plan[]];
}

export function squareAt<T>(plan: Plan<T>, cell: Point): T | undefined {
  return plan.squares[indexIn(plan, cell)];
}

function besides(plan: Size, index: number): number[] {
  return STEPS.map((step) => indexIn(plan, plus(cellAt(plan, index), step)));
}

function reachedFrom(plan: Size, start: number, floor: ReadonlySet<number>): Set<number> {
  const steps = flood(plan, [cellAt(plan, start)], (index) => floor.has(index));
  return new Set([...floor].filter((index) => steps[index] !== -1));
}

/** The largest connected area of floor that a doorway leads to. */
function mainFloor(plan: Plan<Mark>, thresholds: readonly number[]): Set<number> {
  const floor = new Set(plan.squares.flatMap(({ wall, blocks }, index) => (wall || blocks ? [] : index)));
  const stretches: Set<number>[] = [];
  for (const index of thresholds) {
    if (floor.has(index) && !stretches.some((stretch) => stretch.has(index))) {
      stretches.push(reachedFrom(plan, index, floor));
    }
  }
  return least(stretches, ({ size }) => -size) ?? new Set();
}

function awayFromWall(plan: Plan<Mark>, cell: Point): number {
  const away = least(STEPS, (step) => {
    let metres = 1;
    while (!(squareAt(plan, plus(cell, step, -metres))?.wall ?? true)) metres++;
    return metres;
  });
  return away?.facing ?? 0;
}

/**
 * Works out which cells are walkable. A table might give a solid agent, so a cell with a table is treated as blocked
 * wherever the room stays connected without it. This never looks inside the table, so no change to a table can move a
 * wall.
 */
function surveyed(plan: Plan<Mark>): Plan {
  const thresholds = plan.squares.flatMap(({ doorway }, index) => (doorway ? besides(plan, index) : []));
  const open = mainFloor(plan, thresholds);
  const squares = plan.squares.map((mark, index) => {
    if (!mark.source || !("table" in mark.source)) return mark;
    if (thresholds.includes(index)) return mark;
    const wasOpen = open.delete(index);
    const [first] = open;
    if (first !== undefined && reachedFrom(plan, first, open).size === open.size) return { ...mark, blocks: true };
    if (wasOpen) open.add(index);
    return mark;
  });
  // Most cells are identical to some other cell, so identical cells share one object.
  const alike = new Map<string, Square>();
  const squareOf = (mark: Mark, index: number): Square => {
    const square = {
      ...mark,
      open: open.has(index),
      doorway: mark.doorway && besides(plan, index).some((beside) => open.has(beside)),
      facing: mark.facing ?? awayFromWall(plan, cellAt(plan, index)),
    };
    const key = JSON.stringify(square);
    if (!alike.has(key)) alike.set(key, square);
    return alike.get(key) as Square;
  };
  return { ...plan, squares: squares.map(squareOf) };
}

function redrawn(plan: Plan, size: Size, from: (cell: Point) => Point, face: (degrees: number) => number): Plan {
  const faced = new Map<Square | undefined, Square>();
  for (const square of new Set(plan.squares)) faced.set(square, { ...square, facing: normal(face(square.facing)) });
  const squares = plan.squares.map((_, index) => faced.get(squareAt(plan, from(cellAt(size, index)))) as Square);
  return { width: size.width, height: size.height, squares };
}

function mirrored(plan: Plan): Plan {
  const from = ({ x, y }: Point) => ({ x, y: plan.height - 1 - y });
  return redrawn(plan, plan, from, (degrees) => -degrees);
}

function turned(plan: Plan): Plan {
  const from = ({ x, y }: Point) => ({ x: y, y: plan.height - 1 - x });
  return redrawn(plan, { width: plan.height, height: plan.width }, from, (degrees) => degrees + 90);
}

export function plansOf(drawn: Plan<Mark>): Prefab["plans"] {
  const first = surveyed(drawn);
  const quarter = turned(first);
  const half = turned(quarter);
  return [first, mirrored(first), ...[quarter, half, turned(half)].flatMap((plan) => [plan, mirrored(plan)])];
}
