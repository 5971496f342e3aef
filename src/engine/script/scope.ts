import type { ComponentType } from "../runtime/component.ts";
import type { NameFinder, SectionKey } from "../runtime/content.ts";
import type { EventType } from "../runtime/event.ts";
import type { ValueType } from "../runtime/value.ts";
import type { ActionType } from "./actions/action.ts";
import { AlreadyReported, ContentError } from "./content-error.ts";
import type { FunctionType } from "./expressions/function.ts";
import type { Section } from "./feature.ts";
import type { PackAssets } from "./pack-asset.ts";
import type { PhraseOrigin } from "./phrase.ts";
import type { Shape } from "./shapes/shape.ts";
import type { ScalarNode, SourceLocation, YamlNode } from "./yaml-node.ts";

/** Turns names as they are written into full names. */
export interface NameResolver extends NameFinder {
  /** Returns the full name. Throws a `ContentError` with the reason if the name is unknown or ambiguous. */
  resolve(section: string, name: string, at: SourceLocation): string;
  /** Returns the name of a built-in section, or the full name of a pack's own. Throws like `resolve`. */
  resolveSection(name: string, at: SourceLocation): string;
  visibleSections(pack: string): string[];
  visible(section: string, pack: string): string[];
  /** Whether `pack` is `other`, or depends on it or loads after it, directly or indirectly. */
  canSee(pack: string, other: string): boolean;
}

/** The services that the loader offers while a definition is being read. */
export interface Linker {
  readonly names: NameResolver;
  readonly actions: ReadonlyMap<string, ActionType>;
  readonly functions: ReadonlyMap<string, FunctionType>;
  /** Returns a section, by the name that `resolveSection` gives for it. */
  sectionOf(name: string): Section;
  /** Registers a phrase's English, as the pieces of text around its inserted values. */
  addPhrase(id: string, pieces: readonly string[], origin: PhraseOrigin): void;
  /** Returns another definition, by a name written at `at`. The definition is read now if it has not been read yet. */
  get<T>(section: SectionKey<T>, name: string, at: SourceLocation): T;
  /** Reads a definition that is written inside another, and registers it under `id`. */
  inline<T>(section: SectionKey<T>, id: string, node: YamlNode): T;
  /**
   * Reads a node once, and shares the result among all the definitions that inherit it. The result of `read` must not
   * depend on which definition is being read.
   */
  once<T>(node: YamlNode, read: () => T): T;
  /** The YAML of a definition, by its full name, merged with its ancestors and patches but with no `patch_all`. */
  yamlOf(section: SectionKey<unknown>, id: string): YamlNode;
  /** A definition's full name, and those of its ancestors. */
  lineage(section: SectionKey<unknown>, id: string): readonly string[];
  /** What is known about a pack's audio files, pictures and models. */
  assetsOf(pack: string): PackAssets;
  /** The value that is chosen for an option, by the option's full name. It has not been checked. */
  chosenValueOf(option: string): unknown;
  /** Reports the values that do not match a shape's schema, and returns the node with those values marked as broken. */
  validate(shape: Pick<Shape<unknown>, "schema">, node: YamlNode): YamlNode;
  /** Returns a scalar as text. As text, `1.10` differs from `1.1`, so the spelling is added to the content hash. */
  asText(node: ScalarNode): string;
  warn(at: SourceLocation, message: string): void;
  /** Runs `work`, reports any `ContentError` that it throws, and returns whether it succeeded. */
  attempt(work: () => void): boolean;
  /** Defers work until every definition is declared, so that scripts can refer to each other freely. */
  later(work: () => void): void;
}

export interface LocalVariable {
  /** Undefined if the expression that gives the local its value has an error. */
  readonly type: ValueType | undefined;
  readonly slot: number;
  /** For a `var`, which may be written, the node of its first value. */
  readonly declaration?: YamlNode | undefined;
}

/**
 * A `var` that starts as `none` or `[]` takes its type from the first action that writes it. The script may read the
 * variable before that action, so it is compiled twice: a trial finds these types, and the real pass uses them.
 */
export interface TypeInference {
  /** By each variable's `declaration`. */
  readonly types: Map<YamlNode, ValueType>;
  readonly isTrial: boolean;
}

/** A local slot that later steps read, with the type that its value must have after a restore. */
export interface LiveLocal {
  readonly slot: number;
  readonly type: ValueType;
}

/** Facts about a script that are collected while it is compiled. */
export interface ScriptUsage {
  slots: number;
  /** The types of the script's locals, in the order that they were named. */
  kinds: string;
  usesRandom: boolean;
  /** The full name of the first option of scope `player` that the script reads. */
  playerOption?: string;
  /** The name of the first function that the script calls which only the view may call. */
  displayFunction?: string;
  /**
   * The source text of the first thing that the script reads which can change while its inputs and `this` stay the
   * same.
   */
  firstExternalRead: string | undefined;
  /** The length of the script's longest chain of calls to packs' functions. */
  callDepth: number;
}

function usageFrom(slots: number): ScriptUsage {
  return { slots, kinds: "", usesRandom: false, firstExternalRead: undefined, callDepth: 0 };
}

/** The compile-time context of a piece of content: the names that it can see, and what it is allowed to do. */
export interface Scope {
  readonly linker: Linker;
  /** The full name of the definition that is being read. */
  readonly id: string;
  readonly own?: ({ readonly name: string } & Pick<ComponentType, "settings" | "state" | "changed">) | undefined;
  readonly event?: EventType | undefined;
  readonly locals: ReadonlyMap<string, LocalVariable>;
  /** The locals, named or not, that the steps from here on rely on. */
  readonly liveLocals: readonly LiveLocal[];
  /** Shared by a whole script, and filled in as it is compiled. */
  readonly usage: ScriptUsage;
  /** Expressions here may be evaluated by the view, so they may not draw random numbers. */
  readonly readOnly?: boolean;
  /** The simulation never evaluates expressions here, so they may read options of scope `player`. */
  readonly viewOnly?: boolean;
  /** The script runs while its event is being dispatched, so it may `cancel`. */
  readonly cancellable?: boolean;
  /** Actions here may take time. */
  readonly timed?: boolean;
  /** The script is a test's steps. */
  readonly testing?: boolean;
  /** In a procedure that gives a value, the local that `return` writes. */
  readonly returned?: LiveLocal | undefined;
  /**
   * Where text is wanted, a string that is plainly an expression, such as a local's name, is evaluated. Otherwise only
   * `${...}` is.
   */
  readonly prefersExpressions?: boolean;
  readonly inference?: TypeInference | undefined;
}

export function definitionScope(linker: Linker, id: string): Scope {
  return { linker, id, locals: new Map(), liveLocals: [], usage: usageFrom(0) };
}

/**
 * Creates the scope of a new script. The caller that runs the script passes the `inputs` as its first locals, in this
 * order.
 */
export function scriptScope(scope: Scope, inputs: Iterable<readonly [string, ValueType | undefined]> = []): Scope {
  const locals = new Map([...inputs].map(([name, type], slot) => [name, { type, slot }]));
  return { ...scope, locals, liveLocals: [], usage: usageFrom(locals.size) };
}

/** Returns a scope in which errors and warnings are dropped, for compiling something only to learn about it. */
export function withoutReports(scope: Scope): Scope {
  const attempt: Linker["attempt"] = (work) => {
    try {
      work();
      return true;
    } catch (error) {
      if (error instanceof ContentError || error instanceof AlreadyReported) return false;
      throw error;
    }
  };
  return { ...scope, linker: Object.create(scope.linker, { attempt: { value: attempt }, warn: { value() {} } }) };
}

export function newSlot(scope: Scope): number {
  return scope.usage.slots++;
}

export function withLiveLocal(scope: Scope, slot: number, type: ValueType): Scope {
  return { ...scope, liveLocals: [...scope.liveLocals, { slot, type }] };
}

export function withNamedLocal(scope: Scope, name: string, local: LocalVariable): Scope {
  scope.usage.kinds += `${JSON.stringify(local.type)} `;
  const inner = local.type ? withLiveLocal(scope, local.slot, local.type) : scope;
  return { ...inner, locals: new Map(scope.locals).set(name, local) };
}

/** Reads every item, so that all their errors are reported, and then throws `AlreadyReported` if any item failed. */
export function readAll<Item, T>(scope: Scope, items: Iterable<Item>, read: (item: Item) => T): T[] {
  const results: T[] = [];
  let succeeded = true;
  for (const item of items) succeeded = scope.linker.attempt(() => results.push(read(item))) && succeeded;
  if (!succeeded) throw new AlreadyReported();
  return results;
}

/** Like `readAll`, but for a few named pieces of different types. */
export function readEach<T extends object>(scope: Scope, pieces: { [Key in keyof T]: () => T[Key] }): T {
  const entries = Object.entries<() => unknown>(pieces);
  return Object.fromEntries(readAll(scope, entries, ([key, read]) => [key, read()])) as T;
}
