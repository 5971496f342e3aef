import { cellAt, indexIn, middleOf, plus, type Rect, type Size } from "../../../engine/core/cell-geometry.ts";
import { minBy } from "../../../engine/core/order.ts";
import { distance, type Point } from "../../../engine/core/point.ts";
import type { Random } from "../../../engine/core/random.ts";
import type { LevelKit } from "../kit.ts";
import type { LayoutDoor, Placement } from "./level-layout.ts";
import { type Prefab, type PrefabCell, type PrefabGrid, prefabCellAt } from "./prefab.ts";

/** How many cells of the entrance are kept clear for the crew. A larger crew also stands between them. */
const START_CELLS = 6;

/** A rectangle of a level, with a description of each of its cells. */
export interface MappedArea extends Rect {
  readonly plan: PrefabGrid;
}

/** A prefab with a chosen orientation and position. */
export interface PlacedRoom extends MappedArea {
  readonly prefab: Prefab;
  /** The tag that the room was chosen for. */
  readonly tag: string;
}

export function roomAtOrigin(prefab: Prefab, plan: PrefabGrid): PlacedRoom {
  return { x: 0, y: 0, width: plan.width, height: plan.height, prefab, plan, tag: "" };
}

export function prefabCellOf(room: MappedArea, cell: Point): PrefabCell | undefined {
  return prefabCellAt(room.plan, plus(cell, room, -1));
}

export function cellsOf(room: MappedArea, where: (square: PrefabCell) => unknown): Point[] {
  const cells: Point[] = [];
  for (const [index, square] of room.plan.squares.entries()) {
    if (where(square)) cells.push(plus(room, cellAt(room, index)));
  }
  return cells;
}

/**
 * The mutable working copy of a level, or of one part of it such as a deck, while a generator fills in its tiles, doors
 * and placements.
 */
export class LevelDraft implements Size {
  readonly width: number;
  readonly height: number;
  readonly tiles: string[];
  readonly doors: LayoutDoor[] = [];
  readonly placements: Placement[] = [];
  readonly starts: Point[] = [];
  /** For each cell, whether it is walkable floor, in a room or under a door. */
  readonly floor: boolean[];
  private readonly reserved = new Set<number>();

  constructor(
    readonly kit: LevelKit,
    { width, height }: Size,
    readonly rooms: readonly PlacedRoom[],
  ) {
    this.width = width;
    this.height = height;
    this.tiles = new Array(width * height).fill(kit.tiles.space);
    this.floor = new Array(width * height).fill(false);
    for (const room of rooms) {
      for (const [index, { wall, tile }] of room.plan.squares.entries()) {
        const cell = plus(room, cellAt(room, index));
        this.paint(cell, tile ?? (wall ? kit.tiles.wall : kit.tiles.floor));
        this.floor[indexIn(this, cell)] = !wall;
      }
    }
  }

  tileAt(cell: Point): string | undefined {
    return this.tiles[indexIn(this, cell)];
  }

  isFloor(cell: Point): boolean {
    return this.floor[indexIn(this, cell)] ?? false;
  }

  paint(cell: Point, tile: string): void {
    const index = indexIn(this, cell);
    if (index >= 0) this.tiles[index] = tile;
  }

  /** Whether a cell is floor that holds nothing and is not reserved. */
  isFree(cell: Point): boolean {
    return this.isFloor(cell) && !this.reserved.has(indexIn(this, cell));
  }

  /** Paints a cell and marks it as floor. `paintNonFloor` does the opposite. */
  paintFloor(cell: Point, tile: string): void {
    this.paint(cell, tile);
    if (indexIn(this, cell) >= 0) this.floor[indexIn(this, cell)] = true;
  }

  paintNonFloor(cell: Point, tile: string): void {
    this.paint(cell, tile);
    if (indexIn(this, cell) >= 0) this.floor[indexIn(this, cell)] = false;
  }

  /** Keeps anything from being placed on a cell. */
  reserve(cell: Point): void {
    this.reserved.add(indexIn(this, cell));
  }

  addDoor(door: LayoutDoor): void {
    this.paintFloor(door, this.kit.tiles.floor);
    this.reserve(door);
    this.doors.push(door);
  }

  place(cell: Point, what: Pick<Placement, "role" | "source"> & Partial<Placement>): void {
    this.placements.push({ facing: 0, blocks: false, ...what, x: cell.x, y: cell.y });
    if (what.role !== "lamp" && !what.isMarker) this.reserve(cell);
  }

  /** The cells of a room that can be walked to and hold nothing yet. */
  freeCellsIn(room: MappedArea): Point[] {
    return cellsOf(room, ({ open }) => open).filter((cell) => this.isFree(cell));
  }

  freeCells(): Point[] {
    return this.rooms.flatMap((room) => this.freeCellsIn(room));
  }

  /** Places the furniture that the rooms' maps show, and a lamp in each room that would otherwise be dark. */
  furnish(random: Random): void {
    for (const room of this.rooms) {
      for (const [index, { source, chance = 1, facing, blocks = false, id, needed }] of room.plan.squares.entries()) {
        if (!source || (chance < 1 && random.fraction() >= chance)) continue;
        this.place(plus(room, cellAt(room, index)), {
          role: needed ? "needed" : "furniture",
          source,
          facing,
          blocks,
          id,
        });
      }
      const lamps = room.prefab.lit ? cellsOf(room, ({ lamp }) => lamp) : [this.centralCellOf(room)];
      const source = { agent: room.prefab.lamp ?? this.kit.agents.lamp };
      for (const cell of lamps) this.place(cell, { role: "lamp", source });
    }
  }

  /** Makes this the room where the crew arrives, and where it leaves if the level has an exit. */
  setEntrance(room: PlacedRoom): void {
    const [centre = this.centralCellOf(room)] = cellsOf(room, ({ spot, open }) => open && spot === "start");
    const { exit } = this.kit.agents;
    if (exit) this.place(centre, { role: "exit", source: { agent: exit } });
    const near = this.freeCellsIn(room).sort((a, b) => distance(a, centre) - distance(b, centre));
    for (let seat = 0; seat < START_CELLS; seat++) this.starts.push(near[seat % near.length] ?? centre);
    for (const cell of this.starts) this.reserve(cell);
  }

  /** The walkable cell nearest to a room's centre. The loader ensures that every room has one. */
  private centralCellOf(room: PlacedRoom): Point {
    const open = cellsOf(room, (square) => square.open);
    return minBy(open, (cell) => distance(cell, middleOf(room))) as Point;
  }
}
