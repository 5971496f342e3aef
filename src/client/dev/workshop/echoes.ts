import type { Point } from "../../../core/point.ts";
import { ticksIn } from "../../../core/time.ts";
import type { Noise } from "../../../features/senses/hearing.ts";
import type { World } from "../../../runtime/world.ts";
import { gridOf } from "../../../space/cells.ts";
import { Flag } from "../../../space/grid.ts";
import { soundFrom } from "../../../space/sound.ts";

export const ECHO_TICKS = ticksIn(1.5);
const MOST_ECHOES = 12;

export interface Echo {
  readonly at: Point;
  readonly label: string;
  /** The id of the root of the world in which the noise was made. `tick` is that world's tick. */
  readonly world: number;
  readonly tick: number;
  /** The north-west corner of each cell at whose centre the noise could be heard. */
  readonly cells: readonly (Point & { readonly index: number })[];
}

/** A record of recent noises and the cells that each one reached, for the workshop's noise overlay. */
export class Echoes {
  private echoes: readonly Echo[] = [];

  /** The reached cells are computed at once, because a door may open before the noise is drawn. */
  hear(world: World, { at, reach, kind }: Noise): void {
    const grid = gridOf(world, at.tier);
    const leftAt = soundFrom(grid, at, reach);
    const cells: Echo["cells"][number][] = [];
    for (let y = Math.max(0, Math.floor(at.y - reach)); y < Math.min(grid.height, at.y + reach); y++) {
      for (let x = Math.max(0, Math.floor(at.x - reach)); x < Math.min(grid.width, at.x + reach); x++) {
        if (!(grid.flagsAt(x, y) & Flag.sealed) && leftAt({ x: x + 0.5, y: y + 0.5 }) >= 0)
          cells.push({ x, y, index: y * grid.width + x });
      }
    }
    const label = `${kind || "noise"} ${Number(reach.toFixed(1))} m`;
    const echo = { at: { x: at.x, y: at.y }, label, world: world.root.id, tick: world.tick, cells };
    this.echoes = [...this.in(world).slice(1 - MOST_ECHOES), echo];
  }

  /** Records age by the game's clock, so they stay while the game is paused. */
  in({ root, tick }: World): readonly Echo[] {
    this.echoes = this.echoes.filter((e) => e.world === root.id && e.tick <= tick && tick < e.tick + ECHO_TICKS);
    return this.echoes;
  }
}
