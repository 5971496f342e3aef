import { hashOf } from "../core/hash.ts";
import { commands } from "../runtime/command.ts";
import type { ComponentType } from "../runtime/component.ts";
import { Content, components, events, type NameFinder } from "../runtime/content.ts";
import type { Feature } from "../script/feature.ts";
import type { PhraseOrigin } from "../script/phrase.ts";
import { definitionScope } from "../script/scope.ts";
import { type OptionDefinition, options } from "../script/sections/options.ts";
import { patchAll } from "../script/sections/patch-all.ts";
import { type Vocabulary, vocabularyOf } from "../script/vocabulary.ts";
import { explainPathsAsNames } from "./assets/explain-paths.ts";
import { blameRemovals } from "./blame-removals.ts";
import { reportBulkProblemsOnce } from "./bulk-patches.ts";
import { buildCatalogue, type Catalogue, type HashCache, type ParsedPack } from "./catalogue.ts";
import { checkHandlerOrder } from "./check-handler-order.ts";
import { withImpliedAfter } from "./conditional-documents.ts";
import { parseFilesOf } from "./content-files.ts";
import { ContentInspector } from "./content-inspector.ts";
import { IncrementalLinker, type PreviousLoad } from "./incremental-reload.ts";
import { inLoadOrder, inTranslationOrder } from "./load-order.ts";
import { type Pack, readManifest } from "./manifest.ts";
import { loadWithUsableOptions, type RejectedValues, withoutRejectedValues } from "./option-fallback.ts";
import { type SubstitutionCache, withOptionValues } from "./option-substitution.ts";
import { PackLinker } from "./pack-linker.ts";
import type { PackSource } from "./pack-source.ts";
import { ParseCache } from "./parse-cache.ts";
import { explainPasted } from "./pasted.ts";
import { checkPersonalDefinitions, withoutRefusedDefinitions } from "./personal-rules.ts";
import { personalSourcesAmong } from "./personal-sources.ts";
import type { PreparsedFiles } from "./preparsed-files.ts";
import { type Problem, ProblemCollector } from "./problems.ts";
import { collectRenames, explainRenames, withPersonalRenames } from "./renames.ts";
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
  /** The game options whose chosen values are not used. */
  readonly rejected: RejectedValues;
  /** Whether the packs load without the personal mods. If so, any error is the fault of a personal mod. */
  readonly isSharedValid: boolean;
}

/** Anything that turns pack sources into content. */
export type Loader = Pick<PackLoader, "load">;

interface LinkedPacks {
  readonly parsedPacks: readonly ParsedPack[];
  readonly packs: readonly Pack[];
  readonly catalogue: Catalogue;
  readonly declared: ReadonlyMap<string, OptionDefinition | undefined>;
  readonly linker: IncrementalLinker;
  readonly sections: ReturnType<PackLinker["linkAll"]>;
}

function isSamePack(a: PackSource, b: PackSource | undefined): boolean {
  if (!b || a.files.length !== b.files.length) return false;
  const texts = new Map(b.files.map(({ path, text }) => [path, text]));
  const rest = (source: PackSource) => JSON.stringify([{ ...source, files: null, assets: undefined }, source.assets]);
  return rest(a) === rest(b) && a.files.every(({ path, text }) => texts.get(path) === text);
}

/** Returns `last` with these source objects in place of its own, if they hold the same packs. */
function forSameSources(last: LoadResult | undefined, sources: readonly PackSource[]): LoadResult | undefined {
  if (last?.sources.length !== sources.length) return undefined;
  if (!sources.every((source, index) => isSamePack(source, last.sources[index]))) return undefined;
  const packs = last.packs.map((pack) => ({
    ...pack,
    source: sources[last.sources.indexOf(pack.source)] as PackSource,
  }));
  return { ...last, sources, packs };
}

function isError({ severity }: Problem): boolean {
  return severity === "error";
}

/** Moves each problem to its cause, adds what is known about that cause, and lists them all. */
function explainedProblems({ catalogue, linker }: LinkedPacks, found: ProblemCollector): Problem[] {
  blameRemovals(catalogue, found);
  reportBulkProblemsOnce(linker.linkSection(patchAll).values(), found);
  explainRenames(catalogue, found);
  explainPathsAsNames(catalogue.packs, found);
  found.explain(({ severity, message }) => (severity === "error" ? explainPasted(message) : undefined));
  return found.list();
}

/** Adds the shared packs' errors that a personal mod's patch has hidden, because other players would still get them. */
function withUnrepeatedErrors(problems: readonly Problem[], shared: readonly Problem[]): Problem[] {
  const placeOf = ({ file, line, column }: Problem) => `${file}:${line}:${column}`;
  const known = new Set(problems.filter(isError).map(placeOf));
  return [...shared.filter((problem) => isError(problem) && !known.has(placeOf(problem))), ...problems];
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
  /** The part of `last` that has no personal mods. */
  private lastShared: LoadResult | undefined;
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

  /** Gives the loader files that need no parsing. It changes only how long a load takes. */
  withPreparsed(files: PreparsedFiles): this {
    this.parsed.preparsed = files;
    return this;
  }

  /**
   * `sources` are in the player's order, with the base game among them. The shared packs are loaded first and by
   * themselves, exactly as for a player who has no personal mod, and that load alone decides the content hash.
   */
  load(sources: readonly PackSource[]): LoadResult {
    // A hot reload loads the same sources twice: once as a trial, and again when it is applied as an intent.
    const known = forSameSources(this.last, sources);
    if (known) return known;
    const personal = personalSourcesAmong(sources);
    const sharedSources = sources.filter((source) => !personal.has(source));
    const shared =
      forSameSources(this.lastShared, sharedSources) ??
      loadWithUsableOptions((rejected) => this.loadShared(sharedSources, rejected));
    this.lastShared = shared;
    this.last = sharedSources.length < sources.length ? this.loadPersonal(sources, shared) : shared;
    return this.last;
  }

  private loadShared(sources: readonly PackSource[], rejected: RejectedValues): LoadResult {
    const found = new ProblemCollector();
    const linked = this.link(sources, rejected, found);
    const { catalogue, linker, declared, packs } = linked;
    const renames = collectRenames(catalogue, found);
    const translations = this.translations.read(linked.parsedPacks, linker, found);
    const problems = explainedProblems(linked, found);
    const gameValues = [...declared].flatMap(([id, option]) => (option?.scope === "game" ? [[id, option.value]] : []));
    const contentHash = hashOf([catalogue.hash, ...[...linker.spellings].sort(), ...gameValues]);
    const isValid = !problems.some(isError);
    if (isValid) this.lastGood = linker.asPreviousLoad(problems);
    const { phrases, positionalPhraseIds, origins } = linker;
    const about = {
      hash: contentHash,
      names: catalogue.names,
      renames,
      packs,
      personalPacks: [],
      resources: this.vocabulary.resources,
      displayEvaluators: this.vocabulary.displayEvaluators,
      phrases,
      positionalPhraseIds,
      translations,
    };
    const content = isValid ? new Content(about, linked.sections) : undefined;
    const inspector = new ContentInspector(catalogue, linker);
    return { content, contentHash, packs, problems, sources, origins, inspector, rejected, isSharedValid: isValid };
  }

  /** Links the personal mods over the shared packs. Only the definitions that those mods reach are linked again. */
  private loadPersonal(sources: readonly PackSource[], shared: LoadResult): LoadResult {
    const found = new ProblemCollector();
    const linked = this.link(sources, shared.rejected, found);
    const { catalogue, linker, packs } = linked;
    const { personal, names } = catalogue;
    const base = shared.content;
    checkPersonalDefinitions(
      linker,
      catalogue,
      { sections: this.vocabulary.sections, shared: shared.inspector },
      found,
    );
    const renames = withPersonalRenames(base?.renames ?? new Map(), collectRenames(catalogue, found), personal);
    // A patch may have replaced some of the shared packs' text, which their translations still name.
    const text = {
      phrases: new Map([...linker.phrases, ...(base?.phrases ?? [])]),
      positionalPhraseIds: new Map([...linker.positionalPhraseIds, ...(base?.positionalPhraseIds ?? [])]),
    };
    const translations = this.translations.read(inTranslationOrder(linked.parsedPacks), text, found);
    const problems = withUnrepeatedErrors(explainedProblems(linked, found), shared.problems);
    const about = base && {
      ...base,
      ...text,
      renames,
      translations,
      personalPacks: packs.filter(({ isPersonal }) => isPersonal),
      names: {
        find: (section, name, pack) => (personal.has(pack) ? names : base.names).find(section, name, pack),
      } satisfies NameFinder,
    };
    const content = about && !problems.some(isError) ? new Content(about, linked.sections) : undefined;
    const origins = new Map([...shared.origins, ...linker.origins]);
    return {
      ...shared,
      content,
      packs,
      problems,
      sources,
      origins,
      inspector: new ContentInspector(catalogue, linker),
    };
  }

  /** Parses, orders and links the packs. */
  private link(sources: readonly PackSource[], rejected: RejectedValues, found: ProblemCollector): LinkedPacks {
    const { vocabulary, validator } = this;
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
    const permitted = withoutRefusedDefinitions(complete, vocabulary.sections, found);
    const written = withoutRejectedValues(permitted, rejected, found);
    // Options are linked first and by themselves, because their values become part of the other definitions.
    const declared = new PackLinker(vocabulary, written, validator, found).linkSection(options);
    const catalogue = withOptionValues(written, declared, this.substitutions, found);
    const linker = new IncrementalLinker(vocabulary, catalogue, validator, found);
    if (this.lastGood) linker.reuse(this.lastGood);
    const sections = linker.linkAll(builtIn);
    checkHandlerOrder((linker.all(components.name) as ReadonlyMap<string, ComponentType | undefined>).values(), found);
    return { parsedPacks, packs, catalogue, declared, linker, sections };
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
    const [personal, scope] = [personalSourcesAmong(sources), definitionScope(linker, "")];
    for (const source of sources)
      problems.attempt(() => packs.push(readManifest(source, personal.has(source), scope, problems, this.codeHashes)));
    return packs;
  }
}
