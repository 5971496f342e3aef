import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** Matches the package's name in an import, a re-export, a dynamic import or a CSS `@import`. */
const IMPORT = /(?:\bfrom |\bimport[ (])"((?:@[\w.-]+\/)?[a-z][\w.-]*)[/"]/g;

test("`dependencies` lists exactly the packages that the shipped source imports", () => {
  const files = readdirSync("src", { recursive: true }).filter((path) => /\.(tsx?|js|css)$/.test(path));
  const imported = files.flatMap((path) => [...readFileSync(`src/${path}`, "utf8").matchAll(IMPORT)]);
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(Object.keys(dependencies).sort()).toEqual([...new Set(imported.map(([, name]) => name))].sort());
});
