// A broken mod never keeps the game from starting: it is left out, with the packs that need it.
import type { Loaded, Loader } from "./load.ts";
import type { Problem } from "./problems.ts";
import { fileLabel, type PackSource } from "./source.ts";

export interface Salvaged {
  /** It has no content only if the first pack, the base game, does not load by itself. */
  readonly loaded: Loaded;
  /** In the order they were given. */
  readonly leftOut: ReadonlyMap<PackSource, readonly Problem[]>;
}

export function isIn({ file }: Pick<Problem, "file">, source: PackSource): boolean {
  return file === source.root || file.startsWith(fileLabel(source, ""));
}

/**
 * The first mod in load order with an error of its own, since those of later mods may follow from it. If the errors lie
 * only in the base game's files, it is the first mod that brings any.
 */
function culprit(loader: Loader, { sources, problems, packs }: Loaded): [PackSource, readonly Problem[]] | undefined {
  const inOrder = packs.map(({ source }) => source);
  // A mod with no place in the order comes first: its manifest is at fault.
  for (const mod of sources.slice(1).sort((a, b) => inOrder.indexOf(a) - inOrder.indexOf(b))) {
    const own = problems.filter((problem) => isIn(problem, mod));
    if (own.some(({ severity }) => severity === "error")) return [mod, own];
  }
  for (const [index, source] of inOrder.entries()) {
    const trial = loader.load(inOrder.slice(0, index + 1));
    if (!trial.content) return index === 0 ? undefined : [source, trial.problems];
  }
  return undefined;
}

export function loadWhatWorks(loader: Loader, sources: readonly PackSource[]): Salvaged {
  const blamed = new Map<PackSource, readonly Problem[]>();
  const loadRest = (retried?: PackSource) =>
    loader.load(sources.filter((source) => source === retried || !blamed.has(source)));
  let loaded = loadRest();
  while (!loaded.content) {
    const found = culprit(loader, loaded);
    if (!found) break;
    blamed.set(...found);
    loaded = loadRest();
  }
  // A mod may have been broken only by one that was left out after it, which the last cannot have been.
  const suspects = [...blamed.keys()];
  for (const source of suspects) {
    const someAreBack = blamed.size < suspects.length;
    const trial = someAreBack || source !== suspects.at(-1) ? loadRest(source) : undefined;
    if (trial?.content) {
      blamed.delete(source);
      loaded = trial;
    } else if (trial && someAreBack) {
      // It was blamed for lacking one that is now back, and not for what it did to that one.
      blamed.set(
        source,
        trial.problems.filter(({ severity }) => severity === "error"),
      );
    }
  }
  return { loaded, leftOut: new Map([...blamed].sort(([a], [b]) => sources.indexOf(a) - sources.indexOf(b))) };
}

/** Every problem, those of the mods that were left out first. */
export function problemsIn({ loaded, leftOut }: Salvaged): Problem[] {
  return [...[...leftOut.values()].flat(), ...loaded.problems];
}
