// The types of compiled expressions, and the conversions between types.

import { copyTieredPoint, type TieredPoint } from "../../core/point.ts";
import type { Agent } from "../../runtime/agent.ts";
import { ScriptError } from "../../runtime/script-error.ts";
import { type AgentTable, type Phrase, Types, type Value, type ValueType } from "../../runtime/value.ts";
import { position } from "../../space/position.ts";
import { ContentError, didYouMean, quoteAll } from "../content-error.ts";
import type { Formula, ScriptFrame } from "../frame.ts";
import { formatInEnglish, piecesIn, verbatim } from "../phrase.ts";
import type { Scope } from "../scope.ts";
import { joinedText, spendOnItems } from "../size-limits.ts";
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
}

/** The scope and the source location of an expression. */
export interface ExpressionSite {
  readonly scope: Scope;
  readonly at: SourceLocation;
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
    case "record":
      return `a \`${type.name}\``;
    default:
      return `a ${type.kind}`;
  }
}

/** Returns the item type of a list expression. Throws a `ContentError` if the expression is not a list. */
export function itemTypeOf({ type, source }: Pick<TypedExpression, "type" | "source">, at: SourceLocation): ValueType {
  if (type.kind !== "list") throw new ContentError(at, `\`${source}\` is ${describeType(type)}, but a list is wanted.`);
  return type.of;
}

/** The item type of `[]`, which fits any list. */
export const EMPTY_LIST_ITEM_TYPE: ValueType = Types.internal;

const MAX_NESTING = 3;

/**
 * Builds a list or table type. Each level of nesting multiplies how large a value can grow, so few levels are allowed.
 */
export function collectionOf(kind: "list" | "per_agent", of: ValueType, at: SourceLocation): ValueType {
  const depthOf = (type: ValueType): number => ("of" in type ? 1 + depthOf(type.of) : 0);
  if (depthOf(of) >= MAX_NESTING)
    throw new ContentError(at, `Lists and tables may be nested ${MAX_NESTING} deep at most.`);
  return { kind, of };
}

export function isNumeric({ kind }: ValueType): boolean {
  return kind === "number" || kind === "duration";
}

/** Whether a value of `type` can be used as `wanted` with no conversion. */
function isAssignable(type: ValueType, wanted: ValueType): boolean {
  if (isNumeric(type)) return isNumeric(wanted);
  switch (type.kind) {
    case "none":
      return wanted.kind === "none" || wanted.kind === "agent" || wanted.kind === "ref";
    case "ref":
      return wanted.kind === "ref" && wanted.section === type.section;
    case "one_of":
      return (
        wanted.kind === "text" || (wanted.kind === "one_of" && type.options.every((o) => wanted.options.includes(o)))
      );
    case "list":
    case "per_agent":
      return wanted.kind === type.kind && (type.of === EMPTY_LIST_ITEM_TYPE || isAssignable(type.of, wanted.of));
    case "record":
      return wanted.kind === "record" && wanted.name === type.name;
    default:
      return type.kind === wanted.kind;
  }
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

function asName(typed: TypedExpression, section: string, { scope, at }: ExpressionSite): Formula {
  if (typed.quoted !== undefined) {
    const id = scope.linker.names.resolve(section, typed.quoted, at);
    return () => id;
  }
  return (frame) => {
    const name = typed.get(frame) as string;
    const id = frame.world.game.content.names.find(section, name, at.pack);
    if (id === undefined) throw new ScriptError(`\`${name}\` is not one of the ${section}`, formatFileLine(at));
    return id;
  };
}

export function notAnOption(word: string, options: readonly string[]): string {
  return `\`${word}\` is not a choice here.${didYouMean(word, options)}`;
}

function asOption({ get, quoted }: TypedExpression, options: readonly string[], at: SourceLocation): Formula {
  if (quoted !== undefined && !options.includes(quoted)) throw new ContentError(at, notAnOption(quoted, options));
  return (frame) => {
    const word = get(frame) as string;
    if (!options.includes(word)) throw new ScriptError(notAnOption(word, options), formatFileLine(at));
    return word;
  };
}

/** Tables change in place, so one that is stored or named must be a copy. */
function copied(value: Value): Value {
  return value instanceof Map ? new Map([...(value as AgentTable)].map(([key, item]) => [key, copied(item)])) : value;
}

function copyOf(frame: ScriptFrame, table: Value): Value {
  spendOnItems(frame, table);
  return copied(table);
}

export function phraseToText(frame: ScriptFrame, phrase: Phrase): string {
  const { budget, content } = frame.world.game;
  budget.spend(piecesIn(phrase));
  return joinedText(frame, [formatInEnglish(content.phrases, phrase)]);
}

/** Returns a formula that gives the wanted type. Throws a `ContentError` if there is no conversion. */
export function convert<T = Value>(typed: TypedExpression, wanted: ValueType<T>, site: ExpressionSite): Formula<T>;
export function convert(typed: TypedExpression, wanted: ValueType, site: ExpressionSite): Formula {
  const { type, get } = typed;
  const textual = type.kind === "text" || type.kind === "one_of";
  if (isAssignable(type, wanted)) return type.kind === "per_agent" ? (frame) => copyOf(frame, get(frame)) : get;
  if (type.kind === "agent" && wanted.kind === "point") {
    const place = livePosition(typed, site);
    return (frame) => copyTieredPoint(place(frame));
  }
  if (textual && wanted.kind === "ref") return asName(typed, wanted.section, site);
  if (textual && wanted.kind === "one_of") return asOption(typed, wanted.options, site.at);
  if (textual && wanted.kind === "phrase") return (frame) => verbatim(get(frame) as string);
  if (type.kind === "phrase" && wanted.kind === "text") return (frame) => phraseToText(frame, get(frame) as Phrase);
  const hint = type.kind === "agent" && wanted.kind === "boolean" ? ` Write \`${typed.source} != none\`.` : "";
  throw new ContentError(
    site.at,
    `\`${typed.source}\` is ${describeType(type)}, but ${describeType(wanted)} is wanted.${hint}`,
  );
}

/** The type that both expressions can be converted to, as for `==` and the two arms of `? :`. */
export function commonType(a: TypedExpression, b: TypedExpression): ValueType {
  if (isAssignable(a.type, b.type) && !(a.type.kind === "one_of" && b.quoted !== undefined)) return b.type;
  if (a.type.kind === "text" && (b.type.kind !== "one_of" || a.quoted !== undefined)) {
    return ["ref", "one_of", "phrase"].includes(b.type.kind) ? b.type : a.type;
  }
  return a.type.kind === "agent" && b.type.kind === "point" ? b.type : a.type;
}

function holdsAgents(type: ValueType): boolean {
  return type.kind === "agent" || type.kind === "per_agent" || (type.kind === "list" && holdsAgents(type.of));
}

/**
 * Records that a script depends on outside state if a value contains agents, because an agent may change or be
 * destroyed while the value stays the same.
 */
export function noteAgentDependency({ type, source }: TypedExpression, { scope }: ExpressionSite): void {
  if (holdsAgents(type)) scope.usage.firstExternalRead ??= source;
}
