// Generates a board's heights, and the tiles that go with them.

import { cellAt, cellsIn, floodFill, grown, indexIn, middleOf } from "../../../engine/core/cell-geometry.ts";
import { minBy } from "../../../engine/core/order.ts";
import { distance } from "../../../engine/core/point.ts";
import type { Random } from "../../../engine/core/random.ts";
import { GenerationFailed } from "../../levels/generation/generation-failed.ts";
import { noiseThreshold, valueNoise } from "../../levels/generation/noise.ts";
import type { BoardDesign, BoardTile } from "./settings.ts";

/** The fraction of a board with water that is land. */
const LAND_FRACTION = 0.54;
/** How strongly closeness to the centre outweighs chance, in deciding which cells are land. */
const ROUNDNESS = 0.9;
const PATCH_METRES = 3;

function smoothed(board: BoardDesign, heights: readonly number[]): number[] {
  return heights.map((own, index) => {
    const around = cellsIn(grown({ ...cellAt(board, index), width: 1, height: 1 }, 1));
    return around.reduce((total, cell) => total + (heights[indexIn(board, cell)] ?? own), 0) / around.length;
  });
}

function normalised(values: readonly number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => (value - low) / (high - low || 1));
}

/** Each cell's distance from the water, in cells, or 0 for water. The land is in one piece, with water all round it. */
function distancesFromWater(board: BoardDesign, rough: readonly number[]): number[] {
  const [cells, middle] = [cellsIn(board), middleOf(board)];
  const dryness = cells.map(({ x, y }, index) => {
    const out = distance({ x: 0, y: 0 }, { x: (x - middle.x) / middle.x, y: (y - middle.y) / middle.y });
    const isRim = x === 0 || y === 0 || x === board.width - 1 || y === board.height - 1;
    return isRim ? -Infinity : (rough[index] as number) - ROUNDNESS * out * out;
  });
  const shore = [...dryness].sort((a, b) => Number(b > a) - Number(a > b))[
    Math.floor(LAND_FRACTION * cells.length)
  ] as number;
  const driest = minBy(cells, (cell) => -(dryness[indexIn(board, cell)] as number)) ?? middle;
  const land = floodFill(board, [driest], (index) => (dryness[index] as number) > shore);
  const water = cells.filter((_, index) => land[index] === -1);
  return [...floodFill(board, water, () => true)];
}

/** Each cell's height, in multiples of `step`. On a board with water, 0 is water, and the land rises from the shore. */
export function heightsOf(board: BoardDesign, random: Random): readonly number[] {
  if (board.heights) return board.heights;
  let rough = Array.from({ length: board.width * board.height }, () => random.fraction());
  for (let pass = 0; pass < board.smoothing; pass++) rough = smoothed(board, rough);
  rough = normalised(rough);
  const steps = board.hills / board.step;
  if (!board.water) return rough.map((share) => Math.round(share * steps));
  return distancesFromWater(board, rough).map((inland, index) => {
    const share = rough[index] as number;
    return inland && 1 + Math.round(Math.min(share * steps, (inland - 1) * (0.3 + 1.8 * share)));
  });
}

export function tilesOf(board: BoardDesign, heights: readonly number[], random: Random): BoardTile[] {
  const covers = board.ground.map((band) => {
    const noise = valueNoise(board, PATCH_METRES, random);
    const level = noiseThreshold(noise, board, band.share);
    return { ...band, noise, level };
  });
  return heights.map((metres, index) => {
    const { x, y } = cellAt(board, index);
    const band = covers.filter(({ from, noise, level }) => metres >= from && noise(x, y) > level).at(-1);
    const tile = board.squares?.[index]?.tile ?? (metres === 0 ? board.water : undefined) ?? band?.tile;
    if (!tile) throw new GenerationFailed(`nothing in \`ground\` covers land that is ${metres} m high`);
    return tile;
  });
}
