import { readFileSync } from "node:fs";
import type { Command } from "commander";
import { ScriptError } from "../engine/runtime/script-error.ts";
import { parseRecording, replay } from "../session/replay/replay.ts";
import { CliError, type CommonOptions, print, requirePacks, withJson, withMods } from "./common.ts";

async function replayFile(file: string, options: CommonOptions): Promise<void> {
  const text = new TextDecoder().decode(readFileSync(file));
  try {
    const recording = parseRecording(text);
    const { content, loader } = await requirePacks(
      { ...options, storedOptions: recording.options },
      recording.madeWith,
    );
    const result = replay(content, recording, loader);
    const words = result.ok
      ? `${result.ticks} ticks replay to the same hashes, ending at ${result.hash}.`
      : `The replay differs: ${result.message}.`;
    print(options, result, words);
    process.exitCode = result.ok ? 0 : 1;
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    throw new CliError(`Cannot replay ${file}: ${error.message}.`, 1, { ticks: 0, hash: "" });
  }
}

export function addReplayCommand(program: Command): void {
  withMods(withJson(program.command("replay")))
    .description("run a recording, and verify its hashes")
    .argument("<file>", "a recording, as `sim --record` and the pause screen save them")
    .action(replayFile);
}
