import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { BASE_PACK_ID } from "../engine/packs/manifest.ts";
import { languageFallbacks, languageTag } from "../engine/packs/translations/ids.ts";
import { leftToTranslate, sourceMessagesOf, translationTemplate } from "../engine/packs/translations/template.ts";
import { readClientMessageFiles } from "../server/client-messages.ts";
import { CliError, type CommonOptions, print, printError, requirePacks, withJson, withMods } from "./common.ts";
import { updateTranslations } from "./update-translations.ts";

interface Options extends CommonOptions {
  readonly language?: string;
  readonly out?: string;
  readonly update?: boolean;
}

function language(written: string): string {
  const tag = languageTag(written);
  if (tag) return tag;
  throw new InvalidArgumentError("It must be a language's tag, such as es or pt-BR.");
}

async function words(options: Options): Promise<void> {
  if (options.update) return updateTranslations(options);
  const { language, out } = options;
  if (out && existsSync(out)) throw new CliError(`${out} is there already, and is left as it is.`, 1);
  const loaded = await requirePacks(options);
  const { content, packs, sources } = loaded;
  const last = options.mod && packs.find(({ source }) => source === sources.at(-1));
  const all = sourceMessagesOf(last?.id ?? BASE_PACK_ID, loaded, readClientMessageFiles());
  const done = content.translations.filter((each) => language && languageFallbacks(language).includes(each.language));
  const { missing, unchanged } = leftToTranslate(all, done);
  const translated = all.length - missing.length - unchanged.length;
  const template = translationTemplate(missing);
  if (out) {
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, `${template}\n`);
  }
  const listed = missing.map(({ id, english, file, line, plain }) => ({ id, english, file, line, plain }));
  print(
    options,
    { ok: true, language, total: all.length, translated, unchanged: unchanged.length, missing: listed },
    out ? `Wrote ${out}.` : template,
  );
  const rest = `Missing: ${missing.length}. The same as the English: ${unchanged.length}.`;
  if (language && !options.json)
    printError(`${language}: ${translated} of ${all.length} messages are translated. ${rest}`);
}

export function addWordsCommand(program: Command): void {
  withMods(withJson(program.command("words")))
    .description("print players' text as a Fluent file, for the last mod to translate")
    .option("--language <tag>", "leave out what this language has already", language)
    .option("--out <file>", "write it to a new file")
    .addOption(new Option("--update", "rename the last mod's messages whose text has a new id").conflicts("out"))
    .action(words);
}
