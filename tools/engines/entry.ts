// Bundled for the bare shells of other JavaScript engines, which have the language and no web or Node APIs.
import type { PackSource } from "../../src/engine/packs/pack-source.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { parseRecording, type ReplayResult, replay } from "../../src/session/replay/replay.ts";

/** Loads the packs from their text, so that the engine's own reading of the content is put to the test too. */
export function replayOn(packs: readonly PackSource[], recording: string): ReplayResult {
  const { content, problems } = gameLoader().load(packs);
  if (!content) throw new Error(`The packs do not load: ${JSON.stringify(problems)}`);
  return replay(content, parseRecording(recording));
}
