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

/** The mods to blame. If the errors lie only in the base game's files, it is the first mod that brings any. */
function culprits(loader: Loader, { sources, problems, packs }: Loaded): [PackSource, readonly Problem[]][] {
  const mods = sources.slice(1);
  const withOwn = mods.map((mod): [PackSource, Problem[]] => [mod, problems.filter((problem) => isIn(problem, mod))]);
  const guilty = withOwn.filter(([, own]) => own.some(({ severity }) => severity === "error"));
  if (guilty.length > 0) return guilty;
  const inOrder = packs.map(({ source }) => source);
  for (const [index, source] of inOrder.entries()) {
    const trial = loader.load(inOrder.slice(0, index + 1));
    if (!trial.content) return index === 0 ? [] : [[source, trial.problems]];
  }
  return [];
}

export function loadWhatWorks(loader: Loader, sources: readonly PackSource[]): Salvaged {
  const blamed = new Map<PackSource, readonly Problem[]>();
  for (;;) {
    const loaded = loader.load(sources.filter((source) => !blamed.has(source)));
    const more = loaded.content ? [] : culprits(loader, loaded);
    if (more.length === 0) {
      return { loaded, leftOut: new Map([...blamed].sort(([a], [b]) => sources.indexOf(a) - sources.indexOf(b))) };
    }
    for (const [source, problems] of more) blamed.set(source, problems);
  }
}

/** Every problem, those of the mods that were left out first. */
export function problemsIn({ loaded, leftOut }: Salvaged): Problem[] {
  return [...[...leftOut.values()].flat(), ...loaded.problems];
}
