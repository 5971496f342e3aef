// Describes what looks and tints show by themselves as effects, so that `expect_effect` can check those too.
import type { Agent } from "../../engine/runtime/agent.ts";
import { characterOf } from "../../engine/runtime/control-chain.ts";
import type { Dispatch } from "../../engine/runtime/event.ts";
import { agentsOf, type Game } from "../../engine/runtime/game.ts";
import { item } from "../../features/items/item.ts";
import { isDrawn, isHeldOrWorn } from "../../features/looks/carried.ts";
import type { Effect } from "../../features/looks/effect.ts";
import { effectiveLookOf } from "../../features/looks/effective-look.ts";
import { forEachReactor } from "../../features/looks/event-triggers.ts";
import { look } from "../../features/looks/look.ts";
import { type EffectVisitor, effectsShownBy, effectsTriggeredBy } from "../../features/looks/shown-effects.ts";
import { strengthOf, tintsFor } from "../../features/visuals/tints.ts";
import { NO_VISUALS, type Visuals } from "../../features/visuals/visuals.ts";
import { seatOfAgent } from "./seats.ts";

function asEffect(source: Agent, visuals: Visuals, to?: Agent): Effect {
  const silent = { sound: null, burst: undefined, flash: undefined, shake: 0, text: undefined, color: 0xffffff };
  return { ...silent, at: visuals.origin?.at, source, to, visuals };
}

function charactersIn(game: Game): Agent[] {
  return [...game.seats.keys()].flatMap((seat) => agentsOf(game, seat).slice(0, 1)).map(characterOf);
}

type Search = (viewer: Agent | null, visit: EffectVisitor) => void;

function ownerOf(agent: Agent): Agent {
  return characterOf(agent.holder && isHeldOrWorn(agent) ? agent.holder : agent);
}

/** What is in the world is given as the first player sees it, and a tint is for whoever is, holds or wears the agent. */
function effectsFound(near: Agent, search: Search): Effect[] {
  const found: Effect[] = [];
  search(charactersIn(near.world.game)[0] ?? null, (agent, _, visuals) => {
    if (isDrawn(agent)) found.push(asEffect(agent, { ...visuals, tint: [] }));
  });
  for (const owner of new Set([ownerOf(near), ownerOf(near.holder ?? near)])) {
    if (owner.has(item) && seatOfAgent(owner) === undefined) continue;
    search(owner, (agent, _, { tint }) => {
      if (tint.length > 0 && ownerOf(agent) === owner) found.push(asEffect(agent, { ...NO_VISUALS, tint }, owner));
    });
  }
  return found;
}

export function triggeredEffects(dispatch: Dispatch): Effect[] {
  let hasEffects = false;
  forEachReactor(dispatch, (agent) => {
    hasEffects ||= effectiveLookOf(agent).effects.size > 0;
  });
  if (!hasEffects) return [];
  return effectsFound(dispatch.target, (viewer, visit) => effectsTriggeredBy(dispatch, viewer, visit));
}

/** The continuous effects of looks, and the tints whose own conditions hold for the players or for `other`. */
export function continuousEffects(game: Game, other: Agent | undefined): Effect[] {
  const drawn = game.world.having(look).filter(isDrawn);
  const characters = new Set([...charactersIn(game), ...(other ? [characterOf(other)] : [])]);
  const tints = [...characters].map((character) => {
    const tint = tintsFor(character).filter((one) => strengthOf(one, character) > 0);
    return asEffect(character, { ...NO_VISUALS, tint }, character);
  });
  return [
    ...drawn.flatMap((agent) => effectsFound(agent, (viewer, visit) => effectsShownBy(agent, viewer, visit))),
    ...tints,
  ];
}
