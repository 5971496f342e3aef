// Slips in the text of one file. They need no loader, so there can be many.
import { expect, test } from "vitest";
import { parseYaml } from "../../../src/engine/packs/parse-yaml.ts";
import { ProblemCollector } from "../../../src/engine/packs/problems.ts";
import { rangeFrom, versionFrom } from "../../../src/engine/packs/versions.ts";
import { nodeToJson } from "../../../src/engine/script/yaml-node.ts";

function parsed(text, file = "a.yaml") {
  const problems = new ProblemCollector();
  const [data] = parseYaml(text, { pack: "mod", file }, problems).documents.map(nodeToJson);
  return { data, problems: problems.list().map(({ severity, line, message }) => `${severity} ${line}: ${message}`) };
}

test.each([
  ["a: “ship”", /1: .*curly/],
  ["a: ‘ship’", /1: .*curly/],
  ['a: “ship"', /1: .*curly/],
  ["a: sh\u200bip", /1: .*zero-width/],
  ['a: "ship\u00a0"', /1: .*no-break space/],
  ["a: –5", /1: .*dash or minus/],
  ["a: [red，blue]", /1: .*full-width comma/],
  ["a: [red; blue]", /1: .*commas/],
  ["a: [0,5, 1,5]", /1: .*decimal comma/],
  ["a: [1,05]", /1: .*decimal comma/],
  ["a: 1,5s", /1: .*decimal comma/],
  ["a: red,", /1: .*`,` at the end/],
  ["a:\n  - red\n    - green", /2: .*Indent every `-`/],
  ["a:\n  - red\n    green", /2: .*before each item/],
  ["a: [red\n  green]", /1: .*comma after it/],
  ["a: x\n  b:1", /1: .*Indent a key/],
  ["a: &6Golden Box", /1: .*`&6Golden` for an anchor/],
  ["a: We are #one", /1: .*`#one` for a comment/],
  ["a: Room # 2", /1: .*`# 2` for a comment/],
  ["a: box // the big one", /1: .*starts with `#`/],
])("%j still loads, with a warning", (text, message) => {
  expect(parsed(text).problems).toEqual([expect.stringMatching(new RegExp(`^warning ${message.source}`))]);
});

test.each([
  ["a: ship\u00a0", { a: "ship" }],
  ["a: 5\u200b", { a: 5 }],
  ["a: \ufefftrue", { a: true }],
  ["a\u00a0: 1", { a: 1 }],
  ["\u200ba: 1", { a: 1 }],
])("%j is read without its invisible character, with a warning", (text, data) => {
  expect(parsed(text)).toEqual({ data, problems: [expect.stringMatching(/^warning 1: .*\(U\+/)] });
});

test.each([
  "a: “Run,” she said — it’s 5\u00a0km… «oui\u00a0»",
  "a: “Halt!”",
  'a: "“Wanderer”"',
  "a: 箱：大、小",
  "a: \u3000はい",
  "a: می\u200cخواهم",
  "a: 👩\u200d🚀",
  "a: DECK 3 // CARGO",
  "a: R&D *box* 100% @ home!",
  "a: guard #todo",
  "a: Big box # a comment",
  "a: [0,5]\nb: [1,2,3]\nc: [0.5, 1]",
  "a: &x text\nb: *x",
  "a: A long line\n  that goes on.",
  "a: |\n  - “one”\u00a0\n    - two #2",
  "a: { base:health, b }",
])("%j gives no problem", (text) => {
  expect(parsed(text).problems).toEqual([]);
});

test.each([
  ["a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> other", /2: .*merge conflict/],
  ["<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other", /1: .*merge conflict/],
  ["a: 1\nb:2", /2: .*space after the colon/],
  ["a:1\nb: 2", /1: .*space after the colon/],
  ["a: 1\nb = 2", /2: .*in place of `=`/],
  ["a: 1\nb 2", /2: .*not `key: value`/],
  ["a: 1\nb：2", /2: .*full-width colon/],
  ["a:\n\u3000b: 1", /2: .*full-width space/],
  ['a: "ship”', /1: .*curly/],
  ["a: 1\n  b: 2", /2: .*not indented like/],
  ["a:\n    b: 1\n  c: 2", /3: .*not indented like/],
  ["a:\n    - b\n  - c", /3: .*same amount/],
  ["a:\n  - b\n  -c", /3: .*space after the `-`/],
  ["a:\n  * b\n  * c", /2: .*starts with `- `/],
  ["// Mine\na: 1", /1: .*starts with `#`/],
  ["a: *bold*", /1: .*alias.*quotes/],
  ["a: *", /1: .*alias.*quotes/],
  ["a: *2", /1: .*\$multiply: 2/],
  ["a: & co", /1: .*anchor.*quotes/],
  ["a: !wow", /1: .*tag.*quotes/],
  ["a: %5", /1: .*reserved.*quotes/],
  ["a: @me", /1: .*reserved.*quotes/],
  ["a: >=1.0", /1: .*`>`.*quotes/],
  ["a: - b", /1: .*next line/],
  ["a: Note: this", /1: .*second `: `.*quotes/],
  ["a: [WIP] Box", /1: .*follows a closing.*quotes/],
  ["a: 'It's'", /1: .*apostrophe/],
  ['a: "C:\\dir"', /1: .*escape/],
  ['a: "open\nb: 1\nc: 2', /1: .*never closed/],
  ["a: [b, c\nd: 1", /2: .*`\[` is opened/],
  ["a: { b: 1 c: 2 }", /1: .*comma is missing/],
  ["a: { b: 1,5 }", /1: .*decimal comma/],
  ["a: [b,, c]", /1: .*between these commas/],
  ["a: 1\na: 2", /2: .*given twice\. Delete one/],
  ['{\n"a": "x"\n"b": "y"\n}', /3: .*comma is missing/],
  ['{"a": {} "b": {}}', /1: .*comma is missing/],
  ['{"a": {}}}', /1: .*closes nothing/],
])("%j is one error that names its cause", (text, message) => {
  expect(parsed(text).problems).toEqual([expect.stringMatching(new RegExp(`^error ${message.source}`))]);
});

test("a JSON file may have comments and trailing commas", () => {
  const text = '/* Mine,\n "really" */\n{ "a": [\n"red", // it\'s the main one\n"http://x /* y */", ], } // The end';
  expect(parsed(text, "a.json")).toEqual({ data: { a: ["red", "http://x /* y */"] }, problems: [] });
});

test.each([
  ["v1.2", "1.2.0"],
  ["V 2", "2.0.0"],
  ["1.10", "1.10.0"],
  ["1,2", "1.2.0"],
  ["1.0.0.0", "1.0.0"],
  ["01.02.03", "1.2.3"],
  ["2024-01-05", "2024.1.5"],
  ["1.2-beta", "1.2.0-beta"],
  ["1.0b", "1.0.0-b"],
  ["1.2.3 (RC 1)", "1.2.3-RC.1"],
  ["1.2+build5", "1.2.0"],
  ["soon", undefined],
  ["1.2 — new", undefined],
])("the version %j is %s", (written, meant) => {
  expect(versionFrom(written)).toBe(meant);
});

test.each([
  ["^1.2.0", "^1.2.0"],
  [">=V1.2", ">=1.2"],
  ["1.2+", ">=1.2"],
  ["1.2 or later", ">=1.2"],
  ["≥ 1.2", ">= 1.2"],
  [">=1.0, <2.0", ">=1.0  <2.0"],
  ["[1.0,2.0)", ">=1.0 <2.0"],
  ["^1.0.0.0", "^1.0.0"],
  ["^1.02", "^1.2"],
  [">=2.0 beta", ">=2.0.0-beta"],
  ["any", "*"],
  ["newish", undefined],
])("the range %j is %s", (written, meant) => {
  expect(rangeFrom(written)).toBe(meant);
});
