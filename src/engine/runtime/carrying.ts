// Maintains the link between a carried agent and its holder. `engine/space/position.ts` adds the effect on their positions.
import type { Agent } from "./agent.ts";
import { updateModifiers } from "./modifiers.ts";
import { ScriptError } from "./script-error.ts";

export function linkToHolder(agent: Agent, holder: Agent, slot: string): void {
  if (agent === agent.world.root) throw new ScriptError("`world` cannot be carried");
  agent.world.game.budget.spend((holder.carried.length + (agent.holder?.carried.length ?? 0)) >> 4);
  for (let above: Agent | null = holder; above; above = above.holder) {
    agent.world.game.budget.spend(1);
    if (above === agent) throw new ScriptError(`${holder} cannot carry ${agent}: that would make a circle`);
  }
  if (agent.holder !== holder) {
    unlinkFromHolder(agent);
    agent.holder = holder;
    holder.carried = [...holder.carried, agent];
  }
  agent.slot = slot;
  if (agent.archetype.modifierIndexes.length > 0) updateModifiers(holder);
}

export function unlinkFromHolder(agent: Agent): void {
  const { holder } = agent;
  if (!holder) return;
  holder.carried = holder.carried.filter((other) => other !== agent);
  agent.holder = null;
  agent.slot = "";
  if (agent.archetype.modifierIndexes.length > 0) updateModifiers(holder);
}

/** Lists an agent and everything that it carries, directly or indirectly. */
export function withAllCarried(agent: Agent): Agent[] {
  const all = [agent];
  for (const holder of all) for (const item of holder.carried) all.push(item);
  return all;
}

/** Follows the chain of holders to its end. Returns the agent itself if nothing carries it. */
export function outermostHolder(agent: Agent): Agent {
  let bearer = agent;
  while (bearer.holder) bearer = bearer.holder;
  return bearer;
}
