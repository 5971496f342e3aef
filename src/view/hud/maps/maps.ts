import { gridOf } from "../../../space/cells.ts";
import type { Column } from "../column.ts";
import type { Sheet } from "../sheet.ts";
import { Chart } from "./chart.ts";
import { FullMap } from "./full.ts";
import { Minimap } from "./minimap.ts";

/**
 * The owner of the minimap, the full map and the `ExploredMap` that they share, which is updated only when a map is
 * drawn.
 */
export class Maps {
  private readonly full = new FullMap();
  private readonly small = new Minimap();
  private chart: Chart | undefined;

  drawFull(sheet: Sheet): void {
    this.full.draw(sheet, this.chartFor(sheet));
  }

  drawSmall(sheet: Sheet, column: Column): void {
    this.small.draw(sheet, column, this.chartFor(sheet));
  }

  private chartFor({ player: { world }, stage: { tier } }: Sheet): Chart {
    if (this.chart?.world !== world || this.chart.grid !== gridOf(world, tier)) {
      this.chart?.stop();
      this.chart = new Chart(world, tier);
    }
    this.chart.update();
    return this.chart;
  }
}
