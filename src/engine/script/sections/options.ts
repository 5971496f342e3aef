// Compiles the section `options`, in which a pack declares the choices that it offers, and the function that reads one.

import type { SectionKey } from "../../runtime/content.ts";
import type { Field } from "../../runtime/field.ts";
import { NO_PHRASE, type Phrase } from "../../runtime/value.ts";
import { ContentError, didYouMean, requireUsable } from "../content-error.ts";
import { type FunctionType, notePlayerOption } from "../expressions/function.ts";
import { describeType, isNumeric } from "../expressions/typed-expression.ts";
import type { Section } from "../feature.ts";
import { type OptionValue, parseOptionValue, playerValueOf } from "../option-values.ts";
import { verbatim } from "../phrase.ts";
import type { Scope } from "../scope.ts";
import { fields, typeShape } from "../shapes/declarations.ts";
import { listOf, mapOf, optional, record, required } from "../shapes/record.ts";
import { duration, oneOf, phrase, text } from "../shapes/scalars.ts";
import { anything, deferred, refine } from "../shapes/shape.ts";
import { entriesOf, type YamlNode } from "../yaml-node.ts";

export interface OptionDefinition {
  readonly id: string;
  /** Its type is a number, a duration, a boolean, text or a `one_of`. A duration is in seconds. */
  readonly field: Field<OptionValue>;
  readonly label: Phrase;
  /** `NO_PHRASE` if the option has none. */
  readonly about: Phrase;
  readonly scope: "game" | "player";
  /** The distance between the stops of a slider. Values between the stops are valid too. */
  readonly step: number | undefined;
  /** For a `one_of`, what players see for each choice, in the order of the choices. */
  readonly labels: ReadonlyMap<string, Phrase>;
  /** The value in effect: the chosen one if it fits, and otherwise the default. For a player's option, the default. */
  readonly value: OptionValue;
}

export const options: SectionKey<OptionDefinition> = { name: "options" };

const OPTION_KINDS = ["number", "duration", "boolean", "text", "one_of"];
const FIELD_KEYS = ["type", "default", "min", "max"];

/** A limit may be written as a duration, such as `2s`. */
const limit = { ...duration, schema: { ...duration.schema, minimum: -Number.MAX_VALUE, title: "a number" } };

const written = record({
  label: required(phrase, "What players call it."),
  about: optional(phrase, "What it changes. Players read this beside it.", NO_PHRASE),
  type: optional(
    deferred(typeShape),
    "`number`, `duration`, `boolean`, `text` or a `one_of`, unless the default shows it.",
  ),
  one_of: optional(listOf(text, { least: 1 }), "Short for `type: { one_of: [...] }`."),
  default: optional(anything, "Its value until another is chosen."),
  min: optional(limit, "The least that it may be."),
  max: optional(limit, "The most that it may be."),
  step: optional(limit, "The distance between the stops of its slider."),
  labels: optional(
    mapOf(phrase, { key: (key) => key }),
    "For a `one_of`: what players see for each choice.",
    new Map(),
  ),
  scope: optional(
    oneOf(["game", "player"]),
    "The host chooses a `game` option for everyone. A `player` option is each player's own, and only looks, sounds and the HUD may read it.",
    "game",
  ),
});

type Written = ReturnType<typeof written.from>;

/** Reads the keys that an option shares with a field's declaration. */
function fieldOf(read: Written, node: YamlNode, scope: Scope): Field<OptionValue> {
  const mapAt = (entries: Iterable<[string, YamlNode]>): YamlNode => ({
    ...node,
    kind: "map",
    entries: new Map(entries),
  });
  const given = new Map([...entriesOf(node)].filter(([key]) => FIELD_KEYS.includes(key)));
  const choices = entriesOf(node).get("one_of");
  if (choices && read.type) throw new ContentError(choices.keyAt, "Give `one_of` or `type`, not both.");
  if (choices) given.set("type", mapAt([["one_of", choices]]));
  for (const key of ["min", "max"] as const) {
    const bound = given.get(key);
    if (bound?.kind === "scalar") given.set(key, { ...bound, value: read[key] as number });
  }
  const field = requireUsable(
    fields.from(mapAt([["option", mapAt(given)]]), scope).get("option"),
  ) as Field<OptionValue>;
  const { type, min = -Infinity, max = Infinity } = field;
  if (!OPTION_KINDS.includes(type.kind)) {
    const message = `An option is a number, a duration, a boolean, text or a \`one_of\`, but this is ${describeType(type)}.`;
    throw new ContentError((given.get("type") ?? given.get("default") ?? node).at, message);
  }
  if (min > max) throw new ContentError(given.get("min")?.at ?? node.at, "`min` is more than `max`.");
  if (read.default) return field;
  if (type.kind === "one_of") return { ...field, default: type.options[0] as string };
  return isNumeric(type) ? { ...field, default: Math.min(max, Math.max(min, 0)) } : field;
}

function labelsOf({ labels }: Written, { type }: Field, node: YamlNode): Map<string, Phrase> {
  const choices = type.kind === "one_of" ? type.options : [];
  for (const [name, { keyAt }] of entriesOf(entriesOf(node).get("labels")))
    if (!choices.includes(name))
      throw new ContentError(keyAt, `\`${name}\` is not one of this option's choices.${didYouMean(name, choices)}`);
  return new Map(choices.map((name) => [name, labels.get(name) ?? verbatim(name.replaceAll("_", " "))]));
}

const shape = refine(written, (read, node, scope): OptionDefinition => {
  const { id, linker } = scope;
  const field = fieldOf(read, node, scope);
  const { label, about, step } = read;
  if (step !== undefined && (step <= 0 || !isNumeric(field.type))) {
    const { at } = entriesOf(node).get("step") ?? node;
    throw new ContentError(at, "`step` is more than 0, and only a number or a duration has one.");
  }
  const option = { id, field, label, about, scope: read.scope, step, labels: labelsOf(read, field, node) };
  const chosen = read.scope === "game" ? linker.chosenValueOf(id) : undefined;
  const parsed = chosen === undefined ? { value: field.default } : parseOptionValue(option, chosen);
  if ("error" in parsed) linker.warn(node.keyAt, `${parsed.error} Its default is used.`);
  return { ...option, value: "value" in parsed ? parsed.value : field.default };
});

export const optionsSection: Section<OptionDefinition> = {
  ...options,
  about:
    "Choices that the pack offers in the mod manager and the lobby. `{ $option: NAME }` and `option('NAME')` read them.",
  shape,
  displayOnly: { test: ({ scope }) => scope === "player", rule: "It may only have options with `scope: player`." },
};

export const optionFunction: FunctionType = {
  name: "option",
  about: "The value of an option. Its name is written in quotes.",
  takes: ["name"],
  pure: true,
  compile(site, { quoted, source }) {
    if (quoted === undefined)
      throw new ContentError(site.at, `\`option\` wants a name in quotes, but \`${source}\` is worked out in play.`);
    const option = site.scope.linker.get(options, quoted, site.at);
    const { field, value } = option;
    if (option.scope === "game") return { type: field.type, get: () => value };
    notePlayerOption(option.id, site);
    return { type: field.type, get: () => playerValueOf(option) };
  },
};
