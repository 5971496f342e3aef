import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { findBrowser } from "../../tools/setup/browser.js";
import { isBuildStale, isInstallStale } from "../../tools/setup/stale.js";

let root: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "hulljack-"));
});
afterEach(() => rmSync(root, { recursive: true }));

function write(path: string, value: object = {}): string {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), JSON.stringify(value));
  return join(root, path);
}

function date(seconds: number, ...paths: string[]): void {
  for (const path of paths) utimesSync(join(root, path), seconds, seconds);
}

test("an install is stale until it has every version that is locked, but for optional ones", () => {
  const packages = (version: string) => ({ "node_modules/a": { version } });
  write("package-lock.json", {
    packages: { "": {}, ...packages("2"), "node_modules/b": { version: "1", optional: true } },
  });
  expect(isInstallStale(root)).toBe(true);
  write("node_modules/a/package.json");
  write("node_modules/.package-lock.json", { packages: packages("1") });
  expect(isInstallStale(root)).toBe(true);
  write("node_modules/.package-lock.json", { packages: packages("2") });
  expect(isInstallStale(root)).toBe(false);
  rmSync(join(root, "node_modules/a"), { recursive: true });
  expect(isInstallStale(root)).toBe(true);
});

test("a build is stale if a part is missing, or a source was changed or deleted since", () => {
  const products = ["dist/client/index.html", "dist/cli/hulljack.js"];
  write("src/a.ts");
  date(100, "src", "src/a.ts");
  for (const product of products) {
    expect(isBuildStale(root)).toBe(true);
    write(product);
  }
  date(200, ...products);
  expect(isBuildStale(root)).toBe(false);
  date(300, "src/a.ts");
  expect(isBuildStale(root)).toBe(true);
  rmSync(join(root, "src/a.ts"));
  expect(isBuildStale(root)).toBe(true);
});

test("the browser is the one in CHROME_PATH, or else the first on PATH", () => {
  const PATH = ["empty", "bin"].map((name) => join(root, name)).join(delimiter);
  expect(findBrowser({ PATH })).toBeUndefined();
  const [onPath, chosen] = [write("bin/chromium"), write("own/browser")];
  expect(findBrowser({ PATH })).toBe(onPath);
  expect(findBrowser({ PATH, CHROME_PATH: chosen })).toBe(chosen);
});
