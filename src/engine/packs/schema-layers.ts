// Converts the loader's schemas, which check merged content, into schemas with which an editor can check a single
// unmerged file.
import type { Json } from "../core/hash.ts";
import type { Schema } from "../script/shapes/shape.ts";

/** Turns a name into a key of `definitions`. A `$ref` may not contain a colon. */
export function definitionName(name: string): string {
  return name.replaceAll(":", ".");
}

export function schemaRef(name: string): Schema {
  return { $ref: `#/definitions/${definitionName(name)}` };
}

/** Makes an editor offer the names of a section as the keys of the map under `key`. */
export function keysUnder(key: string, section: string): Schema {
  return { properties: { [key]: schemaRef(`keys_of_${section}`) } };
}

function mapValues(record: Json | undefined, change: (schema: Schema) => Json): Schema {
  return Object.fromEntries(
    Object.entries((record ?? {}) as Schema).map(([key, value]) => [key, change(value as Schema)]),
  );
}

/**
 * Combines schemas with `allOf`. Some editors ignore the siblings of a `$ref`, so a `$ref` is moved into the `allOf`
 * too.
 */
export function combineSchemas(schema: Schema, ...more: Schema[]): Schema {
  const { $ref, allOf = [], ...rest } = schema;
  const all = [...($ref ? [{ $ref }] : []), ...(allOf as Schema[]), ...more];
  return all.length > 0 ? { ...rest, allOf: all } : rest;
}

function withoutDescription({ description: _, ...rest }: Schema): Schema {
  return rest;
}

function propertyForEditors(schema: Schema, layer: boolean): Schema {
  const { description, default: otherwise, ...rest } = schema;
  const inner = forEditors(rest, layer);
  // A default is a value after reading. That of a colour is a number, which modders cannot write, so it is not shown.
  const shown =
    otherwise !== undefined && otherwise !== "" && (rest.type !== "string" || typeof otherwise === "string");
  const about = [description, shown && `Default: ${otherwise}.`].filter(Boolean).join(" ");
  return { ...(about ? { description: about } : {}), ...(layer ? orOperator(inner, rest) : orOption(inner, rest)) };
}

/** `$option` may stand for any plain value, even where no operator can. */
function orOption(schema: Schema, { type, enum: choices }: Schema): Schema {
  const isPlain =
    choices !== undefined ||
    (type !== undefined && ![type].flat().some((each) => each === "object" || each === "array"));
  return isPlain ? { anyOf: [schema, schemaRef("option")] } : schema;
}

const MAP_REFS = ["components", "scripted_components", "widget"].map((name) => schemaRef(name).$ref);

function orOperator(schema: Schema, { type, $ref }: Schema): Schema {
  // A field's declaration has many forms, and an operator may stand anywhere in them.
  if ($ref === schemaRef("field").$ref) return { anyOf: [schema, { type: "object" }] };
  if ($ref === schemaRef("actions").$ref) return { anyOf: [schemaRef("actions"), schemaRef("changed_actions")] };
  // An editor suggests the keys of every branch of an `anyOf`, so maps use `if` to keep operators out of their
  // suggestions.
  const isMap = MAP_REFS.includes($ref) || [type].flat().includes("object");
  return isMap ? { if: schemaRef("operator"), else: schema } : { anyOf: [schema, schemaRef("operator")] };
}

/**
 * Adapts a schema for editors, and adds completion of names. `layer` is true for a part of a definition that gets
 * merged, where any value may be inherited, empty or an operator. Values inside a list are never merged.
 */
export function forEditors({ namesFrom, ...schema }: Schema, layer: boolean): Schema {
  const { properties, additionalProperties: others, items, required, type } = schema;
  const result: Record<string, Json> = { ...schema };
  if (properties) result.properties = mapValues(properties, (inner) => propertyForEditors(inner, layer));
  if (typeof others === "object") result.additionalProperties = propertyForEditors(others as Schema, layer);
  if (items) result.items = orOption(forEditors(items as Schema, false), items as Schema);
  if (layer && required) delete result.required;
  if (layer && type === "object") result.type = ["object", "null"];
  for (const branch of ["then", "else"])
    if (schema[branch]) result[branch] = forEditors(schema[branch] as Schema, layer);
  // The short form's description would hide the description of its key.
  if (result.else) result.else = withoutDescription(result.else as Schema);
  // Editors complete values from `allOf`, but never from inside an `if`.
  const short = (result.else as Schema | undefined)?.allOf;
  if (namesFrom) return combineSchemas(result, schemaRef(`names_of_${namesFrom}`));
  return short ? combineSchemas(result, ...(short as Schema[])) : combineSchemas(result);
}
