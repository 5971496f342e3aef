import { compareText } from "../core/order.ts";
import type { Agent, Binding } from "./agent.ts";
import type { HandlerScope } from "./component.ts";
import type { Dispatch, EventType } from "./event.ts";
import { dispatched, dispatching, handling } from "./game.ts";

function inTurn(a: Binding, b: Binding): number {
  return (
    b.handler.priority - a.handler.priority ||
    compareText(a.component.type.id, b.component.type.id) ||
    compareText(a.handler.name, b.handler.name) ||
    a.component.self.id - b.component.self.id
  );
}

function bindingsOn(agent: Agent, event: EventType<unknown>, scope: HandlerScope): Binding[] {
  const bindings: Binding[] = [];
  for (const component of agent.components.values()) {
    for (const handler of component.type.handlers) {
      if (handler.event === event && handler.scope === scope) bindings.push({ handler, component });
    }
  }
  return bindings;
}

function ownRoute(target: Agent, event: EventType<unknown>): readonly Binding[] {
  let route = target.routes?.get(event);
  if (!route) {
    route = bindingsOn(target, event, "self").sort(inTurn);
    target.routes ??= new Map();
    target.routes.set(event, route);
  }
  return route;
}

/** Every handler that hears this event, in turn. The list is never changed, which fixes it for the dispatch. */
function routeTo(target: Agent, event: EventType<unknown>): readonly Binding[] {
  const own = ownRoute(target, event);
  const overhearing = target.world.game.content.overhearing.get(event);
  if (!overhearing) return own;
  const route = [...own];
  for (const item of overhearing.byCarried ? target.carried : []) {
    const hearing = bindingsOn(item, event, "holder");
    route.push(...hearing.filter(({ handler }) => handler.slot === undefined || handler.slot === item.slot));
  }
  for (const { type, handler } of overhearing.byWorld) {
    for (const agent of target.world.having(type)) route.push({ handler, component: agent.need(type) } as Binding);
  }
  return route.sort(inTurn);
}

function follow(agent: Agent, dispatch: Dispatch): void {
  if (!agent.followers) return;
  for (const component of agent.followers) {
    try {
      if (component.holds.length > 0) component.type.follow?.(component, dispatch);
    } catch (error) {
      agent.world.game.absorb(error);
    }
  }
}

/** Sends an event to an agent, and returns it as the handlers left it. */
export function emit<F>(target: Agent, type: EventType<F>, given?: Partial<NoInfer<F>>): Dispatch<F> {
  const sent: Dispatch<F> = { type, target, fields: { ...type.defaults, ...given }, cancelled: false };
  if (!target.present) return sent;
  const dispatch = sent as Dispatch;
  const { game, root } = target.world;
  const route = routeTo(target, type);
  game.budget.descend(type.id);
  try {
    game.budget.spend(1 + route.length);
    const traced = game.isHeard(handling);
    if (traced) game.tell(dispatching, dispatch);
    for (const { handler, component } of route) {
      if (component.holds.length === 0) continue;
      if (traced) game.tell(handling, { handler, component, dispatch, done: false });
      try {
        handler.run(component, dispatch.fields, dispatch);
      } catch (error) {
        game.absorb(error);
      }
      if (traced) game.tell(handling, { handler, component, dispatch, done: true });
      if (dispatch.cancelled) break;
    }
    if (!dispatch.cancelled) {
      follow(target, dispatch);
      if (target !== root) follow(root, dispatch);
    }
  } finally {
    game.budget.ascend();
  }
  game.tell(dispatched, dispatch);
  return sent;
}
