import type { Command } from "commander";
import { describeProblems } from "../engine/packs/problems.ts";
import { type CommonOptions, type LoadedFromDisk, pluralize, print, withJson } from "./common.ts";
import { keyClashes } from "./key-clashes.ts";
import { describeSkipped, failuresWithoutOptionalPacks, skippedDocuments } from "./optional-documents.ts";
import { type PassedLevels, tryLevels } from "./trial-levels.ts";
import { unplacedIds } from "./unplaced-ids.ts";
import { runOnPacks, type WatchOptions, withWatch } from "./watch.ts";

function check(loaded: LoadedFromDisk, options: CommonOptions, passedLevels: PassedLevels): void {
  const { content, contentHash, inspector, packs, sources } = loaded;
  const further = content
    ? [
        ...keyClashes(content, { inspector, packs }),
        ...unplacedIds(loaded),
        ...tryLevels(content, passedLevels),
        ...failuresWithoutOptionalPacks(loaded.loader, loaded),
      ]
    : [];
  const problems = [...loaded.problems, ...further];
  const skipped = skippedDocuments(packs);
  const report = [...describeProblems(problems, sources), ...skipped.map(describeSkipped)];
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const names = packs.map(({ id, isPersonal }) => (isPersonal ? `${id} (personal)` : id)).join(", ");
  const summary = `${names}: ${pluralize(errors, "error")}, ${pluralize(problems.length - errors, "warning")}. Content hash ${contentHash}.`;
  print(options, { ok: content !== undefined, contentHash, problems, skipped }, [...report, summary].join("\n\n"));
  process.exitCode = content ? 0 : 1;
}

export function addCheckCommand(program: Command): void {
  withWatch(withJson(program.command("check")))
    .description("load the base game and these mods, and report every problem")
    .argument("[mod...]", "the folders or zips of mods, in order")
    .action((mod: string[], options: WatchOptions) => {
      const passedLevels: PassedLevels = new Map();
      return runOnPacks({ ...options, mod }, (loaded) => check(loaded, options, passedLevels));
    });
}
