// Finds a place for one more room, sharing a wall with the rooms that have been placed.

import { middleOf, type Rect } from "../../engine/core/cell-geometry.ts";
import type { Point } from "../../engine/core/point.ts";
import { GenerationFailed } from "../../features/levels/generation/generation-failed.ts";
import type { PlacedRoom } from "../../features/levels/generation/level-draft.ts";
import type { PrefabGrid } from "../../features/levels/generation/prefab.ts";
import type { RoomChoice } from "./choose-rooms.ts";

export interface ShipRoom extends PlacedRoom, RoomChoice {}

/** The number of columns that two rectangles share. It is zero or negative if they share none. */
function sharedColumns(a: Rect, b: Rect): number {
  return Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
}

function sharedRows(a: Rect, b: Rect): number {
  return Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
}

function hasDoorway({ x: west, y: north, width, plan }: PlacedRoom, x: number, y: number): boolean {
  return plan.squares[(y - north) * width + x - west]?.doorway === true;
}

/** The cells of two rooms' shared wall where both allow a door. */
export function doorwaysBetween(a: PlacedRoom, b: PlacedRoom): Point[] {
  const found: Point[] = [];
  const west = Math.max(a.x, b.x);
  const north = Math.max(a.y, b.y);
  const east = west + sharedColumns(a, b);
  for (let y = north, south = north + sharedRows(a, b); y < south; y++) {
    for (let x = west; x < east; x++) if (hasDoorway(a, x, y) && hasDoorway(b, x, y)) found.push({ x, y });
  }
  return found;
}

/** Every position at which a prefab grid shares at least three cells of wall with a room. */
function placesBeside(room: Rect, { width, height }: PrefabGrid): Point[] {
  const places: Point[] = [];
  for (let x = room.x - width + 3; x <= room.x + room.width - 3; x++) {
    places.push({ x, y: room.y - height + 1 }, { x, y: room.y + room.height - 1 });
  }
  for (let y = room.y - height + 3; y <= room.y + room.height - 3; y++) {
    places.push({ x: room.x - width + 1, y }, { x: room.x + room.width - 1, y });
  }
  return places;
}

export interface RoomPlacementOptions {
  /** The orientations to try. An earlier one wins a tie. */
  readonly plans: readonly PrefabGrid[];
  /** The room must have a doorway to one of these rooms. */
  readonly anchors: readonly ShipRoom[];
  /** The distance in metres from the room's ideal position, or infinity where the room may not go. */
  cost(place: Rect, middle: Point): number;
}

/** How many metres from its ideal position a room will move to meet one more neighbour, and so close a loop. */
const LOOP_BONUS_METRES = 10;
const MAX_LOOPS = 2;

/** Every `ShipRoom` is created here, so that all have the same object layout in memory, which keeps the search fast. */
export function shipRoomAt({ tag, prefab, at, lock }: RoomChoice, plan: PrefabGrid, { x, y }: Point): ShipRoom {
  return { x, y, width: plan.width, height: plan.height, plan, tag, prefab, at, lock };
}

/** Returns the room at its best position, or undefined if it fits nowhere. */
export function findPlace(
  choice: RoomChoice,
  placed: readonly ShipRoom[],
  { plans, anchors, cost }: RoomPlacementOptions,
): ShipRoom | undefined {
  let best: ShipRoom | undefined;
  let bestCost = Infinity;
  for (const plan of plans) {
    for (const anchor of anchors) {
      const near = placed.filter(
        (other) => sharedColumns(anchor, other) > -plan.width && sharedRows(anchor, other) > -plan.height,
      );
      const nearAnchors = near.filter((other) => anchors.includes(other));
      for (const place of placesBeside(anchor, plan)) {
        const room = shipRoomAt(choice, plan, place);
        if (near.some((other) => sharedColumns(room, other) > 1 && sharedRows(room, other) > 1)) continue;
        const plainCost = cost(room, middleOf(room));
        if (plainCost - LOOP_BONUS_METRES * MAX_LOOPS >= bestCost) continue;
        const neighbours = nearAnchors.filter((other) => doorwaysBetween(room, other).length > 0).length;
        const total = plainCost - LOOP_BONUS_METRES * Math.min(MAX_LOOPS, neighbours - 1);
        if (neighbours > 0 && total < bestCost) [best, bestCost] = [room, total];
      }
    }
  }
  return best;
}

export function noPlaceFor({ prefab }: RoomChoice): never {
  throw new GenerationFailed(`the doors of ${prefab.id} meet no others`);
}
