// One JSON Schema for a whole content file, for editors. The loader checks the same shapes piece by piece.

import { bareName } from "../core/names.ts";
import type { Section } from "../script/feature.ts";
import { declarationSchemas } from "../script/shapes/declarations.ts";
import { nameIn } from "../script/shapes/scalars.ts";
import type { Schema } from "../script/shapes/shape.ts";
import type { Vocabulary } from "../script/vocabulary.ts";
import { BASE_PACK_ID, manifestShape } from "./manifest.ts";
import { customSectionsIn, type DefinitionSource, fieldSchemas, nameSchemas, namesIn } from "./schema-content.ts";
import { combineSchemas, definitionName, forEditors, keysUnder, schemaRef } from "./schema-layers.ts";

const DRAFT = "http://json-schema.org/draft-07/schema#";
const MAP = ["object", "null"];
const OPTION_NAME = { description: "The value of an option.", type: "string", allOf: [schemaRef("names_of_options")] };
const IF_PRESENT_SCHEMA = {
  description: "Loads this document only when these packs are on.",
  type: ["array", "string"],
  items: { type: "string" },
};

/** `operand` is the schema of the values that `$append`, `$without` and `$replace` accept. */
function operatorSchema(operand: Schema = {}): Schema {
  return {
    type: ["object", "string"],
    pattern: "^\\$remove$",
    patternErrorMessage: "Text is not wanted here, except for `$remove`.",
    minProperties: 1,
    maxProperties: 2,
    additionalProperties: false,
    properties: {
      $option: OPTION_NAME,
      $add: { description: "Adds to the number or duration so far.", type: ["number", "string", "object"] },
      $multiply: { description: "Multiplies the number or duration so far.", type: ["number", "string", "object"] },
      $append: { description: "Adds these to the end of the list so far.", ...operand },
      $without: { description: "Takes these out of the list so far.", ...operand },
      $replace: { description: "Takes the place of the value so far, with no merging.", ...operand },
    },
  };
}

function actionSchemas({ actions }: Vocabulary, known: Schema): Schema {
  const byName = actions.map(({ name, about, shape }) => {
    const fields = known[`with_of_${name}`] ? [schemaRef(`with_of_${name}`)] : [];
    return [name, { ...combineSchemas(forEditors(shape.schema, false), ...fields), description: about }];
  });
  return {
    action: {
      type: ["string", "object"],
      properties: Object.fromEntries(byName),
      maxProperties: 1,
      additionalProperties: false,
    },
    actions: { type: ["array", "null"], items: schemaRef("action") },
    changed_actions: operatorSchema({ anyOf: [schemaRef("actions"), schemaRef("action")] }),
  };
}

function definitionSchema({ name, shape }: Section): Schema {
  const parent = nameIn(name).schema;
  const parents = {
    ...parent,
    description: "What it starts from. Of a list, later ones win.",
    type: ["string", "array"],
    items: parent,
  };
  const was = {
    description: "Its earlier names, which saves follow.",
    type: ["string", "array"],
    items: { type: "string" },
  };
  const properties = { ...(shape.schema.properties as Schema), extends: parents, was };
  const { additionalProperties: _, ...open } = forEditors({ ...shape.schema, properties }, true);
  return name === "components" ? combineSchemas(open, keysUnder("on", "events")) : open;
}

/**
 * Definitions and patches share one open schema. This wraps it with the list of allowed keys, which differs between the
 * two.
 */
function closedSchema({ name, shape }: Section, more: Schema, ...hints: Schema[]): Schema {
  const keys = [...Object.keys(shape.schema.properties ?? {}), "extends", "was"].map((key) => [`^${key}$`, {}]);
  const own = { properties: more, patternProperties: Object.fromEntries(keys), additionalProperties: false };
  return combineSchemas({ type: MAP, ...own }, schemaRef(`one_of_${name}`), ...hints);
}

function sectionSchema(section: Section, { sections }: Vocabulary): Schema {
  const hints = section.editorHints?.definition(sections.map(({ name }) => name)) ?? [];
  return { description: section.about, type: MAP, additionalProperties: closedSchema(section, {}, ...hints) };
}

function patchesSchema(section: Section, content: DefinitionSource): Schema {
  const optional = { description: "Skip this patch if its target is absent.", type: "boolean" };
  const schema = combineSchemas(
    { description: section.about, type: MAP, additionalProperties: closedSchema(section, { optional }) },
    schemaRef(`keys_of_${section.name}`),
  );
  const { editorHints } = section;
  if (!editorHints) return schema;
  const hints = namesIn(content, section.name).map(({ id, name }) => [
    name,
    editorHints.patch(content.all(section).get(id)),
  ]);
  return combineSchemas(schema, { properties: Object.fromEntries(hints) });
}

/** The keys that stand for a section at the top of a file. `custom` lists all the sections that packs declare. */
function keysOf({ name }: Section, custom: readonly Section[]): string[] {
  const namesakes = custom.filter((other) => bareName(other.name) === bareName(name));
  if (!name.includes(":")) return [namesakes.length > 0 ? `${BASE_PACK_ID}:${name}` : name];
  return namesakes[namesakes.length - 1]?.name === name ? [bareName(name), name] : [name];
}

export function contentSchema(vocabulary: Vocabulary, content: DefinitionSource): Schema {
  const custom = customSectionsIn(content);
  const sections = [...vocabulary.sections, ...custom];
  const bySection = (schemaOf: (section: Section) => Schema) =>
    Object.fromEntries(sections.flatMap((section) => keysOf(section, custom).map((key) => [key, schemaOf(section)])));
  const fields = fieldSchemas(content);
  const patches = {
    description: "Changes to other packs' definitions.",
    type: MAP,
    properties: bySection((section) => patchesSchema(section, content)),
    additionalProperties: false,
  };
  return {
    $schema: DRAFT,
    title: "A Hulljack content file",
    type: MAP,
    properties: {
      ...bySection((section) => sectionSchema(section, vocabulary)),
      patches,
      if_present: IF_PRESENT_SCHEMA,
      $schema: { type: "string" },
    },
    additionalProperties: false,
    definitions: {
      ...declarationSchemas,
      operator: operatorSchema(),
      agent: {
        if: { type: "string" },
        else: { $ref: "#/properties/agents/additionalProperties" },
        allOf: [schemaRef("names_of_agents")],
      },
      option: {
        type: "object",
        required: ["$option"],
        additionalProperties: false,
        properties: { $option: OPTION_NAME },
      },
      ...Object.fromEntries(
        sections.map((section) => [definitionName(`one_of_${section.name}`), definitionSchema(section)]),
      ),
      ...Object.fromEntries(
        sections.flatMap(({ schemaDefinitions = {} }) =>
          Object.entries(schemaDefinitions).map(([name, schema]) => [name, forEditors(schema, true)]),
        ),
      ),
      ...actionSchemas(vocabulary, fields),
      ...fields,
      ...Object.fromEntries(sections.flatMap(({ name }) => Object.entries(nameSchemas(content, name)))),
    },
  };
}

export const manifestSchema: Schema = { $schema: DRAFT, title: "A Hulljack pack's mod.yaml", ...manifestShape.schema };
