/**
 * The offsets, in a flat array, of what clips do to one part. `move` and `stretch` take three places, for forward, right
 * and up. `color` takes four: red, green and blue, premultiplied by the fourth, which is how much they replace the part's
 * own colour.
 */
export const Channel = {
  move: 0,
  tilt: 3,
  turn: 4,
  roll: 5,
  stretch: 6,
  scale: 9,
  color: 10,
  fade: 14,
  frame: 15,
} as const;
export const CHANNELS_PER_PART = 16;

/** The value of the channel `frame` while no clip sets it. */
export const NO_FRAME = -1;

/** The channels of a part that no clip is changing. */
export const NEUTRAL_CHANNELS: readonly number[] = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, NO_FRAME];
