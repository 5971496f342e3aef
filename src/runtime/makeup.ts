import { compareText } from "../core/order.ts";
import type { AnyComponentType, Handler, HandlerScope } from "./component.ts";
import type { EventType } from "./event.ts";

/** A handler, and the index of its component in an agent's `components`. */
export interface Turn {
  readonly handler: Handler;
  readonly index: number;
}

/** Describes the handlers of one event that belong to agents other than the event's target. */
export interface Overhearing {
  byCarried: boolean;
  readonly byWorld: { readonly type: AnyComponentType; readonly handler: Handler }[];
}

/** The handlers that receive one type of event, for agents of one archetype. */
export interface Route {
  /** The agent's own handlers, in running order. */
  readonly own: readonly Turn[];
  /** The agent's handlers that run when the event is sent to its holder. */
  readonly asCarried: readonly Turn[];
  readonly overhearing: Overhearing | undefined;
}

export function compareHandlers(a: Handler, aType: AnyComponentType, b: Handler, bType: AnyComponentType): number {
  return b.priority - a.priority || compareText(aType.id, bType.id) || compareText(a.name, b.name);
}

/**
 * The data shared by all agents that have the same component types in the same order: the index of each component, and
 * each event's handlers in running order.
 */
export class Makeup {
  readonly types: readonly AnyComponentType[];
  readonly indexes: ReadonlyMap<AnyComponentType, number>;
  /** The indexes of the components that have an `afterEvent` hook, in order of full name. */
  readonly followers: readonly number[];
  /** The indexes of the components that have modifiers. */
  readonly modifying: readonly number[];
  /** The ids of the component types, joined into one string for hashing. */
  readonly signature: string;
  private readonly family: Makeups;
  private readonly routes = new Map<EventType<unknown>, Route>();

  constructor(family: Makeups, types: readonly AnyComponentType[]) {
    this.family = family;
    this.types = types;
    this.indexes = new Map(types.map((type, index) => [type, index]));
    const following = types.filter(({ follow }) => follow).sort((a, b) => compareText(a.id, b.id));
    this.followers = following.map((type) => types.indexOf(type));
    this.modifying = types.flatMap(({ modifiers }, index) => (modifiers.length > 0 ? [index] : []));
    this.signature = types.map(({ id }) => id).join();
  }

  routeOf(event: EventType<unknown>): Route {
    return this.routes.get(event) ?? this.planRoute(event);
  }

  private planRoute(event: EventType<unknown>): Route {
    const route = {
      own: this.turnsOf(event, "self"),
      asCarried: this.turnsOf(event, "holder"),
      overhearing: this.family.overhearing.get(event),
    };
    this.routes.set(event, route);
    return route;
  }

  private turnsOf(event: EventType<unknown>, scope: HandlerScope): Turn[] {
    const turns = this.types.flatMap((type, index) =>
      type.handlers
        .filter((handler) => handler.event === event && handler.scope === scope)
        .map((handler) => ({ handler, index, type })),
    );
    return turns.sort((a, b) => compareHandlers(a.handler, a.type, b.handler, b.type));
  }
}

interface Branch {
  makeup: Makeup | undefined;
  readonly next: Map<AnyComponentType, Branch>;
}

function sprout(from: Branch, type: AnyComponentType): Branch {
  const branch: Branch = { makeup: undefined, next: new Map() };
  from.next.set(type, branch);
  return branch;
}

/**
 * Scripts can attach components in endlessly many orders, so the cache is cleared once its archetypes have this many
 * components in total.
 */
const MOST_KEPT = 200_000;

/** A cache of the archetypes of one `Content`, stored as a trie of component types. */
export class Makeups {
  readonly overhearing = new Map<EventType<unknown>, Overhearing>();
  /** The components that some modifier asks for with `having`. */
  readonly modifierConditions = new Set<AnyComponentType>();
  private readonly root: Branch = { makeup: undefined, next: new Map() };
  private kept = 0;

  constructor(types: Iterable<AnyComponentType>) {
    for (const type of types) {
      for (const handler of type.handlers) this.noteOverhearing(type, handler);
      for (const { having } of type.modifiers) if (having) this.modifierConditions.add(having);
    }
  }

  of(components: readonly { readonly type: AnyComponentType }[]): Makeup {
    if (this.kept > MOST_KEPT) this.clear();
    let branch = this.root;
    for (const { type } of components) branch = branch.next.get(type) ?? sprout(branch, type);
    if (branch.makeup) return branch.makeup;
    this.kept += components.length;
    const types = components.map(({ type }) => type);
    branch.makeup = new Makeup(this, types);
    return branch.makeup;
  }

  /** Empties the cache. Agents keep the archetypes that they already have. */
  clear(): void {
    this.root.next.clear();
    this.kept = 0;
  }

  private noteOverhearing(type: AnyComponentType, handler: Handler): void {
    if (handler.scope === "self") return;
    const known = this.overhearing.get(handler.event) ?? { byCarried: false, byWorld: [] };
    if (handler.scope === "holder") known.byCarried = true;
    else known.byWorld.push({ type, handler });
    this.overhearing.set(handler.event, known);
  }
}
