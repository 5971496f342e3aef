// Loads as many packs as possible. A broken mod never keeps the game from starting: it is left out, with the packs that
// depend on it.
import type { Loader, LoadResult } from "./pack-loader.ts";
import { fileLabel, type PackSource } from "./pack-source.ts";
import { personalSourcesAmong } from "./personal-sources.ts";
import type { Problem } from "./problems.ts";

export interface PartialLoad {
  /** This has no content only if the first pack, the base game, fails to load by itself. */
  readonly loaded: LoadResult;
  /** The mods that were left out, with their problems, in the order that they were given. */
  readonly leftOut: ReadonlyMap<PackSource, readonly Problem[]>;
}

export function isProblemInPack({ file }: Pick<Problem, "file">, source: PackSource): boolean {
  return file === source.root || file.startsWith(fileLabel(source, ""));
}

/**
 * Finds the first mod in load order that has an error in its own files, since errors in later mods may follow from it.
 * If all errors are in the base game's files, finds the first mod whose addition causes one.
 */
function findBrokenMod(
  loader: Loader,
  { sources, problems, packs, isSharedValid }: LoadResult,
): [PackSource, readonly Problem[]] | undefined {
  const inOrder = packs.map(({ source }) => source);
  const personal = personalSourcesAmong(sources);
  // A personal mod's patch can cause an error in the file of the mod that it patches, and that mod is not to blame.
  const isSuspect = (source: PackSource) => personal.has(source) === isSharedValid;
  // A mod that is missing from the load order sorts first, because its manifest is at fault.
  for (const mod of sources
    .slice(1)
    .filter(isSuspect)
    .sort((a, b) => inOrder.indexOf(a) - inOrder.indexOf(b))) {
    const own = problems.filter((problem) => isProblemInPack(problem, mod));
    if (own.some(({ severity }) => severity === "error")) return [mod, own];
  }
  for (const [index, source] of inOrder.entries()) {
    if (!isSuspect(source)) continue;
    const trial = loader.load(inOrder.slice(0, index + 1));
    if (!trial.content) return index === 0 ? undefined : [source, trial.problems];
  }
  return undefined;
}

export function loadSkippingBrokenMods(loader: Loader, sources: readonly PackSource[]): PartialLoad {
  const blamed = new Map<PackSource, readonly Problem[]>();
  const loadRest = (retried?: PackSource) =>
    loader.load(sources.filter((source) => source === retried || !blamed.has(source)));
  let loaded = loadRest();
  while (!loaded.content) {
    const found = findBrokenMod(loader, loaded);
    if (!found) break;
    blamed.set(...found);
    loaded = loadRest();
  }
  // Retry each excluded mod, because it may have been broken only by a mod that was excluded later. The last one needs
  // a retry only if another has come back.
  const suspects = [...blamed.keys()];
  for (const source of suspects) {
    const someAreBack = blamed.size < suspects.length;
    const trial = someAreBack || source !== suspects.at(-1) ? loadRest(source) : undefined;
    if (trial?.content) {
      blamed.delete(source);
      loaded = trial;
    } else if (trial && someAreBack) {
      // This mod was excluded for lacking a dependency that is now back, so replace that reason with its real errors.
      blamed.set(
        source,
        trial.problems.filter(({ severity }) => severity === "error"),
      );
    }
  }
  return { loaded, leftOut: new Map([...blamed].sort(([a], [b]) => sources.indexOf(a) - sources.indexOf(b))) };
}

/** Lists every problem, starting with those of the mods that were left out. */
export function problemsIn({ loaded, leftOut }: PartialLoad): Problem[] {
  return [...[...leftOut.values()].flat(), ...loaded.problems];
}
