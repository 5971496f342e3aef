import { cellsIn } from "../../../engine/core/cell-geometry.ts";
import { blend } from "../../../engine/core/color.ts";
import type { World } from "../../../engine/runtime/world.ts";
import { floorsOf } from "../../../engine/space/cells.ts";
import type { Floors } from "../../../engine/space/floors.ts";
import { CellFlag } from "../../../engine/space/grid.ts";
import { stairFlights } from "../../../engine/space/stair-flights.ts";
import { rooms } from "../../levels/prefabs.ts";
import { sun } from "../../light/index.ts";
import { room, tierOfRoom } from "../../rooms/room.ts";
import { type TileDefinition, WHITE } from "../tiles.ts";
import type { FloorCells } from "./cell-faces.ts";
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
  readonly floors: Floors;
  private readonly isOutdoors: boolean;
  private roomColors: RoomColors | undefined;

  constructor(readonly world: World) {
    this.floors = floorsOf(world);
    this.isOutdoors = world.root.has(sun);
  }

  /** Call this when a cell has changed, because rooms are added and removed along with their cells. */
  forgetRooms(): void {
    this.roomColors = undefined;
  }

  /** Returns undefined for a tier that the level lacks. */
  floorCellsOf(tier: number): FloorCells | undefined {
    const { floors } = this;
    const index = floors.all.findIndex((floor) => floor.tier === tier);
    if (index < 0) return undefined;
    const [grid, rise, stairs] = [floors.gridOf(tier), floors.riseOf(tier), this.world.resource(stairFlights)];
    this.roomColors ??= roomColorsIn(this.world, floors);
    const roomColors = this.roomColors.get(tier);
    const isInRoom = (x: number, y: number) => roomColors?.has(y * floors.width + x) === true;
    const isOpenAir = (x: number, y: number) => this.isOutdoors && !isInRoom(x, y);
    return {
      index,
      tier,
      rise,
      below: this.floorCellsOf(tier - 1),
      isInRoom,
      isOpenAir,
      isStairs: (x, y) => stairs.at({ x, y, tier }) !== undefined,
      heightAt: (x, y) => rise + floors.reliefAt({ x, y }),
      tileAt: (x, y) => grid.cellAt(x, y)?.kind as TileDefinition | undefined,
      columnAt(x, y) {
        const cell = grid.cellAt(x, y);
        const tile = cell?.kind as TileDefinition | undefined;
        if (!cell || tile?.color === undefined || tile.glow) return undefined;
        const { height } = cell;
        // An image needs no grain, and one that its tile does not tint is not tinted by a room either.
        if (tile.texture) {
          const isTinted = tile.color !== WHITE && !(tile.flags & CellFlag.solid);
          const color = (isTinted ? roomColors?.get(y * floors.width + x) : undefined) ?? tile.color;
          return { height, color, texture: tile.texture };
        }
        if (isOpenAir(x, y)) return { height, color: blend(tile.color, 0, 0.09 * cellHash(x, y, 0)) };
        if (tile.flags & CellFlag.solid) return { height, color: tile.color };
        // A faint chequer gives the floor a grain.
        const color = roomColors?.get(y * floors.width + x) ?? tile.color;
        return { height, color: blend(color, 0, (x + y) % 2 === 0 ? 0.045 : 0) };
      },
    };
  }
}
