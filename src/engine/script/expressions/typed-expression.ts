// Compiled expressions, and how their types are built and described.

import type { TieredPoint } from "../../core/point.ts";
import type { Agent } from "../../runtime/agent.ts";
import { containsType, innerTypesOf, isCollectionType, type RecordType } from "../../runtime/containers.ts";
import type { FieldMap } from "../../runtime/field.ts";
import { ScriptError } from "../../runtime/script-error.ts";
import { Types, type ValueType } from "../../runtime/value.ts";
import { position } from "../../space/position.ts";
import { ContentError, quoteAll } from "../content-error.ts";
import type { Formula } from "../frame.ts";
import type { Scope } from "../scope.ts";
import { formatFileLine, type SourceLocation } from "../yaml-node.ts";

export interface TypedExpression {
  readonly type: ValueType;
  readonly get: Formula;
  /** The expression as it was written, for messages. */
  readonly source: string;
  /** The text of a string literal, which can be checked as a name at load time. */
  readonly quoted?: string;
  /** The value of a number literal. */
  readonly constant?: number;
  /** The `namesFrom` of the field that the expression reads. */
  readonly namesFrom?: string | undefined;
  /** For a list, a map or a record that is written out, compiles it again with a wanted type. */
  readonly retyped?: ((wanted: ValueType) => TypedExpression) | undefined;
}

/** The scope and the source location of an expression. */
export interface ExpressionSite {
  readonly scope: Scope;
  readonly at: SourceLocation;
  /** In a call of a function that iterates, the local slot for the item. */
  readonly itemSlot?: number;
}

export function describeType(type: ValueType): string {
  switch (type.kind) {
    case "text":
    case "none":
      return type.kind;
    case "internal":
      return "nothing";
    case "phrase":
      return "text for players";
    case "agent":
      return "an agent";
    case "boolean":
      return "a boolean (true or false)";
    case "duration":
      return "a duration (such as 250ms, 2s or 1m)";
    case "ref":
      return `a name from \`${type.section}\``;
    case "one_of":
      return `one of ${quoteAll(type.options)}`;
    case "list":
      return `a list (each item ${describeType(type.of)})`;
    case "per_agent":
      return `a table by agent (each item ${describeType(type.of)})`;
    case "map":
      return type.of === EMPTY_LIST_ITEM_TYPE ? "an empty map" : `a map (each item ${describeType(type.of)})`;
    case "record":
      return type.name ? `the event \`${type.name}\`` : `a record (${[...type.fields.keys()].join(", ")})`;
    default:
      return `a ${type.kind}`;
  }
}

/** Returns the item type of a list expression. Throws a `ContentError` if the expression is not a list. */
export function itemTypeOf({ type, source }: Pick<TypedExpression, "type" | "source">, at: SourceLocation): ValueType {
  if (type.kind === "list") return type.of;
  const hint = isCollectionType(type) ? ` Write \`keys(${source})\` or \`values(${source})\`.` : "";
  throw new ContentError(at, `\`${source}\` is ${describeType(type)}, but a list is wanted.${hint}`);
}

/** The item type of `[]` and `{}`, which fit any list and any map. */
export const EMPTY_LIST_ITEM_TYPE: ValueType = Types.internal;

const MAX_NESTING = 3;

const MAX_RECORD_FIELDS = 100;

function nestingOf(type: ValueType): number {
  return Number(isCollectionType(type)) + Math.max(0, ...innerTypesOf(type).map(nestingOf));
}

/** Builds a collection type. Each level of nesting multiplies how large a value can grow, so few levels are allowed. */
export function collectionOf(kind: "list" | "map" | "per_agent", of: ValueType, at: SourceLocation): ValueType {
  if (nestingOf(of) >= MAX_NESTING)
    throw new ContentError(at, `Lists, maps and tables may be nested ${MAX_NESTING} deep at most.`);
  return { kind, of };
}

export function fieldsIn(type: ValueType): number {
  return innerTypesOf(type).reduce(
    (total, inner) => total + fieldsIn(inner),
    type.kind === "record" ? type.fields.size : 0,
  );
}

/** Builds the type of a record that content declares or writes out. `fields` must be sorted by name. */
export function recordOf(fields: FieldMap, at: SourceLocation): RecordType {
  const type: RecordType = { kind: "record", name: "", fields };
  if (fieldsIn(type) > MAX_RECORD_FIELDS)
    throw new ContentError(
      at,
      `A record may have ${MAX_RECORD_FIELDS} fields at most, with those of the records inside it.`,
    );
  return type;
}

/** Whether a value of this type can be used as text. */
export function isTextual({ kind }: ValueType): boolean {
  return kind === "text" || kind === "one_of" || kind === "phrase";
}

export function isNumeric({ kind }: ValueType): boolean {
  return kind === "number" || kind === "duration";
}

/** Returns a formula that throws a `ScriptError` if the agent is none. */
export function requireAgent({ get, source }: TypedExpression, at: SourceLocation): Formula<Agent> {
  const where = formatFileLine(at);
  return (frame) => {
    const agent = get(frame);
    if (agent === null) throw new ScriptError(`\`${source}\` is none`, where);
    return agent as Agent;
  };
}

/** Returns a formula for an agent's live position. The position moves with the agent, so callers must not keep it. */
export function livePosition(typed: TypedExpression, { at }: ExpressionSite): Formula<TieredPoint> {
  // An agent that has just destroyed itself can still leave something where it stood.
  if (typed.source === "self") return ({ self }) => self.need(position).state;
  const agent = requireAgent(typed, at);
  return (frame) => agent(frame).need(position).state;
}

function holdsAgents(type: ValueType): boolean {
  return containsType(type, ({ kind }) => kind === "agent" || kind === "per_agent");
}

/**
 * Records that a script depends on outside state if a value contains agents, because an agent may change or be
 * destroyed while the value stays the same.
 */
export function noteAgentDependency(
  { type, source }: Pick<TypedExpression, "type" | "source">,
  { scope }: ExpressionSite,
): void {
  if (holdsAgents(type)) scope.usage.firstExternalRead ??= source;
}
