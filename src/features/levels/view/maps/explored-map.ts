import {
  cellAt,
  cellsIn,
  contains,
  DIRECTIONS,
  grown,
  indexIn,
  plus,
  type Rect,
  type Size,
} from "../../../../engine/core/cell-geometry.ts";
import { cellUnder, onTier, type Point } from "../../../../engine/core/point.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import type { World } from "../../../../engine/runtime/world.ts";
import { gridOf } from "../../../../engine/space/cells.ts";
import { CellFlag, type Grid } from "../../../../engine/space/grid.ts";
import { obstacle } from "../../../../engine/space/obstacle.ts";
import { livePositionOf } from "../../../../engine/space/position.ts";
import { stairFlights } from "../../../../engine/space/stair-flights.ts";
import { sun } from "../../../light/index.ts";
import { look } from "../../../looks/look.ts";
import { room, roomAt, tierOfRoom } from "../../../rooms/room.ts";
import { separateSight } from "../../../senses/shared-sight.ts";
import { tiles } from "../../../terrain/tiles.ts";
import { exploredBlocksOf, exploredGround, isExplored, rectOfBlock } from "../../explored-ground.ts";
import { hasMap, rooms } from "../../prefabs.ts";
import { site } from "../../site.ts";

/** One cell of the map. Everything unexplored has the kind `hull`. */
export interface MapCell {
  readonly kind: "space" | "hull" | "wall" | "window" | "floor" | "door" | "furniture" | "land" | "stairs";
  /** The colour of a window, a floor or land. */
  readonly color: number;
}

/** The cells of one floor, as a map draws them. */
export interface FloorPlan {
  /** The bounding box of every cell that is not empty space. */
  readonly bounds: Rect;
  /** `x` and `y` must be integers. */
  mapCellAt(x: number, y: number): MapCell;
}

export const SPACE: MapCell = { kind: "space", color: 0 };
const HULL: MapCell = { kind: "hull", color: 0 };
const STAIRS: MapCell = { kind: "stairs", color: 0 };
const WALL: MapCell = { kind: "wall", color: 0 };

/** The bounding box of the cells that are not empty space. The cells are given row by row. */
export function boundsOfCells(size: Size, cells: readonly MapCell[]): Rect {
  let [left, top, right, bottom] = [size.width, size.height, 0, 0];
  for (const [index, mapCell] of cells.entries()) {
    if (mapCell === SPACE) continue;
    const { x, y } = cellAt(size, index);
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: Math.max(1, right - left + 1), height: Math.max(1, bottom - top + 1) };
}

/**
 * The doors and opaque furniture, by cell index. Only fixed agents count, because a movable one would reveal whoever
 * moves it.
 */
function fixturesIn(world: World, grid: Grid, tier: number): Map<number, MapCell["kind"]> {
  const fixtures = new Map<number, MapCell["kind"]>();
  for (const agent of world.having(obstacle)) {
    const { gate, opaque } = agent.need(obstacle).settings;
    const at = !agent.holder && agent.get(look)?.settings.fixed && livePositionOf(agent);
    if (!at || at.tier !== tier || !(gate || opaque)) continue;
    fixtures.set(indexIn(grid, cellUnder(at)), gate ? "door" : "furniture");
  }
  return fixtures;
}

/**
 * The model behind both maps: what the crew has explored of one floor, cell by cell. It watches the grid, and lists the
 * changes that alter the map's image.
 */
export class ExploredMap implements FloorPlan {
  /** The rooms that are shown: all of them, in a level where none has been found although the crew arrived in one. */
  rooms: readonly Agent[] = [];
  bounds: Rect = { x: 0, y: 0, width: 1, height: 1 };
  /** The index of each cell that has changed since the first update, in order. */
  readonly changes: number[] = [];
  readonly stop: () => void;
  readonly grid: Grid;
  private readonly cells: MapCell[];
  private readonly stale = new Set<number>();
  private showsAll: boolean | undefined;
  /** The open ground that has been seen, or undefined if all of it is shown. */
  private groundBlocks: readonly number[] | undefined;

  constructor(
    readonly world: World,
    readonly tier: number,
  ) {
    const grid = gridOf(world, tier);
    this.grid = grid;
    this.cells = new Array<MapCell>(grid.width * grid.height).fill(SPACE);
    this.stop = grid.watch((edit) => {
      // A window is distinguished from hull plating by the floor beside it, so an edit affects its neighbours too.
      const cells = edit.cell ? [edit, ...DIRECTIONS.map((step) => plus(edit, step))] : [edit];
      for (const cell of cells) if (grid.contains(cell.x, cell.y)) this.stale.add(indexIn(grid, cell));
    });
  }

  cellOf(index: number): Point {
    return cellAt(this.grid, index);
  }

  mapCellAt(x: number, y: number): MapCell {
    return this.cells[indexIn(this.grid, { x, y })] ?? SPACE;
  }

  shows(at: Point): boolean {
    return this.showsAll === true || this.roomAt(at) !== undefined || this.isOutdoors(at) || this.isOpenGround(at);
  }

  update(): void {
    const all = this.world.having(room);
    // Where sight is separate, a room that appeared on the map would give away the player who found it.
    const isSeparate = this.world.root.has(separateSight);
    const found = all.filter((agent) => agent.need(room).state.found);
    const before = this.showsAll;
    const ground = this.world.root.get(exploredGround);
    const groundBlocks = ground && exploredBlocksOf(ground, this.tier);
    // A crew that arrives outside every room has yet to find one.
    const [start] = this.world.root.get(site)?.state.starts ?? [];
    const keepsNoRecord = found.length === 0 && (all.length === 0 || !start || roomAt(this.world, start) !== undefined);
    const showsAll = isSeparate || (keepsNoRecord && !ground);
    const rooms = (showsAll ? all : found).filter((agent) => tierOfRoom(agent) === this.tier);
    const isWhole = before !== showsAll || !groundBlocks !== !this.groundBlocks;
    const news = [
      ...rooms.filter((agent) => !this.rooms.includes(agent)),
      ...this.rooms.filter((agent) => !rooms.includes(agent)),
    ];
    const changed = [...news.map((agent) => agent.need(room).state), ...this.groundChangedIn(groundBlocks)];
    for (const cell of isWhole ? [] : changed.flatMap((rect) => cellsIn(rect)))
      if (this.grid.contains(cell.x, cell.y)) this.stale.add(indexIn(this.grid, cell));
    this.showsAll = showsAll;
    this.rooms = rooms;
    this.groundBlocks = groundBlocks;
    if (isWhole || this.stale.size > 0)
      this.refreshCells(isWhole ? this.cells.keys() : this.stale, before === undefined);
    this.stale.clear();
  }

  /** The blocks of ground that differ from those that are shown, each with the walls beside it. */
  private groundChangedIn(blocks: readonly number[] = []): Rect[] {
    const shown = this.groundBlocks;
    if (blocks === shown) return [];
    return blocks.flatMap((bits, index) => (bits === (shown?.[index] ?? 0) ? [] : [grown(rectOfBlock(index), 1)]));
  }

  private refreshCells(cells: Iterable<number>, isFirst: boolean): void {
    const fixtures = fixturesIn(this.world, this.grid, this.tier);
    let isReshaped = false;
    for (const index of cells) {
      const [old, mapCell] = [this.cells[index], this.read(cellAt(this.grid, index), fixtures.get(index))];
      if (mapCell.kind === old?.kind && mapCell.color === old.color) continue;
      isReshaped ||= mapCell === SPACE || old === SPACE;
      this.cells[index] = mapCell;
      if (!isFirst) this.changes.push(index);
    }
    if (isReshaped) this.bounds = boundsOfCells(this.grid, this.cells);
  }

  private read(cell: Point, fixture: MapCell["kind"] | undefined): MapCell {
    const { content } = this.world.game;
    const kind = this.grid.cellAt(cell.x, cell.y)?.kind;
    const color = kind && content.get(tiles, kind.id).mapColor;
    const isStairs = this.world.resource(stairFlights).at(onTier(cell, this.tier)) !== undefined;
    if (isStairs && this.shows(cell)) return STAIRS;
    if (!kind || color === undefined) return isStairs ? HULL : SPACE;
    if (this.isOutdoors(cell)) {
      // Only what is in the way is worth marking: a tree, but not grass.
      const growth = kind.flags === 0 ? undefined : [...content.get(tiles, kind.id).parts.values()].at(-1);
      return { kind: "land", color: growth?.mapColor ?? color };
    }
    if (!this.shows(cell)) return HULL;
    const within = this.roomAt(cell)?.need(room).state;
    if (kind.flags & CellFlag.solid) {
      if (kind.flags & CellFlag.opaque) return WALL;
      return DIRECTIONS.some((step) => this.isFloor(plus(cell, step))) ? { kind: "window", color } : HULL;
    }
    return { kind: fixture ?? "floor", color: content.all(rooms).get(within?.prefab ?? "")?.color ?? color };
  }

  private isOutdoors(at: Point): boolean {
    return this.world.root.has(sun) && !roomAt(this.world, onTier(at, this.tier));
  }

  /** Whether a cell is explored floor that lies in no walled room, such as that of a cave, or is beside such floor. */
  private isOpenGround(at: Point): boolean {
    const { content } = this.world.game;
    const isUnwalled = (cell: Point) => {
      const kind = this.grid.cellAt(cell.x, cell.y)?.kind;
      if (!kind || kind.flags & CellFlag.solid) return false;
      if (this.groundBlocks && !isExplored(this.groundBlocks, cellUnder(cell))) return false;
      const within = roomAt(this.world, onTier(cell, this.tier))?.need(room).state;
      const definition = content.all(rooms).get(within?.prefab ?? "");
      return !within || (definition !== undefined && !hasMap(definition));
    };
    return isUnwalled(at) || DIRECTIONS.some((step) => isUnwalled(plus(at, step)));
  }

  private isFloor(cell: Point): boolean {
    const kind = this.grid.cellAt(cell.x, cell.y)?.kind;
    return kind !== undefined && !(kind.flags & CellFlag.solid) && this.shows(cell);
  }

  private roomAt(at: Point): Agent | undefined {
    return this.rooms.find((agent) => contains(agent.need(room).state, at));
  }
}
