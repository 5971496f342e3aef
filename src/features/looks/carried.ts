// A carried agent is hidden, unless it is worn or in a hand, or its holder's `look` has a `load`.

import type { Agent } from "../../engine/runtime/agent.ts";
import { heldBy, inOffHand } from "../items/item.ts";
import { flight } from "../movement/flight.ts";
import { look } from "./look.ts";

/** Whether an agent gets an `AgentView`: it is either not carried, or carried as a visible load. */
export function hasOwnView(agent: Agent): boolean {
  const { holder } = agent;
  if (!holder) return true;
  if (holder.get(look)?.settings.load === undefined || agent.get(look)?.settings.worn) return false;
  return agent !== heldBy(holder) && agent !== inOffHand(holder) && hasOwnView(holder);
}

/** Whether a carried agent is drawn on its holder, because it is worn or in a hand. */
export function isHeldOrWorn(item: Agent): boolean {
  const { holder } = item;
  if (!holder) return false;
  return item.get(look)?.settings.worn === true || item === heldBy(holder) || item === inOffHand(holder);
}

/** Whether an agent is drawn for whoever can see its place. */
export function isDrawn(agent: Agent): boolean {
  return hasOwnView(agent) || (isHeldOrWorn(agent) && hasOwnView(agent.holder as Agent));
}

/** Metres above the floor. */
export function liftOf(agent: Agent): number {
  const { holder } = agent;
  if (!holder) return agent.get(flight)?.settings.height ?? 0;
  return Math.max(0, liftOf(holder) + (holder.get(look)?.settings.load ?? 0));
}
