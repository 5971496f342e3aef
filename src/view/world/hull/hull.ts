import type { Point } from "../../../core/point.ts";
import { contains, grown, type Rect } from "../../../levels/cells.ts";
import { type Flight, flights } from "../../../space/flights.ts";
import type { Surface } from "../gl/surface.ts";
import type { OnScreen } from "../mount.ts";
import { Chunk } from "./chunk.ts";
import type { Survey } from "./survey.ts";

/** Cells across one chunk. */
const SIDE = 48;
/**
 * The distances from the screen to a chunk's centre, in metres, within which the chunk is drawn, built in advance, and
 * kept.
 */
const MARGIN = { shown: 34, made: 46, kept: 90 };
/** In first person the camera sees further than the crew's sight reaches. */
const FURTHER_INSIDE = 24;

interface Plot {
  readonly square: Rect;
  readonly middle: Point;
  chunk: Chunk | undefined;
}

/** The renderer of a world's cells, which builds and shows the chunks that are near the screen. */
export class Hull {
  private readonly surface: Surface;
  private readonly survey: Survey;
  private readonly inside: boolean;
  private readonly plots: Plot[] = [];
  private flights: readonly Flight[];

  constructor(surface: Surface, survey: Survey, inside: boolean) {
    this.surface = surface;
    this.survey = survey;
    this.inside = inside;
    this.flights = survey.world.part(flights).all;
    for (let y = 0; y < survey.floors.height; y += SIDE) {
      for (let x = 0; x < survey.floors.width; x += SIDE)
        this.plots.push({
          square: { x, y, width: SIDE, height: SIDE },
          middle: { x: x + SIDE / 2, y: y + SIDE / 2 },
          chunk: undefined,
        });
    }
  }

  /** A cell's faces and edges depend on its neighbours, which may be in other chunks. */
  cellChanged(cell: Point): void {
    this.survey.forgetRooms();
    for (const plot of this.plots) if (contains(grown(plot.square, 1), cell)) this.clear(plot);
  }

  update(onScreen: OnScreen): void {
    const { all } = this.survey.world.part(flights);
    if (all !== this.flights) this.destroy();
    this.flights = all;
    const further = this.inside ? FURTHER_INSIDE : 0;
    let hasMade = false;
    for (const plot of this.plots) {
      const isWithin = (margin: number) => onScreen(plot.middle, margin + further);
      const isShown = isWithin(MARGIN.shown);
      if (!plot.chunk && (isShown || (!hasMade && isWithin(MARGIN.made)))) {
        plot.chunk = new Chunk(this.surface, this.survey, plot.square, this.inside);
        hasMade = true;
      }
      if (plot.chunk && !isWithin(MARGIN.kept)) this.clear(plot);
      plot.chunk?.show(isShown);
    }
  }

  destroy(): void {
    for (const plot of this.plots) this.clear(plot);
  }

  private clear(plot: Plot): void {
    plot.chunk?.destroy();
    plot.chunk = undefined;
  }
}
