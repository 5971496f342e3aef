import { hashOf } from "../core/hash.ts";
import { commands } from "../runtime/command.ts";
import type { ComponentType } from "../runtime/component.ts";
import { Content, components, events } from "../runtime/content.ts";
import type { Feature } from "../script/feature.ts";
import type { PhraseOrigin } from "../script/phrase.ts";
import { definitionScope } from "../script/scope.ts";
import { options } from "../script/sections/options.ts";
import { patchAll } from "../script/sections/patch-all.ts";
import { type Vocabulary, vocabularyOf } from "../script/vocabulary.ts";
import { blameRemovals } from "./blame-removals.ts";
import { reportBulkProblemsOnce } from "./bulk-patches.ts";
import { buildCatalogue, type HashCache } from "./catalogue.ts";
import { checkHandlerOrder } from "./check-handler-order.ts";
import { withImpliedAfter } from "./conditional-documents.ts";
import { parseFilesOf } from "./content-files.ts";
import { ContentInspector } from "./content-inspector.ts";
import { IncrementalLinker, type PreviousLoad } from "./incremental-reload.ts";
import { inLoadOrder } from "./load-order.ts";
import { type Pack, readManifest } from "./manifest.ts";
import { loadWithUsableOptions, type RejectedValues, withoutRejectedValues } from "./option-fallback.ts";
import { type SubstitutionCache, withOptionValues } from "./option-substitution.ts";
import { PackLinker } from "./pack-linker.ts";
import type { PackSource } from "./pack-source.ts";
import { ParseCache } from "./parse-cache.ts";
import { explainPasted } from "./pasted.ts";
import { type Problem, ProblemCollector } from "./problems.ts";
import { collectRenames, explainRenames } from "./renames.ts";
import { SchemaValidator } from "./schema-validator.ts";
import { TranslationLoader } from "./translations/translation-loader.ts";

export interface LoadResult {
  /** Absent if there is any error. */
  readonly content: Content | undefined;
  readonly contentHash: string;
  /** In load order. */
  readonly packs: readonly Pack[];
  readonly problems: readonly Problem[];
  /** The sources, in the order that they were given. */
  readonly sources: readonly PackSource[];
  readonly inspector: ContentInspector;
  /** Where each phrase was written, by the phrase's id. */
  readonly origins: ReadonlyMap<string, PhraseOrigin>;
}

function isSamePack(a: PackSource, b: PackSource | undefined): boolean {
  if (!b || a.files.length !== b.files.length) return false;
  const texts = new Map(b.files.map(({ path, text }) => [path, text]));
  const rest = (source: PackSource) => JSON.stringify([{ ...source, files: null, assets: undefined }, source.assets]);
  return rest(a) === rest(b) && a.files.every(({ path, text }) => texts.get(path) === text);
}

function byId(definitions: readonly { readonly id: string }[]): Map<string, unknown> {
  return new Map(definitions.map((definition) => [definition.id, definition]));
}

/**
 * The loader that turns pack sources into `Content`. Reuse one instance across loads, because it parses and links again
 * only what has changed.
 */
export class PackLoader {
  readonly vocabulary: Vocabulary;
  private readonly validator = new SchemaValidator();
  private readonly parsed = new ParseCache();
  private readonly hashes: HashCache = new WeakMap();
  private readonly substitutions: SubstitutionCache = new WeakMap();
  private readonly translations: TranslationLoader;
  private readonly codeHashes: ReadonlyMap<string, string> | undefined;
  private last: LoadResult | undefined;
  private lastGood: PreviousLoad | undefined;

  /**
   * `clientMessages` is the client's English messages. Without it, a translation's ids are not checked. `codeHashes`
   * holds the hash of each code mod whose feature is among `features`, by the mod's id.
   */
  constructor(features: readonly Feature[], clientMessages?: string, codeHashes?: ReadonlyMap<string, string>) {
    this.codeHashes = codeHashes;
    this.translations = new TranslationLoader(clientMessages);
    this.vocabulary = vocabularyOf(features);
  }

  /** `sources` are in the player's order, with the base game among them. */
  load(sources: readonly PackSource[]): LoadResult {
    const { last } = this;
    // A hot reload loads the same sources twice: once as a trial, and again when it is applied as an intent.
    const same =
      last?.sources.length === sources.length &&
      sources.every((source, index) => isSamePack(source, last.sources[index]));
    if (same) {
      const packs = last.packs.map((pack) => ({
        ...pack,
        source: sources[last.sources.indexOf(pack.source)] as PackSource,
      }));
      return { ...last, sources, packs };
    }
    this.last = loadWithUsableOptions((rejected) => this.loadChanged(sources, rejected));
    return this.last;
  }

  private loadChanged(sources: readonly PackSource[], rejected: RejectedValues): LoadResult {
    const { vocabulary, validator } = this;
    const found = new ProblemCollector();
    const given = this.manifests(sources, found).map((pack) => {
      const files = parseFilesOf(pack, this.parsed, found);
      return { ...withImpliedAfter(pack, files), files };
    });
    const parsedPacks = inLoadOrder(given, found);
    const packs = parsedPacks.map(({ files: _, ...pack }) => pack);
    const builtIn = new Map([
      [components.name, byId(vocabulary.components)],
      [events.name, byId(vocabulary.events)],
      [commands.name, byId(vocabulary.commands)],
    ]);
    const complete = buildCatalogue(
      parsedPacks,
      vocabulary.sections.map(({ name }) => name),
      builtIn,
      this.hashes,
      found,
    );
    const written = withoutRejectedValues(complete, rejected, found);
    // Options are linked first and by themselves, because their values become part of the other definitions.
    const declared = new PackLinker(vocabulary, written, validator, found).linkSection(options);
    const catalogue = withOptionValues(written, declared, this.substitutions, found);
    const linker = new IncrementalLinker(vocabulary, catalogue, validator, found);
    if (this.lastGood) linker.reuse(this.lastGood);
    const sections = linker.linkAll(builtIn);
    checkHandlerOrder((linker.all(components.name) as ReadonlyMap<string, ComponentType | undefined>).values(), found);
    blameRemovals(catalogue, found);
    reportBulkProblemsOnce(linker.linkSection(patchAll).values(), found);
    const { phrases, positionalPhraseIds, origins } = linker;
    const translations = this.translations.read(parsedPacks, linker, found);
    const renames = collectRenames(catalogue, found);
    explainRenames(catalogue, found);
    found.explain(({ severity, message }) => (severity === "error" ? explainPasted(message) : undefined));
    const problems = found.list();
    const gameValues = [...declared].flatMap(([id, option]) => (option?.scope === "game" ? [[id, option.value]] : []));
    const contentHash = hashOf([catalogue.hash, ...[...linker.spellings].sort(), ...gameValues]);
    const isValid = problems.every(({ severity }) => severity !== "error");
    if (isValid) this.lastGood = linker.asPreviousLoad(problems);
    const { names } = catalogue;
    const about = {
      hash: contentHash,
      names,
      renames,
      packs,
      resources: vocabulary.resources,
      displayEvaluators: vocabulary.displayEvaluators,
      phrases,
      positionalPhraseIds,
      translations,
    };
    const content = isValid ? new Content(about, sections) : undefined;
    return {
      content,
      contentHash,
      packs,
      problems,
      sources,
      origins,
      inspector: new ContentInspector(catalogue, linker),
    };
  }

  private manifests(sources: readonly PackSource[], problems: ProblemCollector): Pack[] {
    // A manifest refers to no definitions, so a linker with an empty catalogue can read it.
    const linker = new PackLinker(
      this.vocabulary,
      buildCatalogue(
        [],
        this.vocabulary.sections.map(({ name }) => name),
        new Map(),
        this.hashes,
        problems,
      ),
      this.validator,
      problems,
    );
    const packs: Pack[] = [];
    for (const source of sources)
      problems.attempt(() => packs.push(readManifest(source, definitionScope(linker, ""), problems, this.codeHashes)));
    return packs;
  }
}
