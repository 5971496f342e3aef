// Shapes that contain other shapes: records, lists and maps.
import type { Json } from "../../core/hash.ts";
import { sortedByKey } from "../../core/order.ts";
import { AlreadyReported, ContentError } from "../content-error.ts";
import { readAll, type Scope } from "../scope.ts";
import { entriesOf, isEmpty, type ListNode, type YamlNode } from "../yaml-node.ts";
import { NAME_PATTERN, text } from "./scalars.ts";
import { readNode, type Schema, type Shape } from "./shape.ts";

/** One key of a record. */
export interface RecordMember<T> {
  readonly shape: Shape<T>;
  readonly about: string;
  readonly required: boolean;
  readonly default?: T | undefined;
}

export function required<T>(shape: Shape<T>, about: string): RecordMember<T> {
  return { shape, about, required: true };
}

export function optional<T>(shape: Shape<T>, about: string): RecordMember<T | undefined>;
export function optional<T>(shape: Shape<T>, about: string, otherwise: NoInfer<T>): RecordMember<T>;
export function optional<T>(shape: Shape<T>, about: string, otherwise?: T): RecordMember<T | undefined> {
  return { shape: { ...shape, fallback: otherwise }, about, required: false, default: otherwise };
}

export type RecordMembers = Readonly<Record<string, RecordMember<unknown>>>;
export type RecordOf<M extends RecordMembers> = {
  readonly [Key in keyof M]: M[Key] extends RecordMember<infer T> ? T : never;
};

function describe({ shape, about, default: otherwise }: RecordMember<unknown>): Schema {
  const shown = ["number", "boolean", "string"].includes(typeof otherwise);
  return { ...shape.schema, description: about, ...(shown ? { default: otherwise as Json } : {}) };
}

/** A shape for a map with fixed keys. An empty value means the same as `{}`, and every record accepts an `about`. */
export function record<M extends RecordMembers>(members: M): Shape<RecordOf<M>> {
  const all = new Map<string, RecordMember<unknown>>(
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
        if (!given && member.required) throw new AlreadyReported();
        return [key, given ? readNode(member.shape, given, scope) : member.default];
      });
      return Object.fromEntries(entries) as RecordOf<M>;
    },
  };
}

interface ListSize {
  readonly least?: number;
  readonly most?: number;
}

export function listOf<T>(item: Shape<T>, size: ListSize = {}): Shape<readonly T[]> {
  return {
    schema: {
      type: "array",
      items: item.schema,
      ...(size.least === undefined ? {} : { minItems: size.least }),
      ...(size.most === undefined ? {} : { maxItems: size.most }),
    },
    from: (node, scope) => readAll(scope, (node as ListNode).items, (child) => readNode(item, child, scope)),
  };
}

/** A list, or a single item that stands for a list of one. */
export function oneOrList<T>(item: Shape<T>, size: ListSize = {}): Shape<readonly T[]> {
  const list = listOf(item, size);
  return {
    schema: { if: { type: "array" }, then: list.schema, else: item.schema },
    from: (node, scope) => (node.kind === "list" ? list.from(node, scope) : [item.from(node, scope)]),
  };
}

const IS_NAME = new RegExp(`^${NAME_PATTERN}$`);

export function checkName(name: string, node: YamlNode): void {
  if (IS_NAME.test(name)) return;
  throw new ContentError(
    node.keyAt,
    `\`${name}\` is not a snake_case name: lower-case letters, digits and _, from a letter.`,
  );
}

interface MapOptions {
  /**
   * A custom check for keys, which otherwise must be snake_case. It may return a different key, such as a full name.
   */
  key?(key: string, node: YamlNode, scope: Scope): string;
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
        return [options.key?.(key, child, scope) ?? key, readNode(value, child, scope)] as const;
      });
      return options.inWrittenOrder ? new Map(entries) : sortedByKey(entries);
    },
  };
}

/**
 * Lets a scalar stand for a record with only `key`, as `wait: 2s` might for `wait: { for: 2s }`. With `mayBeEmpty`, no
 * value stands for a record with no keys.
 */
export function shorthand<T>(key: string, shape: Shape<T>, mayBeEmpty = false): Shape<T> {
  const short = (shape.schema.properties as Record<string, Json>)[key] as Json;
  return {
    ...shape,
    schema: { if: { type: mayBeEmpty ? ["object", "null"] : "object" }, then: shape.schema, else: short },
    from: (node, scope) =>
      shape.from(
        node.kind === "map" || (mayBeEmpty && isEmpty(node))
          ? node
          : { ...node, kind: "map", entries: new Map([[key, node]]) },
        scope,
      ),
  };
}
