// Compiles lists, maps and records that are written out, whether in an expression or as YAML.
import { sortedByKey } from "../../core/order.ts";
import { isPlainRecordType, type RecordType } from "../../runtime/containers.ts";
import { clampToField, isBounded } from "../../runtime/field.ts";
import { type FieldValues, TextMap, type Value, type ValueType, zeroValue } from "../../runtime/value.ts";
import { ContentError, didYouMean, MissingNameError, requireUsable } from "../content-error.ts";
import type { Formula } from "../frame.ts";
import { readAll } from "../scope.ts";
import { withinItemLimit } from "../size-limits.ts";
import type { SourceLocation } from "../yaml-node.ts";
import { mapKey } from "./access.ts";
import { commonType, convert } from "./conversions.ts";
import {
  collectionOf,
  EMPTY_LIST_ITEM_TYPE,
  type ExpressionSite,
  recordOf,
  type TypedExpression,
} from "./typed-expression.ts";

/** One `KEY: VALUE` of a map or a record. */
export interface LiteralEntry {
  readonly key: TypedExpression;
  /** Whether the key is a bare name. With no type to go by, bare names make a record, and other keys make a map. */
  readonly isName: boolean;
  readonly value: TypedExpression;
  readonly at: SourceLocation;
}

function commonTypeOf(items: readonly TypedExpression[]): ValueType {
  const widest = (all: TypedExpression, next: TypedExpression) => ({ ...next, type: commonType(all, next) });
  return items.length ? items.reduce(widest).type : EMPTY_LIST_ITEM_TYPE;
}

export function listLiteral(
  items: readonly TypedExpression[],
  source: string,
  site: ExpressionSite,
  wanted?: ValueType,
): TypedExpression {
  const of = wanted?.kind === "list" ? wanted.of : commonTypeOf(items);
  const getters = items.map((typed) => convert(typed, of, site));
  const type = collectionOf("list", of, site.at);
  const get: Formula = (frame) => {
    frame.world.game.budget.spend(getters.length);
    return withinItemLimit(
      frame,
      getters.map((getter) => getter(frame)),
      type,
    );
  };
  return { type, source, get, retyped: (other) => listLiteral(items, source, site, other) };
}

/** The type that the value under a key should have, if the wanted type says so. */
export function wantedInside(wanted: ValueType | undefined, key: string | undefined): ValueType | undefined {
  if (wanted?.kind === "map") return wanted.of;
  return wanted?.kind === "record" && key !== undefined ? requireUsable(wanted.fields.get(key))?.type : undefined;
}

export function unknownRecordField(name: string, { fields }: RecordType, at: SourceLocation): ContentError {
  return new MissingNameError(at, name, `This record has no field \`${name}\`.${didYouMean(name, fields.keys())}`);
}

function mapLiteral(entries: readonly LiteralEntry[], of: ValueType, { scope, at }: ExpressionSite) {
  const type = collectionOf("map", of, at);
  const getters = readAll(scope, entries, ({ key, value, at }) => ({
    key: mapKey(key, { scope, at }),
    value: convert(value, of, { scope, at }),
  }));
  const get: Formula = (frame) => {
    frame.world.game.budget.spend(getters.length);
    return withinItemLimit(frame, new TextMap(getters.map(({ key, value }) => [key(frame), value(frame)])), type);
  };
  return { type, get };
}

/** A field that is left out has its default. */
function recordLiteral(entries: readonly LiteralEntry[], type: RecordType, { scope }: ExpressionSite) {
  const defaults = zeroValue(type) as FieldValues;
  const getters = readAll(scope, entries, ({ key, value, at }): { name: string; value: Formula } => {
    const name = key.quoted;
    if (name === undefined) throw new ContentError(at, `A record's fields have fixed names, unlike \`${key.source}\`.`);
    const field = requireUsable(type.fields.get(name));
    if (!field) throw unknownRecordField(name, type, at);
    const get = convert(value, field.type, { scope, at });
    return { name, value: isBounded(field) ? (frame) => clampToField(field, get(frame)) : get };
  });
  const get: Formula = (frame) => {
    frame.world.game.budget.spend(type.fields.size);
    const record: Record<string, Value> = { ...defaults };
    for (const { name, value } of getters) record[name] = value(frame);
    return withinItemLimit(frame, record, type);
  };
  return { type, get };
}

function impliedType(entries: readonly LiteralEntry[], at: SourceLocation): ValueType {
  if (entries.length === 0 || entries.some(({ isName }) => !isName))
    return collectionOf("map", commonTypeOf(entries.map(({ value }) => value)), at);
  const fields = entries.map(
    ({ key, value: { type } }) => [key.quoted as string, { type, default: zeroValue(type) }] as const,
  );
  return recordOf(sortedByKey(fields), at);
}

/** Compiles `{ KEY: VALUE, ... }` as a map or a record. */
export function entriesLiteral(
  entries: readonly LiteralEntry[],
  source: string,
  site: ExpressionSite,
  wanted?: ValueType,
): TypedExpression {
  const seen = new Set<string>();
  for (const { key, at } of entries) {
    if (key.quoted === undefined) continue;
    if (seen.has(key.quoted)) throw new ContentError(at, `\`${key.quoted}\` is given twice.`);
    seen.add(key.quoted);
  }
  const type = wanted && (wanted.kind === "map" || isPlainRecordType(wanted)) ? wanted : impliedType(entries, site.at);
  return {
    ...(type.kind === "map" ? mapLiteral(entries, type.of, site) : recordLiteral(entries, type as RecordType, site)),
    source,
    retyped: (other) => entriesLiteral(entries, source, site, other),
  };
}
