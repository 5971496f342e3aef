// What the HUD reads from an agent's `look`.

import { HudColor, legible } from "../../../client/hud/colors.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { boundsOf } from "../animation/model-bounds.ts";
import { liftOf } from "../carried.ts";
import { effectiveLookOf } from "../effective-look.ts";
import type { LookPart, LookParts } from "../parts.ts";

/** The height of an agent's top above the floor, in metres. */
export function heightOf(agent: Agent): number {
  const { up, height } = boundsOf(agent);
  return liftOf(agent) + up + height / 2;
}

const signatureColors = new WeakMap<LookParts, number>();

/** The colour of an agent's largest glowing part, by which a player tells keys and doors apart. */
export function signatureColorOf(agent: Agent): number {
  const { parts } = effectiveLookOf(agent);
  if (!signatureColors.has(parts)) {
    const volume = ({ size }: LookPart) => size[0] * size[1] * size[2];
    const [largest] = [...parts.values()].sort((a, b) => Number(b.glow) - Number(a.glow) || volume(b) - volume(a));
    signatureColors.set(parts, largest ? legible(largest.color) : HudColor.text);
  }
  return signatureColors.get(parts) as number;
}
