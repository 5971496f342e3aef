import { normalizeDegrees, pointAhead } from "../../../../engine/core/angle.ts";
import type { Rect } from "../../../../engine/core/cell-geometry.ts";
import { clamp, type Point } from "../../../../engine/core/point.ts";

/** Pixels that are left clear between the hull and the frame. */
const CLEARANCE = 8;

function quarterOf(heading: number): number {
  return normalizeDegrees(Math.round(heading / 90) * 90);
}

/** The frame's size along the level's east and south axes. */
function sidesOf({ width, height }: Rect, heading: number): [number, number] {
  return quarterOf(heading) % 180 === 0 ? [width, height] : [height, width];
}

/** The largest whole number of pixels per metre at which all of `bounds` fits, and at least 1. */
export function scaleToFit(bounds: Rect, frame: Rect, heading: number): number {
  const [east, south] = sidesOf(frame, heading);
  const fit = Math.min((east - 2 * CLEARANCE) / bounds.width, (south - 2 * CLEARANCE) / bounds.height);
  return Math.max(1, Math.floor(fit));
}

/**
 * The transform from a level to a map's frame on the screen. It rotates by quarter turns and moves by whole pixels, so
 * that the map stays crisp.
 */
export class MapViewport {
  /** Add this to a direction in the level to get the direction on screen. */
  readonly degrees: number;
  /** The area inside the frame, in pixels from the level's north-west corner. */
  readonly visibleArea: Rect;

  /** Centres on `focus`, unless that would show empty space in place of part of `bounds`. */
  constructor(
    bounds: Rect,
    readonly frame: Rect,
    /** Pixels per metre. */
    readonly scale: number,
    heading: number,
    focus: Point,
  ) {
    const [width, height] = sidesOf(frame, heading);
    const startOf = (wanted: number, from: number, metres: number, side: number) => {
      const [least, most] = [from * scale - CLEARANCE, (from + metres) * scale + CLEARANCE - side];
      return Math.round(least > most ? (least + most) / 2 : clamp(wanted * scale - side / 2, least, most));
    };
    this.degrees = normalizeDegrees(-quarterOf(heading));
    this.visibleArea = {
      x: startOf(focus.x, bounds.x, bounds.width, width),
      y: startOf(focus.y, bounds.y, bounds.height, height),
      width,
      height,
    };
  }

  /** Converts metres to HUD pixels. The result may be outside the frame. */
  toScreen({ x, y }: Point): Point {
    const { frame, scale, degrees, visibleArea } = this;
    const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const east = pointAhead(middle, degrees, x * scale - visibleArea.x - visibleArea.width / 2);
    return pointAhead(east, degrees + 90, y * scale - visibleArea.y - visibleArea.height / 2);
  }

  /** The nearest pixel that is at least `inset` inside the frame. */
  clampToFrame({ x, y }: Point, inset: number): Point {
    const { frame } = this;
    return {
      x: clamp(x, frame.x + inset, frame.x + frame.width - inset),
      y: clamp(y, frame.y + inset, frame.y + frame.height - inset),
    };
  }
}
