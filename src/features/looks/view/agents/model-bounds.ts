import type { LookPart } from "../../look.ts";

/** The bounding box of some parts: its size along each axis and its centre, in metres. */
export interface ModelBounds {
  readonly length: number;
  readonly breadth: number;
  readonly height: number;
  readonly forward: number;
  readonly right: number;
  readonly up: number;
}

/** Conditional and translucent parts, such as a laser's beam or a shield, count only if there are no others. */
export function boundsOfParts(parts: readonly LookPart[]): ModelBounds {
  const lasting = parts.filter(({ when, fade }) => !when && fade === 0);
  const counted = lasting.length > 0 ? lasting : parts;
  const along = (axis: 0 | 1 | 2) => {
    const starts = counted.map(({ at, size }) => at[axis] - (axis === 2 ? 0 : size[axis] / 2));
    const ends = counted.map(({ at, size }) => at[axis] + (axis === 2 ? size[axis] : size[axis] / 2));
    const [least, most] = counted.length > 0 ? [Math.min(...starts), Math.max(...ends)] : [0, 0];
    return [most - least, (least + most) / 2] as const;
  };
  const [[length, forward], [breadth, right], [height, up]] = [along(0), along(1), along(2)];
  return { length, breadth, height, forward, right, up };
}
