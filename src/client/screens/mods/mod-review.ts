// Finds what a mod adds, changes and conflicts with, by loading it. A mod that is off is test-loaded with the mods that
// are on.
import { bareName } from "../../../engine/core/names.ts";
import type { PackContribution } from "../../../engine/packs/content-inspector.ts";
import type { PackLoader } from "../../../engine/packs/pack-loader.ts";
import { MANIFEST, type PackSource } from "../../../engine/packs/pack-source.ts";
import { isProblemInPack, loadSkippingBrokenMods, type PartialLoad } from "../../../engine/packs/partial-load.ts";
import { describeProblems, type Problem } from "../../../engine/packs/problems.ts";
import type { PackEntry } from "../../app/loaded-packs.ts";
import type { Mod } from "../../storage/mods/mod.ts";
import type { ModList } from "../../storage/mods/mod-list.ts";
import { isManifest } from "../../storage/mods/mod-metadata.ts";
import type { ModReview, ModSectionSummary } from "./view-model.ts";

const MAX_PROBLEMS = 50;
const PLACEHOLDER_ID = "left_out";

function sourcesOf(entries: readonly PackEntry[]): PackSource[] {
  return entries.map(({ source }) => source);
}

/** Loads the packs as they would be if `mod` were turned on. */
export function trialLoad(loader: PackLoader, modList: ModList, mod: Mod): PartialLoad {
  const needs = modList.dependenciesOf(mod);
  const mods = modList.mods.filter((other) => other === mod || modList.isOn(other) || needs.includes(other));
  return loadSkippingBrokenMods(loader, sourcesOf([...modList.base, ...mods]));
}

/**
 * The loader skips a pack whose manifest is invalid or whose dependencies are unmet, so the mod is given a placeholder
 * manifest with no dependencies.
 */
function contributionOfBroken(loader: PackLoader, modList: ModList, mod: Mod): PackContribution {
  const seen = modList.predecessorsOf(mod);
  const text = JSON.stringify({ id: PLACEHOLDER_ID, after: seen.flatMap(({ metadata }) => metadata.id || []) });
  const files = [{ path: MANIFEST, text }, ...mod.source.files.filter((file) => !isManifest(file))];
  const { inspector } = loader.load([...sourcesOf([...modList.base, ...seen]), { ...mod.source, files }]);
  return inspector.contributionOf(PLACEHOLDER_ID);
}

function sectionSummaries(sections: PackContribution["defines"]): ModSectionSummary[] {
  return [...sections]
    .filter(([section]) => section !== "tests")
    .map(([section, ids]) => ({ section, names: ids.map(bareName) }));
}

/**
 * A warning that links two mods, of which the later does not declare the earlier, is a conflict. Returns the mods on
 * the other side from `mod`.
 */
export function conflictingMods({ severity, file, related }: Problem, modList: ModList, mod: Mod): Mod[] {
  const ownerOf = (place: Pick<Problem, "file">) => modList.mods.find(({ source }) => isProblemInPack(place, source));
  const later = ownerOf({ file });
  if (severity !== "warning" || !later) return [];
  const seen = [later, ...modList.predecessorsOf(later)];
  const earlier = related.flatMap((place) => ownerOf(place) ?? []).filter((other) => !seen.includes(other));
  if (later === mod) return earlier;
  return earlier.includes(mod) ? [later] : [];
}

export function reviewOf(loader: PackLoader, modList: ModList, mod: Mod, { loaded, leftOut }: PartialLoad): ModReview {
  const fatal = leftOut.get(mod.source);
  const conflicts = (problem: Problem) => conflictingMods(problem, modList, mod);
  const problems =
    fatal ?? loaded.problems.filter((each) => isProblemInPack(each, mod.source) || conflicts(each).length > 0);
  const namesOf = (some: readonly Problem[]) => [...new Set(some.flatMap(conflicts).map(({ name }) => name))];
  const { defines, patches } = fatal
    ? contributionOfBroken(loader, modList, mod)
    : loaded.inspector.contributionOf(mod.id);
  return {
    broken: fatal !== undefined,
    adds: sectionSummaries(defines),
    changes: sectionSummaries(patches),
    overwrites: namesOf(problems.filter((problem) => isProblemInPack(problem, mod.source))),
    overwrittenBy: namesOf(problems.filter((problem) => !isProblemInPack(problem, mod.source))),
    problems: describeProblems(problems.slice(0, MAX_PROBLEMS), sourcesOf([...modList.base, ...modList.mods])),
    moreProblems: Math.max(0, problems.length - MAX_PROBLEMS),
  };
}
