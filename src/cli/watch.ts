// `--watch`, which runs a command again whenever one of its packs changes on disk.
import { once } from "node:events";
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type FSWatcher, watch } from "chokidar";
import type { Command } from "commander";
import { isHidden } from "../engine/packs/pack-source.ts";
import { locateMod } from "../server/packs.ts";
import {
  type CommonOptions,
  type LoadedFromDisk,
  loadOpened,
  loadPacks,
  type OpenedPacks,
  openPacksQuietly,
  printError,
} from "./common.ts";
import { reportRefusal } from "./refusal.ts";

/** An editor saves in several steps, and the watcher drops further changes to a file for 50 ms after one. */
const QUIET_MS = 80;
/** How often the packs are read while one is missing, since nothing can watch a folder that is not there. */
const RETRY_MS = 1000;

export interface WatchOptions extends CommonOptions {
  readonly watch?: boolean;
}

type Run = (loaded: LoadedFromDisk) => void | Promise<void>;

export function withWatch(command: Command): Command {
  return command.option("--watch", "run again whenever a file of these packs changes, until Ctrl-C");
}

/** A watcher of packs' folders and zips, which remembers the changes that happen while nobody is waiting for one. */
class PackWatcher {
  private watcher: FSWatcher | undefined;
  private identity = "";
  private hasChanged = false;
  private wake = () => {};

  /** Watching starts afresh if the paths differ, or if a folder has been replaced by another of the same name. */
  async follow(paths: readonly string[]): Promise<void> {
    const roots = [...new Set(paths.filter((path) => existsSync(path)).map((path) => realpathSync(path)))];
    const identity = JSON.stringify(roots.map((root) => [root, statSync(root).ino]));
    if (identity === this.identity) return;
    await this.watcher?.close();
    this.identity = identity;
    const ignored = (file: string) => !roots.includes(file) && isHidden(basename(file));
    this.watcher = watch(roots, { ignored, ignoreInitial: true, followSymlinks: false, atomic: false });
    this.watcher.on("error", (error) => console.error(`Cannot watch for changes: ${error}`));
    this.watcher.on("all", (_, path) => {
      if (roots.includes(path)) this.identity = "";
      this.hasChanged = true;
      this.wake();
    });
    if (roots.length > 0) await once(this.watcher, "ready");
    // A file may have changed between its reading and now.
    this.hasChanged = true;
  }

  /** Waits until files have changed and then been left alone, or, with `retry`, for a short while at most. */
  async nextChange(retry: boolean): Promise<void> {
    if (!this.hasChanged)
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        if (retry) setTimeout(resolve, RETRY_MS);
      });
    // The wait is limited, because a program may be writing a log into a pack's folder all the time.
    for (let waited = 0; this.hasChanged && waited < RETRY_MS; waited += QUIET_MS) {
      this.hasChanged = false;
      await sleep(QUIET_MS);
    }
  }
}

/** One `--watch`. It keeps its loader from run to run, so only what has changed is parsed and linked again. */
class WatchSession {
  private readonly watcher = new PackWatcher();
  private opened: OpenedPacks | undefined;
  /** What the last run was given, or the error that prevented it. The same input is not reported twice. */
  private lastInput = "";
  private isPackMissing = false;

  constructor(
    private readonly options: CommonOptions,
    private readonly run: Run,
  ) {}

  async start(): Promise<never> {
    const exit = () => process.exit(0);
    for (;;) {
      const hasRun = await this.runIfChanged();
      const roots = this.opened?.sources.map(({ root }) => root) ?? [];
      await this.watcher.follow([...(this.options.mod ?? []).map(locateMod), ...roots]);
      // A handler could not interrupt a long test, so during a run Ctrl-C has its usual effect.
      process.once("SIGINT", exit);
      if (hasRun) console.error("Watching for changes. Press Ctrl-C to stop.");
      await this.watcher.nextChange(this.isPackMissing);
      process.off("SIGINT", exit);
    }
  }

  private async runIfChanged(): Promise<boolean> {
    const { options } = this;
    try {
      this.opened = await openPacksQuietly(options, [], this.opened);
    } catch (error) {
      this.isPackMissing = true;
      if (!this.isNew(String(error))) return false;
      reportRefusal(error, options.json ?? false);
      return true;
    }
    const { sources, code, notes } = this.opened;
    if (!this.isNew(JSON.stringify([sources, notes, code.map(({ hash }) => hash)]))) return false;
    notes.forEach(printError);
    try {
      const loaded = loadOpened(this.opened);
      this.isPackMissing = loaded.packs.length < sources.length;
      await this.run(loaded);
    } catch (error) {
      reportRefusal(error, options.json ?? false);
    }
    return true;
  }

  private isNew(input: string): boolean {
    if (input === this.lastInput) return false;
    if (this.lastInput) console.error(`\n--- ${new Date().toLocaleTimeString()} ---`);
    this.lastInput = input;
    return true;
  }
}

/** Loads the packs and gives them to `run`. With `--watch`, this does so after every change, and never returns. */
export async function runOnPacks(options: WatchOptions, run: Run): Promise<void> {
  if (options.watch) await new WatchSession(options, run).start();
  else await run(await loadPacks(options));
}
