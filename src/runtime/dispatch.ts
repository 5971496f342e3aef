// Sends events to agents, and runs their handlers in priority order.
import { sortShort } from "../core/order.ts";
import type { Agent, Binding } from "./agent.ts";
import type { Component, Handler } from "./component.ts";
import type { Dispatch, EventType } from "./event.ts";
import { dispatched, dispatching, type Game, handling } from "./game.ts";
import { compareHandlers, type Overhearing, type Turn } from "./makeup.ts";

function inTurn(a: Binding, b: Binding): number {
  return (
    compareHandlers(a.handler, a.component.type, b.handler, b.component.type) ||
    a.component.self.id - b.component.self.id
  );
}

function bound({ components }: Agent, { handler, index }: Turn): Binding {
  return { handler, component: components[index] as Component };
}

/**
 * Finds the handlers on other agents that receive an event sent to `target`: those on carried items, and those with the
 * scope `world`.
 */
function bystanders(target: Agent, event: EventType<unknown>, { byCarried, byWorld }: Overhearing): Binding[] {
  const bindings: Binding[] = [];
  for (let index = 0; byCarried && index < target.carried.length; index++) {
    const item = target.carried[index] as Agent;
    for (const turn of item.makeup.routeOf(event).asCarried)
      if (turn.handler.slot === undefined || turn.handler.slot === item.slot) bindings.push(bound(item, turn));
  }
  for (const { type, handler } of byWorld) {
    for (const agent of target.world.having(type)) bindings.push({ handler, component: agent.need(type) } as Binding);
  }
  return bindings;
}

function handle(game: Game, handler: Handler, component: Component, dispatch: Dispatch): void {
  if (component.holds.length === 0) return;
  if (game.traced) game.tell(handling, { handler, component, dispatch, done: false });
  try {
    handler.run(component, dispatch.fields, dispatch);
  } catch (error) {
    game.absorb(error);
  }
  if (game.traced) game.tell(handling, { handler, component, dispatch, done: true });
}

/** An agent's component array is never changed in place, so the set of handlers stays fixed during the dispatch. */
function runHandlers(game: Game, dispatch: Dispatch): void {
  const { target, type } = dispatch;
  const { components } = target;
  const { own, overhearing } = target.makeup.routeOf(type);
  const others = overhearing && bystanders(target, type, overhearing);
  game.budget.spend(1 + own.length + (others?.length ?? 0));
  if (game.traced) game.tell(dispatching, dispatch);
  if (others?.length) {
    for (const turn of own) others.push(bound(target, turn));
    for (const { handler, component } of sortShort(others, inTurn))
      if (!dispatch.cancelled) handle(game, handler, component, dispatch);
    return;
  }
  for (let place = 0; place < own.length && !dispatch.cancelled; place++) {
    const { handler, index } = own[place] as Turn;
    handle(game, handler, components[index] as Component, dispatch);
  }
}

function follow({ makeup: { followers }, components, world }: Agent, dispatch: Dispatch): void {
  for (let place = 0; place < followers.length; place++) {
    const component = components[followers[place] as number] as Component;
    try {
      if (component.holds.length > 0) component.type.follow?.(component, dispatch);
    } catch (error) {
      world.game.absorb(error);
    }
  }
}

/** Like `emit`, but the caller supplies every field, and the object is used without copying. */
export function send<F>(target: Agent, type: EventType<F>, fields: F): Dispatch<F> {
  const sent: Dispatch<F> = { type, target, fields, cancelled: false };
  if (!target.present) return sent;
  const dispatch = sent as Dispatch;
  const { game, root } = target.world;
  game.budget.descend(type.id);
  try {
    runHandlers(game, dispatch);
    if (!dispatch.cancelled) {
      follow(target, dispatch);
      if (target !== root) follow(root, dispatch);
    }
  } finally {
    game.budget.ascend();
  }
  if (game.watched) game.tell(dispatched, dispatch);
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
    if (game.traced) game.tell(dispatching, dispatch);
    for (const { handler, component } of bindings.sort(inTurn))
      if (!dispatch.cancelled) handle(game, handler, component, dispatch);
  });
  if (game.watched) game.tell(dispatched, dispatch);
}

/** Sends an event to an agent, and returns it as the handlers left it. */
export function emit<F>(target: Agent, type: EventType<F>, given?: Partial<NoInfer<F>>): Dispatch<F> {
  // With no fields there is nothing that a handler could change.
  return send(target, type, type.fields.size === 0 ? type.defaults : { ...type.defaults, ...given });
}
