import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { BASE } from "../packs/manifest.ts";
import { languageTag, lineageOf } from "../packs/translations/ids.ts";
import { leftToTranslate, originalsOf, templateOf } from "../packs/translations/template.ts";
import { readOwnWordFiles } from "../server/own-words.ts";
import { type CommonOptions, needPacks, print, printAside, Refusal, withJson, withMods } from "./common.ts";

interface Options extends CommonOptions {
  readonly language?: string;
  readonly out?: string;
}

function language(written: string): string {
  const tag = languageTag(written);
  if (tag) return tag;
  throw new InvalidArgumentError("It must be a language's tag, such as es or pt-BR.");
}

function words(options: Options): void {
  const { language, out } = options;
  if (out && existsSync(out)) throw new Refusal(`${out} is there already, and is left as it is.`, 1);
  const loaded = needPacks(options);
  const { content, packs, sources } = loaded;
  const last = options.mod && packs.find(({ source }) => source === sources.at(-1));
  const all = originalsOf(last?.id ?? BASE, loaded, readOwnWordFiles());
  const done = content.translations.filter((each) => language && lineageOf(language).includes(each.language));
  const { missing, unchanged } = leftToTranslate(all, done);
  const translated = all.length - missing.length - unchanged.length;
  const template = templateOf(missing);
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
    printAside(`${language}: ${translated} of ${all.length} messages are translated. ${rest}`);
}

export function addWordsCommand(program: Command): void {
  withMods(withJson(program.command("words")))
    .description("print players' text as a Fluent file, for the last mod to translate")
    .option("--language <tag>", "leave out what this language has already", language)
    .option("--out <file>", "write it to a new file")
    .action(words);
}
