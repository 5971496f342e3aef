import type { Point } from "../../../engine/core/point.ts";
import { secondsToTicks } from "../../../engine/core/time.ts";
import type { World } from "../../../engine/runtime/world.ts";
import { gridOf } from "../../../engine/space/cells.ts";
import { CellFlag } from "../../../engine/space/grid.ts";
import { propagateSound } from "../../../engine/space/sound-propagation.ts";
import type { Noise } from "../../../features/senses/hearing.ts";

export const NOISE_SHOWN_TICKS = secondsToTicks(1.5);
const MAX_RECORDS = 12;

export interface NoiseRecord {
  readonly at: Point;
  readonly label: string;
  /** The id of the root of the world in which the noise was made. `tick` is that world's tick. */
  readonly world: number;
  readonly tick: number;
  /** The north-west corner of each cell at whose centre the noise could be heard. */
  readonly cells: readonly (Point & { readonly index: number })[];
}

/** A record of recent noises and the cells that each one reached, for the workshop's noise overlay. */
export class NoiseHistory {
  private records: readonly NoiseRecord[] = [];

  /** The reached cells are computed at once, because a door may open before the noise is drawn. */
  record(world: World, { at, reach, kind }: Noise): void {
    const grid = gridOf(world, at.tier);
    const leftAt = propagateSound(grid, at, reach);
    const cells: NoiseRecord["cells"][number][] = [];
    for (let y = Math.max(0, Math.floor(at.y - reach)); y < Math.min(grid.height, at.y + reach); y++) {
      for (let x = Math.max(0, Math.floor(at.x - reach)); x < Math.min(grid.width, at.x + reach); x++) {
        if (!(grid.flagsAt(x, y) & CellFlag.sealed) && leftAt({ x: x + 0.5, y: y + 0.5 }) >= 0)
          cells.push({ x, y, index: y * grid.width + x });
      }
    }
    const label = `${kind || "noise"} ${Number(reach.toFixed(1))} m`;
    const entry = { at: { x: at.x, y: at.y }, label, world: world.root.id, tick: world.tick, cells };
    this.records = [...this.recentIn(world).slice(1 - MAX_RECORDS), entry];
  }

  /** Records age by the game's clock, so they stay while the game is paused. */
  recentIn({ root, tick }: World): readonly NoiseRecord[] {
    this.records = this.records.filter(
      (e) => e.world === root.id && e.tick <= tick && tick < e.tick + NOISE_SHOWN_TICKS,
    );
    return this.records;
  }
}
