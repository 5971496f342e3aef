// The generator `board`, which makes a small field of cells at different heights, for turn-based games.

import type { Random } from "../../../engine/core/random.ts";
import { required } from "../../../engine/script/shapes/record.ts";
import { retryGeneration } from "../../levels/generation/generation-failed.ts";
import { flatLayout } from "../../levels/generation/level-layout.ts";
import { defineGenerator } from "../../levels/generator.ts";
import type { BoardDraft } from "./draft.ts";
import { placeDrawnProps, scatter } from "./props.ts";
import { type BoardDesign, boardShape } from "./settings.ts";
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

export const boardGenerator = defineGenerator("board", {
  about: "A few cells for a game of turns.",
  keys: { board: required(boardShape, "Its land, and what is on it.") },
  generate({ board }, { random }) {
    const tries = Math.min(MAX_TRIES, Math.ceil(MAX_CELLS_TRIED / (board.width * board.height)));
    const { width, height, heights, tiles, placed } = retryGeneration(tries, () => draftBoard(board, random));
    const starts = [{ x: width / 2, y: height / 2 }];
    return flatLayout({ width, height, heights, tiles: tiles.map(({ id }) => id), placements: placed, starts });
  },
});
