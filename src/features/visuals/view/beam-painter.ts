import { CellFlag, type Grid } from "../../../engine/space/grid.ts";
import { castRay } from "../../../engine/space/raycast.ts";
import type { BeamDefinition } from "../beams.ts";
import type { BoxPool, Spot } from "./box-pool.ts";
import type { Variation } from "./particles.ts";
import { colorAt, valueAt } from "./sampling.ts";

const MAX_BEAM_PIECES = 1500;
/** A beam is drawn in pieces no longer than this, because a box takes the fog of a wall from its middle. */
const PIECE_METRES = { straight: 1, jittered: 0.5, nearEye: 0.25 };
const JITTERS_PER_SECOND = 15;

/** A number from -1 to 1 that depends only on `seed`. */
function noise(seed: number): number {
  const scrambled = Math.sin(seed * 12.9898) * 43758.5453;
  return 2 * (scrambled - Math.floor(scrambled)) - 1;
}

/** The drawer of beams, as rows of thin boxes. */
export class BeamPainter {
  /** The caller sets the two ends before each `draw`. */
  readonly from: Spot = { x: 0, up: 0, y: 0 };
  readonly to: Spot = { x: 0, up: 0, y: 0 };
  reducedFlashing = false;
  private readonly start: Spot = { x: 0, up: 0, y: 0 };
  private readonly end: Spot = { x: 0, up: 0, y: 0 };
  private readonly way: Spot = { x: 0, up: 0, y: 0 };
  private piecesLeft = MAX_BEAM_PIECES;
  /** Of the beam that is being drawn: the metres between its ends, and the metres of it that are drawn. */
  private span = 0;
  private reach = 0;
  private seed = 0;

  constructor(
    private readonly boxes: BoxPool,
    private readonly grid: Grid,
  ) {}

  startFrame(): void {
    this.piecesLeft = MAX_BEAM_PIECES;
  }

  /** `life` goes from 0 to 1, and `age` is in seconds. */
  draw(beam: BeamDefinition, variation: Variation, life: number, age: number): void {
    const { from, to } = this;
    const { style } = this.boxes;
    this.span = Math.hypot(to.x - from.x, to.y - from.y, to.up - from.up);
    if (this.span < 0.001) return;
    this.reach = Math.min(beam.length, this.span);
    if (!beam.through_walls) {
      this.pointAt(this.reach, 0, this.end);
      this.reach *= castRay(this.grid, from, this.end, CellFlag.opaque);
    }
    this.seed = this.reducedFlashing ? 0 : 7 * Math.floor(age * JITTERS_PER_SECOND);
    style.color = variation.color ?? colorAt(beam.color, life);
    style.glow = beam.glow;
    style.opacity = 1 - valueAt(beam.fade, life);
    style.isFogged = variation.isFogged;
    style.grain = 0;
    const width = beam.width * variation.scale * valueAt(beam.scale, life);
    if (beam.dash === undefined) {
      this.drawStretch(0, this.reach, width, beam.jitter);
      return;
    }
    const period = beam.dash + (beam.gap ?? beam.dash);
    const shift = (((age * beam.speed) % period) + period) % period;
    for (let start = shift - period; start < this.reach && this.piecesLeft > 0; start += period)
      this.drawStretch(Math.max(0, start), Math.min(this.reach, start + beam.dash), width, beam.jitter);
  }

  private drawStretch(first: number, last: number, width: number, jitter: number): void {
    const { start, end, way, boxes } = this;
    for (let metres = first; metres < last && this.piecesLeft > 0; this.piecesLeft--) {
      const usual = jitter > 0 ? PIECE_METRES.jittered : PIECE_METRES.straight;
      this.pointAt(metres, jitter, start);
      metres = Math.min(last, metres + (boxes.eye && metres < 2 ? PIECE_METRES.nearEye : usual));
      this.pointAt(metres, jitter, end);
      way.x = end.x - start.x;
      way.up = end.up - start.up;
      way.y = end.y - start.y;
      start.x += way.x / 2;
      start.up += way.up / 2;
      start.y += way.y / 2;
      boxes.rod(start, way, Math.sqrt(way.x ** 2 + way.up ** 2 + way.y ** 2), width);
    }
  }

  /** Finds the point that is some metres along the beam. Jitter leaves the beam's ends where they are. */
  private pointAt(metres: number, jitter: number, out: Spot): void {
    const { from, to, span } = this;
    const along = metres / span;
    const amplitude = jitter * Math.min(1, 2 * metres, 2 * (this.reach - metres));
    const aside = amplitude === 0 ? 0 : (amplitude * noise(this.seed + metres)) / span;
    out.x = from.x + (to.x - from.x) * along - (to.y - from.y) * aside;
    out.y = from.y + (to.y - from.y) * along + (to.x - from.x) * aside;
    out.up = from.up + (to.up - from.up) * along + (amplitude === 0 ? 0 : (amplitude * noise(this.seed - metres)) / 2);
  }
}
