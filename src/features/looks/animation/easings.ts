/** Maps the fraction of the time between two keyframes to the fraction of the way between their values. */
export type Easing = (time: number) => number;

export const EASING_NAMES = ["smooth", "linear", "in", "out", "overshoot", "bounce", "step"] as const;
export type EasingName = (typeof EASING_NAMES)[number];

/** A fall that ends in two smaller hops. Each arc is a parabola with the same curvature. */
function bounce(time: number): number {
  const scaled = time * 2.5;
  if (scaled < 1) return scaled * scaled;
  const [middle, halfWidth] = scaled < 2 ? [1.5, 0.5] : [2.25, 0.25];
  return 1 - halfWidth * halfWidth + (scaled - middle) * (scaled - middle);
}

export const EASINGS: Readonly<Record<EasingName, Easing>> = {
  smooth: (time) => time * time * (3 - 2 * time),
  linear: (time) => time,
  in: (time) => time * time,
  out: (time) => time * (2 - time),
  overshoot: (time) => 1 + (time - 1) * (time - 1) * (2.7 * (time - 1) + 1.7),
  bounce,
  step: () => 0,
};
