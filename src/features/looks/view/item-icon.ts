// Renders an item's icon from its `look`, seen from above its right side, by casting one ray for each pixel.

import { type Bitmap, bitmapOf, outlined, shaded } from "../../../client/hud/canvas/bitmap.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { outermostHolder } from "../../../engine/runtime/carrying.ts";
import { characterOf } from "../../../engine/runtime/control-chain.ts";
import { endsOf } from "../animation/model-bounds.ts";
import { drawnPartsOf } from "../animation/posed-parts.ts";
import type { LookPart, LookVector } from "../parts.ts";

export const ICON_PIXELS = 44;

type IconBox = Pick<LookPart, "size" | "at" | "color" | "glow">;

const [YAW, PITCH] = [0.42, 0.6];
const ACROSS: LookVector = [Math.cos(YAW), -Math.sin(YAW), 0];
const UPWARD: LookVector = [-Math.sin(YAW) * Math.sin(PITCH), -Math.cos(YAW) * Math.sin(PITCH), Math.cos(PITCH)];
const TO_CAMERA: LookVector = [Math.sin(YAW) * Math.cos(PITCH), Math.cos(YAW) * Math.cos(PITCH), Math.sin(PITCH)];
const AXES = [0, 1, 2] as const;
/** The brightness of the front, side and top faces. */
const LIGHT: LookVector = [0.68, 0.92, 1.2];
const UNKNOWN: IconBox = { size: [1, 1, 1], at: [0, 0, 0], color: 0x8b94a6, glow: false };

/** The middle and the length of what the boxes cover along a direction. */
function spanOf(boxes: readonly IconBox[], direction: LookVector): [number, number] {
  const reach = (pick: (...values: number[]) => number) =>
    pick(
      ...boxes.map((box) =>
        AXES.reduce<number>((sum, axis) => sum + pick(...endsOf(box, axis).map((end) => end * direction[axis])), 0),
      ),
    );
  const [least, most] = [reach(Math.min), reach(Math.max)];
  return [(least + most) / 2, most - least];
}

/** The colour of the nearest face on the ray through a point of the icon. */
function colorAt(boxes: readonly IconBox[], across: number, up: number): number | undefined {
  let nearest = -Infinity;
  let color: number | undefined;
  for (const box of boxes) {
    const depthsOf = (end: 0 | 1) =>
      AXES.map((axis) => (endsOf(box, axis)[end] - across * ACROSS[axis] - up * UPWARD[axis]) / TO_CAMERA[axis]);
    const fronts = depthsOf(1);
    const front = Math.min(...fronts);
    if (front <= Math.max(...depthsOf(0)) || front < nearest) continue;
    nearest = front;
    const light = LIGHT[fronts.indexOf(front)] ?? 1;
    color = shaded(box.color, box.glow ? Math.max(0.9, Math.min(1, light)) : light);
  }
  return color;
}

export function iconOf(shown: readonly IconBox[]): Bitmap {
  const boxes = shown.length > 0 ? shown : [UNKNOWN];
  const [[x, width], [y, height]] = [spanOf(boxes, ACROSS), spanOf(boxes, UPWARD)];
  const side = ICON_PIXELS - 2;
  const step = Math.max(width, height) / side;
  const offset = (pixel: number) => (pixel + 0.5 - side / 2) * step;
  return outlined(bitmapOf(side, side, (column, row) => colorAt(boxes, x + offset(column), y - offset(row))));
}

const names = new WeakMap<IconBox, string>();

function nameOf(box: IconBox): string {
  const name = names.get(box) ?? String([box.size, box.at, box.color, box.glow]);
  names.set(box, name);
  return name;
}

/** The boxes that an agent shows now, with those that it wears, and a key that is the same for all that look alike. */
export function appearanceOf(agent: Agent): { readonly key: string; readonly boxes: readonly IconBox[] } {
  const boxes = drawnPartsOf(agent, { viewer: characterOf(outermostHolder(agent)) }).map(({ part }) => part);
  return { key: boxes.map(nameOf).join(";"), boxes };
}
