// The values that are chosen for options, as saves, rooms, recordings and settings keep them, and loading packs with them.

import { hashOf } from "../engine/core/hash.ts";
import { bareName, packOf } from "../engine/core/names.ts";
import type { Pack } from "../engine/packs/manifest.ts";
import type { Loader, LoadResult } from "../engine/packs/pack-loader.ts";
import type { Content } from "../engine/runtime/content.ts";
import { Types } from "../engine/runtime/value.ts";
import { type OptionValue, parseOptionValue } from "../engine/script/option-values.ts";
import { type OptionDefinition, options } from "../engine/script/sections/options.ts";
import { currentId } from "./saves/rename.ts";

/** Values by their options' full names. They may name options that the content lacks, or no longer fit them. */
export type OptionChoices = Readonly<Record<string, OptionValue>>;

export const optionValueType = Types.union(Types.text, Types.boolean, Types.finite);
export const optionChoicesType = Types.map<OptionValue>(optionValueType);

type OptionScope = OptionDefinition["scope"];

export function optionsIn(content: Content, scope: OptionScope): OptionDefinition[] {
  return [...content.all(options).values()].filter((option) => option.scope === scope);
}

/** The value in effect of every game option. Defaults are included, because a later version of a mod may change them. */
export function gameOptionsOf(content: Content): OptionChoices {
  return Object.fromEntries(optionsIn(content, "game").map(({ id, value }) => [id, value]));
}

/** The values of either scope that the packs' sources came with, which are those of `--option`. */
export function choicesIn(packs: readonly Pack[]): OptionChoices {
  return Object.fromEntries(
    packs.flatMap(({ id, source }) =>
      Object.entries(source.options ?? {}).map(([name, value]) => [`${id}:${name}`, value]),
    ),
  );
}

/** The choices that fit the content's options of one scope, under those options' current names. */
export function usableChoices(content: Content, choices: OptionChoices, scope: OptionScope): OptionChoices {
  return Object.fromEntries(
    Object.entries(choices).flatMap(([name, given]) => {
      const option = content.all(options).get(currentId(content, options, name));
      const parsed = option?.scope === scope && parseOptionValue(option, given);
      return option && parsed && "value" in parsed ? [[option.id, parsed.value]] : [];
    }),
  );
}

/** The choices for options that the content lacks, as it does while their pack or their `if_present` document is off. */
export function undeclaredChoices(content: Content, choices: OptionChoices): OptionChoices {
  const isDeclared = (name: string) => content.all(options).has(currentId(content, options, name));
  return Object.fromEntries(Object.entries(choices).filter(([name]) => !isDeclared(name)));
}

/**
 * Loads the same packs again with these game options. An option with no usable choice keeps the value that it has in
 * `loaded`. If no value changes, the result is `loaded` itself.
 */
export function loadWithOptions(loader: Loader, loaded: LoadResult, choices: OptionChoices = {}): LoadResult {
  const { content, packs, sources } = loaded;
  if (!content) return loaded;
  const changes = Object.entries(usableChoices(content, choices, "game")).filter(
    ([id, value]) => content.get(options, id).value !== value,
  );
  if (changes.length === 0) return loaded;
  const changed = sources.map((source) => {
    const pack = packs.find((other) => other.source.root === source.root);
    const own = changes.filter(([id]) => packOf(id) === pack?.id).map(([id, value]) => [bareName(id), value]);
    return own.length > 0 ? { ...source, options: { ...source.options, ...Object.fromEntries(own) } } : source;
  });
  return loader.load(changed);
}

/**
 * Identifies the game options that differ from their defaults, so that quick match can compare them. It is empty if
 * none does. `counts` says which packs' options to consider.
 */
export function optionsKeyOf(content: Content, counts: (pack: string) => boolean = () => true): string {
  const changed = optionsIn(content, "game").filter(
    ({ id, value, field }) => value !== field.default && counts(packOf(id)),
  );
  return changed.length > 0 ? hashOf(JSON.stringify(changed.map(({ id, value }) => [id, value]))) : "";
}
