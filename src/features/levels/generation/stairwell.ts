// Cuts a flight of stairs between two parts of a level, one above the other.

import { DIRECTIONS, indexIn, plus } from "../../../engine/core/cell-geometry.ts";
import { distance, type Point } from "../../../engine/core/point.ts";
import type { Random } from "../../../engine/core/random.ts";
import type { Stairway } from "../stairway.ts";
import type { LevelPart } from "./level-assembly.ts";
import type { LevelDraft } from "./level-draft.ts";
import { stepsFrom } from "./winnable.ts";

/** The cells that a flight of stairs takes up on one of its floors. */
export interface StairFootprint {
  readonly run: Point[];
  /** Rails surround every side except that of the landing, so that no path crosses the stairs by accident. */
  readonly rails: Point[];
  readonly landing: Point[];
}

/** `foot` is the middle of the lowest step. */
export function footprintOf(
  foot: Point,
  up: Point,
  way: Pick<Stairway, "length" | "width">,
  isLower: boolean,
): StairFootprint {
  const print: StairFootprint = { run: [], rails: [], landing: [] };
  const half = (way.width - 1) / 2;
  for (let row = -1; row <= way.length; row++) {
    for (let aside = -half - 1; aside <= half + 1; aside++) {
      const cell = plus(plus(foot, up, row), { x: up.y, y: up.x }, aside);
      const isBetweenRails = Math.abs(aside) <= half;
      if (row !== (isLower ? -1 : way.length))
        print[isBetweenRails && row >= 0 && row < way.length ? "run" : "rails"].push(cell);
      else if (isBetweenRails) print.landing.push(cell);
    }
  }
  return print;
}

function fits(draft: LevelDraft, { run, rails, landing }: StairFootprint): boolean {
  const isWall = (cell: Point) => !draft.isFloor(cell);
  return (
    [...run, ...landing].every((cell) => draft.isFree(cell)) &&
    rails.every((cell) => draft.isFree(cell) || isWall(cell))
  );
}

/** Whether the stairs' landing can be reached without a key, and everything that could be walked up to still can be. */
function keepsConnectivity(draft: LevelDraft, { run, rails, landing }: StairFootprint): boolean {
  const lost = [...run, ...rails].filter((cell) => draft.isFloor(cell));
  const [before, after] = [[], lost].map((closed) => stepsFrom(draft, landing, new Set(), closed)) as [
    Int32Array,
    Int32Array,
  ];
  const isReached = (steps: Int32Array, cell: Point) => (steps[indexIn(draft, cell)] ?? -1) >= 0;
  const isBeside = (steps: Int32Array, cell: Point) => DIRECTIONS.some((step) => isReached(steps, plus(cell, step)));
  const count = (steps: Int32Array) => steps.reduce((total, one) => total + Number(one >= 0), 0);
  return (
    draft.starts.every((cell) => isReached(after, cell)) &&
    count(after) === count(before) - lost.filter((cell) => isReached(before, cell)).length &&
    draft.placements.every((thing) => !thing.blocks || isBeside(after, thing) || !isBeside(before, thing))
  );
}

function layStairs(draft: LevelDraft, { run, rails, landing }: StairFootprint, rail: string, steps: string): void {
  for (const cell of rails) if (draft.isFloor(cell)) draft.paintNonFloor(cell, rail);
  for (const cell of run) draft.paintNonFloor(cell, steps);
  for (const cell of landing) draft.reserve(cell);
  for (const thing of draft.placements.filter(({ isMarker }) => isMarker))
    if (!draft.isFloor(thing)) draft.placements[draft.placements.indexOf(thing)] = { ...thing, ...landing[0] };
  if (draft.starts.length === 0) draft.starts.push(...landing);
}

/** A second flight any nearer to the first would not give a useful alternative route. */
const METRES_APART = 12;

/**
 * Returns whether there was room for the stairs. They go against walls where possible, and displace nothing except
 * markers.
 */
export function cutStairs(lower: LevelPart, upper: LevelPart, way: Stairway, random: Random): boolean {
  const [below, above] = [lower.draft, upper.draft];
  const offset = plus(lower.at, upper.at, -1);
  const others = below.placements.filter(({ role }) => role === "stairs");
  const feet = below
    .freeCells()
    .filter(
      (cell) => above.isFree(plus(cell, offset)) && others.every((other) => distance(other, cell) >= METRES_APART),
    );
  const choices = random.shuffled(feet).flatMap((foot) =>
    DIRECTIONS.flatMap((up) => {
      const low = footprintOf(foot, up, way, true);
      const high = fits(below, low) && footprintOf(plus(foot, offset), up, way, false);
      return high && fits(above, high) ? [{ foot, up, low, high }] : [];
    }),
  );
  const railsOf = ({ low, high }: (typeof choices)[number]) =>
    low.rails.filter((cell) => below.isFloor(cell)).length + high.rails.filter((cell) => above.isFloor(cell)).length;
  const chosen = choices
    .sort((a, b) => railsOf(a) - railsOf(b))
    .find(({ low, high }) => keepsConnectivity(below, low) && keepsConnectivity(above, high));
  if (!chosen) return false;
  layStairs(below, chosen.low, way.rail, below.kit.tiles.floor);
  layStairs(above, chosen.high, way.rail, way.well);
  below.place(chosen.foot, { role: "stairs", source: { agent: way.agent }, facing: chosen.up.facing });
  return true;
}

export function noPlaceForStairs(where: string): string {
  return `the stairs of ${where} fit nowhere. They need bare floor for their length and a landing, on both floors at once`;
}
