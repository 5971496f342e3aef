import { compareText } from "../../core/order.ts";
import type { Content, Translation } from "../../runtime/content.ts";
import { didYouMean } from "../../script/content-error.ts";
import type { SourceLocation } from "../../script/yaml-node.ts";
import type { ParsedPack } from "../catalogue.ts";
import { BASE_PACK_ID, type Pack } from "../manifest.ts";
import { fileLabel, isTranslation } from "../pack-source.ts";
import type { ProblemCollector } from "../problems.ts";
import { type FluentEntry, type FluentFile, parseFluent } from "./fluent.ts";
import { fullId, languageTag, PACK_SEPARATOR, shortestMessageId, variableAt } from "./ids.ts";
import { PhraseSuccessors } from "./successors.ts";
import { unloadedIdPrefixes } from "./unloaded.ts";

type Phrases = ReadonlyMap<string, readonly string[]>;

/** Finding the nearest id is slow, and a file for another version of a pack may be wrong throughout. */
const MAX_PROBLEMS = 50;
const FUNCTIONS = ["NUMBER()", "DATETIME()"];
const MISPLACED_FILE_MESSAGE =
  "A translation is `locales/LANGUAGE.ftl`, as in `locales/es.ftl` or `locales/pt-BR.ftl`, so this file is not used.";

/** All the text that can be translated. */
interface TranslatableText {
  readonly packs: readonly Pack[];
  readonly phrases: Phrases;
  readonly byFullId: ReadonlyMap<string, string>;
  readonly unloaded: readonly string[];
  readonly successors: () => PhraseSuccessors;
  /** The variables of each of the client's own messages, by id. Undefined if ids should not be checked. */
  readonly own: ReadonlyMap<string, readonly string[]> | undefined;
}

function variablesIn({ uses }: FluentEntry): string[] {
  return uses.map(({ name }) => name).filter((name) => name.startsWith("$"));
}

/** A reader for one Fluent file, which matches its messages to phrases and reports its problems. */
class TranslationFileReader {
  readonly messages = new Map<string, string>();
  private readonly defined = new Map<string, FluentEntry>();
  private reported = 0;

  constructor(
    private readonly pack: Pack,
    private readonly top: SourceLocation,
    private readonly file: FluentFile,
    private readonly originals: TranslatableText,
    private readonly problems: ProblemCollector,
  ) {}

  read(): void {
    const { entries, errors } = this.file;
    for (const { offset, message } of errors) this.report("error", offset, () => message);
    for (const entry of entries) {
      if (this.defined.has(entry.name))
        this.report("warning", entry.offset, () => `\`${entry.name}\` is given twice, and this one is used.`);
      this.defined.set(entry.name, entry);
    }
    for (const entry of this.defined.values()) {
      if (!entry.name.startsWith("-")) this.matchToPhrase(entry);
      // After a syntax error, skip this check, because a missing reference may be defined by the broken message.
      if (errors.length === 0) this.checkReferences(entry);
    }
  }

  private matchToPhrase(entry: FluentEntry): void {
    const { name, offset, uses, hasValue } = entry;
    const { byFullId, phrases, unloaded, own } = this.originals;
    const id = [this.pack.id + PACK_SEPARATOR + name, BASE_PACK_ID + PACK_SEPARATOR + name, name]
      .map((full) => byFullId.get(full))
      .find(Boolean);
    const isUnloaded = (prefix: string) =>
      name.startsWith(prefix) || (this.pack.id + PACK_SEPARATOR + name).startsWith(prefix);
    if (!id && unloaded.some(isUnloaded)) return;
    this.messages.set(id ?? name, name);
    if (!own) return;
    const values = id
      ? phrases
          .get(id)
          ?.slice(1)
          .map((_, index) => `$${variableAt(index)}`)
      : own.get(name);
    if (!values) {
      this.reportUnknown(entry);
      return;
    }
    if (!hasValue) this.report("warning", offset, () => `\`${name}\` has no text after its \`=\`.`);
    for (const use of uses.filter((each) => each.name.startsWith("$") && !values.includes(each.name)))
      this.report(
        "warning",
        use.offset,
        () => `\`${name}\` has no value \`${use.name}\`.${didYouMean(use.name, values)}`,
      );
  }

  private reportUnknown({ name, offset }: FluentEntry): void {
    const { packs, phrases, own } = this.originals;
    const owner = name.includes(PACK_SEPARATOR) ? name.slice(0, name.indexOf(PACK_SEPARATOR)) : BASE_PACK_ID;
    const loaded = packs.some(({ id }) => id === owner);
    if (!loaded && this.pack.after.has(owner)) return;
    this.report("warning", offset, () => {
      if (!loaded)
        return `The pack \`${owner}\` is not loaded. If that may be so, list it under \`after\` in \`mod.yaml\`.`;
      const [successor] = this.originals.successors().ofMessage(this.pack.id, name);
      if (successor) return this.describeMove(name, successor);
      const ids = [...phrases.keys()].map((id) => shortestMessageId(this.pack.id, id, phrases));
      const elsewhere = ids.find((id) => id.endsWith(PACK_SEPARATOR + name));
      return `No text has the id \`${name}\`.${elsewhere ? ` Did you mean \`${elsewhere}\`?` : didYouMean(name, [...ids, ...(own?.keys() ?? [])])}`;
    });
  }

  private describeMove(name: string, successor: string): string {
    const now = shortestMessageId(this.pack.id, successor, this.originals.phrases);
    const isTaken = this.defined.has(now) || this.defined.has(fullId(successor));
    const advice = isTaken
      ? "This file has that one too, so keep only one of the two."
      : "To rename all such messages, run `hulljack words --update` with this mod as the last `--mod`.";
    return `The text of \`${name}\` now has the id \`${now}\`. ${advice}`;
  }

  private checkReferences({ uses }: FluentEntry): void {
    for (const { name, offset } of uses) {
      if (name.startsWith("$") || FUNCTIONS.includes(name) || this.defined.has(name)) continue;
      this.report("warning", offset, () => {
        const hint = /^v\d+$/.test(name)
          ? ` Write \`$${name}\`.`
          : didYouMean(name, [...FUNCTIONS, ...this.defined.keys()]);
        return `There is no \`${name}\` in this file.${hint}`;
      });
    }
  }

  private report(severity: "error" | "warning", offset: number, message: () => string): void {
    if (++this.reported > MAX_PROBLEMS + 1) return;
    const before = this.file.text.slice(0, offset).split("\n");
    const at = { ...this.top, line: before.length, column: (before.at(-1)?.length ?? 0) + 1 };
    this.problems[severity](
      at,
      this.reported > MAX_PROBLEMS ? "This file has more problems than are listed." : message(),
    );
  }
}

/**
 * The loader of packs' `locales/LANGUAGE.ftl` files, which matches each message to the text that it translates. Reuse
 * one instance across loads, because it parses only the files that have changed.
 */
export class TranslationLoader {
  private own: TranslatableText["own"];
  private parsed = new Map<string, FluentFile>();

  constructor(private readonly clientMessages: string | undefined) {}

  read(
    packs: readonly ParsedPack[],
    text: Pick<Content, "phrases" | "positionalPhraseIds">,
    problems: ProblemCollector,
  ): Translation[] {
    const { phrases } = text;
    const files = packs.flatMap((pack) =>
      pack.source.files
        .filter(({ path }) => isTranslation(path))
        .sort((a, b) => compareText(a.path, b.path))
        .map(({ path, text }) => ({ pack, path, text, file: this.parsed.get(text) ?? parseFluent(text) })),
    );
    this.parsed = new Map(files.map(({ text, file }) => [text, file]));
    if (files.length === 0) return [];
    if (this.clientMessages !== undefined)
      this.own ??= new Map(parseFluent(this.clientMessages).entries.map((entry) => [entry.name, variablesIn(entry)]));
    // A definition with an error produces no phrases, so ids are checked only if there are no errors.
    const whole = problems.list().every(({ severity }) => severity !== "error");
    const byFullId = new Map([...phrases.keys()].map((id) => [fullId(id), id]));
    let index: PhraseSuccessors | undefined;
    const successors = () => (index ??= new PhraseSuccessors(text));
    const originals = {
      packs,
      phrases,
      byFullId,
      unloaded: unloadedIdPrefixes(packs),
      successors,
      own: whole ? this.own : undefined,
    };
    return files.flatMap(({ pack, path, file }) => {
      const top = { pack: pack.id, file: fileLabel(pack.source, path), line: 1, column: 1 };
      const language = languageTag(/^locales\/(.*)\.ftl$/i.exec(path)?.[1] ?? "");
      if (!language) {
        problems.warning(top, MISPLACED_FILE_MESSAGE);
        return [];
      }
      const reader = new TranslationFileReader(pack, top, file, originals, problems);
      reader.read();
      return { pack: pack.id, path, language, text: file.text, messages: reader.messages };
    });
  }
}
