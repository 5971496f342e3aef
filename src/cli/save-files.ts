// Reads and writes save files on disk, for `sim --load` and `sim --save`.
import { existsSync, readFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import type { Content } from "../engine/runtime/content.ts";
import type { Game } from "../engine/runtime/game.ts";
import { hashGame } from "../engine/runtime/hash-game.ts";
import { readSave, writeSave } from "../session/saves/file.ts";
import { continueHistory } from "../session/saves/history.ts";
import { missingPacks } from "../session/saves/open.ts";
import { type Save, saveOf } from "../session/saves/save.ts";
import { SaveOpenError as SaveRefusal } from "../session/saves/save-open-error.ts";
import { CliError, printError } from "./common.ts";

const FILE_ERRORS = new Map<unknown, string>([
  ["ENOENT", "there is no such file or folder"],
  ["ENOTDIR", "there is no such file or folder"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission was denied"],
]);

/**
 * Runs `work` on a save file. If the file or its contents cause an error, throws a `CliError` that names the file and
 * the cause.
 */
export function withSaveFile<T>(verb: "load" | "write", file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const isFileError = error instanceof Error && "syscall" in error && "code" in error;
    if (!isFileError && !(error instanceof SaveRefusal)) throw error;
    const reason = (isFileError && FILE_ERRORS.get(error.code)) || error.message;
    throw new CliError(`Cannot ${verb} ${file}: ${reason}.`, 1);
  }
}

export function readSaveFile(file: string): Save {
  return withSaveFile("load", file, () => readSave(readFileSync(file)));
}

export function warnOfMissingPacks(save: Save, content: Content): void {
  for (const { id } of missingPacks(save, content))
    printError(
      `warning: The save was played with \`${id}\`, which is not loaded. Its things sleep until you name it with --mod.`,
    );
}

/**
 * `loaded` is the save that the game continued from. The game's hash is used as the id of this play session, so the
 * same run writes the same file.
 */
export function writeSaveFile(file: string, game: Game, loaded: Save | undefined): void {
  const start = { history: loaded?.history ?? [], tick: loaded?.snapshot.tick ?? 0 };
  const ownership = { seat: loaded?.seat ?? 1, history: continueHistory(start, hashGame(game)) };
  const bytes = writeSave(saveOf(game, ownership, loaded));
  withSaveFile("write", file, () => {
    // Reading refuses any file that is not a save, so a mistyped name cannot destroy one.
    if (existsSync(file)) readSave(readFileSync(file));
    writeFileAtomic.sync(file, Buffer.from(bytes));
  });
}
