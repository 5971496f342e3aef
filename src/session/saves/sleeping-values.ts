// Splits a saved value into what can be played and what must be set aside, and joins the two again later.

import { appendTo } from "../../engine/core/collections.ts";
import type { Json } from "../../engine/core/hash.ts";
import { compareText } from "../../engine/core/order.ts";
import type { RecordType } from "../../engine/runtime/containers.ts";
import { encodeValue } from "../../engine/runtime/encoding.ts";
import type { Field } from "../../engine/runtime/field.ts";
import { withoutAgentReferences } from "../../engine/runtime/prune.ts";
import { type Value, type ValueType, zeroValue } from "../../engine/runtime/value.ts";
import {
  fieldsOf,
  isSame,
  type MapPair,
  type PerAgentRow,
  pairsOf,
  rowsOf,
  type SleepContext,
} from "./snapshot-access.ts";

/**
 * A value of which a part is asleep. `left` is what is played in its place, and is absent if nothing is. The `entries`
 * of a list or a table are its sleeping items or rows. Those of a map or a record are `SleepingMember`s.
 */
export type SleepingValue = { readonly whole: Json; readonly left?: Json; readonly entries: readonly Json[] };
type SleepingMember = readonly [key: string, value: SleepingValue];
type Split = { left: Json; entries: Json[] };

/** Whether a value names something that the content lacks, or an agent that is asleep. */
function isMissing(value: Json, type: ValueType, context: SleepContext): boolean {
  switch (type.kind) {
    case "ref":
      return typeof value === "string" && !context.content.isShared(type.section, value);
    case "one_of":
      return value !== "" && !type.options.includes(value as string);
    case "agent":
      return value !== null && withoutAgentReferences(context.sleepingIds, value) === null;
    case "list":
      return Array.isArray(value) && value.some((item) => isMissing(item, type.of, context));
    case "map":
      return pairsOf(value)?.some(([, item]) => isMissing(item, type.of, context)) ?? false;
    case "per_agent":
      return rowsOf(value)?.some((row) => isRowMissing(row, type.of, context)) ?? false;
    case "record":
      return Object.entries(fieldsOf(value) ?? {}).some(([name, inner]) => {
        const field = type.fields.get(name);
        return field !== undefined && isMissing(inner, field.type, context);
      });
    default:
      return false;
  }
}

function isRowMissing([id, item]: PerAgentRow, type: ValueType, context: SleepContext): boolean {
  return context.sleepingIds.has(id) || isMissing(item, type, context);
}

/** `split` returns undefined for a member that sleeps whole. */
function splitMembers(members: readonly MapPair[], split: (key: string, value: Json) => Split | undefined) {
  const left: MapPair[] = [];
  const entries: Json[] = [];
  for (const [key, whole] of members) {
    const parts = split(key, whole);
    if (parts) left.push([key, parts.left]);
    if (!parts || !isSame(parts.left, whole)) entries.push([key, { whole, entries: [], ...parts }]);
  }
  return { left, entries };
}

function splitRecord(fields: Readonly<Record<string, Json>>, type: RecordType, context: SleepContext): Split {
  const { left, entries } = splitMembers(Object.entries(fields), (name, inner) => {
    const field = type.fields.get(name);
    if (field) return splitValue(inner, field, context);
    // A missing pack's patch may have declared this field. Otherwise, restoring drops it.
    return context.asleep.packs.length > 0 ? undefined : { left: inner, entries: [] };
  });
  return { left: Object.fromEntries(left), entries };
}

/** Splits a value into the part that can be played (`left`) and the entries that must be set aside. */
export function splitValue(value: Json, { type, default: first }: Field, context: SleepContext): Split {
  const [rows, pairs, fields] = [rowsOf(value), pairsOf(value), fieldsOf(value)];
  const splitItem = (item: Json, of: ValueType) => splitValue(item, { type: of, default: zeroValue(of) }, context);
  if (type.kind === "list" && Array.isArray(value)) {
    const sleeps = (item: Json) => isMissing(item, type.of, context);
    const awake = value.filter((item) => !sleeps(item));
    return { left: awake.map((item) => splitItem(item, type.of).left), entries: value.filter(sleeps) };
  }
  if (type.kind === "per_agent" && rows) {
    const sleeps = (row: PerAgentRow) => isRowMissing(row, type.of, context);
    const awake = rows.filter((row) => !sleeps(row)).map(([id, item]) => [id, splitItem(item, type.of).left]);
    return { left: { $table: awake }, entries: rows.filter(sleeps) };
  }
  if (type.kind === "map" && pairs) {
    const { left, entries } = splitMembers(pairs, (_, item) =>
      "of" in type.of || !isMissing(item, type.of, context) ? splitItem(item, type.of) : undefined,
    );
    return { left: { $map: left }, entries };
  }
  if (type.kind === "record" && fields) return splitRecord(fields, type, context);
  return {
    left: isMissing(value, type, context)
      ? encodeValue(first as Value)
      : withoutAgentReferences(context.sleepingIds, value),
    entries: [],
  };
}

/** A member that has been removed in the meantime stays removed. */
function mergeMembers(now: readonly MapPair[], entries: readonly Json[]): MapPair[] {
  const members = new Map(now);
  for (const [key, sleeping] of entries as readonly SleepingMember[]) {
    const value = members.get(key);
    if (value !== undefined) members.set(key, mergeValue(value, sleeping));
    else if (sleeping.left === undefined) members.set(key, sleeping.whole);
  }
  return [...members].sort(([a], [b]) => compareText(a, b));
}

/** Gives the items or rows that are still as they were left their sleeping fields back. */
function withWholeItems<T extends Json>(
  now: readonly T[],
  left: readonly T[],
  whole: readonly T[],
  entries: readonly Json[],
): T[] {
  const sleeping = new Set(entries.map((entry) => JSON.stringify(entry)));
  const awake = whole.filter((item) => !sleeping.has(JSON.stringify(item)));
  const originals = new Map<string, T[]>();
  for (let index = left.length - 1; index >= 0; index--)
    appendTo(originals, JSON.stringify(left[index]), awake[index] as T);
  return now.map((item) => originals.get(JSON.stringify(item))?.pop() ?? item);
}

/** A value that was written in the meantime is kept, but a container gets its sleeping entries back. */
export function mergeValue(now: Json, { whole, left, entries }: SleepingValue): Json {
  if (isSame(now, left)) return whole;
  if (Array.isArray(now) && Array.isArray(whole) && Array.isArray(left))
    return [...withWholeItems(now, left, whole, entries), ...entries];
  const [rows, rowsLeft, wholeRows] = [now, left, whole].map(rowsOf);
  if (rows && rowsLeft && wholeRows) {
    const taken = new Set(rows.map(([id]) => id));
    const returning = entries.filter((row) => !taken.has((row as PerAgentRow)[0]));
    return { $table: [...withWholeItems(rows, rowsLeft, wholeRows, entries), ...returning] };
  }
  const [pairs, fields] = [pairsOf(now), fieldsOf(now)];
  if (pairs && pairsOf(left)) return { $map: mergeMembers(pairs, entries) };
  if (fields && fieldsOf(left) && entries.length > 0)
    return Object.fromEntries(mergeMembers(Object.entries(fields), entries));
  return now;
}
