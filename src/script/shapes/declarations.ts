// Reads field declarations in YAML. A field is declared by a type's name, by a default that implies its type, or in
// full.
import type { Field, FieldMap } from "../../runtime/field.ts";
import { missingValue, type Type, Types } from "../../runtime/value.ts";
import { secondsIn } from "../expressions/parse.ts";
import { collectionOf, isNumeric } from "../expressions/typed.ts";
import { advice, Mistake, Reported, slipsBetween, UNUSABLE_FIELD } from "../mistake.ts";
import { describeNode, type Node } from "../node.ts";
import type { Scope } from "../scope.ts";
import { listOf, mapOf, optional, record } from "./record.ts";
import { number, sectionName, text } from "./scalars.ts";
import { anything, check, refine, type Schema, type Shape } from "./shape.ts";
import { fixedValue } from "./values.ts";

const SIMPLE = ["number", "boolean", "text", "duration", "agent", "point", "phrase"] as const;
const COMPOUND = ["ref", "one_of", "list", "per_agent"];
/** Other languages' names for our types. A field whose default is one of these words is almost certainly an error. */
const FOREIGN = new Map(
  Object.entries({
    string: "text",
    int: "number",
    integer: "number",
    float: "number",
    bool: "boolean",
    list: "{ list: TYPE }",
    none: "agent",
  }),
);

const options = listOf(text, { least: 1 });

function simpleType(name: unknown): Type | undefined {
  const kind = SIMPLE.find((known) => known === name);
  return kind && Types[kind];
}

function typeFrom(node: Node, scope: Scope): Type {
  if (node.kind === "broken") throw new Reported();
  const simple = node.kind === "scalar" && simpleType(node.value);
  if (simple) return simple;
  const [entry, ...more] = node.kind === "map" ? node.entries : [];
  const [kind, of] = more.length === 0 && entry ? entry : [node.kind === "scalar" ? String(node.value) : ""];
  if (of && kind === "ref") return { kind, section: check(sectionName, of, scope) };
  if (of && kind === "one_of") return { kind, options: check(options, of, scope) };
  if (of && (kind === "list" || kind === "per_agent")) return collectionOf(kind, typeFrom(of, scope), node.at);
  const hint = COMPOUND.includes(kind)
    ? ` Write \`{ ${kind}: ... }\`.`
    : advice(FOREIGN.get(kind) ?? kind, [...SIMPLE, ...COMPOUND]);
  throw new Mistake(node.at, `${kind ? `\`${kind}\`` : "This"} is not a type.${hint}`);
}

function typeShownBy(node: Node): Type {
  if (node.kind === "broken") throw new Reported();
  if (node.kind === "list" && node.items[0]) return collectionOf("list", typeShownBy(node.items[0]), node.at);
  if (node.kind !== "scalar" || node.value === null) {
    throw new Mistake(node.at, `A field's type cannot be told from ${describeNode(node)}. Give its \`type\`.`);
  }
  if (typeof node.value === "string") return secondsIn(node.value) === undefined ? Types.text : Types.duration;
  return typeof node.value === "number" ? Types.number : Types.boolean;
}

const typeShape: Shape<Type> = { schema: { $ref: "#/definitions/type" }, from: typeFrom };

const inFull = record({
  type: optional(typeShape, "Its type, unless the default shows it."),
  default: optional(anything, "Its value when none is given."),
  min: optional(number(), "The least that it may be. State that is written is held to this."),
  max: optional(number(), "The most that it may be. State that is written is held to this."),
  start: optional(anything, "For state: an expression that gives its first value."),
  about: optional(text, "What it means."),
  was: optional(listOf(text), "Its earlier names, which saves follow."),
});

export interface DeclaredField extends Field {
  readonly start?: Node | undefined;
}

function fullDeclaration(node: Node, scope: Scope): DeclaredField {
  const { default: given, type: named, start, ...rest } = check(inFull, node, scope);
  const shown = given ?? (start?.kind === "scalar" && typeof start.value !== "string" ? start : undefined);
  if (!named && !shown) throw new Mistake(node.keyAt, "A field needs a `type`, or a `default` that shows one.");
  const type = named ?? typeShownBy(shown as Node);
  if (!isNumeric(type) && (rest.min ?? rest.max) !== undefined) {
    throw new Mistake(node.keyAt, "Only a number or a duration can have a `min` or a `max`.");
  }
  if (given && start) throw new Mistake(start.keyAt, "Give a `default` or a `start`, not both.", [given.keyAt]);
  const field = { ...rest, type, start } as Omit<DeclaredField, "default">;
  return { ...field, default: given ? fixedValue(field, given, scope) : missingValue(type) };
}

function declarationFrom(node: Node, scope: Scope): DeclaredField {
  const namesType = node.kind === "map" && COMPOUND.some((key) => node.entries.has(key));
  if (node.kind === "map" && !namesType) return fullDeclaration(node, scope);
  if (namesType || (node.kind === "scalar" && simpleType(node.value))) {
    const type = typeFrom(node, scope);
    return { type, default: missingValue(type) };
  }
  const word = node.kind === "scalar" && typeof node.value === "string" ? node.bare : undefined;
  const meant = word && (FOREIGN.get(word) ?? SIMPLE.find((name) => slipsBetween(word, name) <= 1));
  if (meant) {
    throw new Mistake(
      node.at,
      `\`${word}\` is not a type. Did you mean \`${meant}\`? If it is default text, put it in quotes.`,
    );
  }
  const type = typeShownBy(node);
  return { type, default: fixedValue({ type }, node, scope) };
}

/** A field whose declaration has an error is kept as unusable, so that the rest of its owner is still checked. */
const declaration: Shape<DeclaredField> = {
  schema: { $ref: "#/definitions/field" },
  from(node, scope) {
    let field = UNUSABLE_FIELD;
    scope.linker.attempt(() => {
      field = declarationFrom(node, scope);
    });
    return field;
  },
};

/** The schemas that editors get for the two shapes above, which the loader checks by hand for better messages. */
export const declarationSchemas: Schema = {
  type: { anyOf: [{ enum: SIMPLE }, { type: "object", propertyNames: { enum: COMPOUND } }] },
  field: { anyOf: [{ type: ["string", "number", "boolean", "array"] }, { $ref: "#/definitions/type" }, inFull.schema] },
};

/** Fields that may have a `start`. */
export const stateFields: Shape<ReadonlyMap<string, DeclaredField>> = mapOf(declaration);

const unstarted = refine(declaration, (field) => {
  if (field.start) throw new Mistake(field.start.keyAt, "Only state has a `start`. Give a `default` instead.");
  return field;
});

export const fields: Shape<FieldMap> = mapOf(unstarted);
export const parameters: Shape<FieldMap> = mapOf(unstarted, { inWrittenOrder: true });
