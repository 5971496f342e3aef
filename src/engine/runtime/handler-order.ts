// Decides the order in which the handlers of one event run.
import { compareText } from "../core/order.ts";
import type { AnyComponentType, Handler } from "./component.ts";
import type { EventType } from "./event.ts";

/** Compares two handlers of one event, each with its component's type. The lesser one runs first. */
export type HandlerComparator = (a: Handler, aType: AnyComponentType, b: Handler, bType: AnyComponentType) => number;

export const byPriority: HandlerComparator = (a, aType, b, bType) =>
  b.priority - a.priority || compareText(aType.id, bType.id) || compareText(a.name, b.name);

export interface OwnedHandler {
  readonly handler: Handler;
  readonly type: AnyComponentType;
}

/** For each event that has a handler with `runs_before` or `runs_after`, all of its handlers in order of priority. */
export function constrainedEvents(types: readonly AnyComponentType[]): Map<EventType<unknown>, OwnedHandler[]> {
  const all = types.flatMap((type) => type.handlers.map((handler) => ({ handler, type })));
  const events = new Map(all.flatMap(({ handler }) => (handler.order ? [[handler.event, [] as OwnedHandler[]]] : [])));
  for (const owned of all) events.get(owned.handler.event)?.push(owned);
  for (const handlers of events.values()) handlers.sort((a, b) => byPriority(a.handler, a.type, b.handler, b.type));
  return events;
}

interface GraphNode extends OwnedHandler {
  /** The handlers that this one's `runs_before` or another's `runs_after` puts before it. */
  readonly earlier: GraphNode[];
  /** The handlers that this one's own `runs_after` names. */
  readonly awaited: GraphNode[];
  /** The handlers that could not be placed until this one is. */
  readonly waiting: GraphNode[];
}

function graphOf(handlers: readonly OwnedHandler[]): GraphNode[] {
  const nodes = handlers.map((owned): GraphNode => ({ ...owned, earlier: [], awaited: [], waiting: [] }));
  const byComponent = new Map<string, GraphNode[]>(nodes.map(({ type }) => [type.id, []]));
  for (const node of nodes) byComponent.get(node.type.id)?.push(node);
  for (const node of nodes) {
    const named = (ids: readonly string[] = []) =>
      ids.flatMap((id) => byComponent.get(id) ?? []).filter((other) => other !== node);
    for (const later of named(node.handler.order?.before)) later.earlier.push(node);
    node.awaited.push(...named(node.handler.order?.after));
  }
  return nodes;
}

/**
 * Sorts the handlers of one event, which are given in order of priority. A handler moves only as far as its
 * `runs_before` or `runs_after` requires. Handlers that wait for each other in a circle are left out of the result, with
 * those that wait for them.
 */
export function sortHandlers(handlers: readonly OwnedHandler[]): Handler[] {
  const placed = new Set<Handler>();
  const tried = new Set<GraphNode>();
  const isPending = ({ handler }: GraphNode) => !placed.has(handler);
  const stack = graphOf(handlers).reverse();
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (!isPending(node)) continue;
    tried.add(node);
    // A handler with `runs_before` is brought forward, and one with `runs_after` is held back.
    const untried = node.earlier.filter((other) => !tried.has(other));
    const blocker = node.awaited.find(isPending) ?? (untried.length > 0 ? undefined : node.earlier.find(isPending));
    if (blocker) blocker.waiting.push(node);
    else if (untried.length > 0) stack.push(node, ...untried.reverse());
    else {
      placed.add(node.handler);
      stack.push(...node.waiting.reverse());
    }
  }
  return [...placed];
}

/** The comparators of the events whose order is not simply `byPriority`. */
export function comparatorsOf(types: readonly AnyComponentType[]): Map<EventType<unknown>, HandlerComparator> {
  const entries = [...constrainedEvents(types)].map(([event, handlers]) => {
    const ranks = new Map(sortHandlers(handlers).map((handler, rank) => [handler, rank]));
    const compare: HandlerComparator = (a, _, b) => (ranks.get(a) as number) - (ranks.get(b) as number);
    return [event, compare] as const;
  });
  return new Map(entries);
}
