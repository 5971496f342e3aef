// Converts a compiled expression to the type that is wanted in its place.
import { copyTieredPoint } from "../../core/point.ts";
import { type Agent, presentOrNull } from "../../runtime/agent.ts";
import {
  isCollectionType,
  isContainerType,
  isPlainRecordType,
  mapContainer,
  type RecordType,
} from "../../runtime/containers.ts";
import { clampToField, type Field, isBounded } from "../../runtime/field.ts";
import { ScriptError } from "../../runtime/script-error.ts";
import { type FieldValues, type Phrase, TextMap, type Value, type ValueType, zeroValue } from "../../runtime/value.ts";
import { ContentError, didYouMean } from "../content-error.ts";
import type { Formula, ScriptFrame } from "../frame.ts";
import { formatInEnglish, piecesIn, verbatim } from "../phrase.ts";
import { newSlot } from "../scope.ts";
import { joinedText, spendOnItems, withinItemLimit } from "../size-limits.ts";
import { formatFileLine, type SourceLocation } from "../yaml-node.ts";
import {
  describeType,
  EMPTY_LIST_ITEM_TYPE,
  type ExpressionSite,
  fieldsIn,
  isNumeric,
  livePosition,
  type TypedExpression,
} from "./typed-expression.ts";

function hasSameFields({ fields }: RecordType, wanted: RecordType): boolean {
  const fits = ([name, field]: [string, Field]) => {
    const other = wanted.fields.get(name);
    if (!other || (isBounded(other) && (field.min !== other.min || field.max !== other.max))) return false;
    return isAssignable(field.type, other.type);
  };
  return fields.size === wanted.fields.size && [...fields].every(fits);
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
    case "map":
    case "per_agent":
      return wanted.kind === type.kind && (type.of === EMPTY_LIST_ITEM_TYPE || isAssignable(type.of, wanted.of));
    case "record":
      return wanted.kind === "record" && wanted.name === type.name && (type.name !== "" || hasSameFields(type, wanted));
    default:
      return type.kind === wanted.kind;
  }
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

/** A table that is a whole field or variable changes in place, so one that is stored or named must be a copy. */
export function withTablesCopied(value: Value, type: ValueType): Value {
  return type.kind === "per_agent" ? mapContainer(value, type, withTablesCopied) : value;
}

function copyOf(frame: ScriptFrame, table: Value, type: ValueType): Value {
  spendOnItems(frame, table, type);
  return withTablesCopied(table, type);
}

export function phraseToText(frame: ScriptFrame, phrase: Phrase): string {
  const { budget, content } = frame.world.game;
  budget.spend(piecesIn(phrase));
  return joinedText(frame, [formatInEnglish(content.phrases, phrase)]);
}

/**
 * Whether this is an item of a variable that started as `[]` or `{}`, in the trial that finds that variable's type. Such
 * an item fits anywhere, so that the trial gets as far as the action that writes the variable.
 */
export function isUndecidedInTrial(type: ValueType, { scope }: ExpressionSite): boolean {
  return type === EMPTY_LIST_ITEM_TYPE && scope.inference?.isTrial === true;
}

/** Returns a function that converts a value from inside a container. The value is passed in a local slot. */
function innerConverter(type: ValueType, source: string, wanted: ValueType, site: ExpressionSite) {
  const slot = newSlot(site.scope);
  const inner: Formula = ({ locals }) => locals[slot] as Value;
  const get = convert(
    { type, source, get: type.kind === "agent" ? (frame) => presentOrNull(inner(frame) as Agent | null) : inner },
    wanted,
    site,
  );
  return (frame: ScriptFrame, value: Value): Value => {
    frame.world.game.budget.spend(1);
    frame.locals[slot] = value;
    return get(frame);
  };
}

/** A field that the record lacks has its default. Only a record that the engine gives may have fields to spare. */
function convertRecord(
  { source, get }: TypedExpression,
  type: RecordType,
  wanted: ValueType,
  site: ExpressionSite,
): Formula {
  const converters = [...type.fields].flatMap(([name, from]) => {
    const fields = wanted.kind === "record" ? wanted.fields : undefined;
    const field = wanted.kind === "map" ? { type: wanted.of, default: null } : fields?.get(name);
    if (field) return { name, field, convert: innerConverter(from.type, `${source}.${name}`, field.type, site) };
    if (type.name !== "") return [];
    const hint = didYouMean(name, fields?.keys() ?? []);
    throw new ContentError(
      site.at,
      `\`${source}\` has a field \`${name}\`, but ${describeType(wanted)} is wanted.${hint}`,
    );
  });
  return (frame) => {
    const record = get(frame) as FieldValues | null;
    if (record === null) throw new ScriptError(`\`${source}\` is none`, formatFileLine(site.at));
    const entries = converters.map(
      ({ name, field, convert }) => [name, clampToField(field, convert(frame, record[name] as Value))] as const,
    );
    if (wanted.kind === "map") return new TextMap(entries);
    return { ...(zeroValue(wanted) as FieldValues), ...Object.fromEntries(entries) };
  };
}

/** Converts a container by converting what is inside it. Returns undefined if it is the wrong kind of container. */
function convertContainer(typed: TypedExpression, wanted: ValueType, site: ExpressionSite): Formula | undefined {
  const { type, source } = typed;
  const rewritten = typed.retyped?.(wanted);
  if (rewritten && isAssignable(rewritten.type, wanted)) return rewritten.get;
  let get: Formula;
  if (type.kind === "record" && (isPlainRecordType(wanted) || (wanted.kind === "map" && type.name === ""))) {
    get = convertRecord(typed, type, wanted, site);
  } else if (isCollectionType(type) && wanted.kind === type.kind) {
    const item = innerConverter(type.of, `${source}[...]`, wanted.of, site);
    get = (frame) => mapContainer(typed.get(frame), type, (inner) => item(frame, inner));
  } else {
    return undefined;
  }
  return (frame) => withinItemLimit(frame, get(frame), wanted);
}

/** Returns a formula that gives the wanted type. Throws a `ContentError` if there is no conversion. */
export function convert<T = Value>(typed: TypedExpression, wanted: ValueType<T>, site: ExpressionSite): Formula<T>;
export function convert(typed: TypedExpression, wanted: ValueType, site: ExpressionSite): Formula {
  const { type, get } = typed;
  const textual = type.kind === "text" || type.kind === "one_of";
  if (isAssignable(type, wanted)) return type.kind === "per_agent" ? (frame) => copyOf(frame, get(frame), type) : get;
  if (isUndecidedInTrial(type, site)) return get;
  const rebuilt = isContainerType(wanted) ? convertContainer(typed, wanted, site) : undefined;
  if (rebuilt) return rebuilt;
  if (type.kind === "agent" && wanted.kind === "point") {
    const place = livePosition(typed, site);
    return (frame) => copyTieredPoint(place(frame));
  }
  if (textual && wanted.kind === "ref") return asName(typed, wanted.section, site);
  if (textual && wanted.kind === "one_of") return asOption(typed, wanted.options, site.at);
  if (textual && wanted.kind === "phrase") return (frame) => verbatim(get(frame) as string);
  if (type.kind === "phrase" && wanted.kind === "text") return (frame) => phraseToText(frame, get(frame) as Phrase);
  if (wanted === EMPTY_LIST_ITEM_TYPE && type.kind !== "internal") {
    const fix = "If that is a variable, give its type, as in `var: { NAME: { type: TYPE } }`.";
    throw new ContentError(
      site.at,
      `\`${typed.source}\` is used with an empty list or map whose type is not known. ${fix}`,
    );
  }
  if (type.kind === "none" && wanted.kind === "record")
    throw new ContentError(site.at, "A record is never `none`. Keep a boolean or an index beside it, or test a field.");
  const hint = type.kind === "agent" && wanted.kind === "boolean" ? ` Write \`${typed.source} != none\`.` : "";
  throw new ContentError(
    site.at,
    `\`${typed.source}\` is ${describeType(type)}, but ${describeType(wanted)} is wanted.${hint}`,
  );
}

/** Of two containers that differ, one that is written out takes the other's type. */
function widerContainer(a: TypedExpression, b: TypedExpression): ValueType {
  if (!a.retyped) return a.type;
  return !b.retyped || fieldsIn(b.type) > fieldsIn(a.type) ? b.type : a.type;
}

/** The type that both expressions can be converted to, as for `==` and the two arms of `? :`. */
export function commonType(a: TypedExpression, b: TypedExpression): ValueType {
  if (isAssignable(a.type, b.type) && !(a.type.kind === "one_of" && b.quoted !== undefined)) return b.type;
  if (isContainerType(a.type) && isContainerType(b.type) && !isAssignable(b.type, a.type)) return widerContainer(a, b);
  if (a.type.kind === "text" && (b.type.kind !== "one_of" || a.quoted !== undefined)) {
    return ["ref", "one_of", "phrase"].includes(b.type.kind) ? b.type : a.type;
  }
  return a.type.kind === "agent" && b.type.kind === "point" ? b.type : a.type;
}
