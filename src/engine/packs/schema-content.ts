// The parts of an editor's schema that come from loaded content: names to complete, and fields to check.

import { bareName } from "../core/names.ts";
import { allFieldsOf, type ComponentType } from "../runtime/component.ts";
import { type Content, components, events } from "../runtime/content.ts";
import { type Field, type FieldMap, isSettableByContent } from "../runtime/field.ts";
import type { ValueType } from "../runtime/value.ts";
import { describeType } from "../script/expressions/typed-expression.ts";
import type { Section } from "../script/feature.ts";
import { type CustomSection, customSections } from "../script/sections/custom-sections.ts";
import { nameIn } from "../script/shapes/scalars.ts";
import { formula } from "../script/shapes/scripts.ts";
import type { Schema } from "../script/shapes/shape.ts";
import { shapeOf } from "../script/shapes/values.ts";
import { definitionName, forEditors, schemaRef } from "./schema-layers.ts";

export type DefinitionSource = Pick<Content, "all">;

/** Lists a section's names in their shortest form: bare, unless two packs define the same bare name. */
export function namesIn(
  content: DefinitionSource,
  section: string,
): { name: string; id: string; description: string }[] {
  const all = [...content.all<{ about?: unknown } | undefined>({ name: section })];
  const counts = new Map<string, number>();
  for (const [id] of all) counts.set(bareName(id), (counts.get(bareName(id)) ?? 0) + 1);
  // A test's own agents have a slash in their names, and cannot be referred to.
  return all
    .filter(([id]) => !id.includes("/"))
    .map(([id, definition]) => ({
      id,
      name: counts.get(bareName(id)) === 1 ? bareName(id) : id,
      description: (typeof definition?.about === "string" && definition.about) || `\`${id}\`, of \`${section}\`.`,
    }));
}

/** These schemas suggest names but reject none, because a schema may be older than the file that defines a name. */
export function nameSchemas(content: DefinitionSource, section: string): Schema {
  const names = namesIn(content, section);
  return {
    [definitionName(`names_of_${section}`)]: {
      defaultSnippets: names.map(({ name, description }) => ({ label: name, description, bodyText: name })),
    },
    [definitionName(`keys_of_${section}`)]: {
      properties: Object.fromEntries(names.map(({ name, description }) => [name, { description }])),
    },
  };
}

function valueSchema(type: ValueType): Schema {
  if (type.kind === "list") return { type: "array", items: valueSchema(type.of) };
  if (type.kind === "map") return { type: ["object", "null"], additionalProperties: valueSchema(type.of) };
  if (type.kind === "record") return fieldsSchema(type.fields, fixedSchema);
  if (type.kind === "ref") return nameIn(type.section).schema;
  if (type.kind !== "one_of") return shapeOf({ type }).schema;
  // YAML reads the choice `2` as a number.
  return { enum: [...type.options, ...type.options.map(Number).filter(Number.isFinite)] };
}

function fixedSchema(field: Field): Schema {
  if ("shape" in field) return shapeOf(field).schema;
  const { type, min = -Infinity, max = Infinity, default: otherwise } = field;
  const shown = type.kind === "duration" ? `${otherwise}s` : otherwise;
  return {
    ...valueSchema(type),
    ...(Number.isFinite(min) ? { minimum: min } : {}),
    ...(Number.isFinite(max) ? { maximum: max } : {}),
    ...(typeof shown === "object" || field.required ? {} : { default: String(shown) }),
  };
}

function scriptedSchema({ type }: Field): Schema {
  const choices = type.kind === "one_of" ? type.options.map((label) => ({ label, bodyText: label })) : undefined;
  return { ...formula(type).schema, ...(choices ? { defaultSnippets: choices } : {}) };
}

function fieldsSchema(fields: FieldMap, schemaOf: (field: Field) => Schema): Schema {
  const properties = [...fields]
    .filter(([, field]) => isSettableByContent(field))
    .map(([name, field]) => [
      name,
      { ...schemaOf(field), description: field.about || `Takes ${describeType(field.type)}.` },
    ]);
  return { type: ["object", "null"], properties: Object.fromEntries(properties), additionalProperties: false };
}

/** The sections that packs declare, each with a schema of its fields. One that has an error is left out. */
export function customSectionsIn(content: DefinitionSource): Section[] {
  return [...content.all<CustomSection | undefined>(customSections).values()].flatMap((section) => {
    if (!section) return [];
    const schema = fieldsSchema(section.fields, fixedSchema);
    const about = { type: "string", description: "What this is for." };
    const shape = { ...section.shape, schema: { ...schema, properties: { about, ...(schema.properties as Schema) } } };
    return { name: section.name, about: section.about || `The section \`${section.name}\`.`, shape };
  });
}

function schemaKey(kind: string, id: string): string {
  return definitionName(`${kind}.${id}`);
}

/** Builds the schema for an action in which `key` names a definition, and `with` holds that definition's fields. */
function withByName(key: string, kind: string, ids: readonly string[]): Schema {
  const isAlone = (id: string) => ids.every((other) => other === id || bareName(other) !== bareName(id));
  return {
    allOf: ids.map((id) => ({
      if: { type: "object", required: [key], properties: { [key]: { enum: isAlone(id) ? [bareName(id), id] : [id] } } },
      then: { properties: { with: schemaRef(schemaKey(kind, id)) } },
    })),
  };
}

function componentsByName(content: DefinitionSource, kind: string): Schema {
  const types = content.all<ComponentType | undefined>(components);
  const names = namesIn(content, components.name);
  const schemaOf = (id: string): Schema =>
    types.get(id) ? { if: schemaRef("operator"), else: schemaRef(schemaKey(kind, id)) } : {};
  return {
    type: ["object", "null"],
    properties: Object.fromEntries(names.map(({ id, name, description }) => [name, { description, ...schemaOf(id) }])),
    // Full names are listed as patterns, so that editors check them but suggest only the bare names.
    patternProperties: Object.fromEntries(names.map(({ id }) => [`^${id}$`, schemaOf(id)])),
  };
}

/** A definition that has an error contributes its name but no fields. */
export function fieldSchemas(content: DefinitionSource): Schema {
  const types = [...content.all(components)].filter(([, type]) => type);
  const sent = [...content.all(events)].filter(([, event]) => event);
  const ids = (all: readonly [string, unknown][]) => all.map(([id]) => id);
  return {
    components: componentsByName(content, "fixed"),
    scripted_components: componentsByName(content, "scripted"),
    with_of_attach: withByName("component", "scripted", ids(types)),
    with_of_emit: withByName("event", "event", ids(sent)),
    ...Object.fromEntries([
      ...types.map(([id, type]) => [
        schemaKey("fixed", id),
        forEditors(fieldsSchema(allFieldsOf(type), fixedSchema), true),
      ]),
      ...types.map(([id, type]) => [
        schemaKey("scripted", id),
        forEditors(fieldsSchema(allFieldsOf(type), scriptedSchema), true),
      ]),
      ...sent.map(([id, { fields }]) => [
        schemaKey("event", id),
        forEditors(fieldsSchema(fields, scriptedSchema), false),
      ]),
    ]),
  };
}
