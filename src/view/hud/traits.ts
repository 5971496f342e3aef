// What the HUD reads from an agent's `look`.
import { type LookPart, look } from "../../features/looks/look.ts";
import type { Agent } from "../../runtime/agent.ts";
import { blend } from "../palette.ts";
import { extentOf } from "../world/figures/extent.ts";
import { liftOf } from "../world/figures/load.ts";
import { Ink } from "./ink.ts";

/** It is worked out once for all agents that have the same parts. */
function traitOf(work: (parts: LookPart[]) => number): (agent: Agent) => number {
  const known = new WeakMap<object, number>();
  return (agent) => {
    const parts = agent.get(look)?.settings.parts;
    if (!parts) return work([]);
    if (!known.has(parts)) known.set(parts, work([...parts.values()]));
    return known.get(parts) as number;
  };
}

const ownHeightOf = traitOf((parts) => {
  const { up, height } = extentOf(parts);
  return up + height / 2;
});

/** Metres from the floor to its top. */
export function heightOf(agent: Agent): number {
  return liftOf(agent) + ownHeightOf(agent);
}

/** Light enough for small text on a dark ground. */
export function legible(color: number): number {
  return blend(color, 0xffffff, 0.3);
}

/** The colour of its largest glowing part, by which a player tells one key, or door, from another. */
export const colorOf = traitOf((parts) => {
  const volume = ({ size }: LookPart) => size[0] * size[1] * size[2];
  const [largest] = parts.sort((a, b) => Number(b.glow) - Number(a.glow) || volume(b) - volume(a));
  return largest ? legible(largest.color) : Ink.text;
});
