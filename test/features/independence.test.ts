import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { expect, test } from "vitest";
import { PackLoader } from "../../src/engine/packs/pack-loader.ts";
import { boardsFeature } from "../../src/features/boards/index.ts";
import { features } from "../../src/features/index.ts";
import { heistFeatures } from "../../src/heist/index.ts";
import { readPacks } from "../../src/server/packs.ts";
import { testingFeature } from "../../src/session/testing/section.ts";

/** Every relative import in src/, including those of types alone. Paths are relative to src/. */
const imports = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll(sep, "/"))
  .filter((path) => /\.tsx?$/.test(path))
  .flatMap((from) =>
    [...readFileSync(`src/${from}`, "utf8").matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)].map(([, relative]) => ({
      from,
      to: posix.join(posix.dirname(from), relative),
    })),
  );

const featureOf = (path) => /^(?:features|heist)\/[^/]+(?=\/)/.exec(path)?.[0];
const isView = (path) => /\/view(\/|\.tsx?$)/.test(path);

/** The pairs of features that lie on a cycle of these imports, or on a path from one cycle to another. */
function cyclesAmong(some) {
  let edges = some.map(({ from, to }) => [featureOf(from), featureOf(to)]).filter(([a, b]) => a && b && a !== b);
  for (let count = -1; count !== edges.length; ) {
    count = edges.length;
    const [sources, targets] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
    edges = edges.filter(([a, b]) => targets.has(a) && sources.has(b));
  }
  return [...new Set(edges.map((edge) => edge.join(" -> ")))].sort();
}

test("the simulation code of features forms no import cycle between folders", () => {
  const simulation = imports.filter(({ from }) => !isView(from));
  expect(cyclesAmong(simulation)).toEqual([]);
  expect(cyclesAmong([...simulation, { from: "features/locks/index.ts", to: "features/doors/index.ts" }])).toContain(
    "features/doors -> features/locks",
  );
});

// A view is a layer above all simulation code, so it may read any feature's components.
test("the views of features form no import cycle between folders", () => {
  expect(cyclesAmong(imports.filter(({ to }) => isView(to)))).toEqual([]);
});

test("only the two lists import boards", () => {
  const outside = imports.filter(
    ({ from, to }) => featureOf(to) === "features/boards" && featureOf(from) !== "features/boards",
  );
  expect(outside.map(({ from }) => from).sort()).toEqual(["features/index.ts", "features/views.ts"]);
});

test("the base game loads without boards", () => {
  const others = features.filter((feature) => feature !== boardsFeature);
  expect(new PackLoader([...others, ...heistFeatures, testingFeature]).load(readPacks([])).problems).toEqual([]);
});
