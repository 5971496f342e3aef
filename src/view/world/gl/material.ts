// What a box tells `box-shader.ts`.

export const Material = {
  /** A box that turns to blueprint where the crew cannot see. */
  fixed: 1,
  /** A box that never does. */
  loose: 2,
  /** A loose box whose outline glints. */
  loot: 3,
  /** A loose box that dissolves wherever it reaches into the fog. */
  stranger: 4,
  /** A loose box that keeps its colour in the dark. */
  crew: 5,
  /** The same, inside something else: only its stripes are drawn. */
  stowed: 6,
} as const;

export type Material = (typeof Material)[keyof typeof Material];

/** Each is from 0 to 1. */
export interface Finish {
  /** Below 1, it dissolves by dither. */
  presence: number;
  flash: number;
  dim: number;
}

export const PLAIN: Readonly<Finish> = { presence: 1, flash: 0, dim: 0 };

/** Movement that the shader makes, so that it costs no script. */
export interface Fidget {
  /** Radians a second. */
  readonly spin: number;
  /** Metres. */
  readonly bob: number;
  /** Beats a second. */
  readonly pulse: number;
  readonly phase: number;
}
