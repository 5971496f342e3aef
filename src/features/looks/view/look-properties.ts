// What the HUD reads from an agent's `look`.

import { HudColor, legible } from "../../../client/hud/colors.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { type LookPart, look } from "../look.ts";
import { liftOf } from "./agents/carried.ts";
import { boundsOfParts } from "./agents/model-bounds.ts";

/** Caches a value that is computed from a look's parts, so that agents with the same parts share it. */
function cachedByParts(work: (parts: LookPart[]) => number): (agent: Agent) => number {
  const known = new WeakMap<object, number>();
  return (agent) => {
    const parts = agent.get(look)?.settings.parts;
    if (!parts) return work([]);
    if (!known.has(parts)) known.set(parts, work([...parts.values()]));
    return known.get(parts) as number;
  };
}

const ownHeightOf = cachedByParts((parts) => {
  const { up, height } = boundsOfParts(parts);
  return up + height / 2;
});

/** The height of an agent's top above the floor, in metres. */
export function heightOf(agent: Agent): number {
  return liftOf(agent) + ownHeightOf(agent);
}

/** The colour of an agent's largest glowing part, by which a player tells keys and doors apart. */
export const signatureColorOf = cachedByParts((parts) => {
  const volume = ({ size }: LookPart) => size[0] * size[1] * size[2];
  const [largest] = parts.sort((a, b) => Number(b.glow) - Number(a.glow) || volume(b) - volume(a));
  return largest ? legible(largest.color) : HudColor.text;
});
