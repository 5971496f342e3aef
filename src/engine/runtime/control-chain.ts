// A player's character may control another agent, such as a vehicle, and that agent may control a third. These functions
// follow such chains. The components that make and save the links are in `features/controls/control-links.ts`.
import type { Agent } from "./agent.ts";

/** A cache of which agent controls which, in both directions. */
export class ControlLinks {
  private readonly targets = new WeakMap<Agent, Agent>();
  private readonly controllers = new WeakMap<Agent, Agent>();

  link(controller: Agent, target: Agent): void {
    this.targets.set(controller, target);
    this.controllers.set(target, controller);
  }

  unlink(controller: Agent): void {
    const target = this.targets.get(controller);
    this.targets.delete(controller);
    if (target && this.controllers.get(target) === controller) this.controllers.delete(target);
  }

  targetOf(controller: Agent): Agent | undefined {
    const target = this.targets.get(controller);
    return target?.present ? target : undefined;
  }

  controllerOf(target: Agent): Agent | undefined {
    const controller = this.controllers.get(target);
    return controller?.present ? controller : undefined;
  }
}

/** The agent that `agent` controls at the end of its chain, or `agent` itself if it controls none. */
export function controlledAgentOf(agent: Agent): Agent {
  const target = agent.world.game.controlLinks.targetOf(agent);
  return target ? controlledAgentOf(target) : agent;
}

/** The character at the start of the chain that controls `agent`, or `agent` itself if nothing controls it. */
export function characterOf(agent: Agent): Agent {
  const controller = agent.world.game.controlLinks.controllerOf(agent);
  return controller ? characterOf(controller) : agent;
}

/** The whole chain that an agent is part of, from the agent that the player is in back to their character. */
export function controlChainOf(agent: Agent): Agent[] {
  const { controlLinks } = agent.world.game;
  const chain: Agent[] = [];
  for (let next: Agent | undefined = controlledAgentOf(agent); next; next = controlLinks.controllerOf(next))
    chain.push(next);
  return chain;
}
