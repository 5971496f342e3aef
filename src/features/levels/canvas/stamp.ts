// Copies a room's map onto a canvas, and cuts doors where its `+` cells lead somewhere.

import {
  cellAt,
  cellsIn,
  contains,
  DIRECTIONS,
  grown,
  indexIn,
  middleOf,
  plus,
  type Rect,
} from "../../../engine/core/cell-geometry.ts";
import { minBy } from "../../../engine/core/order.ts";
import { distance, onTier, type Point, type TieredPoint } from "../../../engine/core/point.ts";
import { agents } from "../../../engine/runtime/content.ts";
import { lock } from "../../locks/index.ts";
import type { LevelLayout } from "../generation/level-layout.ts";
import type { Prefab, PrefabGrid } from "../generation/prefab.ts";
import { type Canvas, type CanvasFloor, type CanvasRoom, CellMark } from "./canvas.ts";

/** A prefab's grid, turned clockwise by a number of degrees to the nearest quarter. */
export function turnedPlan({ orientations }: Prefab, degrees: number): PrefabGrid {
  return orientations[2 * (((Math.round(degrees / 90) % 4) + 4) % 4)] as PrefabGrid;
}

/**
 * Whether a room lies within the level, covers nothing that was placed, and is `apart` cells from every stamped room.
 * With 0, rooms may share a wall.
 */
export function roomFits(canvas: Canvas, rect: Rect & TieredPoint, apart: number): boolean {
  if (!canvas.holds(rect)) return false;
  const floor = canvas.floor(rect.tier);
  const kept = grown(rect, apart > 0 ? Math.ceil(apart) : -1);
  canvas.spendOnCells(kept.width * kept.height + rect.width * rect.height);
  return (
    cellsIn(kept).every((cell) => !floor.hasMark(indexIn(floor, cell), CellMark.stamped)) &&
    cellsIn(rect).every((cell) => !floor.hasMark(indexIn(floor, cell), CellMark.taken))
  );
}

/** `corner` is the north-west cell. Returns the walkable cell that is nearest to the room's middle. */
export function stampRoom(
  canvas: Canvas,
  prefab: Prefab,
  plan: PrefabGrid,
  corner: TieredPoint,
  values: Pick<CanvasRoom, "id" | "components" | "door">,
): TieredPoint {
  const { tiles, agents: standard } = canvas.kit;
  const floor = canvas.floor(corner.tier);
  const lamp = prefab.lamp ?? standard.lamp;
  const cellOf = (index: number) => onTier(plus(corner, cellAt(plan, index)), corner.tier);
  canvas.budget.spend(plan.squares.length);
  canvas.addRoom({ ...corner, ...values, width: plan.width, height: plan.height, prefab: prefab.id });
  for (const [square, symbol] of plan.squares.entries()) {
    const index = indexIn(floor, cellOf(square));
    // In a wall that two rooms share, a door may go only where both have a `+`.
    const allowsDoor = !floor.hasMark(index, CellMark.stamped) || floor.hasMark(index, CellMark.doorway);
    floor.marks[index] = CellMark.stamped | (symbol.doorway && allowsDoor ? CellMark.doorway : 0);
    floor.tiles[index] = canvas.tile(symbol.tile ?? (symbol.wall ? tiles.wall : tiles.floor));
    canvas.placeSymbol(cellOf(square), symbol, lamp);
  }
  const open = plan.squares.flatMap(({ open }, square) => (open ? [square] : []));
  const middle = cellOf(minBy(open, (square) => distance(cellAt(plan, square), middleOf(plan))) as number);
  if (!prefab.lit) canvas.placeSymbol(middle, { lamp: true }, lamp);
  return middle;
}

/** The middle of each run of `+` cells that can be passed on both sides. */
function doorCellsOn(floor: CanvasFloor): (TieredPoint & { facing: number })[] {
  const doorways = [...floor.marks.keys()].filter((index) => floor.hasMark(index, CellMark.doorway));
  return DIRECTIONS.slice(0, 2).flatMap((through) => {
    const along = { x: through.y, y: through.x };
    const isWall = (cell: Point) => !floor.isPassable(indexIn(floor, cell));
    const isDoorway = (cell: Point) => floor.hasMark(indexIn(floor, cell), CellMark.doorway);
    const leadsThrough = (cell: Point) => {
      const sides = [plus(cell, through), plus(cell, through, -1)];
      return isDoorway(cell) && !sides.some(isWall) && !sides.every(isDoorway);
    };
    return doorways.flatMap((index) => {
      const first = floor.cellAt(index);
      if (!leadsThrough(first) || leadsThrough(plus(first, along, -1))) return [];
      let length = 1;
      while (leadsThrough(plus(first, along, length))) length++;
      return [{ ...onTier(plus(first, along, length >> 1), floor.tier), facing: through.facing }];
    });
  });
}

/** Opens the doorways that lead somewhere. Each gets its room's door, or else `usualDoor`, or else is left as a gap. */
export function cutDoors(
  canvas: Canvas,
  rooms: readonly CanvasRoom[],
  usualDoor: string | undefined,
): LevelLayout["doors"] {
  const lockOf = (agent: string | undefined) => agent && canvas.content.get(agents, agent).components.get(lock);
  return [...canvas.floors.values()].flatMap((floor) =>
    doorCellsOn(floor).flatMap((cell) => {
      const index = indexIn(floor, cell);
      floor.tiles[index] = canvas.tile(canvas.kit.tiles.floor);
      const joined = rooms.filter((room) => room.tier === cell.tier && contains(room, cell));
      const own = joined.flatMap(({ door }) => door ?? []);
      const agent = own.find(lockOf) ?? own[0] ?? usualDoor;
      if (agent === undefined || floor.hasMark(index, CellMark.taken)) return [];
      floor.addMark(index, CellMark.taken);
      const [first = 0, second = first] = joined.map((room) => rooms.indexOf(room));
      return [{ ...cell, agent, key: undefined, between: [first, second] as const }];
    }),
  );
}
