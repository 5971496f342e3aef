import type { Face, LookPart, LookVector } from "../parts.ts";

/** The middle of each face, in fractions of a part's size from its `at`. */
const FACE_OFFSETS: Readonly<Record<Face, LookVector>> = {
  middle: [0, 0, 0.5],
  top: [0, 0, 1],
  bottom: [0, 0, 0],
  front: [0.5, 0, 0.5],
  back: [-0.5, 0, 0.5],
  left: [0, -0.5, 0.5],
  right: [0, 0.5, 0.5],
};

/** How a node rotates, in the form that posing reads in every frame. Vectors are forward, right and up. */
export interface NodeMotion {
  /** The pivot is `pivot` plus `pivotPerSize` times the part's present size. */
  readonly pivot: Float32Array;
  readonly pivotPerSize: Float32Array;
  readonly restAt: Float32Array;
  /** Whether the part's own `turn` is about the agent, as it is when the part has no `pivot`. */
  readonly swings: boolean;
  /** Degrees a second. */
  readonly spin: number;
}

export function motionOf({ pivot, at }: Pick<LookPart, "pivot" | "at">, spin: number): NodeMotion {
  const isPoint = typeof pivot === "object";
  return {
    pivot: Float32Array.from(isPoint ? pivot : at),
    pivotPerSize: Float32Array.from(isPoint ? [0, 0, 0] : FACE_OFFSETS[pivot ?? "middle"]),
    restAt: Float32Array.from(at),
    swings: pivot === undefined,
    spin,
  };
}

/** The whole look rotates about the agent's feet. */
export const ROOT_MOTION = motionOf({ pivot: "bottom", at: [0, 0, 0] }, 0);
