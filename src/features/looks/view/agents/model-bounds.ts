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

/** Where a part starts and ends along the forward, right or up axis. */
export function endsOf({ size, at }: Pick<LookPart, "size" | "at">, axis: 0 | 1 | 2): [number, number] {
  const low = axis === 2 ? at[axis] : at[axis] - size[axis] / 2;
  return [low, low + size[axis]];
}

/** Conditional and translucent parts, such as a laser's beam or a shield, count only if there are no others. */
export function boundsOfParts(parts: readonly LookPart[]): ModelBounds {
  const lasting = parts.filter(({ when, fade }) => !when && fade === 0);
  const counted = lasting.length > 0 ? lasting : parts;
  const along = (axis: 0 | 1 | 2) => {
    const ends = counted.flatMap((part) => endsOf(part, axis));
    const [least, most] = counted.length > 0 ? [Math.min(...ends), Math.max(...ends)] : [0, 0];
    return [most - least, (least + most) / 2] as const;
  };
  const [[length, forward], [breadth, right], [height, up]] = [along(0), along(1), along(2)];
  return { length, breadth, height, forward, right, up };
}
