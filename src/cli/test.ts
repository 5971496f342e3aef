import type { Command } from "commander";
import { bareName } from "../engine/core/names.ts";
import { didYouMean } from "../engine/script/content-error.ts";
import { runLoadedTest } from "../session/testing/run-test.ts";
import { tests } from "../session/testing/section.ts";
import { CliError, type LoadedFromDisk, print, printError, withJson } from "./common.ts";
import { DeterminismChecks } from "./test-code-mods.ts";
import { runOnPacks, type WatchOptions, withWatch } from "./watch.ts";

interface Options extends WatchOptions {
  readonly only?: string;
}

async function runTests(loaded: LoadedFromDisk, mods: readonly string[], options: Options): Promise<void> {
  const { content, problems, report, packs, sources, code } = loaded;
  const named = mods.length > 0 ? sources.slice(-mods.length) : sources;
  const tested = packs.filter(({ source }) => named.includes(source)).map(({ id }) => `${id}:`);
  const own = [...(content?.all(tests) ?? [])].filter(([name]) => tested.some((prefix) => name.startsWith(prefix)));
  const { only = "" } = options;
  if (content && only && !own.some(([name]) => name.includes(only))) {
    const names = own.map(([name]) => (only.includes(":") ? name : bareName(name)));
    throw new CliError(`No test has \`${only}\` in its name.${didYouMean(only, names)}`, 2);
  }
  const checks = content && code.length > 0 ? await DeterminismChecks.create(loaded, content) : undefined;
  const resultOf = (name: string, failure: string | undefined) => ({ name, ok: !failure, message: failure ?? "" });
  const results = checks ? code.map(({ id }) => resultOf(`${id}: its code is deterministic`, checks.checkMod(id))) : [];
  for (const [name] of own) {
    if (!content || !name.includes(only)) continue;
    const log = (line: string) => printError(`${name}: ${line}`);
    results.push(resultOf(name, checks ? checks.runTest(name, log) : runLoadedTest(loaded.loader, loaded, name, log)));
  }
  const passed = results.filter(({ ok }) => ok).length;
  const failed = results.length - passed;
  const lines = results.map(({ name, ok, message }) => (ok ? `ok   ${name}` : `FAIL ${name}\n     ${message}`));
  const summary = content ? `${passed} passed, ${failed} failed.` : "No tests ran, because the content has errors.";
  print(options, { passed, failed, tests: results, problems }, [report, ...lines, summary].filter(Boolean).join("\n"));
  process.exitCode = content && failed === 0 ? 0 : 1;
}

export function addTestCommand(program: Command): void {
  withWatch(withJson(program.command("test")))
    .description("run these mods' YAML tests, or the base game's")
    .argument("[mod...]", "the folders or zips of mods, in order")
    .option("--only <text>", "run only the tests whose names contain this")
    .action((mod: string[], options: Options) =>
      runOnPacks({ ...options, mod }, (loaded) => runTests(loaded, mod, options)),
    );
}
