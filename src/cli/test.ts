import type { Command } from "commander";
import { bareName } from "../engine/core/names.ts";
import { didYouMean } from "../engine/script/content-error.ts";
import { runTest } from "../session/testing/run-test.ts";
import { tests } from "../session/testing/section.ts";
import { CliError, type CommonOptions, loadPacks, print, printError, withJson } from "./common.ts";

async function runTests(mods: string[], options: CommonOptions & { only?: string }): Promise<void> {
  const { content, problems, report, packs, sources } = await loadPacks({ ...options, mod: mods });
  const named = mods.length > 0 ? sources.slice(-mods.length) : sources;
  const tested = packs.filter(({ source }) => named.includes(source)).map(({ id }) => `${id}:`);
  const own = [...(content?.all(tests) ?? [])].filter(([name]) => tested.some((prefix) => name.startsWith(prefix)));
  const { only = "" } = options;
  if (content && only && !own.some(([name]) => name.includes(only))) {
    const names = own.map(([name]) => (only.includes(":") ? name : bareName(name)));
    throw new CliError(`No test has \`${only}\` in its name.${didYouMean(only, names)}`, 2);
  }
  const results = own.flatMap(([name, test]) => {
    if (!content || !name.includes(only)) return [];
    const failure = runTest(content, test, (line) => printError(`${name}: ${line}`));
    return [{ name, ok: failure === undefined, message: failure ?? "" }];
  });
  const passed = results.filter(({ ok }) => ok).length;
  const failed = results.length - passed;
  const lines = results.map(({ name, ok, message }) => (ok ? `ok   ${name}` : `FAIL ${name}\n     ${message}`));
  const summary = content ? `${passed} passed, ${failed} failed.` : "No tests ran, because the content has errors.";
  print(options, { passed, failed, tests: results, problems }, [report, ...lines, summary].filter(Boolean).join("\n"));
  process.exitCode = content && failed === 0 ? 0 : 1;
}

export function addTestCommand(program: Command): void {
  withJson(program.command("test"))
    .description("run these mods' YAML tests, or the base game's")
    .argument("[mod...]", "the folders or zips of mods, in order")
    .option("--only <text>", "run only the tests whose names contain this")
    .action(runTests);
}
