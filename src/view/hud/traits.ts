// What the HUD reads from an agent's `look`.
import { type LookPart, look } from "../../features/looks/look.ts";
import type { Agent } from "../../runtime/agent.ts";
import { blend } from "../palette.ts";
import { extentOf } from "../world/figures/extent.ts";
import { Ink } from "./ink.ts";

function partsOf(agent: Agent): LookPart[] {
  return [...(agent.get(look)?.settings.parts.values() ?? [])];
}

/** Metres from the floor to its top. */
export function heightOf(agent: Agent): number {
  const { up, height } = extentOf(partsOf(agent));
  return up + height / 2;
}

/** Light enough for small text on a dark ground. */
export function legible(color: number): number {
  return blend(color, 0xffffff, 0.3);
}

/** The colour of its largest glowing part, by which a player tells one key, or door, from another. */
export function colorOf(agent: Agent): number {
  const volume = ({ size }: LookPart) => size[0] * size[1] * size[2];
  const [largest] = partsOf(agent).sort((a, b) => Number(b.glow) - Number(a.glow) || volume(b) - volume(a));
  return largest ? legible(largest.color) : Ink.text;
}
