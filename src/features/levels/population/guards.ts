// Places guards and patrol points.

import type { Rect } from "../../../engine/core/cell-geometry.ts";
import { minBy } from "../../../engine/core/order.ts";
import { clamp, distance, type Point } from "../../../engine/core/point.ts";
import type { Random } from "../../../engine/core/random.ts";
import { GenerationFailed } from "../generation/generation-failed.ts";
import { cellsOf, type LevelDraft, prefabCellOf } from "../generation/level-draft.ts";
import type { Population } from "./settings.ts";
import { clearFloor, isUnlocked, type Zone } from "./zone.ts";

export function markPatrol(draft: LevelDraft, cell: Point, agent: string): void {
  draft.place(cell, { role: "patrol", isMarker: true, source: { agent } });
}

/** A second patrol point any nearer to the first would only make a guard shuffle to and fro. */
const MIN_PATROL_METRES = 4;

export function markPatrols(zones: readonly Zone[], agent: string, random: Random): void {
  for (const zone of zones.filter(({ arrival }) => !arrival)) {
    const clear = clearFloor(zone);
    const first = random.pick(clear.length > 0 ? clear : cellsOf(zone.area, ({ open }) => open)) as Point;
    const second = minBy(clear, (cell) => -distance(cell, first));
    const points = second && distance(first, second) >= MIN_PATROL_METRES ? [first, second] : [first];
    for (const cell of points) markPatrol(zone.draft, cell, agent);
  }
}

/** The distance from the centre of a cell to the nearest edge of a rectangle. */
function metresFrom({ x, y, width, height }: Rect, cell: Point): number {
  return distance(cell, { x: clamp(cell.x, x - 0.5, x + width - 0.5), y: clamp(cell.y, y - 0.5, y + height - 0.5) });
}

/**
 * Every zone gets one guard before any zone gets two. No guard is put in a locked room, from which it could not patrol.
 */
export function postGuards(zones: readonly Zone[], guards: NonNullable<Population["guards"]>, random: Random): void {
  const entrances = zones.filter(({ arrival }) => arrival);
  const posts = random.shuffled(zones.filter(isUnlocked)).flatMap((zone) => {
    const { draft, area, isInferred } = zone;
    const isFar = (cell: Point) =>
      entrances.every((other) => other.draft !== draft || metresFrom(other.arrival as Rect, cell) > guards.distance);
    const marked = draft.freeCellsIn(area).filter((cell) => prefabCellOf(area, cell)?.spot === "guard" && isFar(cell));
    const plain = clearFloor(zone).filter((cell) => !prefabCellOf(area, cell)?.spot && isFar(cell));
    // Open ground has many more zones than guards, so its marked spots would seldom be used if they waited their turn.
    const turnOf = (index: number) => (isInferred && index < marked.length ? -1 : index);
    return [...marked, ...random.shuffled(plain)].map((cell, index) => ({ zone, cell, turn: turnOf(index) }));
  });
  if (posts.length < guards.count) {
    throw new GenerationFailed(`there is no room for ${guards.count} guards ${guards.distance} m from the entrance`);
  }
  for (const { zone, cell } of posts.sort((a, b) => a.turn - b.turn).slice(0, guards.count)) {
    const facing = prefabCellOf(zone.area, cell)?.facing ?? 0;
    zone.draft.place(cell, { role: "guard", stream: "spawns", source: { table: guards.table }, facing });
  }
}
