// Compiles the section `skins`, whose definitions are the suits that a player can choose from.

import type { AgentDefinition } from "../../engine/runtime/agent.ts";
import { agents } from "../../engine/runtime/content.ts";
import { NO_PHRASE, type Phrase } from "../../engine/runtime/value.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { impliedName } from "../../engine/script/expressions/template.ts";
import type { Section } from "../../engine/script/feature.ts";
import type { Linker } from "../../engine/script/scope.ts";
import { optional, record } from "../../engine/script/shapes/record.ts";
import { nameIn, phrase } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { shapeOf } from "../../engine/script/shapes/values.ts";
import { entriesOf, textIn, type YamlNode } from "../../engine/script/yaml-node.ts";
import { look } from "./look.ts";

/** The settings of a look that a skin can change. Signs are not among them, because they tell the crew about the game. */
const SKIN_KEYS = ["parts", "clips", "effects", "motion"] as const;
type SkinKey = (typeof SKIN_KEYS)[number];

export const DEFAULT_WEARER = "base:crew";

export interface Skin {
  readonly id: string;
  readonly name: Phrase;
  readonly about: Phrase;
  /** The full name of the definition whose agents, and whose descendants' agents, can wear the skin. */
  readonly wearer: string;
  /** That definition with the skin on. It is only ever drawn, and never spawned. */
  readonly dressed: AgentDefinition;
  /** For each setting that the skin has, the names of the entries that it adds, changes or removes. */
  readonly changes: ReadonlyMap<SkinKey, readonly string[]>;
}

/** The YAML of one setting of a definition's look. */
function settingNodeOf(linker: Linker, wearer: string, key: string): YamlNode | undefined {
  return entriesOf(entriesOf(entriesOf(linker.yamlOf(agents, wearer)).get("components")).get(look.id)).get(key);
}

/** A setting of `look` is merged and validated here, and is compiled later as part of the dressed definition. */
function lookSetting(key: SkinKey, about: string) {
  const shape = shapeOf(look.settings.get(key) as Parameters<typeof shapeOf>[0]);
  return optional<YamlNode>({ ...shape, from: (node) => node }, about);
}

const written = record({
  name: optional(phrase, "What players call it."),
  about: optional(phrase, "A line that players read as they choose.", NO_PHRASE),
  for: optional(nameIn(agents.name), "Who can wear it: this definition and its descendants.", DEFAULT_WEARER),
  parts: lookSetting("parts", "Changes to the wearer's parts, written as in a patch. `$replace` starts from nothing."),
  clips: lookSetting("clips", "Changes to the clips that the wearer plays."),
  effects: lookSetting("effects", "Changes to the particles, trails and other effects that the wearer shows."),
  motion: lookSetting("motion", "Turns off the wearer's built-in movements."),
});

/** A skin's settings are merged over those of its wearer's look, so that it needs to give only what differs. */
const overWearer: Shape<ReturnType<typeof written.from>> = {
  ...written,
  child(key, context) {
    const child = written.child?.(key, context) ?? { key };
    if (!child.shape || !SKIN_KEYS.some((known) => known === key)) return child;
    const named = context.written.get("for");
    const { linker, at } = context;
    const wearer = linker.names.resolve(agents.name, textIn(named) ?? DEFAULT_WEARER, named?.at ?? at);
    return { key, shape: { ...child.shape, defaultNode: settingNodeOf(linker, wearer, key) } };
  },
};

/** Merging keeps the nodes that no layer touches, so a node that is not the same object has been changed. */
function changedNames(before: YamlNode | undefined, after: YamlNode): string[] {
  const [was, now] = [entriesOf(before), entriesOf(after)];
  return [...new Set([...was.keys(), ...now.keys()])].filter((name) => was.get(name) !== now.get(name));
}

const shape = refine(overWearer, (read, node, scope): Skin => {
  const { id, linker } = scope;
  const { at, keyAt } = entriesOf(node).get("for") ?? node;
  const wearer = linker.get(agents, read.for, at);
  if (!wearer.components.has(look))
    throw new ContentError(keyAt, `\`${wearer.id}\` has no \`look\`, so it cannot wear a skin.`);
  const mapOf = (entries: Record<string, YamlNode>, place = node): YamlNode => ({
    kind: "map",
    entries: new Map(Object.entries(entries)),
    at: place.at,
    keyAt: place.keyAt,
  });
  const given = SKIN_KEYS.flatMap((key) => (read[key] ? [[key, read[key]] as const] : []));
  const settings = Object.fromEntries(given.map(([key, value]) => [key, mapOf({ $replace: value }, value)]));
  const dressed = linker.inline(
    agents,
    `${id}/skin`,
    mapOf({
      extends: { kind: "scalar", value: wearer.id, path: "", at, keyAt },
      components: mapOf({ [look.id]: mapOf(settings) }),
    }),
  );
  return {
    id,
    name: read.name ?? impliedName(skins.name, node, scope),
    about: read.about,
    wearer: wearer.id,
    dressed,
    changes: new Map(given.map(([key, value]) => [key, changedNames(settingNodeOf(linker, wearer.id, key), value)])),
  };
});

export const skins: Section<Skin> = {
  name: "skins",
  about: "Suits that a player can choose for their own character. Whoever has the skin's mod sees it.",
  shape,
  displayOnly: true,
};
