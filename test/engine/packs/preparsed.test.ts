import { expect, test } from "vitest";
import { parseYaml } from "../../../src/engine/packs/parse-yaml.ts";
import { preparse, readPreparsed } from "../../../src/engine/packs/preparsed-files.ts";
import { ProblemCollector } from "../../../src/engine/packs/problems.ts";
import { readPacks } from "../../../src/server/packs.ts";

test("a preparsed file gives the nodes that parsing it does, and one with a problem is not stored", () => {
  const sample = readPacks([])[0].files.filter(({ path }) => /^(campaign\/trade|ships\/)/.test(path));
  const stored = preparse([...sample.map(({ text }) => text), "a: [", "a: &unused b"]);
  expect([...stored.keys()]).toEqual(sample.map(({ text }) => text));
  const origin = { pack: "p", file: "p/a.yaml" };
  for (const [text, json] of stored)
    expect(readPreparsed(json, origin).documents).toEqual(parseYaml(text, origin, new ProblemCollector()).documents);
});
