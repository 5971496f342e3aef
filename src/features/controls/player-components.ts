// Some components, such as an input lock, apply to one player if they are on that player's character, and to every player
// if they are on `world`. A player who joins late is then included. These functions set, clear and find such components.

import { secondsToTicks } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { attach, detach } from "../../engine/runtime/attach.ts";
import type { AnyComponentType, Component, ComponentType } from "../../engine/runtime/component.ts";
import { characterOf } from "../../engine/runtime/control-chain.ts";
import { field } from "../../engine/runtime/field.ts";
import type { World } from "../../engine/runtime/world.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import type { SourceLocation } from "../../engine/script/yaml-node.ts";

export const audienceArgument = argumentField.maybe(
  field.agent("Only for the player of this agent. Left out, it is for every player, even one who joins later."),
);

/** Undefined means every player, and null means nobody. */
type Audience = Agent | null | undefined;

/** The mod that a script belongs to. A hold that names it sleeps while that mod is off. */
export function modAt({ pack }: SourceLocation): string | undefined {
  return pack === "base" ? undefined : pack;
}

export function clearForPlayers(world: World, type: AnyComponentType, to: Audience): void {
  if (to === undefined) for (const agent of [...world.having(type)]) detach(agent, type);
  else if (to) detach(characterOf(to), type);
}

/** Replaces the audience's component. With no `for`, the new one stays until it is cleared. */
export function setForPlayers<S, T>(
  world: World,
  type: ComponentType<S, T>,
  { to, for: seconds }: { readonly to: Audience; readonly for: number | undefined },
  state: NoInfer<Partial<T>>,
  at: SourceLocation,
): void {
  clearForPlayers(world, type, to);
  if (to === null || (seconds !== undefined && seconds <= 0)) return;
  const ticks = seconds === undefined ? undefined : secondsToTicks(seconds);
  attach(to ? characterOf(to) : world.root, type, { state, pack: modAt(at) }, ticks);
}

/** The component that applies to an agent's player: their own, or else everyone's. */
export function playerComponentOf<S, T>(agent: Agent, type: ComponentType<S, T>): Component<S, T> | undefined {
  return agent.get(type) ?? characterOf(agent).get(type) ?? agent.world.root.get(type);
}
