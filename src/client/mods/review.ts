// Finds what a mod adds, changes and conflicts with, by loading it. A mod that is off is test-loaded with the mods that
// are on.
import { bareName } from "../../core/names.ts";
import type { Contribution } from "../../packs/inspector.ts";
import type { Loader } from "../../packs/load.ts";
import { describeProblems, type Problem } from "../../packs/problems.ts";
import { isIn, loadWhatWorks, type Salvaged } from "../../packs/salvage.ts";
import { MANIFEST, type PackSource } from "../../packs/source.ts";
import type { Brought, Review } from "../../ui/mods/model.ts";
import type { Volume } from "../library.ts";
import { isManifest } from "./label.ts";
import type { Lineup } from "./lineup.ts";
import type { Mod } from "./mod.ts";

const MOST_PROBLEMS = 50;
const STAND_IN = "left_out";

function sourcesOf(volumes: readonly Volume[]): PackSource[] {
  return volumes.map(({ source }) => source);
}

/** Loads the packs as they would be if `mod` were turned on. */
export function trialOf(loader: Loader, lineup: Lineup, mod: Mod): Salvaged {
  const needs = lineup.needsOf(mod);
  const mods = lineup.mods.filter((other) => other === mod || lineup.isOn(other) || needs.includes(other));
  return loadWhatWorks(loader, sourcesOf([...lineup.base, ...mods]));
}

/**
 * The loader skips a pack whose manifest is invalid or whose dependencies are unmet, so the mod is given a placeholder
 * manifest with no dependencies.
 */
function contributionOfBroken(loader: Loader, lineup: Lineup, mod: Mod): Contribution {
  const seen = lineup.seenBy(mod);
  const text = JSON.stringify({ id: STAND_IN, after: seen.flatMap(({ label }) => label.id || []) });
  const files = [{ path: MANIFEST, text }, ...mod.source.files.filter((file) => !isManifest(file))];
  const { inspector } = loader.load([...sourcesOf([...lineup.base, ...seen]), { ...mod.source, files }]);
  return inspector.contributionOf(STAND_IN);
}

function brought(sections: Contribution["defines"]): Brought[] {
  return [...sections]
    .filter(([section]) => section !== "tests")
    .map(([section, ids]) => ({ section, names: ids.map(bareName) }));
}

/**
 * A warning that links two mods, of which the later does not declare the earlier, is a conflict. Returns the mods on
 * the other side from `mod`.
 */
export function rivalsIn({ severity, file, related }: Problem, lineup: Lineup, mod: Mod): Mod[] {
  const ownerOf = (place: Pick<Problem, "file">) => lineup.mods.find(({ source }) => isIn(place, source));
  const later = ownerOf({ file });
  if (severity !== "warning" || !later) return [];
  const seen = [later, ...lineup.seenBy(later)];
  const earlier = related.flatMap((place) => ownerOf(place) ?? []).filter((other) => !seen.includes(other));
  if (later === mod) return earlier;
  return earlier.includes(mod) ? [later] : [];
}

export function reviewOf(loader: Loader, lineup: Lineup, mod: Mod, { loaded, leftOut }: Salvaged): Review {
  const fatal = leftOut.get(mod.source);
  const rivals = (problem: Problem) => rivalsIn(problem, lineup, mod);
  const problems = fatal ?? loaded.problems.filter((each) => isIn(each, mod.source) || rivals(each).length > 0);
  const namesOf = (some: readonly Problem[]) => [...new Set(some.flatMap(rivals).map(({ name }) => name))];
  const { defines, patches } = fatal
    ? contributionOfBroken(loader, lineup, mod)
    : loaded.inspector.contributionOf(mod.id);
  return {
    broken: fatal !== undefined,
    adds: brought(defines),
    changes: brought(patches),
    overwrites: namesOf(problems.filter((problem) => isIn(problem, mod.source))),
    overwrittenBy: namesOf(problems.filter((problem) => !isIn(problem, mod.source))),
    problems: describeProblems(problems.slice(0, MOST_PROBLEMS), sourcesOf([...lineup.base, ...lineup.mods])),
    moreProblems: Math.max(0, problems.length - MOST_PROBLEMS),
  };
}
