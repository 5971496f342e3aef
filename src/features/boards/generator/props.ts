// Places the props on a board, both those drawn on its map and those scattered at random.

import { cellAt, cellsIn, DIRECTIONS, grown, indexIn, plus } from "../../../engine/core/cell-geometry.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { Random } from "../../../engine/core/random.ts";
import type { BoardDraft } from "./draft.ts";
import type { BoardDesign, BoardProp, ScatterSettings } from "./settings.ts";

function cellsUnder({ length }: BoardProp, at: Point, facing: number): Point[] {
  const way = DIRECTIONS.find((step) => step.facing === facing) ?? DIRECTIONS[0];
  return Array.from({ length }, (_, along) => plus(at, way, along));
}

function placeProp(draft: BoardDraft, thing: BoardProp, at: Point, facing: number, id?: string): void {
  draft.placed.push({ ...at, source: thing.source, facing, id });
  for (const index of cellsUnder(thing, at, facing).map((cell) => indexIn(draft, cell)))
    if (index >= 0) draft.filled[index] = true;
}

export function placeDrawnProps(draft: BoardDraft, { squares = [] }: BoardDesign, random: Random): void {
  for (const [index, { thing }] of squares.entries())
    if (thing && random.fraction() < thing.chance)
      placeProp(draft, thing, cellAt(draft, index), thing.facing, thing.id);
}

/**
 * Scatters props by visiting the cells with a running weight against placing anything. Each placed prop raises the
 * weight and each empty cell lowers it, which spaces the props along a row. No prop may touch another, which spaces the
 * rows.
 */
export function scatter(draft: BoardDraft, { things, raise, lower }: ScatterSettings, random: Random): void {
  const { filled, heights } = draft;
  const barred = new Set(draft.placed.map((cell) => indexIn(draft, cell)));
  const isFree = (index: number) => filled[index] === false && !barred.has(index);
  let against = raise / 2;
  for (const index of heights.keys()) {
    if (!isFree(index)) continue;
    const [at, { facing }] = [cellAt(draft, index), random.pick(DIRECTIONS) ?? DIRECTIONS[0]];
    const thing = random.fraction() * (against + 1) < 1 ? random.weighted(things, ({ weight }) => weight) : undefined;
    const under = thing ? [at, ...cellsUnder(thing, at, facing)] : [];
    const fits = under.every(
      (cell) => isFree(indexIn(draft, cell)) && heights[indexIn(draft, cell)] === heights[index],
    );
    if (!thing || !fits) {
      against = Math.max(0, against - lower);
      continue;
    }
    placeProp(draft, thing, at, facing);
    against += raise;
    for (const cell of under.flatMap((one) => cellsIn(grown({ ...one, width: 1, height: 1 }, 1))))
      barred.add(indexIn(draft, cell));
  }
}
