// Places the props on a board, both those drawn on its map and those scattered at random.
import type { Point } from "../../core/point.ts";
import type { Random } from "../../core/random.ts";
import { cellAt, cellsIn, grown, indexIn, plus, STEPS } from "../cells.ts";
import type { Board, Scatter, Sketch, Thing } from "./design.ts";

function cellsUnder({ length }: Thing, at: Point, facing: number): Point[] {
  const way = STEPS.find((step) => step.facing === facing) ?? STEPS[0];
  return Array.from({ length }, (_, along) => plus(at, way, along));
}

function put(sketch: Sketch, thing: Thing, at: Point, facing: number): void {
  sketch.placed.push({ ...at, source: thing.source, facing });
  for (const index of cellsUnder(thing, at, facing).map((cell) => indexIn(sketch, cell)))
    if (index >= 0) sketch.filled[index] = true;
}

export function putDrawn(sketch: Sketch, { squares = [] }: Board, random: Random): void {
  for (const [index, { thing }] of squares.entries())
    if (thing && random.fraction() < thing.chance) put(sketch, thing, cellAt(sketch, index), thing.facing);
}

/**
 * Scatters props by visiting the cells with a running weight against placing anything. Each placed prop raises the
 * weight and each empty cell lowers it, which spaces the props along a row. No prop may touch another, which spaces the
 * rows.
 */
export function scatter(sketch: Sketch, { things, raise, lower }: Scatter, random: Random): void {
  const { filled, heights } = sketch;
  const barred = new Set(sketch.placed.map((cell) => indexIn(sketch, cell)));
  const isFree = (index: number) => filled[index] === false && !barred.has(index);
  let against = raise / 2;
  for (const index of heights.keys()) {
    if (!isFree(index)) continue;
    const [at, { facing }] = [cellAt(sketch, index), random.pick(STEPS) ?? STEPS[0]];
    const thing = random.fraction() * (against + 1) < 1 ? random.weighted(things, ({ weight }) => weight) : undefined;
    const under = thing ? [at, ...cellsUnder(thing, at, facing)] : [];
    const fits = under.every(
      (cell) => isFree(indexIn(sketch, cell)) && heights[indexIn(sketch, cell)] === heights[index],
    );
    if (!thing || !fits) {
      against = Math.max(0, against - lower);
      continue;
    }
    put(sketch, thing, at, facing);
    against += raise;
    for (const cell of under.flatMap((one) => cellsIn(grown({ ...one, width: 1, height: 1 }, 1))))
      barred.add(indexIn(sketch, cell));
  }
}
