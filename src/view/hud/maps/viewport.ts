// How a chart lies in a frame on the screen: turned by quarters and moved by whole pixels, so that it stays crisp.
import { ahead, normal } from "../../../core/angle.ts";
import { clamp, type Point } from "../../../core/point.ts";
import type { Rect } from "../pen.ts";

/** Pixels that are left clear between the hull and the frame. */
const CLEARANCE = 8;

function quarterOf(heading: number): number {
  return normal(Math.round(heading / 90) * 90);
}

/** The frame's sides along the level's east and south. */
function sidesOf({ width, height }: Rect, heading: number): [number, number] {
  return quarterOf(heading) % 180 === 0 ? [width, height] : [height, width];
}

/** The most whole pixels to a metre at which all of `bounds` fits, and at least 1. */
export function scaleToFit(bounds: Rect, frame: Rect, heading: number): number {
  const [east, south] = sidesOf(frame, heading);
  const fit = Math.min((east - 2 * CLEARANCE) / bounds.width, (south - 2 * CLEARANCE) / bounds.height);
  return Math.max(1, Math.floor(fit));
}

export class Viewport {
  readonly frame: Rect;
  /** Pixels to a metre. */
  readonly scale: number;
  /** Add these to a direction in the level for the one on screen. */
  readonly degrees: number;
  /** What lies in the frame, in pixels from the level's north-west corner. */
  readonly cut: Rect;

  /** It keeps `focus` in the middle, unless that would show empty space in place of some of `bounds`. */
  constructor(bounds: Rect, frame: Rect, scale: number, heading: number, focus: Point) {
    const [width, height] = sidesOf(frame, heading);
    const startOf = (wanted: number, from: number, metres: number, side: number) => {
      const [least, most] = [from * scale - CLEARANCE, (from + metres) * scale + CLEARANCE - side];
      return Math.round(least > most ? (least + most) / 2 : clamp(wanted * scale - side / 2, least, most));
    };
    this.frame = frame;
    this.scale = scale;
    this.degrees = normal(-quarterOf(heading));
    this.cut = {
      x: startOf(focus.x, bounds.x, bounds.width, width),
      y: startOf(focus.y, bounds.y, bounds.height, height),
      width,
      height,
    };
  }

  /** From metres to the HUD's pixels. It may lie outside the frame. */
  place({ x, y }: Point): Point {
    const { frame, scale, degrees, cut } = this;
    const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const east = ahead(middle, degrees, x * scale - cut.x - cut.width / 2);
    return ahead(east, degrees + 90, y * scale - cut.y - cut.height / 2);
  }

  /** The same pixel if it is at least `inset` inside the frame, and otherwise the nearest that is. */
  within({ x, y }: Point, inset: number): Point {
    const { frame } = this;
    return {
      x: clamp(x, frame.x + inset, frame.x + frame.width - inset),
      y: clamp(y, frame.y + inset, frame.y + frame.height - inset),
    };
  }
}
