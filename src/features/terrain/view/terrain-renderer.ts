import type { OnScreenTest } from "../../../client/render/camera/camera-controller.ts";
import type { RenderSurface } from "../../../client/render/gl/render-surface.ts";
import { contains, grown, type Rect } from "../../../engine/core/cell-geometry.ts";
import type { Point } from "../../../engine/core/point.ts";
import { type StairFlight, stairFlights } from "../../../engine/space/stair-flights.ts";
import { TerrainChunk } from "./terrain-chunk.ts";
import type { TerrainSampler } from "./terrain-sampler.ts";

/** Cells across one chunk. */
const CHUNK_CELLS = 48;
/**
 * The distances from the screen to a chunk's centre, in metres, within which the chunk is drawn, built in advance, and
 * kept.
 */
const MARGIN = { shown: 34, made: 46, kept: 90 };
/** In first person the camera sees further than the crew's sight reaches. */
const FIRST_PERSON_MARGIN = 24;

interface ChunkSlot {
  readonly square: Rect;
  readonly middle: Point;
  chunk: TerrainChunk | undefined;
}

/** The renderer of a world's cells, which builds and shows the chunks that are near the screen. */
export class TerrainRenderer {
  private readonly slots: ChunkSlot[] = [];
  private flights: readonly StairFlight[];

  constructor(
    private readonly surface: RenderSurface,
    private readonly sampler: TerrainSampler,
    private readonly inside: boolean,
  ) {
    this.flights = sampler.world.resource(stairFlights).all;
    for (let y = 0; y < sampler.floors.height; y += CHUNK_CELLS) {
      for (let x = 0; x < sampler.floors.width; x += CHUNK_CELLS)
        this.slots.push({
          square: { x, y, width: CHUNK_CELLS, height: CHUNK_CELLS },
          middle: { x: x + CHUNK_CELLS / 2, y: y + CHUNK_CELLS / 2 },
          chunk: undefined,
        });
    }
  }

  /** A cell's faces and edges depend on its neighbours, which may be in other chunks. */
  cellChanged(cell: Point): void {
    this.sampler.forgetRooms();
    for (const slot of this.slots) if (contains(grown(slot.square, 1), cell)) this.clear(slot);
  }

  update(onScreen: OnScreenTest): void {
    const { all } = this.sampler.world.resource(stairFlights);
    if (all !== this.flights) this.destroy();
    this.flights = all;
    const further = this.inside ? FIRST_PERSON_MARGIN : 0;
    let hasMade = false;
    for (const slot of this.slots) {
      const isWithin = (margin: number) => onScreen(slot.middle, margin + further);
      const isShown = isWithin(MARGIN.shown);
      if (!slot.chunk && (isShown || (!hasMade && isWithin(MARGIN.made)))) {
        slot.chunk = new TerrainChunk(this.surface, this.sampler, slot.square, this.inside);
        hasMade = true;
      }
      if (slot.chunk && !isWithin(MARGIN.kept)) this.clear(slot);
      slot.chunk?.show(isShown);
    }
  }

  destroy(): void {
    for (const slot of this.slots) this.clear(slot);
  }

  private clear(slot: ChunkSlot): void {
    slot.chunk?.destroy();
    slot.chunk = undefined;
  }
}
