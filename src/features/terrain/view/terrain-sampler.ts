import { blend } from "../../../client/render/palette.ts";
import { cellsIn } from "../../../engine/core/cell-geometry.ts";
import type { World } from "../../../engine/runtime/world.ts";
import { floorsOf } from "../../../engine/space/cells.ts";
import type { Floors } from "../../../engine/space/floors.ts";
import { CellFlag } from "../../../engine/space/grid.ts";
import { stairFlights } from "../../../engine/space/stair-flights.ts";
import { rooms } from "../../levels/prefabs.ts";
import { sun } from "../../light/index.ts";
import { room, tierOfRoom } from "../../rooms/room.ts";
import type { TileDefinition } from "../tiles.ts";
import type { CellColumn, FloorCells } from "./cell-faces.ts";
import { cellHash } from "./tile-parts.ts";

/** For each tier, the colour of each cell's room, by index. */
type RoomColors = ReadonlyMap<number, ReadonlyMap<number, number | undefined>>;

function roomColorsIn(world: World, floors: Floors): RoomColors {
  const colors = new Map(floors.all.map(({ tier }) => [tier, new Map<number, number | undefined>()]));
  for (const agent of [...world.having(room)].reverse()) {
    const { state } = agent.need(room);
    const color = world.game.content.all(rooms).get(state.prefab ?? "")?.color;
    const grid = floors.gridOf(tierOfRoom(agent));
    const within = { ...state, width: Math.min(state.width, grid.width), height: Math.min(state.height, grid.height) };
    for (const { x, y } of cellsIn(within)) colors.get(tierOfRoom(agent))?.set(y * grid.width + x, color);
  }
  return colors;
}

/** A reader of a world's floors for the mesh builder, which gives each cell's tile, height and colour. */
export class TerrainSampler {
  readonly world: World;
  readonly floors: Floors;
  private readonly isOutdoors: boolean;
  private known: RoomColors | undefined;

  constructor(world: World) {
    this.world = world;
    this.floors = floorsOf(world);
    this.isOutdoors = world.root.has(sun);
  }

  /** Call this when a cell has changed, because rooms are added and removed along with their cells. */
  forgetRooms(): void {
    this.known = undefined;
  }

  private get colors(): RoomColors {
    this.known ??= roomColorsIn(this.world, this.floors);
    return this.known;
  }

  tileAt(tier: number, x: number, y: number): TileDefinition | undefined {
    return this.floors.gridOf(tier).cellAt(x, y)?.kind as TileDefinition | undefined;
  }

  /** Returns undefined for a tier that the level lacks. */
  floorCellsOf(tier: number): FloorCells | undefined {
    const { floors } = this;
    const index = floors.all.findIndex((floor) => floor.tier === tier);
    const stairs = this.world.resource(stairFlights);
    if (index < 0) return undefined;
    return {
      index,
      tier,
      rise: floors.riseOf(tier),
      columnAt: (x, y) => this.columnAt(tier, x, y),
      isInRoom: (x, y) => this.isInRoom(tier, x, y),
      isOpenAir: (x, y) => this.isOpenAir(tier, x, y),
      isStairs: (x, y) => stairs.at({ x, y, tier }) !== undefined,
      landAt: (x, y) => floors.reliefAt({ x, y }),
    };
  }

  private isInRoom(tier: number, x: number, y: number): boolean {
    return this.colors.get(tier)?.has(y * this.floors.width + x) === true;
  }

  private isOpenAir(tier: number, x: number, y: number): boolean {
    return this.isOutdoors && !this.isInRoom(tier, x, y);
  }

  private columnAt(tier: number, x: number, y: number): CellColumn | undefined {
    const cell = this.floors.gridOf(tier).cellAt(x, y);
    const tile = cell?.kind as TileDefinition | undefined;
    if (!cell || tile?.color === undefined || tile.glow) return undefined;
    const { height } = cell;
    if (this.isOpenAir(tier, x, y)) return { height, color: blend(tile.color, 0, 0.09 * cellHash(x, y, 0)) };
    if (tile.flags & CellFlag.solid) return { height, color: tile.color };
    // A faint chequer gives the floor a grain.
    const color = this.colors.get(tier)?.get(y * this.floors.width + x) ?? tile.color;
    return { height, color: blend(color, 0, (x + y) % 2 === 0 ? 0.045 : 0) };
  }
}
