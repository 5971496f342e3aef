import { hashOf } from "../core/hash.ts";
import { commands } from "../runtime/command.ts";
import { Content, components, events } from "../runtime/content.ts";
import type { Feature } from "../script/feature.ts";
import { type Vocabulary, vocabularyOf } from "../script/language.ts";
import { definitionScope } from "../script/scope.ts";
import { blameRemovals } from "./blame.ts";
import { catalogueOf } from "./catalogue.ts";
import { PackLinker } from "./link.ts";
import { type Pack, readManifest } from "./manifest.ts";
import { inLoadOrder } from "./order.ts";
import { ParseCache } from "./parse-cache.ts";
import { type Problem, Problems } from "./problems.ts";
import type { PackSource } from "./source.ts";
import { Validator } from "./validate.ts";

export interface Loaded {
  /** Absent if there is any error. */
  readonly content: Content | undefined;
  readonly contentHash: string;
  /** In load order. */
  readonly packs: readonly Pack[];
  readonly problems: readonly Problem[];
}

function byId(definitions: readonly { readonly id: string }[]): Map<string, unknown> {
  return new Map(definitions.map((definition) => [definition.id, definition]));
}

/** Turns packs into content. Keep one for many loads: it remembers compiled schemas and parsed files. */
export class Loader {
  readonly vocabulary: Vocabulary;
  private readonly validator = new Validator();
  private readonly cache = new ParseCache();

  constructor(features: readonly Feature[]) {
    this.vocabulary = vocabularyOf(features);
  }

  /** `sources` are in the player's order, with the base game among them. */
  load(sources: readonly PackSource[]): Loaded {
    const { vocabulary, validator } = this;
    const found = new Problems();
    const packs = inLoadOrder(this.manifests(sources, found), found);
    const builtIn = new Map([
      [components.name, byId(vocabulary.components)],
      [events.name, byId(vocabulary.events)],
      [commands.name, byId(vocabulary.commands)],
    ]);
    const catalogue = catalogueOf(
      packs,
      vocabulary.sections.map(({ name }) => name),
      builtIn,
      this.cache,
      found,
    );
    const linker = new PackLinker(vocabulary, catalogue, validator, found);
    const sections = linker.linkAll(builtIn);
    blameRemovals(catalogue, found);
    const problems = found.list();
    const contentHash = hashOf([catalogue.hash, ...[...linker.spellings].sort()]);
    const sound = problems.every(({ severity }) => severity !== "error");
    const content = sound
      ? new Content({ hash: contentHash, parts: vocabulary.parts, phrases: linker.phrases }, sections)
      : undefined;
    return { content, contentHash, packs, problems };
  }

  private manifests(sources: readonly PackSource[], problems: Problems): Pack[] {
    // A manifest names no definitions, so a linker with none can read it.
    const linker = new PackLinker(
      this.vocabulary,
      catalogueOf([], [], new Map(), this.cache, problems),
      this.validator,
      problems,
    );
    const packs: Pack[] = [];
    for (const source of sources)
      problems.attempt(() => packs.push(readManifest(source, definitionScope(linker, ""), problems)));
    return packs;
  }
}
