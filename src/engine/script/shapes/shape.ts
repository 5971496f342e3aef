import type { Json } from "../../core/hash.ts";
import { AlreadyReported } from "../content-error.ts";
import type { Linker, Scope } from "../scope.ts";
import type { SourceLocation, YamlNode } from "../yaml-node.ts";

/** A JSON Schema. The extra keyword `namesFrom` gives a section, whose names an editor should offer. */
export type Schema = { readonly [keyword: string]: Json };

/** The context of a map key during merging, for shapes whose keys are names. */
export interface KeyContext {
  readonly linker: Linker;
  readonly at: SourceLocation;
  /** For each top-level key of the definition, the value that the last of its ancestors and patches wrote. */
  readonly written: ReadonlyMap<string, YamlNode>;
}

/**
 * A description of a piece of YAML content. It gives the JSON Schema, guides merging, and converts the node into a
 * typed value.
 */
export interface Shape<T> {
  readonly schema: Schema;
  /** Converts a node that has passed the schema. Call it through `readNode`. */
  from(node: YamlNode, scope: Scope): T;
  /**
   * Returns the key under which an entry is merged, and the entry's shape. Names become full names here, so that equal
   * bare names from unrelated packs never collide.
   */
  child?(key: string, site: KeyContext): { readonly key: string; readonly shape?: Shape<unknown> | undefined };
  /** What an operator such as `$add` works on when there is no value yet. */
  readonly fallback?: unknown;
  /** The map that the first layer is merged over, unless that layer is a `$replace`. */
  readonly defaultNode?: YamlNode | undefined;
  /** The value is replaced and never merged, because it is a definition of its own. */
  readonly neverMerged?: boolean;
  /** The simulation never reads the value, so a personal mod may patch it. See `displayOnly`. */
  readonly displayOnly?: boolean;
}

export function readNode<T>(shape: Shape<T>, node: YamlNode, scope: Scope): T {
  if (node.kind === "broken") throw new AlreadyReported();
  return shape.from(node, scope);
}

/** Validates a node and reads it, for a shape that its parent's schema leaves open. */
export function validateAndRead<T>(shape: Shape<T>, node: YamlNode, scope: Scope): T {
  return readNode(shape, scope.linker.validate(shape, node), scope);
}

/** Adds further checks to a shape, or builds something from its result. `build` may throw a `ContentError`. */
export function refine<A, B>(shape: Shape<A>, build: (value: A, node: YamlNode, scope: Scope) => B): Shape<B> {
  return { ...shape, from: (node, scope) => build(shape.from(node, scope), node, scope) };
}

/** Reads a shape in a modified scope. */
export function scoped<T>(change: (scope: Scope) => Scope, shape: Shape<T>): Shape<T> {
  return { ...shape, from: (node, scope) => shape.from(node, change(scope)) };
}

/**
 * Declares that only the view reads a key of a definition, or a setting of a component, and that no script can. A personal
 * mod may patch such a key, and no other.
 */
export function displayOnly<T>(shape: Shape<T>): Shape<T> {
  return { ...shape, displayOnly: true };
}

/** Marks a piece that means the same in every definition that inherits it, so that it is read only once. */
export function sharedWhenInherited<T>(shape: Shape<T>): Shape<T> {
  return { ...shape, from: (node, scope) => scope.linker.once(node, () => shape.from(node, scope)) };
}

/** A piece that is read later, because its scope depends on its sibling keys. */
export type Deferred<T> = (scope: Scope) => T;

export function deferred<T>(shape: Shape<T>): Shape<Deferred<T>> {
  return { ...shape, from: (node) => (scope) => shape.from(node, scope) };
}

/** Accepts any node, and returns it unchanged. */
export const anything: Shape<YamlNode> = { schema: {}, from: (node) => node };
