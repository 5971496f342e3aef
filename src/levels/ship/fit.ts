// Finding a place for one more room, wall to wall with those that have theirs.
import type { Point } from "../../core/point.ts";
import { middleOf, type Rect } from "../cells.ts";
import { type Room, squareOf } from "../draft.ts";
import type { Plan } from "../prefab.ts";
import type { Choice } from "./choose.ts";
import { DeadEnd } from "./design.ts";

export interface Cabin extends Room, Choice {}

/** The cells that two rectangles share. Its width or height is not positive if there are none. */
function overlapOf(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.min(a.y + a.height, b.y + b.height) - y };
}

function collide(a: Rect, b: Rect): boolean {
  const { width, height } = overlapOf(a, b);
  return width > 1 && height > 1;
}

/** The cells of their shared wall where both rooms allow a door. */
export function doorwaysBetween(a: Room, b: Room): Point[] {
  const shared = overlapOf(a, b);
  const found: Point[] = [];
  for (let y = shared.y; y < shared.y + shared.height; y++) {
    for (let x = shared.x; x < shared.x + shared.width; x++) {
      if (squareOf(a, { x, y })?.doorway && squareOf(b, { x, y })?.doorway) found.push({ x, y });
    }
  }
  return found;
}

/** Every way that a plan can share at least three cells of wall with a room. */
function placesBeside(room: Rect, { width, height }: Plan): Rect[] {
  const places: Rect[] = [];
  for (let x = room.x - width + 3; x <= room.x + room.width - 3; x++) {
    places.push({ x, y: room.y - height + 1, width, height }, { x, y: room.y + room.height - 1, width, height });
  }
  for (let y = room.y - height + 3; y <= room.y + room.height - 3; y++) {
    places.push({ x: room.x - width + 1, y, width, height }, { x: room.x + room.width - 1, y, width, height });
  }
  return places;
}

export interface Wish {
  /** The ways it may lie. The earlier wins a tie. */
  readonly plans: readonly Plan[];
  /** It must have a door to one of these. */
  readonly anchors: readonly Cabin[];
  /** In metres from where it would best be. Infinite where it may not be. */
  cost(place: Rect, middle: Point): number;
}

/** How many metres out of its way a room goes to meet one more neighbour, and so close a loop. */
const LOOP_WORTH = 7;
const MOST_LOOPS = 2;

/** The best place, or nothing if there is none. */
export function findPlace(choice: Choice, placed: readonly Cabin[], { plans, anchors, cost }: Wish): Cabin | undefined {
  let best: Cabin | undefined;
  let bestCost = Infinity;
  for (const plan of plans) {
    for (const anchor of anchors) {
      for (const place of placesBeside(anchor, plan)) {
        const plainCost = cost(place, middleOf(place));
        if (plainCost - LOOP_WORTH * MOST_LOOPS >= bestCost || placed.some((other) => collide(place, other))) continue;
        const { tag, prefab, at, lock } = choice;
        const cabin = { x: place.x, y: place.y, width: plan.width, height: plan.height, plan, tag, prefab, at, lock };
        const neighbours = anchors.filter((other) => doorwaysBetween(cabin, other).length > 0).length;
        const total = plainCost - LOOP_WORTH * Math.min(MOST_LOOPS, neighbours - 1);
        if (neighbours > 0 && total < bestCost) [best, bestCost] = [cabin, total];
      }
    }
  }
  return best;
}

export function noPlaceFor({ prefab }: Choice): never {
  throw new DeadEnd(`the doors of ${prefab.id} meet no others`);
}
