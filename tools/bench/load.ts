import { parse } from "yaml";
import { isTranslation, type PackSource } from "../../src/engine/packs/pack-source.ts";
import { readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { DEFINITIONS_PER_FAMILY, modsOf } from "./load-mods.ts";
import { race, rounded } from "./race.ts";

const MODS = 100;
const FAMILIES = 10;

/** Counts the mods' definitions, as the parser alone finds them. */
function parseAll(sources: readonly PackSource[]): number {
  const documents = sources.flatMap(({ files }, index) =>
    files
      .filter(({ path }) => !isTranslation(path))
      .map(({ path, text }) => ({ counts: index > 0 && path !== "mod.yaml", sections: parse(text) })),
  );
  return documents
    .flatMap(({ counts, sections }) => (counts ? Object.entries<object>(sections) : []))
    .reduce((sum, [section, definitions]) => sum + (section === "patches" ? 0 : Object.keys(definitions).length), 0);
}

/** Counts the same in loaded content. A new loader has nothing cached. */
function loadAll(sources: readonly PackSource[]): number {
  const loader = gameLoader();
  const { content, problems } = loader.load(sources);
  if (!content || problems.length > 0) throw new Error(`The mods do not load cleanly: ${JSON.stringify(problems[0])}`);
  const ids = loader.vocabulary.sections.flatMap((section) => [...content.all(section).keys()]);
  return ids.filter((id) => id.startsWith("mod_")).length;
}

function timeLoad(mods: number, rounds: number) {
  const sources = [...readPacks([]).slice(0, 1), ...modsOf(mods, FAMILIES)];
  const definitions = mods * FAMILIES * DEFINITIONS_PER_FAMILY;
  const checked = (count: typeof loadAll) => () => {
    if (count(sources) !== definitions) throw new Error("Some definitions were lost.");
  };
  const { load, yaml } = race(rounds, { load: checked(loadAll), yaml: checked(parseAll) });
  return { mods, definitions, loadMs: rounded(load), parseMs: rounded(yaml), ratio: rounded(load / yaml) };
}

/** The base game is loaded and parsed too. */
export function benchLoad() {
  const [small, large] = [timeLoad(MODS, 5), timeLoad(10 * MODS, 1)];
  return { small, large, growth: rounded(large.loadMs / small.loadMs) };
}
