// Compiles the section `sections`, in which a pack declares sections of its own, and the function that lists a section.

import { bareName } from "../../core/names.ts";
import type { Content, SectionKey } from "../../runtime/content.ts";
import type { FieldMap } from "../../runtime/field.ts";
import type { FieldValues, ValueType } from "../../runtime/value.ts";
import { missingField } from "../actions/with.ts";
import { ContentError, didYouMean, MissingNameError, requireUsable } from "../content-error.ts";
import type { FunctionType } from "../expressions/function.ts";
import { LOADER_KEYS, type Section } from "../feature.ts";
import { readAll } from "../scope.ts";
import { fields as fieldDeclarations } from "../shapes/declarations.ts";
import { optional, record } from "../shapes/record.ts";
import { text } from "../shapes/scalars.ts";
import { refine, type Shape, validateAndRead } from "../shapes/shape.ts";
import { fixedValue, shapeOf } from "../shapes/values.ts";
import { withinItemLimit } from "../size-limits.ts";
import { entriesOf } from "../yaml-node.ts";

/** A section that a pack declares. Its `name` is a full name, such as `crafting:recipes`. */
export interface CustomSection extends Section<FieldValues> {
  readonly fields: FieldMap;
}

export const customSections: SectionKey<CustomSection> = { name: "sections" };

const OPEN_MAP = { type: ["object", "null"] };

/** The keys are checked here and not by a schema, so that no schema is ever compiled from a mod's text. */
function definitionShape(section: string, fields: FieldMap): Shape<FieldValues> {
  return {
    schema: OPEN_MAP,
    child(key) {
      const field = requireUsable(fields.get(key));
      return { key, shape: field && { ...shapeOf(field), fallback: field.default } };
    },
    from(node, scope) {
      const given = readAll(scope, entriesOf(node), ([key, child]) => {
        const field = requireUsable(fields.get(key));
        if (field) return [[key, fixedValue(field, child, scope)] as const];
        if (key !== "about") {
          const hint = didYouMean(key, [...fields.keys(), "extends"]);
          throw new ContentError(child.keyAt, `\`${bareName(section)}\` has no field \`${key}\`.${hint}`);
        }
        validateAndRead(text, child, scope);
        return [];
      });
      const missing = missingField(fields, node);
      if (missing) throw new MissingNameError(node.keyAt, missing, `This needs \`${missing}\`.`);
      const defaults = [...fields].map(([key, field]) => [key, field.default] as const);
      return Object.fromEntries([...defaults, ...given.flat()]) as FieldValues;
    },
  };
}

const shape = refine(
  record({
    about: optional(text, "What its definitions are.", ""),
    fields: optional(fieldDeclarations, "What each of its definitions holds. Scripts can read them all.", new Map()),
  }),
  ({ about, fields }, node, { id }): CustomSection => {
    for (const [key, { keyAt }] of entriesOf(entriesOf(node).get("fields")))
      if (LOADER_KEYS.includes(key))
        throw new ContentError(keyAt, `A field cannot be named \`${key}\`, which has a meaning in every section.`);
    return {
      name: id,
      about,
      fields,
      shape: definitionShape(id, fields),
      get readable(): Record<string, ValueType> {
        return Object.fromEntries([...fields].map(([key, field]) => [key, requireUsable(field).type]));
      },
    };
  },
);

export const sectionsSection: Section<CustomSection> = {
  ...customSections,
  about: "Sections of a pack's own, for data such as recipes. Other packs can add definitions to them.",
  shape,
  inertUntilNamed: true,
};

const listings = new WeakMap<ReadonlyMap<string, unknown>, string[]>();
const sharedListings = new WeakMap<ReadonlyMap<string, unknown>, string[]>();

/** A definition that is written inside another has a slash in its name, and is not listed. */
function namesOf(content: Content, section: SectionKey<unknown>, pack: string): string[] {
  const definitions = content.all(section);
  const all = listings.get(definitions) ?? [...definitions.keys()].filter((id) => !id.includes("/"));
  listings.set(definitions, all);
  const { personalPacks } = content;
  if (personalPacks.length === 0 || personalPacks.some(({ id }) => id === pack)) return all;
  // Only a personal mod's own expressions see what personal mods define.
  const shared = sharedListings.get(definitions) ?? all.filter((id) => content.isShared(section.name, id));
  sharedListings.set(definitions, shared);
  return shared;
}

export const definitionsFunction: FunctionType = {
  name: "definitions",
  about: "The list of a section's definitions, from all packs, in order of full name. Its name is written in quotes.",
  takes: ["section"],
  pure: true,
  compile({ scope, at }, { quoted, source }) {
    if (quoted === undefined)
      throw new ContentError(at, `\`definitions\` wants a name in quotes, but \`${source}\` is worked out in play.`);
    const section = { name: scope.linker.names.resolveSection(quoted, at) };
    const type: ValueType = { kind: "list", of: { kind: "ref", section: section.name } };
    return { type, get: (frame) => withinItemLimit(frame, namesOf(frame.world.game.content, section, at.pack), type) };
  },
};
