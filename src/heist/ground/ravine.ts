// Cuts the ravine, which runs from north to south. It has one bridge, and ramps that lead down from both banks.

import { DIRECTIONS, plus, type Size } from "../../engine/core/cell-geometry.ts";
import type { Point } from "../../engine/core/point.ts";
import type { Random } from "../../engine/core/random.ts";
import type { LevelDraft } from "../../features/levels/generation/level-draft.ts";
import { valueNoise } from "../../features/levels/generation/noise.ts";
import { footprintOf } from "../../features/levels/generation/stairwell.ts";
import type { LandSettings, RavineSettings } from "./settings.ts";

export interface Ravine {
  /** The columns between which the ravine and its ramps lie. */
  readonly west: number;
  readonly east: number;
  /** For the west bank and then the east bank: the end of the bridge, followed by the top of each ramp. */
  readonly landings: readonly [Point[], Point[]];
}

/** The width in cells of the level's border, where the ravine's bed stops. */
export const EDGE_CELLS = 7;
const WANDER = { metres: 22, every: 45 };
const HALF_WIDTH = { least: 4, more: 2.5 };
/** The bridge is too narrow for the largest bodies, which must go down into the ravine and up again. */
const BRIDGE_HALF_WIDTH = 1;
/** The position of each ramp, as a fraction of the level's height. The ramps alternate between the two banks. */
const RAMP_POSITIONS = [0.17, 0.3, 0.7, 0.83];

/** For each row, the first column of the bed and the first column beyond it. */
function banksOf(land: Size, random: Random): [number, number][] {
  const middle = land.width * (0.42 + 0.16 * random.fraction());
  const [course, girth] = [valueNoise(land, WANDER.every, random), valueNoise(land, 11, random)];
  return Array.from({ length: land.height }, (_, y) => {
    const x = middle + WANDER.metres * (course(0, y) - 0.5);
    const half = (side: number) => HALF_WIDTH.least + HALF_WIDTH.more * girth(side, y);
    return [Math.round(x - half(0)), Math.round(x + half(33))];
  });
}

/** The outermost columns of the banks, within `rows` rows of row `y`. */
function spanAround(banks: readonly [number, number][], y: number, rows: number): [number, number] {
  const near = banks.slice(y - rows, y + rows + 1);
  return [Math.min(...near.map(([west]) => west)), Math.max(...near.map(([, east]) => east))];
}

function dig(surface: LevelDraft, bed: LevelDraft, cell: Point, kind: RavineSettings): void {
  surface.paintNonFloor(cell, surface.kit.tiles.space);
  bed.paintFloor(cell, kind.bed);
}

/** Lays a ramp, and returns the centre of its upper landing. */
function layRamp(
  surface: LevelDraft,
  bed: LevelDraft,
  banks: readonly [number, number][],
  y: number,
  side: number,
  kind: RavineSettings,
): Point {
  const { ramp } = kind;
  const half = (ramp.width + 1) / 2;
  const [west, east] = spanAround(banks, y, half);
  const [up, foot] = side === 0 ? [DIRECTIONS[2], { x: west - 1, y }] : [DIRECTIONS[0], { x: east, y }];
  // The banks are cut back straight, so that the whole width of the ramp meets the bed.
  for (let row = y - half; row <= y + half; row++)
    for (let x = west; x < east; x++) dig(surface, bed, { x, y: row }, kind);
  const [low, high] = [footprintOf(foot, up, ramp, true), footprintOf(foot, up, ramp, false)];
  for (const cell of low.run) {
    bed.paintFloor(cell, kind.bed);
    bed.reserve(cell);
    surface.paintNonFloor(cell, ramp.well);
  }
  for (const cell of high.rails) if (surface.isFloor(cell)) surface.paintNonFloor(cell, ramp.rail);
  bed.place(foot, { role: "stairs", source: { agent: ramp.agent }, facing: up.facing });
  return plus(foot, up, ramp.length + 2);
}

/** Lays the bridge, and returns its two ends. */
function layBridge(
  surface: LevelDraft,
  banks: readonly [number, number][],
  y: number,
  kind: RavineSettings,
): [Point, Point] {
  const [west, east] = spanAround(banks, y, BRIDGE_HALF_WIDTH + 1);
  for (let x = west - 1; x <= east; x++) {
    for (let aside = -BRIDGE_HALF_WIDTH - 1; aside <= BRIDGE_HALF_WIDTH + 1; aside++) {
      const cell = { x, y: y + aside };
      if (Math.abs(aside) > BRIDGE_HALF_WIDTH) surface.paintNonFloor(cell, kind.parapet);
      else surface.paintFloor(cell, kind.bridge);
      surface.reserve(cell);
    }
  }
  return [
    { x: west - 3, y },
    { x: east + 2, y },
  ];
}

function addCliffs(bed: LevelDraft, kind: RavineSettings, west: number, east: number): void {
  for (let y = 0; y < bed.height; y++) {
    for (let x = west; x <= east; x++) {
      const isByBed = [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => bed.isFloor({ x: x + dx, y: y + dy })));
      if (isByBed && !bed.isFloor({ x, y })) bed.paintNonFloor({ x, y }, kind.cliff);
    }
  }
}

/** `bed` is the draft of the floor below the surface, and must have no placements yet. */
export function cutRavine(
  surface: LevelDraft,
  bed: LevelDraft,
  land: LandSettings,
  kind: RavineSettings,
  random: Random,
): Ravine {
  const banks = banksOf(land, random);
  for (const [y, [west, east]] of banks.entries()) {
    for (let x = west; x < east && y >= EDGE_CELLS && y < land.height - EDGE_CELLS; x++)
      dig(surface, bed, { x, y }, kind);
  }
  const [near, far] = layBridge(surface, banks, Math.floor(land.height * (0.43 + 0.14 * random.fraction())), kind);
  const landings: Ravine["landings"] = [[near], [far]];
  const first = random.below(2);
  for (const [index, share] of RAMP_POSITIONS.entries()) {
    const side = (first + index) % 2;
    landings[side]?.push(layRamp(surface, bed, banks, Math.floor(land.height * share), side, kind));
  }
  const reach = kind.ramp.length + 2;
  const [west, east] = [Math.min(...banks.flat()) - reach, Math.max(...banks.flat()) + reach];
  addCliffs(bed, kind, west, east);
  return { west, east, landings };
}

/** Land with no ravine still has two halves, whose trails meet at its centre. */
export function noRavine({ width, height }: Size): Ravine {
  const middle = { x: width >> 1, y: height >> 1 };
  return { west: middle.x, east: middle.x, landings: [[middle], [middle]] };
}
