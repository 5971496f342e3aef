// Divides the reachable floor of a finished layout into zones, whichever generator made it.

import { cellAt, cellsIn, DIRECTIONS, indexIn, plus, type Rect } from "../../../engine/core/cell-geometry.ts";
import { cellUnder, distance, onTier, type Point, type TieredPoint } from "../../../engine/core/point.ts";
import type { Content } from "../../../engine/runtime/content.ts";
import { tileKinds } from "../../../engine/space/cells.ts";
import { CellFlag } from "../../../engine/space/grid.ts";
import type { LayoutWalk } from "../generation/layout-walk.ts";
import { LevelDraft, type MappedArea } from "../generation/level-draft.ts";
import type { LayoutFloor, LevelLayout } from "../generation/level-layout.ts";
import type { PrefabCell } from "../generation/prefab.ts";
import { rooms } from "../prefabs.ts";
import type { Zone } from "./zone.ts";

/** Open ground is divided into squares of this size, which is about that of a ship's room. */
const SECTOR_METRES = 12;
/** A room that is longer than this is divided as open ground is. */
const MAX_UNDIVIDED_METRES = 20;
/** On open ground, the entrance is the floor within this distance of the start. */
const ENTRANCE_METRES = 4;
/** A smaller piece of open ground is left empty, unless it has a spot. */
const MIN_SECTOR_CELLS = 6;

/** A draft that is made from a layout only tells plain walls from all other tiles, and is never furnished. */
const SKETCH_KIT = {
  tiles: { space: "", floor: "floor", wall: "wall" },
  agents: { room: "", lamp: "", exit: undefined },
};

function sketchOf(content: Content, layout: LevelLayout, { tier, tiles }: LayoutFloor, walk: LayoutWalk): LevelDraft {
  const draft = new LevelDraft(SKETCH_KIT, layout, []);
  const plainWall = CellFlag.solid | CellFlag.opaque;
  const walls = new Set(
    [...new Set(tiles)].filter((id) => (content.get(tileKinds, id).flags & plainWall) === plainWall),
  );
  for (const [index, id] of tiles.entries()) if (walls.has(id)) draft.tiles[index] = SKETCH_KIT.tiles.wall;
  const taken = [...layout.placements.filter(({ role, isMarker }) => role !== "lamp" && !isMarker), ...layout.starts];
  for (const cell of [...taken, ...walk.fixedCells]) if (cell.tier === tier) draft.reserve(cellUnder(cell));
  for (const { x, y } of walk.gates.filter((gate) => gate.tier === tier))
    draft.addDoor({ x, y, facing: 0, agent: "", key: undefined, between: [0, 0] });
  return draft;
}

function areaOf(draft: LevelDraft, cells: readonly Point[], spotAt: (cell: Point) => string | undefined): MappedArea {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const size = { width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
  const squares = new Array<PrefabCell>(size.width * size.height).fill({ open: false, facing: 0 });
  for (const cell of cells) {
    const away = DIRECTIONS.find((step) => draft.tileAt(plus(cell, step, -1)) === SKETCH_KIT.tiles.wall);
    const facing = away?.facing ?? 90 * ((cell.x + cell.y) % 4);
    squares[indexIn(size, plus(cell, { x, y }, -1))] = { open: true, facing, spot: spotAt(cell) };
    draft.paintFloor(cell, SKETCH_KIT.tiles.floor);
  }
  return { x, y, ...size, plan: { ...size, squares } };
}

interface CellGroup {
  readonly room: LevelLayout["rooms"][number] | undefined;
  readonly isLocked: boolean;
  readonly arrival: Rect | undefined;
  readonly cells: Point[];
}

function groupCells(layout: LevelLayout, tier: number, walk: LayoutWalk): CellGroup[] {
  const roomOf = new Int32Array(layout.width * layout.height).fill(-1);
  // Where rooms overlap, the first one counts.
  for (const [number, room] of [...layout.rooms.entries()].reverse())
    if (room.tier === tier) for (const cell of cellsIn(room)) roomOf[indexIn(layout, cell)] = number;
  const start = walk.start.tier === tier ? walk.start : undefined;
  const groups = new Map<string, CellGroup>();
  for (const [index, number] of roomOf.entries()) {
    const cell: TieredPoint = onTier(cellAt(layout, index), tier);
    if (!walk.reaches(cell)) continue;
    const room = layout.rooms[number];
    const hasStart = start !== undefined && roomOf[indexIn(layout, start)] === number;
    const isWhole =
      room && Math.max(room.width, room.height) <= MAX_UNDIVIDED_METRES && !(hasStart && layout.rooms.length === 1);
    const isLocked = walk.needsKey(cell);
    const isEntrance = hasStart && !isLocked && (isWhole || distance(cell, start) <= ENTRANCE_METRES);
    const sector =
      isWhole || isEntrance ? "" : `${Math.floor(cell.x / SECTOR_METRES)} ${Math.floor(cell.y / SECTOR_METRES)}`;
    const key = `${number} ${isLocked} ${sector}`;
    if (!groups.has(key)) {
      const arrival = isEntrance ? (isWhole ? room : { ...start, width: 1, height: 1 }) : undefined;
      groups.set(key, { room, isLocked, arrival, cells: [] });
    }
    groups.get(key)?.cells.push(cell);
  }
  return [...groups.values()];
}

/** Returns the zones of all floors, and the tier of each zone's draft. */
export function inferZones(
  content: Content,
  layout: LevelLayout,
  walk: LayoutWalk,
): { zones: Zone[]; tiers: Map<LevelDraft, number> } {
  const tiers = new Map<LevelDraft, number>();
  const zones = layout.floors.flatMap((floor) => {
    const draft = sketchOf(content, layout, floor, walk);
    tiers.set(draft, floor.tier);
    const marked = (layout.spots ?? []).filter(({ tier }) => tier === floor.tier);
    const spots = new Map(marked.map((spot) => [indexIn(layout, spot), spot.kind]));
    const spotAt = (cell: Point) => spots.get(indexIn(layout, cell));
    return groupCells(layout, floor.tier, walk)
      .filter(({ room, arrival, cells }) => room || arrival || cells.length >= MIN_SECTOR_CELLS || cells.some(spotAt))
      .map(({ room, cells, ...rest }): Zone => {
        const tags = room ? content.get(rooms, room.prefab).tags : [];
        return { ...rest, draft, tags, area: areaOf(draft, cells, spotAt), isInferred: true };
      });
  });
  return { zones, tiers };
}
