import type { RecordedDrawing } from "../../../../client/hud/canvas/hud-canvas.ts";
import type { HudColumn } from "../../../../client/hud/hud-column.ts";
import type { HudContext } from "../../../../client/hud/hud-context.ts";
import { HudDepth, type HudLayer } from "../../../../client/hud/hud-elements.ts";
import { gridOf } from "../../../../engine/space/cells.ts";
import { ExploredMap } from "./explored-map.ts";
import { drawFullMap } from "./full-map.ts";
import { MapImage } from "./map-image.ts";
import { drawMinimap } from "./minimap.ts";

/**
 * The HUD layer that draws the full map. It also draws the minimap's panel, because the two share an `ExploredMap`,
 * which is updated only when a map is drawn.
 */
export class HudMaps implements HudLayer {
  readonly order = HudDepth.map;
  readonly modes = ["map"] as const;
  private drawing: RecordedDrawing | undefined;
  private readonly fullImage = new MapImage("map/print");
  private readonly miniImage = new MapImage("minimap/print");
  private explored: ExploredMap | undefined;

  read(): void {
    this.drawing = undefined;
  }

  draw(context: HudContext): void {
    if (this.drawing) context.canvas.repeat(this.drawing);
    else this.drawing = context.canvas.record(() => drawFullMap(context, this.exploredMapFor(context), this.fullImage));
  }

  drawMinimap(context: HudContext, column: HudColumn): void {
    if (context.renderer.isSteered) drawMinimap(context, column, this.exploredMapFor(context), this.miniImage);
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
