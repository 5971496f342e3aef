// Places a ship's keys, patrol points and guards.

import { DIRECTIONS, indexIn, plus, type Rect } from "../../engine/core/cell-geometry.ts";
import { minBy } from "../../engine/core/order.ts";
import { clamp, distance, type Point } from "../../engine/core/point.ts";
import type { Random } from "../../engine/core/random.ts";
import { GenerationFailed } from "../../features/levels/generation/generation-failed.ts";
import { cellsOf, type LevelDraft, prefabCellOf } from "../../features/levels/generation/level-draft.ts";
import { stepsFrom } from "../../features/levels/generation/winnable.ts";
import type { ShipRoom } from "./fit-room.ts";
import type { ShipDesign } from "./settings.ts";

/** The free floor cells that have walkable floor on every side, where an object is easy to see and to reach. */
function clearFloor(draft: LevelDraft, room: ShipRoom): Point[] {
  const isClear = (cell: Point) => DIRECTIONS.every((step) => prefabCellOf(room, plus(cell, step))?.open);
  return draft.freeCellsIn(room).filter((cell) => prefabCellOf(room, cell)?.spot !== "prize" && isClear(cell));
}

function unlocked(rooms: readonly ShipRoom[]): ShipRoom[] {
  return rooms.filter(({ lock, at }) => !lock && at !== "entrance");
}

export function hideKeys(draft: LevelDraft, rooms: readonly ShipRoom[], design: ShipDesign, random: Random): void {
  const fromStart = stepsFrom(draft, draft.starts, new Set());
  const hosts = random.shuffled(unlocked(rooms));
  for (const key of new Set(draft.doors.flatMap((door) => door.key ?? []))) {
    const locks = draft.doors.filter((door) => door.key === key);
    const fromLock = stepsFrom(draft, locks, new Set());
    const isFar = (cell: Point) =>
      [fromStart, fromLock].every((steps) => (steps[indexIn(draft, cell)] ?? -1) >= design.key_distance);
    const host = hosts.find((room) => clearFloor(draft, room).some(isFar));
    const cell = host && random.pick(clearFloor(draft, host).filter(isFar));
    if (!cell)
      throw new GenerationFailed(`no floor is ${design.key_distance} m from both the entrance and the lock of ${key}`);
    draft.place(cell, { role: "key", source: { agent: key } });
    // The next key goes in a different room if possible.
    hosts.push(...hosts.splice(hosts.indexOf(host), 1));
  }
}

export function markPatrol(draft: LevelDraft, cell: Point, agent: string): void {
  draft.place(cell, { role: "patrol", isMarker: true, source: { agent } });
}

/** A second patrol point any nearer to the first would only make a guard shuffle to and fro. */
const MIN_PATROL_METRES = 4;

export function markPatrols(draft: LevelDraft, rooms: readonly ShipRoom[], agent: string, random: Random): void {
  for (const room of rooms.filter(({ at }) => at !== "entrance")) {
    const clear = clearFloor(draft, room);
    const first = random.pick(clear.length > 0 ? clear : cellsOf(room, ({ open }) => open)) as Point;
    const second = minBy(clear, (cell) => -distance(cell, first));
    const points = second && distance(first, second) >= MIN_PATROL_METRES ? [first, second] : [first];
    for (const cell of points) markPatrol(draft, cell, agent);
  }
}

/** The distance from the centre of a cell to the nearest edge of a rectangle. */
function metresFrom({ x, y, width, height }: Rect, cell: Point): number {
  return distance(cell, { x: clamp(cell.x, x - 0.5, x + width - 0.5), y: clamp(cell.y, y - 0.5, y + height - 0.5) });
}

/**
 * Every room gets one guard before any room gets two. No guard is put in a locked room, from which it could not patrol.
 */
export function postGuards(
  draft: LevelDraft,
  rooms: readonly ShipRoom[],
  { guards }: ShipDesign,
  random: Random,
): void {
  if (!guards) return;
  const entrances = rooms.filter(({ at }) => at === "entrance");
  const isFar = (cell: Point) => entrances.every((entrance) => metresFrom(entrance, cell) > guards.distance);
  const posts = random.shuffled(unlocked(rooms)).flatMap((room) => {
    const marked = draft.freeCellsIn(room).filter((cell) => prefabCellOf(room, cell)?.spot === "guard");
    const plain = clearFloor(draft, room).filter((cell) => !prefabCellOf(room, cell)?.spot);
    const cells = [...marked.filter(isFar), ...random.shuffled(plain.filter(isFar))];
    return cells.map((cell, turn) => ({ cell, turn, facing: prefabCellOf(room, cell)?.facing ?? 0 }));
  });
  if (posts.length < guards.count) {
    throw new GenerationFailed(`there is no room for ${guards.count} guards ${guards.distance} m from the entrance`);
  }
  for (const { cell, facing } of posts.sort((a, b) => a.turn - b.turn).slice(0, guards.count)) {
    draft.place(cell, { role: "guard", stream: "spawns", source: { table: guards.table }, facing });
  }
}
