import { compareText } from "../core/order.ts";
import type { BoundHandler } from "./agent.ts";
import type { AnyComponentType, Handler, HandlerScope } from "./component.ts";
import type { Content } from "./content.ts";
import type { EventType } from "./event.ts";
import { byPriority, comparatorsOf, type HandlerComparator } from "./handler-order.ts";

/** A handler, and the index of its component in an agent's `components`. */
export interface HandlerSlot {
  readonly handler: Handler;
  readonly index: number;
}

/** Describes the handlers of one event that belong to agents other than the event's target. */
export interface RemoteHandlers {
  onCarriedItems: boolean;
  /** The component types that list the event among their `worldEvents`. */
  readonly followers: AnyComponentType[];
  readonly worldScoped: { readonly type: AnyComponentType; readonly handler: Handler }[];
}

type BoundHandlerComparator = (a: BoundHandler, b: BoundHandler) => number;

/** The handlers that receive one type of event, for agents of one archetype. */
export interface EventRoute {
  /** The agent's own handlers, in running order. */
  readonly own: readonly HandlerSlot[];
  /** The agent's handlers that run when the event is sent to its holder. */
  readonly asCarried: readonly HandlerSlot[];
  readonly remote: RemoteHandlers | undefined;
  /** Puts handlers of this event on different agents in running order. */
  readonly compare: BoundHandlerComparator;
}

function compareBy(compare: HandlerComparator): BoundHandlerComparator {
  return (a, b) =>
    compare(a.handler, a.component.type, b.handler, b.component.type) || a.component.self.id - b.component.self.id;
}

const BOUND_BY_PRIORITY = compareBy(byPriority);

/**
 * The data shared by all agents that have the same component types in the same order: the index of each component, and
 * each event's handlers in running order.
 */
export class Archetype {
  readonly indexes: ReadonlyMap<AnyComponentType, number>;
  /** The indexes of the components that have an `afterEvent` hook, in order of full name. */
  readonly afterEventIndexes: readonly number[];
  /** The indexes of the components that have modifiers. */
  readonly modifierIndexes: readonly number[];
  /** The ids of the component types, joined into one string for hashing. */
  readonly signature: string;
  private readonly routes = new Map<EventType<unknown>, EventRoute>();

  constructor(
    private readonly cache: ArchetypeCache,
    readonly types: readonly AnyComponentType[],
  ) {
    this.indexes = new Map(types.map((type, index) => [type, index]));
    const following = types.filter(({ afterEvent }) => afterEvent).sort((a, b) => compareText(a.id, b.id));
    this.afterEventIndexes = following.map((type) => types.indexOf(type));
    this.modifierIndexes = types.flatMap(({ modifiers }, index) => (modifiers.length > 0 ? [index] : []));
    this.signature = types.map(({ id }) => id).join();
  }

  routeOf(event: EventType<unknown>): EventRoute {
    return this.routes.get(event) ?? this.buildRoute(event);
  }

  private buildRoute(event: EventType<unknown>): EventRoute {
    const compare = this.cache.comparators.get(event);
    const route = {
      compare: compare ? compareBy(compare) : BOUND_BY_PRIORITY,
      own: this.slotsFor(event, "self"),
      asCarried: this.slotsFor(event, "holder"),
      remote: this.cache.remoteHandlers.get(event),
    };
    this.routes.set(event, route);
    return route;
  }

  private slotsFor(event: EventType<unknown>, scope: HandlerScope): HandlerSlot[] {
    const slots = this.types.flatMap((type, index) =>
      type.handlers
        .filter((handler) => handler.event === event && handler.scope === scope)
        .map((handler) => ({ handler, index, type })),
    );
    const compare = this.cache.comparators.get(event) ?? byPriority;
    return slots.sort((a, b) => compare(a.handler, a.type, b.handler, b.type));
  }
}

interface TrieNode {
  archetype: Archetype | undefined;
  readonly next: Map<AnyComponentType, TrieNode>;
}

function addTrieNode(from: TrieNode, type: AnyComponentType): TrieNode {
  const branch: TrieNode = { archetype: undefined, next: new Map() };
  from.next.set(type, branch);
  return branch;
}

/**
 * Scripts can attach components in endlessly many orders, so the cache is cleared once its archetypes have this many
 * components in total.
 */
const MAX_CACHED_COMPONENTS = 200_000;

/** A cache of the archetypes of one `Content`, stored as a trie of component types. */
export class ArchetypeCache {
  readonly remoteHandlers = new Map<EventType<unknown>, RemoteHandlers>();
  /** The components that some modifier asks for with `having`. */
  readonly modifierConditions = new Set<AnyComponentType>();
  readonly comparators: ReadonlyMap<EventType<unknown>, HandlerComparator>;
  private readonly root: TrieNode = { archetype: undefined, next: new Map() };
  private cachedComponents = 0;

  constructor(types: readonly AnyComponentType[], content: Content) {
    this.comparators = comparatorsOf(types);
    for (const type of types) {
      for (const handler of type.handlers) this.addRemoteHandler(type, handler);
      for (const event of new Set(type.worldEvents?.(content))) this.remoteHandlersOf(event).followers.push(type);
      for (const { having } of type.modifiers) if (having) this.modifierConditions.add(having);
    }
  }

  of(components: readonly { readonly type: AnyComponentType }[]): Archetype {
    if (this.cachedComponents > MAX_CACHED_COMPONENTS) this.clear();
    let branch = this.root;
    for (const { type } of components) branch = branch.next.get(type) ?? addTrieNode(branch, type);
    if (branch.archetype) return branch.archetype;
    this.cachedComponents += components.length;
    const types = components.map(({ type }) => type);
    branch.archetype = new Archetype(this, types);
    return branch.archetype;
  }

  /** Empties the cache. Agents keep the archetypes that they already have. */
  clear(): void {
    this.root.next.clear();
    this.cachedComponents = 0;
  }

  private addRemoteHandler(type: AnyComponentType, handler: Handler): void {
    if (handler.scope === "self") return;
    const known = this.remoteHandlersOf(handler.event);
    if (handler.scope === "holder") known.onCarriedItems = true;
    else known.worldScoped.push({ type, handler });
  }

  private remoteHandlersOf(event: EventType<unknown>): RemoteHandlers {
    const known = this.remoteHandlers.get(event) ?? { onCarriedItems: false, followers: [], worldScoped: [] };
    this.remoteHandlers.set(event, known);
    return known;
  }
}
