// Reads `--option PACK:NAME=VALUE`, and checks it against the options that the packs declare.

import { InvalidArgumentError } from "commander";
import { bareName, packOf } from "../engine/core/names.ts";
import { manifestFields } from "../engine/packs/manifest.ts";
import type { PackLoader } from "../engine/packs/pack-loader.ts";
import type { PackSource } from "../engine/packs/pack-source.ts";
import { loadSkippingBrokenMods } from "../engine/packs/partial-load.ts";
import type { Content } from "../engine/runtime/content.ts";
import { closestName, didYouMean } from "../engine/script/content-error.ts";
import { type OptionValue, parseOptionValue } from "../engine/script/option-values.ts";
import { options } from "../engine/script/sections/options.ts";
import { textIn } from "../engine/script/yaml-node.ts";
import { loadWithOptions, type OptionChoices, usableChoices } from "../session/option-choices.ts";
import { currentId } from "../session/saves/rename.ts";

export interface OptionArgument {
  /** As it was typed. It may lack its pack. */
  readonly name: string;
  readonly value: string;
}

/** The parser for one `--option`, which adds it to the earlier ones. */
export function addOptionArgument(typed: string, earlier: readonly OptionArgument[] = []): OptionArgument[] {
  const at = typed.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("Write it as PACK:NAME=VALUE, such as hard_mode:toughness=2.");
  return [...earlier, { name: typed.slice(0, at).trim(), value: typed.slice(at + 1) }];
}

function packIdOf(source: PackSource): string | undefined {
  return textIn(manifestFields(source).get("id"));
}

function whyUnknown(content: Content, name: string): string {
  const ids = [...content.all(options).keys()];
  const packs = [...content.packs, ...content.personalPacks].map(({ id }) => id);
  if (!name.includes(":")) {
    const near = closestName(name, ids.map(bareName));
    const id = ids.find((other) => bareName(other) === name) ?? ids.find((other) => bareName(other) === near);
    return `The option \`${name}\` lacks its pack. Write it as PACK:NAME=VALUE.${id ? ` Did you mean \`${id}\`?` : ""}`;
  }
  const pack = packOf(name);
  if (!packs.includes(pack))
    return `The option \`${name}\` is of the pack \`${pack}\`, which is not loaded. Name it with --mod.${didYouMean(pack, packs)}`;
  const own = ids.filter((id) => packOf(id) === pack).map(bareName);
  if (own.length === 0) return `There is no option \`${name}\`, because \`${pack}\` has no options.`;
  return `The pack \`${pack}\` has no option \`${bareName(name)}\`.${didYouMean(bareName(name), own)}`;
}

/**
 * Puts option values into the sources: those of a save or a recording, and over them those that were typed. `errors` has
 * a message for each typed one that cannot be used. The options of a pack that does not load are passed over, because
 * the command reports that pack's own errors.
 */
export function withOptionArguments(
  loader: PackLoader,
  sources: readonly PackSource[],
  typed: readonly OptionArgument[],
  stored: OptionChoices,
): { sources: readonly PackSource[]; errors: string[] } {
  if (typed.length === 0 && Object.keys(stored).length === 0) return { sources, errors: [] };
  const { loaded, leftOut } = loadSkippingBrokenMods(loader, sources);
  const { content } = loaded;
  if (!content) return { sources, errors: [] };
  const broken = [...leftOut.keys()].map(packIdOf);
  const errors: string[] = [];
  const asked: Record<string, OptionValue> = {};
  for (const { name, value } of typed.filter(({ name }) => !broken.includes(packOf(name)))) {
    const option = content.all(options).get(currentId(content, options, name));
    const parsed = option ? parseOptionValue(option, value) : { error: whyUnknown(content, name) };
    if ("error" in parsed) errors.push(parsed.error);
    else if (option) asked[option.id] = parsed.value;
  }

  const choices = { ...usableChoices(content, stored, "game"), ...asked };
  const result = loadWithOptions(loader, loaded, choices);
  for (const [id, value] of Object.entries(usableChoices(content, asked, "game"))) {
    if (result.content?.get(options, id).value === value) continue;
    const warning = result.problems.find(({ message }) => message.includes(`\`${id}\``));
    errors.push(
      warning?.message.replace(", so its default is used", "") ?? `The option \`${id}\` cannot be \`${value}\`.`,
    );
  }

  // The loader ignores the values of players' options, and a page that is served these sources starts with them.
  const withValues = (source: PackSource): PackSource => {
    const own = Object.entries(choices).filter(([id]) => packOf(id) === packIdOf(source));
    if (own.length === 0) return source;
    return { ...source, options: Object.fromEntries(own.map(([id, value]) => [bareName(id), value])) };
  };
  return { sources: sources.map(withValues), errors };
}
