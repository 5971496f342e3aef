import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, rmSync, utimesSync } from "node:fs";
import { createInterface } from "node:readline";
import { strToU8, zipSync } from "fflate";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { withDependencies } from "../../src/cli/dependencies.ts";
import { readPack } from "../../src/server/packs.ts";
import { BIN } from "../server/command.ts";
import { Scratch } from "./scratch.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

const short = (text) => text.replaceAll(`${scratch.root}/`, "");
async function search(mod, madeWith = []) {
  const { sources, notes } = await withDependencies([readPack(scratch.path(mod))], madeWith, scratch.path("data"));
  return { roots: sources.slice(1).map(({ root }) => short(root)), notes: notes.map(short) };
}

test("dependencies are found by id and version, beside the mod and then among the installed mods", async () => {
  const zip = (version) => zipSync({ "inner/mod.yaml": strToU8(`id: core\nversion: ${version}`) });
  scratch.write({
    "a/mine/mod.yaml": "id: mine\ndepends: { lib: ^1.10 }",
    "a/library-new/mod.yaml": "\ufeffid: lib\r\nversion: 1.10\r\ndepends: [core]",
    "a/lib/mod.yaml": "id: lib\nversion: 1.9.0",
    "a/broken/mod.yaml": "id: [",
    "a/huge/mod.yaml": `id: lib\nversion: 1.10.1\n#${"x".repeat(100_000)}`,
    "a/core.zip": zip("3.0.0"),
    "data/mods/added-1.zip": zip("1.0.0"),
    "data/mods/added-2.zip": zip("2.0.0"),
    "data/mods/damaged.zip": "not a zip",
  });
  utimesSync(scratch.path("data/mods/added-1.zip"), 1, 1);
  expect(await search("a/mine")).toEqual({
    roots: ["data/mods/added-2.zip", "a/library-new", "a/mine"],
    notes: [
      "Using `lib` 1.10.0 from a/library-new, a sibling folder.",
      "Using `core` 2.0.0 from data/mods/added-2.zip, an installed mod.",
    ],
  });
});

test("copies that are ambiguous, unsuitable or absent are explained", async () => {
  scratch.write({
    "b/any/mod.yaml": "id: any\ndepends: [lib]",
    "b/picky/mod.yaml": "id: picky\ndepends: { lib: ^3.0.0, ghost: '*' }",
    "b/one/mod.yaml": "id: lib\nversion: 1.0.0",
    "b/two/mod.yaml": "id: lib\nversion: 2.0.0",
  });
  await expect(search("b/any")).rejects.toThrow(/unclear which copy is meant: .*one \(1.0.0\), .*two \(2.0.0\)/);
  expect((await search("b/picky")).notes).toEqual([
    "No mod in b or data/mods has the id `ghost`.",
    "No copy of `lib` has a version that fits ^3.0.0. Found: b/one (1.0.0), b/two (2.0.0).",
  ]);
});

test("the copy that is chosen fits every pack that needs it, even where a bundled one does not", async () => {
  scratch.write({
    "e/mine/mod.yaml": "id: mine\ndepends: { base_lib: '*', tools: '*', off_duty: '>=900' }",
    "e/tools/mod.yaml": "id: tools\ndepends: { base_lib: ^2.0.0 }",
    "e/one/mod.yaml": "id: base_lib\nversion: 1.0.0",
    "e/two/mod.yaml": "id: base_lib\nversion: 2.0.0",
    "e/fork/mod.yaml": "id: off_duty\nversion: 900.0.0",
  });
  expect((await search("e/mine")).roots).toEqual(["e/two", "e/fork", "e/tools", "e/mine"]);
});

test("a dependency of a recording's mod keeps its place among the bundled packs", async () => {
  scratch.write({ "f/mine/mod.yaml": "id: mine\ndepends: [lib]", "f/lib/mod.yaml": "id: lib" });
  const madeWith = ["base", "off_duty", "lib", "mine"].map((id) => ({ id }));
  expect((await search("f/mine", madeWith)).roots).toEqual([expect.stringMatching(/off_duty$/), "f/lib", "f/mine"]);
});

test("a dependency that was found never runs code", async () => {
  scratch.write({
    "c/mine/mod.yaml": "id: mine\ndepends: [lib]",
    "c/lib/mod.yaml": "id: lib\ncode: index.ts",
    "c/lib/index.ts": 'console.log("The code ran."); export const feature = {};',
  });
  const { status, stdout } = await scratch.hulljack("test", "c/mine", "--allow-code", "--data", "data");
  expect([status, stdout.includes("The code ran."), stdout.includes("so it was not run")]).toEqual([1, false, true]);
});

test("test --watch follows saves, renames, new files and dependencies, and runs only the named mod's tests", async () => {
  const testOf = (name, that) => `tests: { ${name}: { steps: [{ expect: ${that} }] } }`;
  scratch.write({ "d/mine/mod.yaml": "id: mine\ndepends: [lib]", "d/mine/a.yaml": testOf("first", "answer() == 1") });
  const words = [BIN, "test", "d/mine", "--watch", "--json", "--data", "data"];
  const child = spawn(process.execPath, words, { cwd: scratch.root });
  onTestFinished(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  /** A slow machine may report a change that is half made, so this skips to the run that has the expected result. */
  const reaches = async (expected) => {
    for (;;) {
      const { passed, failed, problems, error } = JSON.parse((await lines.next()).value);
      if ((error || problems.length > 0 ? "error" : `${passed}/${passed + failed}`) === expected) return expected;
    }
  };
  const library = (answer) => `functions: { answer: { gives: ${answer} } }\n${testOf("not_run", false)}`;
  await reaches("error");
  scratch.write({ "d/lib/a.yaml": library(1), "d/lib/mod.yaml": "id: lib" });
  await reaches("1/1");
  scratch.write({ "d/lib/.a.tmp": library(2) });
  renameSync(scratch.path("d/lib/.a.tmp"), scratch.path("d/lib/a.yaml"));
  await reaches("0/1");
  scratch.write({ "d/mine/more/b.yaml": "tests: [" });
  await reaches("error");
  scratch.write({ "d/mine/more/b.yaml": testOf("second", true) });
  await reaches("1/2");
  renameSync(scratch.path("d/mine"), scratch.path("d/away"));
  await reaches("error");
  renameSync(scratch.path("d/away"), scratch.path("d/mine"));
  await reaches("1/2");
  rmSync(scratch.path("d/mine/a.yaml"));
  expect(await reaches("1/1")).toBe("1/1");
  child.kill("SIGINT");
  const [status, signal] = await once(child, "exit");
  expect(status ?? signal).toBeOneOf([0, "SIGINT"]);
});
