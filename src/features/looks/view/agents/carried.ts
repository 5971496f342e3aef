// A carried agent is hidden, unless its holder's `look` has a `load`.

import type { Agent } from "../../../../engine/runtime/agent.ts";
import { heldBy, inOffHand } from "../../../items/item.ts";
import { flight } from "../../../movement/flight.ts";
import { look } from "../../look.ts";

/** Whether an agent gets an `AgentView`: it is either not carried, or carried as a visible load. */
export function hasOwnView(agent: Agent): boolean {
  const { holder } = agent;
  if (!holder) return true;
  if (holder.get(look)?.settings.load === undefined || agent.get(look)?.settings.worn) return false;
  return agent !== heldBy(holder) && agent !== inOffHand(holder) && hasOwnView(holder);
}

/** Metres above the floor. */
export function liftOf(agent: Agent): number {
  const { holder } = agent;
  if (!holder) return agent.get(flight)?.settings.height ?? 0;
  return Math.max(0, liftOf(holder) + (holder.get(look)?.settings.load ?? 0));
}
