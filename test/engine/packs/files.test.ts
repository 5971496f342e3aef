import { symlinkSync } from "node:fs";
import { strToU8 } from "fflate";
import { afterAll, expect, test } from "vitest";
import { candidateFiles, PACK_LIMITS, packFiles, packSourceFrom } from "../../../src/engine/packs/files.ts";
import { describeProblems } from "../../../src/engine/packs/problems.ts";
import { readAsset, readPack } from "../../../src/server/packs.ts";
import { Scratch } from "../../cli/scratch.ts";
import { contentOf, load, pack, problemsOf } from "../../support.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

function filesOf(texts: Record<string, string | Uint8Array>) {
  return Object.entries(texts).map(([path, text]) => ({
    path,
    bytes: typeof text === "string" ? strToU8(text) : text,
  }));
}

const saved = (texts: Record<string, string | Uint8Array>) =>
  packSourceFrom("m", filesOf({ "mod.yaml": "id: m", ...texts }));

const AGENTS = "agents:\n  a: { name: Café, about: 1.10 }\n  b: { name: Café, about: 1.10 }\n";
const TESTS = "tests:\n  t:\n    steps: [{ expect: true }]\n    map: |\n      ###\n      #.#\n      ###\n";
const PLAIN = AGENTS + TESTS;
const AS_JSON = {
  agents: { a: { name: "Café", about: 1.1 }, b: { name: "Café", about: 1.1 } },
  tests: { t: { steps: [{ expect: true }], map: "###\n#.#\n###\n" } },
};

test.each(
  Object.entries({
    "a byte-order mark": { "a.yaml": `\ufeff${PLAIN}`, "mod.yaml": "\ufeffid: m" },
    CRLF: { "a.yaml": PLAIN.replaceAll("\n", "\r\n") },
    CR: { "a.yaml": PLAIN.replaceAll("\n", "\r") },
    "accents as two characters": { "a.yaml": PLAIN.normalize("NFD") },
    "no last line end": { "a.yaml": PLAIN.trimEnd() },
    "blank lines at the end": { "a.yaml": `${PLAIN}\n\n` },
    "capitals, accents and spaces": { "Mes créatures/A b.YAML": PLAIN },
    "empty files": { "a.yml": PLAIN, "b.yaml": "", "c.yaml": "# later\n", "d.json": "" },
    "several documents": { "a.yaml": `---\n${AGENTS}---\n---\n${TESTS}...\n`, "mod.yaml": "---\nid: m\n---\n" },
    anchors: { "a.yaml": `agents:\n  a: &a { name: Café, about: 1.10 }\n  b: *a\n${TESTS}` },
    merges: { "a.yaml": `agents:\n  a: &a { name: Café, about: 1.10 }\n  b: { <<: [*a], name: Café }\n${TESTS}` },
    "JSON with tabs and a mark": { "a.json": `\ufeff${JSON.stringify(AS_JSON, null, "\t").replaceAll("1.1", "1.10")}` },
    litter: { "a.yaml": PLAIN, "._a.yaml": new Uint8Array([0, 255]), "__MACOSX/b.yaml": "]", "notes.txt": "]" },
  }),
)("%s: the same content hash", (_, texts) => {
  expect(contentOf(saved(texts)).hash).toBe(contentOf(saved({ "a.yaml": PLAIN })).hash);
});

test("a version is read as it was typed", () => {
  expect(load(saved({ "mod.yaml": "id: m\nversion: 1.10" })).packs[1].version).toBe("1.10.0");
});

test("wrapping folders come off, whatever litter is beside them", () => {
  const files = filesOf({ "x/m/MOD.YAML": "", "x/m/a/e\u0301.ogg": "", "__MACOSX/x/a.yaml": "", "README.md": "" });
  expect(packFiles(files).map(({ path }) => path)).toEqual(["MOD.YAML", "a/\u00e9.ogg"]);
});

test.each([
  ["UTF-16", Buffer.from(`\ufeff${AGENTS}`, "utf16le"), /^1: .*UTF-16/],
  ["big-endian UTF-16", Buffer.from(`\ufeff${AGENTS}`, "utf16le").swap16(), /^1: .*UTF-16/],
  ["Latin-1", Buffer.from(AGENTS, "latin1"), /^2: .*Latin-1/],
])("%s is one problem, and the rest is still checked", (_, bytes, message) => {
  const problems = problemsOf(saved({ "a.yaml": bytes, "b.yaml": "agents: { c: { extends: a, nmae: C } }" }));
  expect(problems).toEqual([expect.stringMatching(message), expect.stringContaining("nmae")]);
});

test.each([
  [{ "mod.yaml.txt": "id: m" }, "Rename `mod.yaml.txt` to `mod.yaml`"],
  [{ "manifest.yaml": "id: m" }, "Rename `manifest.yaml`"],
  [{ "Mod.docx": "" }, "as plain text"],
  [{ "m/mod.yaml": "id: m", "a.yaml": "" }, "There is one in `m/`"],
  [{ "a/mod.yaml": "", "b/mod.yaml": "" }, "2 packs"],
  [{ "a.yaml": "" }, "id: my_mod"],
])("a missing manifest is explained: %j", (texts, words) => {
  expect(problemsOf(packSourceFrom("m", filesOf(texts)))).toEqual([expect.stringContaining(words)]);
});

test("a pack is refused by names and sizes alone", () => {
  const many = (count: number, end: string, size: number) => () =>
    candidateFiles(Array.from({ length: count }, (_, index) => ({ path: index + end, size })));
  expect(many(4, ".yaml", PACK_LIMITS.textFileBytes)).not.toThrow();
  expect(many(1, ".yaml", PACK_LIMITS.textFileBytes + 1)).toThrow("`0.yaml` is too large: 1.1 MB");
  expect(many(5, ".yaml", PACK_LIMITS.textFileBytes)).toThrow("text is too large");
  expect(many(2, ".ogg", PACK_LIMITS.bytes)).toThrow("pack is too large");
  expect(many(PACK_LIMITS.files + 1, ".yaml", 0)).toThrow("5001");
});

test("a link is reported, and never followed", async () => {
  scratch.write({ "m/mod.yaml": "id: m", "m/a.ogg": "own", "out/a.yaml": "]", "out/b.ogg": "secret" });
  for (const name of ["a.yaml", "b.ogg", ""]) symlinkSync(scratch.path("out", name), scratch.path("m", name || "out"));
  const source = readPack(scratch.path("m"));
  expect(problemsOf(source)).toEqual(new Array(3).fill(expect.stringContaining("symbolic link")));
  expect(String(await readAsset(source, "a.ogg"))).toBe("own");
  for (const path of ["b.ogg", "../out/b.ogg"])
    await expect(readAsset({ ...source, assets: [{ path }] }, path)).rejects.toThrow("no file");
});

/** Each level holds nine of the one before. */
function aliases(levels: number, name = "a"): string {
  const level = (index: number) => `&a${index} [${new Array(9).fill(index ? `*a${index - 1}` : "x")}]`;
  return `patches: { agents: { ${name}: { optional: true, x: [${Array.from({ length: levels }, (_, index) => level(index))}] } } }`;
}

test.each([
  ["an alias bomb", aliases(12), "aliases may expand"],
  ["aliases of long text", `a: &a ${"x".repeat(100_000)}\nb: [${"*a,".repeat(100)}]`, "MB of text"],
  ["an alias inside itself", "a: &a [*a]", "nested 100"],
  ["nested lists", `a: ${"[".repeat(10_000)}${"]".repeat(10_000)}`, "nested 100"],
  ["nested blocks", `${"- ".repeat(10_000)}x`, "nested 100"],
  ["nested JSON", `${'{"a":'.repeat(10_000)}1${"}".repeat(10_000)}`, "nested 100"],
  ["too many values", `a: [${"1,".repeat(PACK_LIMITS.values)}]`, "250000 values"],
  ["a huge key", `{ ${"k".repeat(2000)}: 1 }`, "1024 characters"],
  ["a pasted fence", `\`\`\`yaml\n${PLAIN}\`\`\`\n`, "around an example"],
  ["a no-break space after a key", PLAIN.replace("a: ", "a:\u00a0"), "no-break space"],
  ["no-break spaces as indents", "agents:\n\u00a0\u00a0a: {}", "no-break space"],
  ["commas", `a: [${",".repeat(5000)}]`, "too many syntax errors"],
  ["brackets", "]".repeat(5000), "too many syntax errors"],
])("%s: one problem", (_, text, words) => {
  expect(problemsOf(text)).toEqual([expect.stringContaining(words)]);
});

test("aliases are counted across a pack, whatever was parsed before", () => {
  const [a, b, c] = ["a", "b", "c"].map((name) => ({ [`${name}.yaml`]: aliases(5, name) }));
  expect(problemsOf(pack("m", b))).toEqual([]);
  expect(problemsOf(pack("m", { ...a, ...b, ...c }))).toEqual([expect.stringContaining("aliases may expand")]);
  expect(problemsOf(pack("m", b), pack("n", c))).toEqual([]);
});

test("a report carries no control characters", () => {
  const source = pack("m", { "\x1b[2J.yaml": 'agents: { "\\e]0;x\\a\\n\\x9b": {} } # \x1b[31m\u202e' });
  const reports = describeProblems(load(source).problems, [source]);
  expect(reports.map((report) => report.split("\n").length)).toEqual([3]);
  expect(reports.join("").replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});
