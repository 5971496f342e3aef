// The generator `board`, which makes a small field of cells at different heights, for turn-based games.
import { onTier } from "../../core/point.ts";
import type { Random } from "../../core/random.ts";
import { firstThatWorks } from "../dead-end.ts";
import type { Layout } from "../layout.ts";
import type { Board, Sketch } from "./design.ts";
import { heightsOf, tilesOf } from "./terrain.ts";
import { putDrawn, scatter } from "./things.ts";
import { checkZonesMeet, layZones } from "./zones.ts";

/** The generator gives up after drafting this many cells, which is a hundred attempts at the default size. */
const MOST_CELLS_TRIED = 25_600;
const MOST_TRIES = 100;

function sketchOf(board: Board, random: Random): Sketch {
  const { width, height, zones, climb } = board;
  const heights = heightsOf(board, random).map((steps) => steps * board.step);
  const tiles = tilesOf(board, heights, random);
  const sketch = { width, height, heights, tiles, filled: tiles.map(({ solid }) => solid), placed: [] };
  putDrawn(sketch, board, random);
  if (zones && zones.cells > 0) layZones(sketch, zones, climb, random);
  if (board.scatter) scatter(sketch, board.scatter, random);
  if (zones) checkZonesMeet(sketch, zones, climb);
  return sketch;
}

export function layBoard(board: Board, random: Random): Layout {
  const tries = Math.min(MOST_TRIES, Math.ceil(MOST_CELLS_TRIED / (board.width * board.height)));
  const { width, height, heights, tiles, placed } = firstThatWorks(tries, () => sketchOf(board, random));
  return {
    width,
    height,
    floors: [{ tier: 0, rise: 0, tiles: tiles.map(({ id }) => id), heights }],
    relief: [],
    roomAgent: "",
    rooms: [],
    doors: [],
    placements: placed.map((one) => ({ ...one, tier: 0, role: "furniture", blocks: true })),
    starts: [onTier({ x: width / 2, y: height / 2 }, 0)],
  };
}
