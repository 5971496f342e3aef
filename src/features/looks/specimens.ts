// Agents that exist only to be pictured. A look's expressions need an agent to read, and a definition is not one.
import type { Agent, AgentDefinition } from "../../engine/runtime/agent.ts";
import type { Content } from "../../engine/runtime/content.ts";
import { Game } from "../../engine/runtime/game.ts";
import { createAgent } from "../../engine/runtime/spawn.ts";
import { openWorld } from "../../engine/runtime/travel.ts";

const specimens = new WeakMap<Content, Map<AgentDefinition, Agent | undefined>>();

/**
 * Returns an agent of a definition in its starting state. It is alone in a game of its own, which never runs, and to whose
 * faults nobody listens. It is undefined if creating it exceeds the work budget.
 */
export function specimenOf(content: Content, definition: AgentDefinition): Agent | undefined {
  const known = specimens.get(content) ?? new Map<AgentDefinition, Agent | undefined>();
  specimens.set(content, known);
  if (!known.has(definition)) {
    const game = new Game(content, 0);
    const create = () =>
      createAgent(
        openWorld(game, "specimen", 0, () => {}),
        definition,
      );
    known.set(definition, undefined);
    game.runChain(() => known.set(definition, create()));
  }
  return known.get(definition);
}
