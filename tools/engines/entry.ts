// Bundled for the bare shells of other JavaScript engines, which have the language and no web or Node APIs.
import type { PackSource } from "../../src/engine/packs/pack-source.ts";
import type { Content } from "../../src/engine/runtime/content.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { parseRecording, type ReplayResult, replay } from "../../src/session/replay/replay.ts";
import { compareRuns, type Outcome, type Schedule } from "../fuzz/compare-runs.ts";

/** The work that one engine is given. Packs are loaded from their text, so that the engine's reading of them is tested too. */
export interface EngineJob {
  readonly base: readonly PackSource[];
  /** Recordings that were made on `base` alone. */
  readonly recordings: readonly string[];
  readonly trials: readonly { readonly mods: readonly PackSource[]; readonly schedule: Schedule }[];
}

export interface EngineResult {
  readonly replays: readonly ReplayResult[];
  readonly outcomes: readonly Outcome[];
}

export function runJob({ base, recordings, trials }: EngineJob): EngineResult {
  const loader = gameLoader();
  const contentWith = (mods: readonly PackSource[]): Content => {
    const { content, problems } = loader.load([...base, ...mods]);
    if (!content) throw new Error(`The packs do not load: ${JSON.stringify(problems)}`);
    return content;
  };
  return {
    replays: recordings.map((recording) => replay(contentWith([]), parseRecording(recording))),
    outcomes: trials.map(({ mods, schedule }) => compareRuns(contentWith(mods), schedule)),
  };
}
