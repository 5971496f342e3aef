import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readPacks } from "../../src/server/packs.ts";
import { generatedFiles } from "../../tools/generate/files.ts";

const files = generatedFiles();
const validator = (name) => new Ajv({ strict: false }).compile(JSON.parse(files.get(`schemas/${name}.schema.json`)));
const isContent = validator("content");

test.each([...files.keys()])("%s is not stale (`npm run generate` renews it)", (path) => {
  expect(readFileSync(path, "utf8") === files.get(path)).toBe(true);
});

test("the schemas accept every file of the base game", () => {
  const isManifest = validator("mod");
  const refused = readPacks([])[0].files.flatMap(({ path, text }) => {
    const check = path === "mod.yaml" ? isManifest : isContent;
    return check(parse(text, { merge: true })) ? [] : [{ path, errors: check.errors }];
  });
  expect(refused).toEqual([]);
});

test.each([
  ["agents: { a: { components: { health: { max: { $add: 5 } }, radio: $remove } } }", true],
  ["patches: { tables: { crate_loot: { optional: true, entries: { a: { weight: 2 } } } } }", true],
  ["agents: { a: { components: { health: { maxx: 5 } } } }", false],
  ["components: { a: { on: { damage: { do: [{ emitt: x }] } } } }", false],
  ["behaviors: {}", false],
])("the schema's verdict on `%s` is %s", (text, verdict) => {
  expect(isContent(parse(text))).toBe(verdict);
});

test.each([
  ["emit", ["event"]],
  ["destroy", ["agent"]],
  ["move_to", ["to"]],
  ["give", []],
])("the reference says which argument of `%s` may stand alone", (action, keys) => {
  const entry = files
    .get("docs/reference/actions.md")
    .split("\n## ")
    .find((part) => part.startsWith(`${action}\n`));
  expect([...entry.matchAll(/^\| `(\w+)`.*It may stand alone/gm)].map(([, key]) => key)).toEqual(keys);
});
