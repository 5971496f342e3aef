import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { licencesOf } from "../../tools/licences/plugin.ts";

const read = (file) => readFileSync(file, "utf8");
/** Each licence that is in use ends with a disclaimer, which a mere mention of the licence lacks. */
const FULL_TEXT = /AS IS.*(LIABLE|Limitation of Liability)/s;

test.each(["client", "cli"])("the %s build has the full licence of every library in it", (build) => {
  const sections = read(`dist/${build}/LICENSES.md`).split(/^## (?=.*\)$)/m);
  const titleOf = (section) => section.split("\n")[0];
  expect(sections.map(titleOf)).toContainEqual(expect.stringContaining("@fluent/syntax"));
  expect(
    sections
      .slice(1)
      .filter((section) => !FULL_TEXT.test(section))
      .map(titleOf),
  ).toEqual([]);
});

test("the client credits the dependencies and the copyright holders that are inside prebuilt libraries", () => {
  const licences = read("dist/client/LICENSES.md");
  const prebuilt = {
    phaser: "dist/phaser.esm.js",
    "@dagrejs/dagre": "dist/dagre.esm.js.LEGAL.txt",
    "@colyseus/schema": "build/esm/index.mjs",
  };
  for (const [name, file] of Object.entries(prebuilt)) {
    const { dependencies = {} } = JSON.parse(read(`node_modules/${name}/package.json`));
    for (const dependency of Object.keys(dependencies)) expect(licences).toContain(`## ${dependency}, inside ${name}`);
    const lines = read(`node_modules/${name}/${file}`).matchAll(
      /(?:Copyright \(c\)|@copyright)[\d\s,-]+(\w+(?: \w+)*)/g,
    );
    const holders = [...new Set([...lines].map(([, holder]) => holder))];
    expect(holders).not.toEqual([]);
    expect(holders.filter((holder) => !licences.includes(holder))).toEqual([]);
  }
});

test("a library with no licence text stops the build", () => {
  expect(() => licencesOf([{ name: "bare", version: "1.0.0", identifier: "MIT" }])).toThrow("bare is bundled");
});
