import { once } from "node:events";
import { realpathSync } from "node:fs";
import { basename } from "node:path";
import { watch } from "chokidar";
import { TaskQueue } from "../../engine/core/task-queue.ts";
import { UnreadablePack } from "../../engine/packs/files.ts";
import { isHidden, type PackSource } from "../../engine/packs/pack-source.ts";
import { openPack } from "../packs.ts";

/** An editor saves a file in several writes, and this delay lets them finish. */
const DEBOUNCE_MS = 10;
/** The watcher drops further changes to a file for 50 ms after one change, so the pack is read once more after that. */
const FINAL_READ_MS = 120;

/**
 * Editors save by first emptying or removing a file. Reloading at that moment would destroy what the file defines. A
 * binary file is written in several pieces, so any change to one also waits for the final read.
 */
function looksHalfSaved(before: PackSource, now: PackSource): boolean {
  const texts = new Map(now.files.map(({ path, text }) => [path, text]));
  const assetsChanged = JSON.stringify(before.assets) !== JSON.stringify(now.assets);
  return assetsChanged || before.files.some(({ path, text }) => text && !texts.get(path));
}

/** An error here may be sent to any browser, so its message does not say where the pack is on this disk. */
async function reread(path: string): Promise<PackSource> {
  try {
    return await openPack(path);
  } catch (error) {
    const flawed = (message: string) => ({ root: path, files: [], flaws: [{ message }] });
    if (error instanceof UnreadablePack) return flawed("This pack's folder or zip is gone.");
    if (!(error instanceof Error && "syscall" in error)) throw error;
    const { code, path: file = path } = error as NodeJS.ErrnoException;
    return flawed(`\`${basename(file)}\` cannot be read (${code}).`);
  }
}

/**
 * Calls `onChange` for each change to the pack at a path. Once watching has begun, resolves to a function that stops
 * it.
 */
export async function watchPack(path: string, first: PackSource, onChange: (source: PackSource) => void) {
  let known = first;
  let timers: NodeJS.Timeout[] = [];
  const compare = async (final: boolean) => {
    const now = await reread(path);
    if (JSON.stringify(now) === JSON.stringify(known) || (!final && looksHalfSaved(known, now))) return;
    known = now;
    onChange(now);
  };
  // Reading a zip takes a while, and an older reading must not arrive after a newer one.
  const queue = new TaskQueue();
  const look = (final: boolean) => queue.run(() => compare(final));
  const real = realpathSync(path);
  const ignored = (file: string) => file !== real && isHidden(basename(file));
  const watcher = watch(real, { ignored, ignoreInitial: true, followSymlinks: false, atomic: false });
  watcher.on("error", (error) => console.error(`Cannot watch ${path}: ${error}`));
  watcher.on("all", () => {
    timers.forEach(clearTimeout);
    timers = [setTimeout(look, DEBOUNCE_MS, false), setTimeout(look, FINAL_READ_MS, true)];
  });
  await once(watcher, "ready");
  return () => {
    timers.forEach(clearTimeout);
    return watcher.close();
  };
}
