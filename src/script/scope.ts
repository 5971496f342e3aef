import type { ComponentType } from "../runtime/component.ts";
import type { NameFinder, SectionKey } from "../runtime/content.ts";
import type { EventType } from "../runtime/event.ts";
import { type Form, form } from "../runtime/forms.ts";
import type { Type } from "../runtime/value.ts";
import type { ActionType } from "./actions/action.ts";
import type { FunctionType } from "./expressions/function.ts";
import type { Section } from "./feature.ts";
import { Reported } from "./mistake.ts";
import type { Node, Place, Scalar } from "./node.ts";
import type { PhraseOrigin } from "./phrase.ts";
import type { Shape } from "./shapes/shape.ts";

/** Turns names as they are written into full names. */
export interface Names extends NameFinder {
  /** Throws a `Mistake` that says why, if it is. */
  resolve(section: string, name: string, at: Place): string;
  visible(section: string, pack: string): string[];
  /** Whether a pack is another, or depends on it or comes after it, however indirectly. */
  canSee(pack: string, other: string): boolean;
}

/** What a definition may ask of the loader while it is read. */
export interface Linker {
  readonly names: Names;
  readonly sections: ReadonlyMap<string, Section>;
  readonly actions: ReadonlyMap<string, ActionType>;
  readonly functions: ReadonlyMap<string, FunctionType>;
  /** Gives the content a phrase's English: the pieces of text that stand around its values. */
  addPhrase(id: string, pieces: readonly string[], origin: PhraseOrigin): void;
  /** Another definition, by a name written at `at`. It is read now if it has not been. */
  get<T>(section: SectionKey<T>, name: string, at: Place): T;
  /** Reads a definition that stands inside another, and lists it under `id`. */
  inline<T>(section: SectionKey<T>, id: string, node: Node): T;
  /** Reads a node only for the first of the definitions that inherit it, which must make no difference to `read`. */
  once<T>(node: Node, read: () => T): T;
  /** A definition's full name, and those of its ancestors. */
  lineage(section: SectionKey<unknown>, id: string): readonly string[];
  /** The paths of a pack's files that are not content, such as sounds. */
  assetsOf(pack: string): readonly string[];
  /** Reports what does not fit a shape's schema, and returns the rest. */
  validate(shape: Pick<Shape<unknown>, "schema">, node: Node): Node;
  /** A scalar as text. `1.10` is not `1.1` there, so the content hash is told. */
  asText(node: Scalar): string;
  warn(at: Place, message: string): void;
  /** Reports any mistake that `work` throws, and says whether it went well. */
  attempt(work: () => void): boolean;
  /** Puts work off until every definition is declared, so that scripts can refer to each other freely. */
  later(work: () => void): void;
}

export interface Local {
  /** Absent if the script that gave it its value has a mistake. */
  readonly type: Type | undefined;
  readonly slot: number;
}

export interface Held {
  readonly slot: number;
  readonly form: Form;
}

export interface Usage {
  slots: number;
  /** The kinds of its locals, in the order they were named. */
  kinds: string;
  draws: boolean;
  /** The first thing that it reads which may change while its inputs and `this` do not, as it is written. */
  outside: string | undefined;
  /** Its longest chain of calls to packs' functions. */
  calls: number;
}

function usageFrom(slots: number): Usage {
  return { slots, kinds: "", draws: false, outside: undefined, calls: 0 };
}

/** What a piece of content can see and may do. */
export interface Scope {
  readonly linker: Linker;
  /** The full name of the definition that is being read. */
  readonly id: string;
  readonly own?: ({ readonly name: string } & Pick<ComponentType, "settings" | "state" | "changed">) | undefined;
  readonly event?: EventType | undefined;
  readonly locals: ReadonlyMap<string, Local>;
  /** What the steps from here on take for granted of the locals, named or not. */
  readonly held: readonly Held[];
  /** Shared by a whole script, and filled in as it is compiled. */
  readonly usage: Usage;
  /** Its expressions may be worked out by the view, so they may not draw random numbers. */
  readonly readOnly?: boolean;
  /** Its event is still on its way, so it may `cancel`. */
  readonly cancellable?: boolean;
  /** Its actions may take time. */
  readonly timed?: boolean;
  /** It is a test's steps. */
  readonly testing?: boolean;
}

export function definitionScope(linker: Linker, id: string): Scope {
  return { linker, id, locals: new Map(), held: [], usage: usageFrom(0) };
}

/** The scope of a new script. Whoever runs it passes the `inputs` as its first locals, in this order. */
export function scriptScope(scope: Scope, inputs: Iterable<readonly [string, Type | undefined]> = []): Scope {
  const locals = new Map([...inputs].map(([name, type], slot) => [name, { type, slot }]));
  return { ...scope, locals, held: [], usage: usageFrom(locals.size) };
}

export function newSlot(scope: Scope): number {
  return scope.usage.slots++;
}

export function holding(scope: Scope, slot: number, wanted: Form): Scope {
  return { ...scope, held: [...scope.held, { slot, form: wanted }] };
}

export function naming(scope: Scope, name: string, local: Local): Scope {
  scope.usage.kinds += `${JSON.stringify(local.type)} `;
  const inner = local.type ? holding(scope, local.slot, form.typed(local.type)) : scope;
  return { ...inner, locals: new Map(scope.locals).set(name, local) };
}

/** Reads every item, so that all their mistakes are found, and only then gives up if any had one. */
export function readAll<Item, T>(scope: Scope, items: Iterable<Item>, read: (item: Item) => T): T[] {
  const results: T[] = [];
  let sound = true;
  for (const item of items) sound = scope.linker.attempt(() => results.push(read(item))) && sound;
  if (!sound) throw new Reported();
  return results;
}

/** As `readAll`, for a few pieces of different types. */
export function readEach<T extends object>(scope: Scope, pieces: { [Key in keyof T]: () => T[Key] }): T {
  const entries = Object.entries<() => unknown>(pieces);
  return Object.fromEntries(readAll(scope, entries, ([key, read]) => [key, read()])) as T;
}
