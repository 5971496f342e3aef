import type { Agent } from "../../../engine/runtime/agent.ts";
import { type LookPart, type LookVector, PartValue, VALUES_PER_PART } from "../parts.ts";
import { type Rig, rigOf } from "./rig.ts";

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
function endsOf({ size, at }: Pick<LookPart, "size" | "at">, axis: 0 | 1 | 2): [number, number] {
  const low = axis === 2 ? at[axis] : at[axis] - size[axis] / 2;
  return [low, low + size[axis]];
}

/** Conditional and translucent parts, such as a laser's beam or a shield, count only if there are no others. */
function boundsOfParts(parts: readonly Pick<LookPart, "at" | "size" | "when" | "fade">[]): ModelBounds {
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

const restBounds = new WeakMap<Rig, ModelBounds>();

/** The bounds of a rig whose parts have these values. Rotations and clips are left out, so that the bounds stay steady. */
export function boundsOfRig(rig: Rig, values: Float32Array): ModelBounds {
  const known = restBounds.get(rig);
  if (known) return known;
  const vectorAt = (first: number): LookVector => [values[first] ?? 0, values[first + 1] ?? 0, values[first + 2] ?? 0];
  const drawn = rig.nodes.filter(({ part }) => !part.isJoint);
  const bounds = boundsOfParts(
    drawn.map(({ index, part }) => {
      const first = index * VALUES_PER_PART;
      if (!rig.changesBounds) return part;
      return {
        when: part.when,
        fade: part.fade,
        at: vectorAt(first + PartValue.at),
        size: vectorAt(first + PartValue.size),
      };
    }),
  );
  if (!rig.changesBounds) restBounds.set(rig, bounds);
  return bounds;
}

/** The bounds with which each agent whose size or place is an expression was last drawn. */
export const drawnBounds = new WeakMap<Agent, ModelBounds>();

export function boundsOf(agent: Agent): ModelBounds {
  const rig = rigOf(agent);
  return (rig.changesBounds && drawnBounds.get(agent)) || boundsOfRig(rig, rig.restValues);
}
