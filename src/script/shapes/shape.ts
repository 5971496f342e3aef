import type { Json } from "../../core/hash.ts";
import { Reported } from "../mistake.ts";
import type { Node, Place } from "../node.ts";
import type { Linker, Scope } from "../scope.ts";

export type Schema = { readonly [keyword: string]: Json };

/** Where a key is written, for the shapes whose keys are names. */
export interface KeySite {
  readonly linker: Linker;
  readonly at: Place;
  /** For each of the definition's own keys, what the last of its ancestors and patches wrote there. */
  readonly written: ReadonlyMap<string, Node>;
}

/** One description of a piece of content gives its JSON Schema, guides its merging and reads it. */
export interface Shape<T> {
  readonly schema: Schema;
  /** Takes a node that has passed the schema. Use `read` to call it. */
  from(node: Node, scope: Scope): T;
  /** The key under which an entry is merged, and its shape. A name becomes full here, so that strangers' never meet. */
  child?(key: string, site: KeySite): { readonly key: string; readonly shape?: Shape<unknown> | undefined };
  /** What an operator such as `$add` works on when there is no value yet. */
  readonly fallback?: unknown;
  /** It is replaced and never merged, because it is a definition of its own. */
  readonly whole?: boolean;
}

export function read<T>(shape: Shape<T>, node: Node, scope: Scope): T {
  if (node.kind === "broken") throw new Reported();
  return shape.from(node, scope);
}

/** Validates a node and reads it, for a shape that its parent's schema leaves open. */
export function check<T>(shape: Shape<T>, node: Node, scope: Scope): T {
  return read(shape, scope.linker.validate(shape, node), scope);
}

/** Checks further, or builds something from what was read. `build` may throw a `Mistake`. */
export function refine<A, B>(shape: Shape<A>, build: (value: A, node: Node, scope: Scope) => B): Shape<B> {
  return { ...shape, from: (node, scope) => build(shape.from(node, scope), node, scope) };
}

/** Reads in another scope. */
export function scoped<T>(change: (scope: Scope) => Scope, shape: Shape<T>): Shape<T> {
  return { ...shape, from: (node, scope) => shape.from(node, change(scope)) };
}

/** For a piece that means the same in every definition that inherits it, so that they can share one reading. */
export function heritable<T>(shape: Shape<T>): Shape<T> {
  return { ...shape, from: (node, scope) => scope.linker.once(node, () => shape.from(node, scope)) };
}

/** A piece that is read once its scope is known, because that depends on its neighbours. */
export type Deferred<T> = (scope: Scope) => T;

export function deferred<T>(shape: Shape<T>): Shape<Deferred<T>> {
  return { ...shape, from: (node) => (scope) => shape.from(node, scope) };
}

/** Left as it was written. */
export const anything: Shape<Node> = { schema: {}, from: (node) => node };
