// Where the `yaml` library does something else than one would assume.
import { expect, test } from "vitest";
import { parseYaml } from "../../../src/engine/packs/parse-yaml.ts";
import { ProblemCollector } from "../../../src/engine/packs/problems.ts";
import { nodeToJson } from "../../../src/engine/script/yaml-node.ts";

function parsed(text) {
  const problems = new ProblemCollector();
  const { documents } = parseYaml(text, { pack: "mod", file: "a.yaml" }, problems);
  return {
    data: documents.map(nodeToJson),
    problems: problems.list().map(({ line, message }) => `${line}: ${message}`),
  };
}

test("a file that holds no document still has its errors told", () => {
  expect(parsed("# Mine.\n%agents: { a: {} }\n").problems).toEqual([
    expect.stringMatching(/^2: .*`%` for a directive/),
  ]);
  expect(parsed("# Nothing yet.\n").problems).toEqual([]);
});

test("files that were joined with their byte-order marks read as clean ones do", () => {
  expect(parsed("\ufeffa: 1\r\n\ufeffb: 2\r\n")).toEqual({ data: [{ a: 1, b: 2 }], problems: [] });
});

test("a key may have an anchor", () => {
  expect(parsed("&k a: 1\nb: *k")).toEqual({ data: [{ a: 1, b: "a" }], problems: [] });
});

test("a `%YAML 1.1` line brings back none of that version's surprises", () => {
  expect(parsed("%YAML 1.1\n---\n[no, 010, 1:30]").data).toEqual([["no", 10, "1:30"]]);
});
