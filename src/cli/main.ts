import { Command, CommanderError } from "commander";
import { UnreadablePack } from "../engine/packs/files.ts";
import { ScriptError } from "../engine/runtime/script-error.ts";
import { CodeModError } from "../server/code-mods/bundle.ts";
import { addCheckCommand } from "./check.ts";
import { CliError, print, printError } from "./common.ts";
import { addDevCommand } from "./dev.ts";
import { addExplainCommand } from "./explain.ts";
import { addMapCommand } from "./map.ts";
import { addNewCommand } from "./new.ts";
import { addPackCommand } from "./pack.ts";
import { addPlayCommand } from "./play.ts";
import { addReplayCommand } from "./replay.ts";
import { addSchemaCommand } from "./schema.ts";
import { addServeCommand } from "./serve.ts";
import { addSimCommand } from "./sim.ts";
import { addTestCommand } from "./test.ts";
import { addWordsCommand } from "./words.ts";

/** Converts an error that the user can fix into a `CliError`. Any other error is a bug, and keeps its stack trace. */
function toCliError(error: unknown): CliError | undefined {
  if (error instanceof CliError) return error;
  if (error instanceof ScriptError) return new CliError(error.report, 1);
  if (error instanceof CodeModError) return new CliError(error.message, 1, { problems: error.problems });
  if (error instanceof UnreadablePack || (error instanceof Error && "syscall" in error))
    return new CliError(error.message, 1);
  return error instanceof CommanderError ? new CliError(error.message, 2) : undefined;
}

const program = new Command("hulljack").description("A co-op space heist, assembled from YAML.").exitOverride();
for (const add of [
  addPlayCommand,
  addDevCommand,
  addServeCommand,
  addNewCommand,
  addCheckCommand,
  addTestCommand,
  addExplainCommand,
  addWordsCommand,
  addSchemaCommand,
  addPackCommand,
  addMapCommand,
  addSimCommand,
  addReplayCommand,
])
  add(program);
for (const command of program.commands)
  command.option("--allow-code", "run the code of the mod folders that are named here, which you must trust");

try {
  await program.parseAsync();
} catch (error) {
  const refusal = toCliError(error);
  if (!refusal) throw error;
  // Commander has printed its own message, or the help that was asked for.
  const helped = error instanceof CommanderError && error.exitCode === 0;
  if (!(error instanceof CommanderError)) printError(refusal.message);
  if (!helped && process.argv.includes("--json"))
    print({ json: true }, { ok: false, error: refusal.message, ...refusal.details }, "");
  process.exitCode = helped ? 0 : refusal.status;
}
