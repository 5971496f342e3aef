// The generator `board`, which makes a small field of cells at different heights, for turn-based games.
import { onTier } from "../../../engine/core/point.ts";
import type { Random } from "../../../engine/core/random.ts";
import { retryGeneration } from "../../levels/generation/generation-failed.ts";
import type { LevelLayout } from "../../levels/generation/level-layout.ts";
import type { BoardDesign, BoardDraft } from "./design.ts";
import { placeDrawnProps, scatter } from "./props.ts";
import { heightsOf, tilesOf } from "./terrain.ts";
import { checkZonesMeet, placeZones } from "./zones.ts";

/** The generator gives up after drafting this many cells, which is a hundred attempts at the default size. */
const MAX_CELLS_TRIED = 25_600;
const MAX_TRIES = 100;

function draftBoard(board: BoardDesign, random: Random): BoardDraft {
  const { width, height, zones, climb } = board;
  const heights = heightsOf(board, random).map((steps) => steps * board.step);
  const tiles = tilesOf(board, heights, random);
  const draft = { width, height, heights, tiles, filled: tiles.map(({ solid }) => solid), placed: [] };
  placeDrawnProps(draft, board, random);
  if (zones && zones.cells > 0) placeZones(draft, zones, climb, random);
  if (board.scatter) scatter(draft, board.scatter, random);
  if (zones) checkZonesMeet(draft, zones, climb);
  return draft;
}

export function generateBoard(board: BoardDesign, random: Random): LevelLayout {
  const tries = Math.min(MAX_TRIES, Math.ceil(MAX_CELLS_TRIED / (board.width * board.height)));
  const { width, height, heights, tiles, placed } = retryGeneration(tries, () => draftBoard(board, random));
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
