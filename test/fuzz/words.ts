// Lists the words of the mod format, and those that some packs use. A word is written as `OWNER KEY`.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { MANIFEST } from "../../src/engine/packs/pack-source.ts";
import { vocabularyOf } from "../../src/engine/script/vocabulary.ts";
import { gameFeatures } from "../../src/session/loader.ts";
import { testingFeature } from "../../src/session/testing/section.ts";

const schemaOf = (name) =>
  JSON.parse(readFileSync(new URL(`../../schemas/${name}.schema.json`, import.meta.url), "utf8"));
const [content, manifest] = [schemaOf("content"), schemaOf("mod")];

/** What only a mod's tests may use is left out, because no game runs it. */
const features = gameFeatures.filter((feature) => feature !== testingFeature);
const { actions, functions, components, events, sections } = vocabularyOf(features);
const generators = features.flatMap((feature) => feature.generators ?? []);
/** The simulation never reads these sections. */
const displayOnly = sections.filter((section) => section.displayOnly === true).map(({ name }) => name);
/** Their keys say only how something is drawn or heard. */
const DISPLAY_OWNERS = ["component.look", "action.effect"];

/** The loader reads these keys alike wherever they stand. */
const COMMON_KEYS = ["about", "extends", "was", "optional"];

const shortName = ({ name, id }) => name ?? id.replace("base:", "");
const branchesOf = (schema) =>
  [schema.anyOf, schema.oneOf, schema.allOf, schema.then, schema.else].flat().filter(Boolean);
const ownerOf = (definition) =>
  definition.replace(/^one_of_/, "section.").replace(/^(fixed|scripted)\.base\./, "component.");

/** The keys that a schema declares itself, at any depth. */
function keysIn(schema, owner) {
  if (DISPLAY_OWNERS.includes(owner)) return [];
  const own = Object.entries(schema.properties ?? {})
    .filter(([key]) => !COMMON_KEYS.includes(key))
    .flatMap(([key, inner]) => [`${owner} ${key}`, ...keysIn(inner, `${owner}.${key}`)]);
  const others = [...branchesOf(schema), schema.items, schema.additionalProperties].filter(Boolean);
  return [...own, ...others.flatMap((inner) => keysIn(inner, owner))];
}

export function allWords() {
  const { definitions } = content;
  const named = { action: actions, function: functions, component: components, event: events, generator: generators };
  const owners = [
    ...["field", "type", "operator"],
    ...sections.filter(({ name }) => !displayOnly.includes(name)).map(({ name }) => `one_of_${name}`),
    ...components.map((component) => `fixed.base.${shortName(component)}`),
  ];
  return new Set([
    ...Object.entries(named).flatMap(([kind, all]) => all.map((one) => `${kind} ${shortName(one)}`)),
    ...owners.flatMap((name) => keysIn(definitions[name] ?? {}, ownerOf(name))),
    ...actions.flatMap(({ name }) => keysIn(definitions.action.properties[name] ?? {}, `action.${name}`)),
    ...Object.keys(content.properties)
      .filter((key) => !displayOnly.includes(key))
      .map((key) => `section ${key}`),
    ...keysIn(manifest, "manifest"),
  ]);
}

/** The words that stand as values or inside expressions. */
const PATTERNS = [
  [/\b(\w+)\(/g, ([, name]) => [`function ${name}`]],
  [/\.(\w+)(?=\.(\w+))/g, ([, name, field]) => [`component ${name}`, `component.${name} ${field}`]],
  [/"(\$\w+)":/g, ([, name]) => [`operator ${name}`]],
  [/"(component|event|generator)":"(\w+)"/g, ([, kind, name]) => [`${kind} ${name}`]],
];

export function wordsUsedBy(packs) {
  const used = new Set();

  function visit(schema, value, owner) {
    if (owner === "action" && typeof value === "string") used.add(`action ${value}`);
    const definition = schema.$ref?.split("/").at(-1);
    // These definitions only suggest names to an editor.
    if (definition && !/^(names|keys|with)_of_/.test(definition))
      visit(
        content.definitions[definition],
        value,
        definition.endsWith("components") && !definition.startsWith("one_of_") ? "component" : ownerOf(definition),
      );
    for (const branch of branchesOf(schema)) visit(branch, value, owner);
    if (typeof value !== "object" || value === null) return;
    if (Array.isArray(value)) {
      if (schema.items) for (const item of value) visit(schema.items, item, owner);
      return;
    }
    if (owner === "action.attach")
      for (const field of Object.keys(value.with ?? {})) used.add(`component.${value.component} ${field}`);
    if (!schema.properties && !schema.additionalProperties) return;
    for (const [key, inner] of Object.entries(value)) {
      if (schema.properties && Object.hasOwn(schema.properties, key)) {
        used.add(`${owner} ${key}`);
        visit(schema.properties[key], inner, `${owner}.${key}`);
      } else if (schema.additionalProperties) visit(schema.additionalProperties, inner, owner);
    }
  }

  const files = new Map(packs.flatMap((pack) => pack.files).map(({ path, text }) => [text, path]));
  for (const [text, path] of files) {
    const value = path.endsWith(".json") ? JSON.parse(text) : parse(text);
    if (path === MANIFEST) visit(manifest, value, "manifest");
    else visit(content, value, "section");
    const json = JSON.stringify(value);
    for (const [pattern, wordsOf] of PATTERNS)
      for (const word of [...json.matchAll(pattern)].flatMap(wordsOf)) used.add(word);
  }
  return used;
}
