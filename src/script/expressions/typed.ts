// The types of compiled expressions, and the conversions between types.
import { type Spot, spotOf } from "../../core/point.ts";
import type { Agent } from "../../runtime/agent.ts";
import { Fault } from "../../runtime/fault.ts";
import { type Phrase, type Table, type Type, Types, type Value } from "../../runtime/value.ts";
import { position } from "../../space/position.ts";
import type { Formula, Frame } from "../frame.ts";
import { advice, Mistake } from "../mistake.ts";
import { lineOf, type Place } from "../node.ts";
import { english, piecesIn, verbatim } from "../phrase.ts";
import type { Scope } from "../scope.ts";
import { joinedText, spendOnItems } from "../size.ts";

export interface Typed {
  readonly type: Type;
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
export interface Site {
  readonly scope: Scope;
  readonly at: Place;
}

export function describeType(type: Type): string {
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
      return `one of ${type.options.map((option) => `\`${option}\``).join(", ")}`;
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
export function itemTypeOf({ type, source }: Pick<Typed, "type" | "source">, at: Place): Type {
  if (type.kind !== "list") throw new Mistake(at, `\`${source}\` is ${describeType(type)}, but a list is wanted.`);
  return type.of;
}

/** The item type of `[]`, which fits any list. */
export const NO_ITEMS: Type = Types.internal;

const MOST_NESTING = 3;

/**
 * Builds a list or table type. Each level of nesting multiplies how large a value can grow, so few levels are allowed.
 */
export function collectionOf(kind: "list" | "per_agent", of: Type, at: Place): Type {
  const depthOf = (type: Type): number => ("of" in type ? 1 + depthOf(type.of) : 0);
  if (depthOf(of) >= MOST_NESTING)
    throw new Mistake(at, `Lists and tables may be nested ${MOST_NESTING} deep at most.`);
  return { kind, of };
}

export function isNumeric({ kind }: Type): boolean {
  return kind === "number" || kind === "duration";
}

/** Whether a value of `type` can be used as `wanted` with no conversion. */
function serves(type: Type, wanted: Type): boolean {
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
      return wanted.kind === type.kind && (type.of === NO_ITEMS || serves(type.of, wanted.of));
    case "record":
      return wanted.kind === "record" && wanted.name === type.name;
    default:
      return type.kind === wanted.kind;
  }
}

/** Returns a formula that throws a `ScriptError` if the agent is none. */
export function someone({ get, source }: Typed, at: Place): Formula<Agent> {
  const where = lineOf(at);
  return (frame) => {
    const agent = get(frame);
    if (agent === null) throw new Fault(`\`${source}\` is none`, where);
    return agent as Agent;
  };
}

/** Returns a formula for an agent's live position. The position moves with the agent, so callers must not keep it. */
export function livePlace(typed: Typed, { at }: Site): Formula<Spot> {
  // An agent that has just destroyed itself can still leave something where it stood.
  if (typed.source === "self") return ({ self }) => self.need(position).state;
  const agent = someone(typed, at);
  return (frame) => agent(frame).need(position).state;
}

function asName(typed: Typed, section: string, { scope, at }: Site): Formula {
  if (typed.quoted !== undefined) {
    const id = scope.linker.names.resolve(section, typed.quoted, at);
    return () => id;
  }
  return (frame) => {
    const name = typed.get(frame) as string;
    const id = frame.world.game.content.names.find(section, name, at.pack);
    if (id === undefined) throw new Fault(`\`${name}\` is not one of the ${section}`, lineOf(at));
    return id;
  };
}

export function notAnOption(word: string, options: readonly string[]): string {
  return `\`${word}\` is not a choice here.${advice(word, options)}`;
}

function asOption({ get, quoted }: Typed, options: readonly string[], at: Place): Formula {
  if (quoted !== undefined && !options.includes(quoted)) throw new Mistake(at, notAnOption(quoted, options));
  return (frame) => {
    const word = get(frame) as string;
    if (!options.includes(word)) throw new Fault(notAnOption(word, options), lineOf(at));
    return word;
  };
}

/** Tables change in place, so one that is stored or named must be a copy. */
function copied(value: Value): Value {
  return value instanceof Map ? new Map([...(value as Table)].map(([key, item]) => [key, copied(item)])) : value;
}

function copyOf(frame: Frame, table: Value): Value {
  spendOnItems(frame, table);
  return copied(table);
}

export function inEnglish(frame: Frame, phrase: Phrase): string {
  const { budget, content } = frame.world.game;
  budget.spend(piecesIn(phrase));
  return joinedText(frame, [english(content.phrases, phrase)]);
}

/** Returns a formula that gives the wanted type. Throws a `ContentError` if there is no conversion. */
export function convert(typed: Typed, wanted: Type, site: Site): Formula {
  const { type, get } = typed;
  const textual = type.kind === "text" || type.kind === "one_of";
  if (serves(type, wanted)) return type.kind === "per_agent" ? (frame) => copyOf(frame, get(frame)) : get;
  if (type.kind === "agent" && wanted.kind === "point") {
    const place = livePlace(typed, site);
    return (frame) => spotOf(place(frame));
  }
  if (textual && wanted.kind === "ref") return asName(typed, wanted.section, site);
  if (textual && wanted.kind === "one_of") return asOption(typed, wanted.options, site.at);
  if (textual && wanted.kind === "phrase") return (frame) => verbatim(get(frame) as string);
  if (type.kind === "phrase" && wanted.kind === "text") return (frame) => inEnglish(frame, get(frame) as Phrase);
  const hint = type.kind === "agent" && wanted.kind === "boolean" ? ` Write \`${typed.source} != none\`.` : "";
  throw new Mistake(
    site.at,
    `\`${typed.source}\` is ${describeType(type)}, but ${describeType(wanted)} is wanted.${hint}`,
  );
}

/** The type that both expressions can be converted to, as for `==` and the two arms of `? :`. */
export function commonType(a: Typed, b: Typed): Type {
  if (serves(a.type, b.type) && !(a.type.kind === "one_of" && b.quoted !== undefined)) return b.type;
  if (a.type.kind === "text" && (b.type.kind !== "one_of" || a.quoted !== undefined)) {
    return ["ref", "one_of", "phrase"].includes(b.type.kind) ? b.type : a.type;
  }
  return a.type.kind === "agent" && b.type.kind === "point" ? b.type : a.type;
}

function holdsAgents(type: Type): boolean {
  return type.kind === "agent" || type.kind === "per_agent" || (type.kind === "list" && holdsAgents(type.of));
}

/**
 * Records that a script depends on outside state if a value contains agents, because an agent may change or be
 * destroyed while the value stays the same.
 */
export function noteAgentsIn({ type, source }: Typed, { scope }: Site): void {
  if (holdsAgents(type)) scope.usage.outside ??= source;
}
