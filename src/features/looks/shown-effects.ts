// Finds what the `effects` of agents' looks show. The view draws that, and YAML tests check it.
import type { Agent } from "../../engine/runtime/agent.ts";
import { controlChainOf } from "../../engine/runtime/control-chain.ts";
import type { Dispatch } from "../../engine/runtime/event.ts";
import type { Visuals } from "../visuals/visuals.ts";
import { isHeldOrWorn } from "./carried.ts";
import { effectiveLookOf } from "./effective-look.ts";
import { forEachReactor, type Relation } from "./event-triggers.ts";
import { look } from "./look.ts";
import { evaluateLookEffect, type LookEffect } from "./look-effect.ts";

export type EffectVisitor = (agent: Agent, effect: LookEffect, visuals: Visuals) => void;

function visitEffects(
  agent: Agent,
  viewer: Agent | null,
  visit: EffectVisitor,
  dispatch?: Dispatch,
  relations?: readonly Relation[],
): void {
  const own = agent.get(look);
  if (!own || agent.world.game.inHasteTick) return;
  const { effects } = effectiveLookOf(agent);
  if (effects.size === 0) return;
  for (const variants of effects.values()) {
    const effect = variants.get(dispatch?.type.id);
    if (!effect || (relations && !relations.includes(effect.of))) continue;
    const visuals = evaluateLookEffect(effect, agent, own, viewer, dispatch);
    if (visuals) visit(agent, effect, visuals);
  }
}

/** Visits the continuous effects of an agent's look whose conditions hold. */
export function effectsShownBy(agent: Agent, viewer: Agent | null, visit: EffectVisitor): void {
  visitEffects(agent, viewer, visit);
}

/** Visits the effects that an event triggers, in the looks of its target, of the target's holder and of what it carries. */
export function effectsTriggeredBy(dispatch: Dispatch, viewer: Agent | null, visit: EffectVisitor): void {
  forEachReactor(dispatch, (agent, relations) => visitEffects(agent, viewer, visit, dispatch, relations));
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
