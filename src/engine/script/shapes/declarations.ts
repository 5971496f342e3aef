// Reads field declarations in YAML. A field is declared by a type's name, by a default that implies its type, or in
// full.
import type { SectionKey } from "../../runtime/content.ts";
import type { FieldMap } from "../../runtime/field.ts";
import { Types, type ValueType, zeroValue } from "../../runtime/value.ts";
import {
  AlreadyReported,
  ContentError,
  didYouMean,
  requireUsable,
  typoDistance,
  UNUSABLE_FIELD,
} from "../content-error.ts";
import { parseDuration } from "../expressions/parse.ts";
import { collectionOf, isNumeric, recordOf } from "../expressions/typed-expression.ts";
import type { Scope } from "../scope.ts";
import { describeNode, textIn, type YamlNode } from "../yaml-node.ts";
import { listOf, mapOf, optional, record } from "./record.ts";
import { boolean, number, sectionName, text } from "./scalars.ts";
import { anything, refine, type Schema, type Shape, validateAndRead } from "./shape.ts";
import { fixedValue, type MergeableField } from "./values.ts";

const SIMPLE_TYPES = ["number", "boolean", "text", "duration", "agent", "point", "phrase"] as const;
const COMPOUND_TYPES = ["ref", "one_of", "list", "map", "record", "per_agent"];
/** Other languages' names for our types. A field whose default is one of these words is almost certainly an error. */
const FOREIGN_TYPE_NAMES = new Map(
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

export const recordTypes: SectionKey<ValueType> = { name: "record_types" };

const options = listOf(text, { least: 1 });

function simpleType(name: unknown): ValueType | undefined {
  const kind = SIMPLE_TYPES.find((known) => known === name);
  return kind && Types[kind];
}

/** A record's fields are declared like any others, so they may have a `default`, a `min`, a `max` and a `was`. */
export function recordFrom(node: YamlNode, scope: Scope): ValueType {
  if (node.kind === "broken") throw new AlreadyReported();
  const name = textIn(node);
  if (name) return scope.linker.get(recordTypes, name, node.at);
  if (node.kind !== "map" || node.entries.size === 0)
    throw new ContentError(
      node.at,
      "A record is a map of its fields' types, as in `{ record: { name: text, score: number } }`.",
    );
  const declared = fields.from(node, scope);
  for (const field of declared.values()) requireUsable(field);
  return recordOf(declared, node.at);
}

/** Whether a node is written as a type, such as `number` or `{ list: text }`. */
export function isTypeNode(node: YamlNode): boolean {
  if (node.kind !== "map") return node.kind === "scalar" && simpleType(node.value) !== undefined;
  return node.entries.size === 1 && COMPOUND_TYPES.some((key) => node.entries.has(key));
}

function typeFrom(node: YamlNode, scope: Scope): ValueType {
  if (node.kind === "broken") throw new AlreadyReported();
  const simple = node.kind === "scalar" && simpleType(node.value);
  if (simple) return simple;
  const [entry, ...more] = node.kind === "map" ? node.entries : [];
  const [kind, of] = more.length === 0 && entry ? entry : [node.kind === "scalar" ? String(node.value) : ""];
  if (of && kind === "ref") return { kind, section: validateAndRead(sectionName, of, scope) };
  if (of && kind === "one_of") return { kind, options: validateAndRead(options, of, scope) };
  if (of && (kind === "list" || kind === "map" || kind === "per_agent"))
    return collectionOf(kind, typeFrom(of, scope), node.at);
  if (of && kind === "record") return recordFrom(of, scope);
  if (more.length > 0 && entry && !COMPOUND_TYPES.includes(entry[0]))
    throw new ContentError(
      node.at,
      "This is not a type. For a value with named fields, write `{ record: { NAME: TYPE, ... } }`.",
    );
  if (more.length > 0 && entry)
    throw new ContentError(node.at, `This is not a type. Beside other keys, write \`type: { ${entry[0]}: ... }\`.`);
  const hint = COMPOUND_TYPES.includes(kind)
    ? ` Write \`{ ${kind}: ... }\`.`
    : didYouMean(FOREIGN_TYPE_NAMES.get(kind) ?? kind, [...SIMPLE_TYPES, ...COMPOUND_TYPES]);
  throw new ContentError(node.at, `${kind ? `\`${kind}\`` : "This"} is not a type.${hint}`);
}

function inferType(node: YamlNode): ValueType {
  if (node.kind === "broken") throw new AlreadyReported();
  if (node.kind === "list" && node.items[0]) return collectionOf("list", inferType(node.items[0]), node.at);
  if (node.kind !== "scalar" || node.value === null) {
    throw new ContentError(node.at, `A field's type cannot be told from ${describeNode(node)}. Give its \`type\`.`);
  }
  if (typeof node.value === "string") return parseDuration(node.value) === undefined ? Types.text : Types.duration;
  return typeof node.value === "number" ? Types.number : Types.boolean;
}

const TYPE_SCHEMA: Schema = { $ref: "#/definitions/type" };

export const typeShape: Shape<ValueType> = { schema: TYPE_SCHEMA, from: typeFrom };

const fullDeclarationShape = record({
  type: optional(typeShape, "Its type, unless the default shows it."),
  default: optional(anything, "Its value when none is given."),
  min: optional(number(), "The least that it may be. State that is written is held to this."),
  max: optional(number(), "The most that it may be. State that is written is held to this."),
  start: optional(anything, "For state: an expression that gives its first value."),
  required: optional(boolean, "A definition, a `call` or an `emit` that gives it no value is an error."),
  keys: optional(sectionName, "For a map: every key that a definition writes must be a name from this section."),
  about: optional(text, "What it means."),
  was: optional(listOf(text), "Its earlier names, which saves follow."),
});

export interface DeclaredField extends MergeableField {
  readonly start?: YamlNode | undefined;
}

function fullDeclaration(node: YamlNode, scope: Scope): DeclaredField {
  const { default: given, type: named, start, ...rest } = validateAndRead(fullDeclarationShape, node, scope);
  const shown = given ?? (start?.kind === "scalar" && typeof start.value !== "string" ? start : undefined);
  if (!named && !shown) throw new ContentError(node.keyAt, "A field needs a `type`, or a `default` that shows one.");
  const type = named ?? inferType(shown as YamlNode);
  if (!isNumeric(type) && (rest.min ?? rest.max) !== undefined) {
    throw new ContentError(node.keyAt, "Only a number or a duration can have a `min` or a `max`.");
  }
  if (rest.keys && type.kind !== "map") throw new ContentError(node.keyAt, "Only a map can have `keys`.");
  if (given && start) throw new ContentError(start.keyAt, "Give a `default` or a `start`, not both.", [given.keyAt]);
  const field = { ...rest, type, start } as Omit<DeclaredField, "default">;
  if (!given) return { ...field, default: zeroValue(type) };
  return { ...field, default: fixedValue(field, given, scope), ...(given.kind === "map" && { defaultNode: given }) };
}

function declarationFrom(node: YamlNode, scope: Scope): DeclaredField {
  const namesType = node.kind === "map" && COMPOUND_TYPES.some((key) => node.entries.has(key));
  if (node.kind === "map" && !namesType) return fullDeclaration(node, scope);
  if (namesType || (node.kind === "scalar" && simpleType(node.value))) {
    const type = typeFrom(node, scope);
    return { type, default: zeroValue(type) };
  }
  const word = node.kind === "scalar" && typeof node.value === "string" ? node.bare : undefined;
  const meant = word && (FOREIGN_TYPE_NAMES.get(word) ?? SIMPLE_TYPES.find((name) => typoDistance(word, name) <= 1));
  if (meant) {
    throw new ContentError(
      node.at,
      `\`${word}\` is not a type. Did you mean \`${meant}\`? If it is default text, put it in quotes.`,
    );
  }
  const type = inferType(node);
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
  type: {
    anyOf: [
      { enum: SIMPLE_TYPES },
      {
        type: "object",
        properties: {
          ref: { description: "The name of a definition in this section.", type: "string" },
          one_of: { description: "One of these words.", type: "array" },
          list: { description: "A list of this type.", ...TYPE_SCHEMA },
          map: { description: "A map from text to this type.", ...TYPE_SCHEMA },
          record: {
            description: "A value with these fields.",
            type: "object",
            additionalProperties: { $ref: "#/definitions/field" },
          },
          per_agent: { description: "A table from agents to this type.", ...TYPE_SCHEMA },
        },
        additionalProperties: false,
      },
    ],
  },
  field: {
    anyOf: [
      { type: ["string", "number", "boolean", "array"] },
      { $ref: "#/definitions/type" },
      fullDeclarationShape.schema,
    ],
  },
};

/** Fields that may have a `start`. */
export const stateFields: Shape<ReadonlyMap<string, DeclaredField>> = mapOf(declaration);

const declarationWithoutStart = refine(declaration, (field) => {
  if (field.start) throw new ContentError(field.start.keyAt, "Only state has a `start`. Give a `default` instead.");
  return field;
});

export const fields: Shape<FieldMap> = mapOf(declarationWithoutStart);
export const parameters: Shape<FieldMap> = mapOf(declarationWithoutStart, { inWrittenOrder: true });
