import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { satisfies } from "semver";
import { expect, test } from "vitest";
import { nodeVersionProblem } from "../../src/cli/node-version.js";
import { reasonToInstall, recordRuntime } from "../../tools/setup/install.js";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const { engines, scripts } = read("package.json");
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const VERSIONS = upTo(36).flatMap((major) => upTo(30).flatMap((minor) => [0, 9].map((n) => `${major}.${minor}.${n}`)));
const allowedBy = (ranges) => VERSIONS.filter((version) => ranges.every((range) => satisfies(version, range)));

test("`engines` allows exactly the versions of Node that every locked package allows", () => {
  // npm installs a package for wasm32 on no real system.
  const locked = Object.entries(read("package-lock.json").packages).filter(
    ([path, { cpu }]) => path !== "" && !cpu?.includes("wasm32"),
  );
  const ranges = new Set(locked.flatMap(([, { engines }]) => engines?.node ?? []));
  expect(allowedBy([engines.node])).toEqual(allowedBy([...ranges]));
});

test("the check reads `engines` as npm does", () => {
  expect(VERSIONS.filter((version) => !nodeVersionProblem(version, engines.node))).toEqual(allowedBy([engines.node]));
});

test.each([["tools/setup.js"], ["tools/setup.js", "--installed"], ["dist/cli/hulljack.js", "--help"]])(
  "%s refuses Node 22.11 before it does anything else",
  (...command) => {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "22.11.0" })`;
    const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", pretend, ...command]);
    expect([status, String(stdout)]).toEqual([1, ""]);
    expect(String(stderr)).toMatch(/^Hulljack does not support Node 22\.11\.0\..*Node 22\.12 or a later 22\.x/s);
  },
);

test("packages are installed again after a change of Node, and when their native code is missing", ({
  onTestFinished,
}) => {
  const root = mkdtempSync(join(tmpdir(), "hulljack-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, "node_modules", path)), { recursive: true });
    writeFileSync(join(root, "node_modules", path), text);
  };
  for (const name of ["rolldown", "lightningcss"]) write(`${name}/index.js`, "");
  expect(reasonToInstall(root)).toBeUndefined();
  write(".installed-with", "Node 18 on linux x64");
  expect(reasonToInstall(root)).toContain("were installed with Node 18");
  recordRuntime(root);
  expect(reasonToInstall(root)).toBeUndefined();
  write("rolldown/index.js", `throw new Error("Cannot find native binding");`);
  expect(reasonToInstall(root)).toContain("lack their native code");
});

test("`npm run host` is `npm start` on every address, with no `--` for PowerShell to drop", () => {
  expect(scripts.host).toBe(`${scripts.start} --host 0.0.0.0`);
});
