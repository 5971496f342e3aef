// The per-box parameters of `box-shader.ts`.

export const BoxMaterial = {
  /** A box that is drawn in the fog of war's blueprint style where the crew cannot see. */
  fixed: 1,
  /** A box that is never drawn in the blueprint style. */
  loose: 2,
  /** A loose box whose outline glints. */
  loot: 3,
  /** A loose box that dissolves wherever it reaches into the fog. */
  stranger: 4,
  /** A loose box that keeps its colour in the dark. */
  crew: 5,
  /** A crew box that is inside something else, so only its see-through stripes are drawn. */
  stowed: 6,
} as const;

export type BoxMaterial = (typeof BoxMaterial)[keyof typeof BoxMaterial];

/** The visual effects on a box. Each goes from 0 to 1. */
export interface BoxFinish {
  /** Below 1, the box dissolves by dithering. */
  presence: number;
  flash: number;
  dim: number;
}

export const DEFAULT_FINISH: Readonly<BoxFinish> = { presence: 1, flash: 0, dim: 0 };

/** Animation that the shader performs, so that it costs no JavaScript. */
export interface BoxAnimation {
  /** Radians a second. */
  readonly spin: number;
  /** Metres. */
  readonly bob: number;
  /** Beats a second. */
  readonly pulse: number;
  readonly phase: number;
}
