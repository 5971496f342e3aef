// Sends events to agents, and runs their handlers in priority order.
import { sortShort } from "../core/order.ts";
import type { Agent, BoundHandler } from "./agent.ts";
import type { EventRoute, HandlerSlot, RemoteHandlers } from "./archetype.ts";
import type { Component, Handler } from "./component.ts";
import type { Dispatch, EventType } from "./event.ts";
import { dispatched, dispatching, type Game, handling } from "./game.ts";

function bindSlot({ components }: Agent, { handler, index }: HandlerSlot): BoundHandler {
  return { handler, component: components[index] as Component };
}

/**
 * Finds the handlers on other agents that receive an event sent to `target`: those on carried items, and those with the
 * scope `world`.
 */
function collectRemoteHandlers(
  target: Agent,
  event: EventType<unknown>,
  { onCarriedItems, worldScoped }: RemoteHandlers,
): BoundHandler[] {
  const bindings: BoundHandler[] = [];
  for (let index = 0; onCarriedItems && index < target.carried.length; index++) {
    const item = target.carried[index] as Agent;
    for (const handlerSlot of item.archetype.routeOf(event).asCarried)
      if (handlerSlot.handler.slot === undefined || handlerSlot.handler.slot === item.slot)
        bindings.push(bindSlot(item, handlerSlot));
  }
  for (const { type, handler } of worldScoped) {
    for (const agent of target.world.having(type))
      bindings.push({ handler, component: agent.need(type) } as BoundHandler);
  }
  return bindings;
}

function runHandler(game: Game, handler: Handler, component: Component, dispatch: Dispatch): void {
  if (component.holds.length === 0) return;
  if (game.hasHandlerListeners) game.publish(handling, { handler, component, dispatch, done: false });
  try {
    handler.run(component, dispatch.fields, dispatch);
  } catch (error) {
    game.reportScriptError(error);
  }
  if (game.hasHandlerListeners) game.publish(handling, { handler, component, dispatch, done: true });
}

/** An agent's component array is never changed in place, so the set of handlers stays fixed during the dispatch. */
function runHandlers(game: Game, dispatch: Dispatch, { own, remote, compare }: EventRoute): void {
  const { target, type } = dispatch;
  const { components } = target;
  const others = remote && collectRemoteHandlers(target, type, remote);
  game.budget.spend(1 + own.length + (others?.length ?? 0));
  if (game.hasHandlerListeners) game.publish(dispatching, dispatch);
  if (others?.length) {
    for (const handlerSlot of own) others.push(bindSlot(target, handlerSlot));
    for (const { handler, component } of sortShort(others, compare))
      if (!dispatch.cancelled) runHandler(game, handler, component, dispatch);
    return;
  }
  for (let place = 0; place < own.length && !dispatch.cancelled; place++) {
    const { handler, index } = own[place] as HandlerSlot;
    runHandler(game, handler, components[index] as Component, dispatch);
  }
}

function runAfterEventHook(component: Component | undefined, dispatch: Dispatch): void {
  try {
    if (component?.holds.length) component.type.afterEvent?.(component, dispatch);
  } catch (error) {
    dispatch.target.world.game.reportScriptError(error);
  }
}

function runAfterEventHooks({ archetype: { afterEventIndexes }, components }: Agent, dispatch: Dispatch): void {
  for (let place = 0; place < afterEventIndexes.length; place++)
    runAfterEventHook(components[afterEventIndexes[place] as number], dispatch);
}

/** Runs `afterEvent` on the agents that follow this event, apart from the target and the root, which have had theirs. */
function notifyFollowers({ followers }: RemoteHandlers, dispatch: Dispatch): void {
  const { target } = dispatch;
  const { world } = target;
  for (const type of followers) {
    const others = world.having(type).filter((agent) => agent !== target && agent !== world.root);
    world.game.budget.spend(others.length);
    for (const agent of others) runAfterEventHook(agent.get(type) as Component | undefined, dispatch);
  }
}

/** Like `emit`, but the caller supplies every field, and the object is used without copying. */
export function dispatchEvent<F>(target: Agent, type: EventType<F>, fields: F): Dispatch<F> {
  const sent: Dispatch<F> = { type, target, fields, cancelled: false };
  if (!target.present) return sent;
  const dispatch = sent as Dispatch;
  const { game, root } = target.world;
  game.budget.pushNesting(type.id);
  try {
    const route = target.archetype.routeOf(type);
    runHandlers(game, dispatch, route);
    if (!dispatch.cancelled) {
      runAfterEventHooks(target, dispatch);
      if (target !== root) runAfterEventHooks(root, dispatch);
      if (route.remote?.followers.length) notifyFollowers(route.remote, dispatch);
    }
  } finally {
    game.budget.popNesting();
  }
  if (game.hasDispatchListeners) game.publish(dispatched, dispatch);
  return sent;
}

/** Sends an event with no fields to only the given components of an agent. */
export function emitToComponents(target: Agent, components: readonly Component[], type: EventType): void {
  const { game } = target.world;
  const dispatch: Dispatch = { type, target, fields: type.defaults, cancelled: false };
  const bindings = components.flatMap((component) =>
    component.type.handlers
      .filter(({ event, scope }) => event === type && scope !== "holder")
      .map((handler) => ({ handler, component })),
  );
  if (bindings.length === 0) return;
  game.budget.spend(bindings.length);
  game.budget.nested(type.id, () => {
    if (game.hasHandlerListeners) game.publish(dispatching, dispatch);
    for (const { handler, component } of bindings.sort(target.archetype.routeOf(type).compare))
      if (!dispatch.cancelled) runHandler(game, handler, component, dispatch);
  });
  if (game.hasDispatchListeners) game.publish(dispatched, dispatch);
}

/** Sends an event to an agent, and returns it as the handlers left it. */
export function emit<F>(target: Agent, type: EventType<F>, given?: Partial<NoInfer<F>>): Dispatch<F> {
  // With no fields there is nothing that a handler could change.
  return dispatchEvent(target, type, type.fields.size === 0 ? type.defaults : { ...type.defaults, ...given });
}
