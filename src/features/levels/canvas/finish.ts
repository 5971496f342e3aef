// Turns a canvas into a layout, and checks that the level can be played.

import { cellCentre, indexIn, overlaps } from "../../../engine/core/cell-geometry.ts";
import { onTier, type TieredPoint } from "../../../engine/core/point.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import { optional, type RecordOf } from "../../../engine/script/shapes/record.ts";
import { GenerationFailed } from "../generation/generation-failed.ts";
import { describeCell, LayoutWalk } from "../generation/layout-walk.ts";
import type { LevelLayout } from "../generation/level-layout.ts";
import type { GeneratorContext } from "../generator.ts";
import { kitKeys } from "../kit.ts";
import { populateLayout } from "../population/populate.ts";
import { populationKeys } from "../population/settings.ts";
import { unlockedDoor } from "../walkability-shapes.ts";
import { type Canvas, CellMark } from "./canvas.ts";
import { cutDoors } from "./stamp.ts";

const STOREY_METRES = 2.6;
/** One for each seat of the largest crew. With fewer free cells near the start, some share a cell. */
const START_CELLS = 12;

/** The keys of every level that is drawn on a canvas. It is populated within each attempt. */
export const canvasKeys = {
  ...kitKeys,
  ...populationKeys,
  door: optional(unlockedDoor, "A door with no lock."),
};

/** The free cells that are the shortest walk from the start. The first is the start itself, unless the exit lies there. */
function startCells(canvas: Canvas, start: TieredPoint, hasExit: boolean): TieredPoint[] {
  const floor = canvas.floor(start.tier);
  const near = new Set([indexIn(floor, start)]);
  for (const index of near) {
    if (near.size > START_CELLS) break;
    floor.forEachNeighbour(index, (next) => {
      if (floor.isFree(next) && !floor.hasMark(next, CellMark.opens)) near.add(next);
    });
  }
  const cells = [...near].slice(Number(hasExit)).map((index) => floor.cellAt(index));
  return Array.from({ length: START_CELLS }, (_, seat) => cells[seat % cells.length] ?? start);
}

/** The starts of stamped rooms count only if the level has no others, and then only those of the last room do. */
function startSpots(canvas: Canvas): TieredPoint[] {
  const all = canvas.spots.filter(({ kind }) => kind === "start").map((spot) => onTier(spot, spot.tier));
  const own = all.filter((spot) => !canvas.floor(spot.tier).hasMark(indexIn(canvas, spot), CellMark.stamped));
  if (own.length > 0) return own;
  const roomOf = (spot: TieredPoint | undefined) =>
    spot && canvas.rooms.find((room) => room.tier === spot.tier && overlaps(room, { ...spot, width: 1, height: 1 }));
  const last = roomOf(all.at(-1));
  return all.filter((spot) => roomOf(spot) === last);
}

/** Throws `GenerationFailed` if the crew could not reach something that it needs, or if the guards do not fit. */
export function finishCanvas(
  canvas: Canvas,
  settings: RecordOf<typeof canvasKeys>,
  context: GeneratorContext,
): LevelLayout {
  const { width, height, kit } = canvas;
  const [start, ...otherStarts] = startSpots(canvas);
  if (!start) throw new ScriptError("it has no `start` spot, to say where the crew arrives");
  if (!canvas.floor(start.tier).isOpen(indexIn(canvas, start)))
    throw new GenerationFailed(`the start at ${describeCell(start)} is not on open floor`);
  // Where rooms overlap, the first one counts, so an area must come before the larger one that it lies in.
  const rooms = [...canvas.rooms].sort((a, b) => a.width * a.height - b.width * b.height);
  const doors = cutDoors(canvas, rooms, settings.door);
  const exits = canvas.spots.filter(({ kind }) => kind === "exit").map((spot) => onTier(spot, spot.tier));
  const startsAtExit =
    kit.agents.exit !== undefined && exits.length === 0 && !canvas.placements.some(({ role }) => role === "exit");
  if (kit.agents.exit)
    for (const cell of startsAtExit ? [start] : exits)
      canvas.place(cell, { source: { agent: kit.agents.exit }, facing: 0 });
  const used = [0, ...canvas.floors.keys()];
  const lowest = Math.min(...used);
  const floors = Array.from({ length: Math.max(...used) - lowest + 1 }, (_, index) => canvas.floor(lowest + index));
  canvas.spendOnCells(width * height * floors.length);
  const layout: LevelLayout = {
    width,
    height,
    floors: floors.map(({ tier, tiles }) => ({ tier, rise: tier * STOREY_METRES, tiles: tiles.map(({ id }) => id) })),
    relief: [],
    roomAgent: kit.agents.room,
    rooms: rooms.map(({ door, ...room }) => room),
    doors,
    placements: canvas.finishedPlacements(),
    starts: (otherStarts.length > 0 ? [start, ...otherStarts] : startCells(canvas, start, startsAtExit)).map((cell) =>
      onTier(cellCentre(cell), cell.tier),
    ),
    spots: canvas.spots,
    hasOpenGround: true,
    openings: floors.flatMap((floor) =>
      [...floor.marks.keys()]
        .filter((index) => floor.hasMark(index, CellMark.opens))
        .map((index) => floor.cellAt(index)),
    ),
  };
  const spendOnCells = (count: number) => canvas.spendOnCells(count);
  const walk = new LayoutWalk(canvas.content, layout, spendOnCells);
  walk.check();
  const roles = [...context.requests.values()].map(({ role }) => role);
  const lost = canvas.spots.find((spot) => roles.includes(spot.kind) && !walk.reaches(spot));
  if (lost)
    throw new GenerationFailed(`the ${lost.kind} spot at ${describeCell(lost)} cannot be reached from the start`);
  return populateLayout(layout, settings, context, spendOnCells);
}
