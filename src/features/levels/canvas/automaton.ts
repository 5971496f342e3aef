import type { Tile } from "../../../engine/space/cells.ts";
import type { Canvas, CanvasFloor } from "./canvas.ts";

export interface AutomatonRule {
  readonly alive: Tile;
  readonly dead: Tile;
  /** The numbers of living neighbours, of eight, with which a dead cell comes to life, and a living one stays alive. */
  readonly born: readonly number[];
  readonly survives: readonly number[];
}

/** Runs one step of a cellular automaton. Only cells of its two tiles change, and what is outside the level counts as alive. */
export function stepAutomaton(canvas: Canvas, floor: CanvasFloor, cells: readonly number[], rule: AutomatonRule): void {
  const { width, height, tiles } = floor;
  canvas.spendOnCells(tiles.length + cells.length);
  // The copy has a margin of one living cell on every side.
  const stride = width + 2;
  const living = new Uint8Array(stride * (height + 2)).fill(1);
  const inCopy = (index: number) => index + 2 * Math.floor(index / width) + stride + 1;
  for (let index = 0; index < tiles.length; index++) living[inCopy(index)] = Number(tiles[index] === rule.alive);
  const rowAround = (at: number) => (living[at - 1] as number) + (living[at] as number) + (living[at + 1] as number);
  const outcomes = [rule.born, rule.survives].map((counts) =>
    Array.from({ length: 9 }, (_, count) => (counts.includes(count) ? rule.alive : rule.dead)),
  );
  for (const index of cells) {
    const at = inCopy(index);
    const own = living[at] as number;
    if (own === 0 && tiles[index] !== rule.dead) continue;
    tiles[index] = outcomes[own]?.[rowAround(at - stride) + rowAround(at) + rowAround(at + stride) - own] as Tile;
  }
}
