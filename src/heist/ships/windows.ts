import { cellAt, contains, plus } from "../../engine/core/cell-geometry.ts";
import type { Point } from "../../engine/core/point.ts";
import type { LevelDraft } from "../../features/levels/generation/level-draft.ts";
import type { ShipRoom } from "./fit-room.ts";
import type { ShipDesign } from "./settings.ts";

const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

/** Turns each wall that touches no floor into hull plating. This rounds off a room whose map has filled corners. */
export function trimWalls(draft: LevelDraft, { tiles, hull }: ShipDesign): void {
  for (const [index, tile] of draft.tiles.entries()) {
    if (tile !== tiles.wall) continue;
    const cell = cellAt(draft, index);
    if (!AROUND.some((step) => draft.isFloor(plus(cell, step)))) draft.paint(cell, hull.plating);
  }
}

/** The first wall on the way in from an edge of the draft, if there is floor directly behind it. */
function outerWall(draft: LevelDraft, edge: Point, inwards: Point, wall: string): Point | undefined {
  for (let cell = edge; draft.tileAt(cell) !== undefined && !draft.isFloor(cell); cell = plus(cell, inwards)) {
    if (draft.tileAt(cell) === wall) return draft.isFloor(plus(cell, inwards)) ? cell : undefined;
  }
  return undefined;
}

/** Cuts pairs of windows along both sides, and a continuous window across the nose. Locked rooms get none. */
export function cutWindows(draft: LevelDraft, rooms: readonly ShipRoom[], { tiles, hull }: ShipDesign): void {
  const glaze = (edge: Point, inwards: Point, allows: (room: ShipRoom) => boolean) => {
    const wall = outerWall(draft, edge, inwards, tiles.wall);
    if (!wall) return;
    const owners = rooms.filter((room) => contains(room, wall));
    if (owners.every((room) => !room.lock && allows(room))) draft.paint(wall, hull.window);
  };
  for (let x = 0; x < draft.width; x++) {
    if (x % 4 > 1) continue;
    glaze({ x, y: 0 }, { x: 0, y: 1 }, () => true);
    glaze({ x, y: draft.height - 1 }, { x: 0, y: -1 }, () => true);
  }
  for (let y = 0; y < draft.height; y++) glaze({ x: draft.width - 1, y }, { x: -1, y: 0 }, ({ at }) => at === "fore");
}
