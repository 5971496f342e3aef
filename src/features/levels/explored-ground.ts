// Records which open ground the crew has seen, for the map. Walled rooms have `room.found` instead.

import { cellCentre, cellsIn, grown, type Rect } from "../../engine/core/cell-geometry.ts";
import { cellUnder, distance, onTier, type Point, type TieredPoint } from "../../engine/core/point.ts";
import { type Component, defineComponent } from "../../engine/runtime/component.ts";
import { field, type ValuesOf } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import { gridOf } from "../../engine/space/cells.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { inSight } from "../../engine/space/raycast.ts";
import { pilot } from "../controls/pilot.ts";
import { MAX_LEVEL_SIZE } from "./canvas/canvas.ts";

/** One number records a square block of this many cells each way, with a bit for each cell. */
const BLOCK = 5;
const BLOCKS_ACROSS = Math.ceil(MAX_LEVEL_SIZE / BLOCK);
/** How far a player charts the ground that is in sight. */
const REACH_METRES = 12;
const SECONDS_BETWEEN_LOOKS = 0.5;

const floorType = Types.record({ tier: Types.number, blocks: Types.list(Types.number) });
const state = {
  /** For each floor that has been visited, its blocks, row by row. A list is replaced whenever it changes. */
  floors: field.internal([], Types.list(floorType)),
};

type ExploredGround = Component<Record<never, never>, ValuesOf<typeof state>>;

function blockIndexOf({ x, y }: Point): number {
  return Math.floor(y / BLOCK) * BLOCKS_ACROSS + Math.floor(x / BLOCK);
}

function bitOf({ x, y }: Point): number {
  return 1 << ((y % BLOCK) * BLOCK + (x % BLOCK));
}

export function rectOfBlock(index: number): Rect {
  return {
    x: (index % BLOCKS_ACROSS) * BLOCK,
    y: Math.floor(index / BLOCKS_ACROSS) * BLOCK,
    width: BLOCK,
    height: BLOCK,
  };
}

const NO_BLOCKS: readonly number[] = [];

export function exploredBlocksOf({ state: { floors } }: ExploredGround, tier: number): readonly number[] {
  return floors.find((floor) => floor.tier === tier)?.blocks ?? NO_BLOCKS;
}

/** Ground that has been built beyond the size of the largest generated level always counts as explored. */
export function isExplored(blocks: readonly number[], cell: Point): boolean {
  return Math.max(cell.x, cell.y) >= MAX_LEVEL_SIZE || ((blocks[blockIndexOf(cell)] ?? 0) & bitOf(cell)) !== 0;
}

function lookAround(component: ExploredGround, from: TieredPoint): void {
  const { tier } = from;
  const grid = gridOf(component.self.world, tier);
  const before = exploredBlocksOf(component, tier);
  const seen = cellsIn(grown({ ...cellUnder(from), width: 1, height: 1 }, REACH_METRES)).filter((cell) => {
    if (!grid.contains(cell.x, cell.y) || isExplored(before, cell)) return false;
    const centre = cellCentre(cell);
    const isWall = (grid.cellAt(cell.x, cell.y)?.kind.flags ?? 0) & CellFlag.solid;
    return !isWall && distance(from, onTier(centre, tier)) <= REACH_METRES && inSight(grid, from, centre);
  });
  if (seen.length === 0) return;
  const length = Math.max(before.length, blockIndexOf({ x: MAX_LEVEL_SIZE - 1, y: (seen.at(-1) as Point).y }) + 1);
  const blocks = Array.from({ length }, (_, index) => before[index] ?? 0);
  for (const cell of seen) blocks[blockIndexOf(cell)] = (blocks[blockIndexOf(cell)] as number) | bitOf(cell);
  component.state.floors = [...component.state.floors.filter((floor) => floor.tier !== tier), { tier, blocks }];
}

export const exploredGround = defineComponent("explored_ground", {
  about:
    "On `world`: the map shows floor that lies in no walled room only once a player has seen it. Detach it to show all of that floor.",
  state,
  timers: {
    look: {
      every: () => SECONDS_BETWEEN_LOOKS,
      run(component) {
        for (const player of component.self.world.having(pilot)) {
          const at = livePositionOf(player);
          if (at) lookAround(component, at);
        }
      },
    },
  },
});
