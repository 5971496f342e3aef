// The section `levels`. A level has a few keys of its own, and the keys of the generator that it names.

import type { SectionKey } from "../../engine/runtime/content.ts";
import { type Phrase, Types } from "../../engine/runtime/value.ts";
import { ContentError, didYouMean, MissingNameError } from "../../engine/script/content-error.ts";
import type { Feature, Section } from "../../engine/script/feature.ts";
import { type Linker, readAll } from "../../engine/script/scope.ts";
import { scriptedComponents } from "../../engine/script/sections/component-map.ts";
import {
  optional,
  type RecordMember,
  type RecordMembers,
  type RecordOf,
  record,
  required,
} from "../../engine/script/shapes/record.ts";
import { boolean, nameIn, number, phrase } from "../../engine/script/shapes/scalars.ts";
import { anything, refine, type Shape, validateAndRead } from "../../engine/script/shapes/shape.ts";
import { entriesOf, type SourceLocation, textIn, type YamlNode } from "../../engine/script/yaml-node.ts";
import { drawnGenerator } from "./drawn/generator.ts";
import type { LevelGenerator } from "./generator.ts";
import { type Population, populationKeys } from "./population/settings.ts";
import { generators as scriptedGenerators, scriptedKeys } from "./scripted/section.ts";
import { type SpotKinds, spotKindsOf } from "./spots.ts";

export interface LevelDefinition {
  readonly name: Phrase;
  readonly risk: number;
  readonly at: SourceLocation;
  /** Whether the level's world is stored, and not discarded, when the crew leaves. */
  readonly stays: boolean;
  /** The components that its world has. */
  readonly rules: ReturnType<typeof scriptedComponents.from>;
  readonly generator: LevelGenerator;
  /** The values of the generator's keys. */
  readonly settings: RecordOf<RecordMembers>;
  /** The level's guards, patrol points and fittings, apart from those that its generator places itself. */
  readonly population: Partial<Population>;
  /** The kinds of spot that features have registered. */
  readonly spotKinds: SpotKinds;
}

export const levels: SectionKey<LevelDefinition> = { name: "levels" };

/** A level's settings, if it uses this generator. */
export function settingsOf<Keys extends RecordMembers>(
  level: LevelDefinition | undefined,
  generator: LevelGenerator<Keys>,
): RecordOf<Keys> | undefined {
  return level?.generator.name === generator.name ? (level.settings as RecordOf<Keys>) : undefined;
}

type KeyOwner = Pick<LevelGenerator, "name" | "keys">;

/**
 * Describes a key for the schema that all levels share. If two generators give the key different meanings, the value is
 * read when the level's generator is known.
 */
function sharedMember(key: string, owners: readonly KeyOwner[]): RecordMember<unknown> {
  const users = owners.filter(({ keys }) => key in keys);
  const members = users.map(({ keys }) => keys[key] as RecordMember<unknown>);
  const member = members[0] as RecordMember<unknown>;
  const prefix = key in populationKeys ? "" : `For ${users.map(({ name }) => name).join(", ")}. `;
  if (members.every((other) => other === member)) return { ...member, required: false, about: prefix + member.about };
  const { schema } = member.shape;
  if (members.some(({ shape }) => shape.schema !== schema)) return optional(anything, prefix.trim() || member.about);
  return optional({ ...anything, schema }, prefix + member.about);
}

function sharedMembers(builtIn: readonly LevelGenerator[], common: RecordMembers): RecordMembers {
  for (const generator of builtIn) {
    const { name, keys } = generator;
    if (builtIn.find((other) => other.name === name) !== generator)
      throw new Error(`Two generators are named ${name}.`);
    const clash = Object.keys(keys).find((key) => key in common);
    if (clash) throw new Error(`The generator ${name} redeclares \`${clash}\`, a key of all levels.`);
  }
  const owners = [
    ...builtIn.map(({ name, keys }) => ({ name: `\`${name}\``, keys })),
    { name: "a generator in YAML", keys: scriptedKeys },
  ];
  return Object.fromEntries(
    owners.flatMap(({ keys }) => Object.keys(keys)).map((key) => [key, sharedMember(key, owners)]),
  );
}

export function levelsSection(features: readonly Feature[]): Section<LevelDefinition> {
  const spotKinds = spotKindsOf(features);
  const registered = features.flatMap((feature) => feature.generators ?? []) as LevelGenerator[];
  const builtIn = [...registered, drawnGenerator(spotKinds)].filter(
    // A code mod's generator wins over a newer built-in one of the same name.
    ({ name }, index) => index < registered.length || !registered.some((other) => other.name === name),
  );
  /** A pack's own generator wins, so that a new built-in one never changes what a mod means. */
  const findGenerator = (node: YamlNode | undefined, linker: Linker): LevelGenerator | undefined => {
    const name = textIn(node) ?? "";
    if (node && linker.names.find(scriptedGenerators.name, name, node.at.pack))
      return linker.get(scriptedGenerators, name, node.at);
    return builtIn.find((generator) => generator.name === name);
  };
  const generatorName: Shape<LevelGenerator> = {
    schema: { ...nameIn(scriptedGenerators.name).schema, examples: builtIn.map(({ name }) => name) },
    from(node, { linker }) {
      const found = findGenerator(node, linker);
      if (found) return found;
      const [name, visible] = [textIn(node) ?? "", linker.names.visible(scriptedGenerators.name, node.at.pack)];
      // The name is ambiguous, and `linker.get` reports that.
      if (visible.includes(name)) return linker.get(scriptedGenerators, name, node.at);
      const hint = didYouMean(name, [...builtIn.map((generator) => generator.name), ...visible]);
      throw new ContentError(node.at, `There is no generator \`${name}\`.${hint}`);
    },
  };
  const common = {
    name: required(phrase, "What players call it."),
    risk: optional(number({ min: 0 }), "How hard it is, for tables and rules to go by.", 1),
    stays: optional(boolean, "Its world is stored when the crew leaves, and not discarded.", false),
    rules: optional(scriptedComponents, "Components for its `world`, besides those of the mode's `rules`.", new Map()),
    generator: required(
      generatorName,
      `One of the \`generators\`, or a built-in one. ${builtIn.map(({ name, about }) => `\`${name}\`: ${about}`).join(" ")}`,
    ),
  };
  const shared = sharedMembers(builtIn, common);
  const written = record({ ...common, ...shared });
  const shape = refine(written, (read, node, scope): LevelDefinition => {
    const { name, risk, stays, rules, generator } = read;
    const given = entriesOf(node);
    const keys: RecordMembers = { ...populationKeys, ...generator.keys };
    for (const key of Object.keys(shared)) {
      const stray = key in keys ? undefined : given.get(key);
      if (stray) throw new ContentError(stray.keyAt, `The generator \`${generator.name}\` has no \`${key}\`.`);
    }
    const [settings, population]: [Record<string, unknown>, Record<string, unknown>] = [{}, {}];
    readAll(scope, Object.entries(keys), ([key, member]) => {
      const [value, values] = [given.get(key), key in generator.keys ? settings : population];
      if (!value && member.required)
        throw new MissingNameError(node.keyAt, key, `The generator \`${generator.name}\` needs \`${key}\`.`);
      if (shared[key]?.shape === member.shape) values[key] = (read as RecordOf<RecordMembers>)[key];
      else values[key] = value ? validateAndRead(member.shape, value, scope) : member.default;
    });
    return { name, risk, stays, rules, at: node.keyAt, generator, settings, population, spotKinds };
  });
  return {
    ...levels,
    about: "Places to go: a generator and its settings.",
    readable: { name: Types.phrase, risk: Types.number },
    shape: {
      ...shape,
      child(key, site) {
        const keys: RecordMembers = {
          ...populationKeys,
          ...findGenerator(site.written.get("generator"), site.linker)?.keys,
        };
        return { key, shape: (keys[key] ?? written.child?.(key, site))?.shape };
      },
    },
  };
}
