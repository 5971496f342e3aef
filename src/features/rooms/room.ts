import { contains, type Rect } from "../../engine/core/cell-geometry.ts";
import { clamp, MAX_COORDINATE, type TieredPoint } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { type Component, type ComponentOf, defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import type { Resource, World } from "../../engine/runtime/world.ts";
import { floorsOf } from "../../engine/space/cells.ts";
import { livePositionOf } from "../../engine/space/position.ts";

const POSITION_RANGE = { min: -MAX_COORDINATE, max: MAX_COORDINATE };
const SIZE_RANGE = { min: 0, max: MAX_COORDINATE };

export const room = defineComponent("room", {
  about:
    "Stands for one room of the floor that it is on. Its rectangle includes its walls, which it shares with its neighbours.",
  state: {
    prefab: field.ref("rooms", "What it was built from."),
    x: field.number("Its west edge.", POSITION_RANGE),
    y: field.number("Its north edge.", POSITION_RANGE),
    width: field.number("Metres from west to east.", SIZE_RANGE),
    height: field.number("Metres from north to south.", SIZE_RANGE),
    found: field.boolean("The crew's map shows it. Content says when."),
  },
  enter: invalidateRoomIndex,
  leave: invalidateRoomIndex,
  changed(component): void {
    if (component.memo !== boundsKeyOf(component.state)) invalidateRoomIndex(component);
  },
});

function boundsKeyOf({ x, y, width, height }: Rect): string {
  return [x, y, width, height].join();
}

const BLOCK_METRES = 8;

/**
 * A spatial index that lists the rooms overlapping each block of the level, in id order. The outermost blocks extend
 * without limit.
 */
class RoomIndex {
  private readonly columns: number;
  private readonly rows: number;
  private readonly blocks: ComponentOf<typeof room>[][];

  constructor(world: World) {
    const { width, height } = floorsOf(world);
    this.columns = Math.max(1, Math.ceil(width / BLOCK_METRES));
    this.rows = Math.max(1, Math.ceil(height / BLOCK_METRES));
    this.blocks = Array.from({ length: this.columns * this.rows }, () => []);
    for (const agent of world.having(room)) {
      const component = agent.need(room);
      component.memo = boundsKeyOf(component.state);
      for (const block of this.blocksUnder(component.state)) block.push(component);
    }
  }

  blockAt(x: number, y: number): ComponentOf<typeof room>[] {
    return this.blocks[blockIndexOf(y, this.rows) * this.columns + blockIndexOf(x, this.columns)] ?? [];
  }

  *blocksUnder({ x, y, width, height }: Rect): Iterable<ComponentOf<typeof room>[]> {
    for (let row = blockIndexOf(y, this.rows); row <= blockIndexOf(y + height, this.rows); row++) {
      for (let column = blockIndexOf(x, this.columns); column <= blockIndexOf(x + width, this.columns); column++)
        yield this.blockAt(column * BLOCK_METRES, row * BLOCK_METRES);
    }
  }
}

function blockIndexOf(metres: number, blocks: number): number {
  return clamp(Math.floor(metres / BLOCK_METRES), 0, blocks - 1);
}

const roomIndex: Resource<{ plan?: RoomIndex | undefined }> = { name: "floor plan", create: () => ({}) };

function invalidateRoomIndex({ self }: Component<unknown, unknown>): void {
  self.world.resource(roomIndex).plan = undefined;
}

function roomIndexOf(world: World): RoomIndex {
  const cache = world.resource(roomIndex);
  cache.plan ??= new RoomIndex(world);
  return cache.plan;
}

/** The room at a position. A doorway belongs to the first of the two rooms that it joins. */
export function roomAt(world: World, spot: TieredPoint): Agent | undefined {
  for (const { self, state } of roomIndexOf(world).blockAt(spot.x, spot.y))
    if (contains(state, spot) && tierOfRoom(self) === spot.tier) return self;
  return undefined;
}

export function tierOfRoom(agent: Agent): number {
  return livePositionOf(agent)?.tier ?? 0;
}

/** The rooms that overlap a rectangle on one floor, in id order. Other nearby rooms on that floor may be included. */
export function roomsAround(world: World, rect: Rect, tier: number): Agent[] {
  const found = [...roomIndexOf(world).blocksUnder(rect)].flat().map(({ self }) => self);
  return [...new Set(found)].filter((agent) => tierOfRoom(agent) === tier).sort((a, b) => a.id - b.id);
}
