import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { inspectVox } from "../src/engine/packs/vox/inspect-vox.ts";
import { readPack } from "../src/server/packs.ts";
import { simulate } from "../src/session/simulate.ts";
import { tests } from "../src/session/testing/section.ts";
import { shape, vox } from "./features/models/vox-builder.ts";
import { contentOf, failureOf, failuresOf, load, pack } from "./support.ts";

const pages = ["README.md", ...readdirSync("docs", { recursive: true }).map((name) => join("docs", name))].filter(
  (path) => path.endsWith(".md"),
);

/** The tutorial's blocks build on each other, so they are run together, below. */
const TUTORIAL = join("docs", "tutorial.md");

/** The examples of these pages depend on a pack. */
const NEEDS = new Map([
  [join("docs", "station-modding.md"), "bundled/station"],
  [join("docs", "scrap-isles.md"), "mods/scrap_isles"],
]);

/** What stands for a .vox file that an example names: one voxel of each colour of the default palette. */
const ALL_COLORS = Array.from({ length: 255 }, (_, x) => [x, 0, 0, x + 1]);
const SAMPLE_VOXELS = inspectVox(vox(shape([255, 1, 1], ALL_COLORS))).voxels;

const examples = pages
  .filter((page) => page !== TUTORIAL)
  .flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/^```yaml\n(.*?)^```/gms)].map(([, text], index) => [
      `${page} #${index + 1}`,
      text,
    ]),
  );

test.each(examples.filter(([, text]) => !text.startsWith("id:")))(
  "the example %s loads, and its tests pass",
  (name, text) => {
    const needed = NEEDS.get(name.split(" #")[0]);
    const facts = { digest: "0", size: 1, width: 16, height: 16, voxels: SAMPLE_VOXELS };
    const paths = new Set([...text.matchAll(/file: ([\w./-]+)/g)].map(([, path]) => path));
    const assets = [...paths].map((path) => ({ path, ...facts }));
    const loaded = load(...(needed ? [readPack(needed)] : []), {
      ...pack("example", text, needed && `depends: { ${basename(needed)}: ^1.0.0 }`),
      assets,
    });
    expect(loaded.problems).toEqual([]);
    const own = [...loaded.content.all(tests)].filter(([id]) => id.startsWith("example:"));
    expect(own.flatMap(([id]) => failureOf(loaded, id) ?? [])).toEqual([]);
  },
);

/** What a file holds after a `diff` block. What the block replaces must be there exactly once. */
function edited(text, diff) {
  const side = (dropped) =>
    diff
      .split("\n")
      .filter((line) => !line.startsWith(dropped))
      .map((line) => line.slice(1))
      .join("\n");
  const around = text.split(side("+"));
  expect(around, diff).toHaveLength(2);
  return around.join(side("-"));
}

test("the tutorial's mod loads and passes its tests after every step, and bots finish its contract", () => {
  const starter = join("templates", "mod");
  const names = readdirSync(starter).filter((name) => name !== "mod.yaml");
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(starter, name), "utf8")]));
  for (const [block, kind, body] of readFileSync(TUTORIAL, "utf8").matchAll(/^```(yaml|diff)\n(.*?)^```/gms)) {
    const [, name, text] = body.match(/^ ?# my_mod\/(\S+)\n(.*)/s) ?? expect.unreachable(`No file is named: ${block}`);
    files[name] = kind === "diff" ? edited(files[name], text) : text;
    expect(load(pack("my_mod", files)).problems, block).toEqual([]);
    expect(failuresOf(pack("my_mod", files)), block).toEqual({});
  }
  const job = { mode: "base:heist", contract: "my_mod:crab_hunt", seed: 1, crew: 2, style: "sneak", ticks: 20_000 };
  const { outcome, faults } = simulate(contentOf(pack("my_mod", files)), job);
  expect({ outcome, faults }).toEqual({ outcome: "extracted", faults: [] });
});

test.each(pages)("the links in %s lead somewhere", (page) => {
  const links = [...readFileSync(page, "utf8").matchAll(/\]\(([^)#:]+)(?:#[^)]*)?\)/g)].map(([, path]) => path);
  expect(links.filter((path) => !existsSync(join(dirname(page), path)))).toEqual([]);
});
