// Adds code mods to a pack loader, in the same way in Node and in the page. Code is never part of a `PackSource`, so
// no pack that arrives as data, such as an upload or a recording, can bring any.

import { isPersonalSource, manifestFields } from "../engine/packs/manifest.ts";
import { type LoadResult, PackLoader } from "../engine/packs/pack-loader.ts";
import type { PackSource } from "../engine/packs/pack-source.ts";
import type { Feature } from "../engine/script/feature.ts";
import { type Vocabulary, vocabularyOf } from "../engine/script/vocabulary.ts";
import { textIn } from "../engine/script/yaml-node.ts";
import { gameFeatures } from "./loader.ts";

export const API_MODULE = "hulljack/api";
export const VIEW_API_MODULE = "hulljack/api/view";

/** What a mod's manifest says about its code. */
export interface CodeDeclaration {
  /** The mod's id. */
  readonly id: string;
  /** The path of the module, as the key `code` gives it. */
  readonly entry: string;
}

export interface CodeIdentity extends CodeDeclaration {
  /** A hash of the compiled code, which becomes part of the content hash. */
  readonly hash: string;
}

/** A code mod whose code has been run. */
export interface CodeMod extends CodeIdentity {
  readonly feature: Feature;
}

/** A mod's compiled code. Each call runs it afresh, with `require` supplying the API, and returns its exports. */
export type CodeFactory<View = never> = (require: (module: string) => unknown) => { feature: Feature; view?: View };

/** A personal mod's code is never run, so it counts as having none here. The loader reports the key. */
export function declaredCode(source: PackSource): CodeDeclaration | undefined {
  const fields = manifestFields(source);
  const [id, entry] = [textIn(fields.get("id")), textIn(fields.get("code"))];
  return id && entry && !isPersonalSource(source) ? { id, entry } : undefined;
}

function namesIn(vocabulary: Vocabulary): string[] {
  const { components, events, commands, actions, functions, sections, resources } = vocabulary;
  return Object.entries({ components, events, commands, actions, functions, sections, resources }).flatMap(
    ([kind, items]) => items.map((item) => `\`${"id" in item ? item.id : item.name}\` in \`${kind}\``),
  );
}

/** Throws unless a mod's feature can be added to the game and to the `earlier` mods without replacing anything. */
export function checkFeature({ id, feature }: CodeMod, earlier: readonly CodeMod[]): void {
  if (typeof feature !== "object" || feature === null) throw new Error("Its export `feature` must be an object.");
  for (const declared of [...(feature.components ?? []), ...(feature.events ?? [])])
    if (!declared.id.startsWith(`${id}:`))
      throw new Error(`\`${declared.id}\` lacks the mod's id. Name it \`${declared.id.replace(/^.*:/, `${id}:`)}\`.`);
  const names = namesIn(vocabularyOf([...gameFeatures, ...earlier.map((mod) => mod.feature), feature]));
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`There is already a ${repeated}. Choose another name.`);
}

/** A pack loader that knows the game's features and those of some code mods. It refuses every other mod that has code. */
export class CodeModLoader extends PackLoader {
  private readonly clientMessages: string | undefined;
  /** Loaders for subsets of the mods, by the mods' ids. */
  private readonly subsets = new Map<string, PackLoader>();

  constructor(
    private readonly mods: readonly CodeMod[],
    clientMessages?: string,
  ) {
    const hashes = new Map(mods.map(({ id, hash }) => [id, hash]));
    super([...gameFeatures, ...mods.map(({ feature }) => feature)], clientMessages, hashes);
    this.clientMessages = clientMessages;
  }

  /** A mod's code takes part only if its pack is among the sources. A broken mod that is left out has no effect. */
  override load(sources: readonly PackSource[]): LoadResult {
    const declared = this.mods.length > 0 ? sources.map(declaredCode) : [];
    const present = this.mods.filter(({ id, entry }) =>
      declared.some((code) => code?.id === id && code.entry === entry),
    );
    if (present.length === this.mods.length) return super.load(sources);
    const key = present.map(({ id }) => id).join();
    const loader = this.subsets.get(key) ?? new CodeModLoader(present, this.clientMessages);
    this.subsets.set(key, loader);
    return loader.load(sources);
  }
}
