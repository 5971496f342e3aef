import { gridOf } from "../../../engine/space/cells.ts";
import type { HudColumn } from "../hud-column.ts";
import type { HudContext } from "../hud-context.ts";
import { ExploredMap } from "./explored-map.ts";
import { FullMap } from "./full-map.ts";
import { Minimap } from "./minimap.ts";

/**
 * The owner of the minimap, the full map and the `ExploredMap` that they share, which is updated only when a map is
 * drawn.
 */
export class HudMaps {
  private readonly full = new FullMap();
  private readonly minimap = new Minimap();
  private explored: ExploredMap | undefined;

  drawFull(context: HudContext): void {
    this.full.draw(context, this.exploredMapFor(context));
  }

  drawMinimap(context: HudContext, column: HudColumn): void {
    this.minimap.draw(context, column, this.exploredMapFor(context));
  }

  private exploredMapFor({ player: { world }, renderer: { tier } }: HudContext): ExploredMap {
    if (this.explored?.world !== world || this.explored.grid !== gridOf(world, tier)) {
      this.explored?.stop();
      this.explored = new ExploredMap(world, tier);
    }
    this.explored.update();
    return this.explored;
  }
}
