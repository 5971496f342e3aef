// The section `levels`. A level has a few keys of its own, and the keys of the generator that it names.

import type { SectionKey } from "../../engine/runtime/content.ts";
import { type Phrase, Types } from "../../engine/runtime/value.ts";
import { ContentError, MissingNameError } from "../../engine/script/content-error.ts";
import type { Feature, Section } from "../../engine/script/feature.ts";
import {
  optional,
  type RecordMember,
  type RecordMembers,
  type RecordOf,
  record,
  required,
} from "../../engine/script/shapes/record.ts";
import { boolean, number, oneOf, phrase } from "../../engine/script/shapes/scalars.ts";
import { anything, refine, validateAndRead } from "../../engine/script/shapes/shape.ts";
import { entriesOf, type SourceLocation, textIn } from "../../engine/script/yaml-node.ts";
import type { LevelGenerator } from "./generator.ts";

export interface LevelDefinition {
  readonly name: Phrase;
  readonly risk: number;
  readonly at: SourceLocation;
  /** Whether the level's world is stored, and not discarded, when the crew leaves. */
  readonly stays: boolean;
  readonly generator: LevelGenerator;
  /** The values of the generator's keys. */
  readonly settings: RecordOf<RecordMembers>;
}

export const levels: SectionKey<LevelDefinition> = { name: "levels" };

/** A level's settings, if it uses this generator. */
export function settingsOf<Keys extends RecordMembers>(
  level: LevelDefinition | undefined,
  generator: LevelGenerator<Keys>,
): RecordOf<Keys> | undefined {
  return level?.generator.name === generator.name ? (level.settings as RecordOf<Keys>) : undefined;
}

/**
 * Describes a key for the schema that all levels share. If two generators give the key different meanings, the schema
 * accepts any value, and the value is validated when the level's generator is known.
 */
function sharedMember(key: string, generators: readonly LevelGenerator[]): RecordMember<unknown> {
  const users = generators.filter(({ keys }) => key in keys);
  const member = users[0]?.keys[key] as RecordMember<unknown>;
  const prefix = `For ${users.map(({ name }) => `\`${name}\``).join(", ")}.`;
  if (users.some(({ keys }) => keys[key] !== member)) return optional(anything, prefix);
  return { ...member, required: false, about: `${prefix} ${member.about}` };
}

export function levelsSection(features: readonly Feature[]): Section<LevelDefinition> {
  const generators = features.flatMap((feature) => feature.generators ?? []) as LevelGenerator[];
  const generatorNamed = (name: string | undefined) => generators.find((generator) => generator.name === name);
  const common = {
    name: required(phrase, "What players call it."),
    risk: optional(number({ min: 0 }), "How hard it is, for tables and rules to go by.", 1),
    stays: optional(boolean, "Its world is stored when the crew leaves, and not discarded.", false),
    generator: required(
      oneOf(generators.map(({ name }) => name)),
      generators.map(({ name, about }) => `\`${name}\`: ${about}`).join(" "),
    ),
  };
  const shared: Record<string, RecordMember<unknown>> = {};
  for (const generator of generators) {
    if (generatorNamed(generator.name) !== generator) throw new Error(`Two generators are named ${generator.name}.`);
    for (const key of Object.keys(generator.keys)) {
      if (key in common) throw new Error(`The generator ${generator.name} redeclares \`${key}\`, a key of all levels.`);
      shared[key] = sharedMember(key, generators);
    }
  }
  const written = record({ ...common, ...shared });
  const shape = refine(written, (read, node, scope): LevelDefinition => {
    const generator = generatorNamed(read.generator) as LevelGenerator;
    const given = entriesOf(node);
    for (const key of Object.keys(shared)) {
      const stray = key in generator.keys ? undefined : given.get(key);
      if (stray) throw new ContentError(stray.keyAt, `The generator \`${generator.name}\` has no \`${key}\`.`);
    }
    const settings: Record<string, unknown> = {};
    for (const [key, member] of Object.entries(generator.keys)) {
      const value = given.get(key);
      if (!value && member.required)
        throw new MissingNameError(node.keyAt, key, `The generator \`${generator.name}\` needs \`${key}\`.`);
      if (shared[key]?.shape === member.shape) settings[key] = (read as RecordOf<RecordMembers>)[key];
      else settings[key] = value ? validateAndRead(member.shape, value, scope) : member.default;
    }
    return { name: read.name, risk: read.risk, stays: read.stays, at: node.keyAt, generator, settings };
  });
  return {
    ...levels,
    about: "Places to go: a generator and its settings.",
    readable: { name: Types.phrase, risk: Types.number },
    shape: {
      ...shape,
      child(key, site) {
        const member = generatorNamed(textIn(site.written.get("generator")))?.keys[key];
        return { key, shape: (member ?? written.child?.(key, site))?.shape };
      },
    },
  };
}
