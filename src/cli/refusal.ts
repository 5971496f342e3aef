// Turns the errors that a user can fix into messages.
import { CommanderError } from "commander";
import { UnreadablePack } from "../engine/packs/files.ts";
import { ScriptError } from "../engine/runtime/script-error.ts";
import { CodeModError } from "../server/code-mods/bundle.ts";
import { CliError, print, printError } from "./common.ts";

function toCliError(error: unknown): CliError | undefined {
  if (error instanceof CliError) return error;
  if (error instanceof ScriptError) return new CliError(error.report, 1);
  if (error instanceof CodeModError) return new CliError(error.message, 1, { problems: error.problems });
  if (error instanceof UnreadablePack || (error instanceof Error && "syscall" in error))
    return new CliError(error.message, 1);
  return error instanceof CommanderError ? new CliError(error.message, 2) : undefined;
}

/**
 * Prints an error that the user can fix, and returns the exit status for it. Any other error is a bug, and is thrown
 * again with its stack trace.
 */
export function reportRefusal(error: unknown, json: boolean): number {
  const refusal = toCliError(error);
  if (!refusal) throw error;
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  if (!(error instanceof CommanderError)) printError(refusal.message);
  if (json) print({ json }, { ok: false, error: refusal.message, ...refusal.details }, "");
  return refusal.status;
}
