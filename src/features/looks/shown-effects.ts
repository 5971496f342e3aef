// Finds what the `effects` of agents' looks show. The view draws that, and YAML tests check it.
import type { Agent } from "../../engine/runtime/agent.ts";
import { controlChainOf } from "../../engine/runtime/control-chain.ts";
import type { Dispatch } from "../../engine/runtime/event.ts";
import { heldBy, inOffHand } from "../items/item.ts";
import { evaluateLookEffect, type LookEffect } from "../visuals/look-effect.ts";
import type { Visuals } from "../visuals/visuals.ts";
import { effectiveLookOf } from "./effective-look.ts";
import { look } from "./look.ts";

/** Visits the continuous effects whose conditions hold or, given a `dispatch`, the effects that this event triggers. */
export function effectsShownBy(
  agent: Agent,
  viewer: Agent | null,
  visit: (agent: Agent, effect: LookEffect, visuals: Visuals) => void,
  dispatch?: Dispatch,
): void {
  const own = agent.get(look);
  if (!own || dispatch?.cancelled || agent.world.game.inHasteTick) return;
  const { effects } = effectiveLookOf(agent);
  if (effects.size === 0) return;
  for (const effect of effects.values()) {
    const visuals = evaluateLookEffect(effect, agent, own, viewer, dispatch);
    if (visuals) visit(agent, effect, visuals);
  }
}

/** Whether a carried agent is drawn on its holder, because it is worn or in a hand. */
export function isHeldOrWorn(item: Agent): boolean {
  const { holder } = item;
  if (!holder) return false;
  return item.get(look)?.settings.worn === true || item === heldBy(holder) || item === inOffHand(holder);
}

/** Visits an agent, and the items that it holds or wears. */
export function withShownItems(agent: Agent, visit: (agent: Agent) => void): void {
  visit(agent);
  for (const item of agent.carried) if (isHeldOrWorn(item)) visit(item);
}

/** Whether the tints in an agent's look are for the screen of the player who has this character. */
export function isOwnScreen(character: Agent, agent: Agent): boolean {
  const chain = controlChainOf(character);
  return chain.includes(agent) || (isHeldOrWorn(agent) && chain.includes(agent.holder as Agent));
}

/** The continuous effects that tint a player's screen. */
export function tintsFromLooks(character: Agent): Visuals[] {
  const found: Visuals[] = [];
  const visit = (agent: Agent) =>
    effectsShownBy(agent, character, (_agent, _effect, visuals) => visuals.tint.length > 0 && found.push(visuals));
  for (const agent of controlChainOf(character)) withShownItems(agent, visit);
  return found;
}
