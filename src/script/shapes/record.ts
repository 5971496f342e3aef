// Shapes that contain other shapes: records, lists and maps.
import type { Json } from "../../core/hash.ts";
import { sortedByKey } from "../../core/order.ts";
import { Mistake, Reported } from "../mistake.ts";
import { entriesOf, type List, type Node } from "../node.ts";
import { readAll, type Scope } from "../scope.ts";
import { NAME, text } from "./scalars.ts";
import { read, type Schema, type Shape } from "./shape.ts";

/** One key of a record. */
export interface Member<T> {
  readonly shape: Shape<T>;
  readonly about: string;
  readonly required: boolean;
  readonly default?: T | undefined;
}

export function required<T>(shape: Shape<T>, about: string): Member<T> {
  return { shape, about, required: true };
}

export function optional<T>(shape: Shape<T>, about: string): Member<T | undefined>;
export function optional<T>(shape: Shape<T>, about: string, otherwise: NoInfer<T>): Member<T>;
export function optional<T>(shape: Shape<T>, about: string, otherwise?: T): Member<T | undefined> {
  return { shape: { ...shape, fallback: otherwise }, about, required: false, default: otherwise };
}

export type Members = Readonly<Record<string, Member<unknown>>>;
export type RecordOf<M extends Members> = { readonly [Key in keyof M]: M[Key] extends Member<infer T> ? T : never };

function describe({ shape, about, default: otherwise }: Member<unknown>): Schema {
  const shown = ["number", "boolean", "string"].includes(typeof otherwise);
  return { ...shape.schema, description: about, ...(shown ? { default: otherwise as Json } : {}) };
}

/** A shape for a map with fixed keys. An empty value means the same as `{}`, and every record accepts an `about`. */
export function record<M extends Members>(members: M): Shape<RecordOf<M>> {
  const all = new Map<string, Member<unknown>>(
    Object.entries({ about: optional(text, "What this is for."), ...members }),
  );
  const needed = [...all].filter(([, member]) => member.required).map(([key]) => key);
  return {
    schema: {
      type: needed.length ? "object" : ["object", "null"],
      properties: Object.fromEntries([...all].map(([key, member]) => [key, describe(member)])),
      required: needed,
      additionalProperties: false,
    },
    child: (key) => ({ key, shape: all.get(key)?.shape }),
    from(node, scope) {
      const entries = readAll(scope, all, ([key, member]) => {
        const given = entriesOf(node).get(key);
        if (!given && member.required) throw new Reported();
        return [key, given ? read(member.shape, given, scope) : member.default];
      });
      return Object.fromEntries(entries) as RecordOf<M>;
    },
  };
}

export function listOf<T>(item: Shape<T>, size: { least?: number; most?: number } = {}): Shape<readonly T[]> {
  return {
    schema: {
      type: "array",
      items: item.schema,
      ...(size.least === undefined ? {} : { minItems: size.least }),
      ...(size.most === undefined ? {} : { maxItems: size.most }),
    },
    from: (node, scope) => readAll(scope, (node as List).items, (child) => read(item, child, scope)),
  };
}

const IS_NAME = new RegExp(`^${NAME}$`);

export function checkName(name: string, node: Node): void {
  if (IS_NAME.test(name)) return;
  throw new Mistake(
    node.keyAt,
    `\`${name}\` is not a snake_case name: lower-case letters, digits and _, from a letter.`,
  );
}

interface MapOptions {
  /**
   * A custom check for keys, which otherwise must be snake_case. It may return a different key, such as a full name.
   */
  key?(key: string, node: Node, scope: Scope): string;
  /**
   * Keeps the order of the file. By default entries are sorted by key, so that their order in a file does not matter.
   */
  inWrittenOrder?: boolean;
}

export function mapOf<T>(value: Shape<T>, options: MapOptions = {}): Shape<ReadonlyMap<string, T>> {
  return {
    schema: { type: ["object", "null"], additionalProperties: value.schema },
    child: (key) => ({ key, shape: value }),
    from(node, scope) {
      const entries = readAll(scope, entriesOf(node), ([key, child]) => {
        if (!options.key) checkName(key, child);
        return [options.key?.(key, child, scope) ?? key, read(value, child, scope)] as const;
      });
      return options.inWrittenOrder ? new Map(entries) : sortedByKey(entries);
    },
  };
}

/** Lets a scalar stand for a record with only `key`, as `wait: 2s` might for `wait: { for: 2s }`. */
export function shorthand<T>(key: string, shape: Shape<T>): Shape<T> {
  const short = (shape.schema.properties as Record<string, Json>)[key] as Json;
  return {
    ...shape,
    schema: { if: { type: "object" }, then: shape.schema, else: short },
    from: (node, scope) =>
      shape.from(node.kind === "map" ? node : { ...node, kind: "map", entries: new Map([[key, node]]) }, scope),
  };
}
