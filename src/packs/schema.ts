// One JSON Schema for a whole content file, for editors. The loader checks the same shapes piece by piece.
import type { Json } from "../core/hash.ts";
import type { ComponentType } from "../runtime/component.ts";
import { type Content, components } from "../runtime/content.ts";
import { type Field, isGivable } from "../runtime/field.ts";
import type { Vocabulary } from "../script/language.ts";
import { declarationSchemas } from "../script/shapes/declarations.ts";
import type { Schema } from "../script/shapes/shape.ts";
import { shapeOf } from "../script/shapes/values.ts";
import { manifestShape } from "./manifest.ts";
import { COMBINING } from "./operators.ts";

const DRAFT = "http://json-schema.org/draft-07/schema#";
const OPERATOR: Schema = {
  anyOf: [
    { const: "$remove" },
    { type: "object", minProperties: 1, maxProperties: 1, propertyNames: { enum: [...COMBINING.keys(), "$replace"] } },
  ],
};

function mapValues(record: Json | undefined, change: (schema: Schema) => Schema): Schema {
  return Object.fromEntries(
    Object.entries((record ?? {}) as Schema).map(([key, value]) => [key, change(value as Schema)]),
  );
}

/** A file holds a layer of a definition: anything may be left to a parent, or be an operator. */
function layered({ required: _, ...schema }: Schema): Schema {
  const orOperator = ({ description, ...inner }: Schema): Schema => ({
    ...(description ? { description } : {}),
    if: { $ref: "#/definitions/operator" },
    else: layered(inner),
  });
  const { properties, additionalProperties: others } = schema;
  return {
    ...schema,
    ...(properties ? { properties: mapValues(properties, orOperator) } : {}),
    ...(typeof others === "object" ? { additionalProperties: orOperator(others as Schema) } : {}),
  };
}

function componentSchema(type: ComponentType): Schema {
  const fieldSchema = (field: Field): Schema => ({
    ...(field.type.kind === "one_of" ? { enum: field.type.options } : shapeOf(field).schema),
    ...(field.about ? { description: field.about } : {}),
  });
  const properties = Object.fromEntries(
    [...type.settings, ...type.state]
      .filter(([, field]) => isGivable(field))
      .map(([name, field]) => [name, fieldSchema(field)]),
  );
  return { description: type.about, type: ["object", "null"], properties, additionalProperties: false };
}

function definitionSchema(schema: Schema, more: Schema = {}): Schema {
  const parents = { description: "What it starts from. Of a list, later ones win.", type: ["string", "array"] };
  return layered({ ...schema, properties: { ...(schema.properties as Schema), extends: parents, ...more } });
}

export function contentSchema({ sections, actions }: Vocabulary, content: Content): Schema {
  const bySection = (more?: Schema) =>
    Object.fromEntries(
      sections.map(({ name, about, shape }) => [
        name,
        { description: about, type: ["object", "null"], additionalProperties: definitionSchema(shape.schema, more) },
      ]),
    );
  const byAction = Object.fromEntries(
    actions.map(({ name, about, shape }) => [name, { ...shape.schema, description: about }]),
  );
  const byComponent = [...content.all(components)].map(([id, type]) => [id.replace(/^.*:/, ""), componentSchema(type)]);
  const optional = { description: "Skip this patch if its target is absent.", type: "boolean" };
  const patches = {
    description: "Changes to other packs' definitions.",
    type: ["object", "null"],
    properties: bySection({ optional }),
  };
  return {
    $schema: DRAFT,
    title: "A Hulljack content file",
    type: ["object", "null"],
    properties: { ...bySection(), patches: { ...patches, additionalProperties: false } },
    additionalProperties: false,
    definitions: {
      ...declarationSchemas,
      operator: OPERATOR,
      agent: { if: { type: "string" }, else: { $ref: "#/properties/agents/additionalProperties" } },
      components: layered({ type: ["object", "null"], properties: Object.fromEntries(byComponent) }),
      actions: {
        type: ["array", "null"],
        items: { type: ["string", "object"], properties: byAction, maxProperties: 1, additionalProperties: false },
      },
    },
  };
}

export const manifestSchema: Schema = { $schema: DRAFT, title: "A Hulljack pack's mod.yaml", ...manifestShape.schema };
