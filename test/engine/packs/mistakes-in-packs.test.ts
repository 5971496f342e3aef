// Slips in a pack's files, manifest and patches.
import { strToU8, zipSync } from "fflate";
import { afterAll, describe, expect, test } from "vitest";
import { droppedUpload, pickedUpload, readMods, zipUpload } from "../../../src/client/screens/mods/mod-upload.ts";
import { metadataOf } from "../../../src/client/storage/mods/mod-metadata.ts";
import { PACK_LIMITS, packSourceFrom } from "../../../src/engine/packs/files.ts";
import { listZip } from "../../../src/engine/packs/unzip.ts";
import { openPack } from "../../../src/server/packs.ts";
import { gameLoader } from "../../../src/session/loader.ts";
import { Scratch } from "../../cli/scratch.ts";
import { pack } from "../../support.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

/** A small stand-in for the base game, which keeps each load quick. */
const base = pack(
  "base",
  `components:
  kit: { settings: { tags: [red, blue], motto: hello, size: { default: 1, was: [bulk] } } }
events:
  rung: { was: [tolled] }
agents:
  guard: { was: [sentry], components: { health: { max: 50 }, kit: {} } }`,
  "version: 1.10",
);
const loader = gameLoader();
const load = (...mods) => loader.load([base, ...mods.map((mod) => (typeof mod === "string" ? pack("m", mod) : mod))]);
const told = (...mods) => load(...mods).problems.map(({ severity, message }) => `${severity}: ${message}`);
const guardOf = (...mods) => load(...mods).inspector.explain("agents", "base:guard").value;
const patch = (components) => `patches:\n  agents:\n    guard:\n      components:\n        ${components}\n`;
const WEAK = patch("health: { max: 5 }");

describe("files", () => {
  const saved = (texts) =>
    packSourceFrom(
      "m",
      Object.entries({ "mod.yaml": "id: m", ...texts }).map(([path, text]) => ({ path, bytes: strToU8(text) })),
    );

  test.each([
    ["a.yaml.txt", "Rename it to `a.yaml`"],
    ["sub/A.YML.TXT", "Rename it to `A.yml`"],
    ["a.yaml.rtf", "plain text named `a.yaml`"],
    ["a.docx", "plain text named `a.yaml`"],
    ["a.jsonc", "`a.json`"],
    ["a.json5", "`a.json`"],
    ["a.ymal", "`a.yaml`"],
    ["a,yaml", "`a.yaml`"],
    ["a.yaml ", "`a.yaml`"],
    ["a.yaml (1)", "`a.yaml`"],
    ["a.yaml.download", "`a.yaml`"],
    ["a.md", "`a.yaml`"],
    ["exchange.txt", "`exchange.yaml`"],
    ["guards", "`guards.yaml`"],
    ["locales/es.ftl.txt", "`es.ftl`"],
  ])("%j is not loaded, and a warning says so", (path, words) => {
    expect(told(saved({ [path]: `# Mine.\n${WEAK}` }))).toEqual([expect.stringMatching(`^warning: .*${words}`)]);
  });

  test("tools' files, documents and files that were set aside pass in silence", () => {
    const source = saved({
      "package.json": '{ "name": "m", "tests": {} }',
      "package-lock.json": " ".repeat(2_000_000),
      "tsconfig.build.json": '{ // Strict.\n "compilerOptions": {} }',
      "docker-compose.yml": "services: { a: !reset null }",
      "node_modules/a/b.yaml": "]",
      "README.txt": WEAK,
      "Manual.docx": "",
      "ideas.txt": "secret: hunter2",
      "a.yaml.bak": WEAK,
      "a.yaml~": WEAK,
      "b.yaml.disabled": WEAK,
      "compose.yaml": `$schema: x\n${WEAK}`,
    });
    expect(told(source)).toEqual([]);
    expect(guardOf(source).components.health.max).toBe(5);
    expect(JSON.stringify(source)).not.toContain("hunter2");
  });

  test.each([
    "a - Copy.yaml",
    "a (1).yaml",
    "a (Ann's conflicted copy 2024-01-05).yaml",
    "a.old.yaml",
    "backup/a.yaml",
  ])("%j gives way to the file that it is a copy of", (path) => {
    const source = saved({ "a.yaml": WEAK, [path]: patch("health: { max: 9 }") });
    expect(told(source)).toEqual([expect.stringMatching(/^warning: .*copy of `a.yaml`/)]);
    expect(guardOf(source).components.health.max).toBe(5);
  });

  test("a file that is only named like a copy is loaded", () => {
    const source = saved({ "a.yaml": WEAK, "a (2).yaml": patch("kit: { size: 2 }") });
    expect(told(source)).toEqual([]);
    expect(guardOf(source).components).toEqual({ health: { max: 5 }, kit: { size: 2 } });
  });

  test.each([
    [{ "data.json": '{ "a": [1] }' }, /^warning: .*no section/],
    [{ "mod (1).yaml": "id: m" }, /^warning: .*looks like a manifest/],
    [{ "other/mod.yaml": "id: other" }, /^error: .*another pack/],
    [{ "a.yaml": "{\\rtf1 agents:}" }, /^error: .*plain text/],
    [{ "a.yaml": "box: { extends: guard }" }, /^error: .*goes under its section/],
    [{ "mod.yaml": `id: m\n${WEAK}` }, /^error: .*file of its own/],
  ])("%j is explained", (texts, message) => {
    expect(told(saved(texts))).toEqual([expect.stringMatching(message)]);
  });

  /** What a browser hands over for a dropped folder. */
  function entryOf(name, files) {
    if (files[""]) return { name, file: (give) => give(new File([files[""]], name)) };
    const below = (child) =>
      Object.entries(files).flatMap(([path, bytes]) =>
        path.split("/")[0] === child ? [[path.slice(child.length + 1), bytes]] : [],
      );
    const children = [...new Set(Object.keys(files).map((path) => path.split("/")[0]))];
    const entries = children.map((child) => entryOf(child, Object.fromEntries(below(child))));
    return { name, isDirectory: true, createReader: () => ({ readEntries: (give) => give(entries.splice(0)) }) };
  }

  test("a folder, a zip and whatever is handed to the browser give the same pack", async () => {
    const texts = { "package.json": "{}", "m/mod.yml": "id: m", "m/a.YAML": WEAK, "m/b.yaml.txt": WEAK, "m/c": WEAK };
    const files = Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)]));
    const zip = zipSync(files);
    scratch.write({
      "m.zip": zip,
      ...Object.fromEntries(Object.entries(texts).map(([at, text]) => [`x/${at}`, text])),
    });
    const picked = Object.entries(files).map(([path, bytes]) =>
      Object.assign(new File([bytes], "any"), { webkitRelativePath: `x/${path}` }),
    );
    const offers = [zipUpload(new File([zip], "m.zip")), pickedUpload(picked), droppedUpload(entryOf("x", files))];
    const added = (await Promise.all(offers.map(readMods))).map(([mod]) => packSourceFrom("m", mod.files));
    for (const source of [await openPack(scratch.path("x")), await openPack(scratch.path("m.zip")), ...added]) {
      expect(told(source)).toEqual([expect.stringContaining("`b.yaml.txt`"), expect.stringContaining("`c`")]);
      expect(guardOf(source).components.health.max).toBe(5);
    }
  });

  test("the browser names a manifest that has the wrong ending", async () => {
    const offer = droppedUpload(entryOf("m", { "mod.yaml.txt": strToU8("id: m") }));
    await expect(readMods(offer)).rejects.toThrow("Rename `mod.yaml.txt` to `mod.yaml`");
  });
});

describe("manifests", () => {
  test.each([
    "author: A team\nlicense: MIT\nhomepage: https://example.com",
    "authors: [Ann, Bo]\nlicence: MIT\n$schema: x",
    "depends:\nafter:\nversion:",
    "depends: base\nafter: absent",
    'depends: [base, "base >=1.2"]',
    "depends: { base: }",
    "depends: { base: 1.10 }",
    "dependencies: { base: v1.2+ }",
  ])("%j loads", (manifest) => {
    expect(told(pack("m", "", manifest))).toEqual([]);
  });

  test("the mod manager reads a loose manifest as the loader does", () => {
    const label = metadataOf(pack("m", "", "description: Weak guards.\ndepends: [a]\nafter: b"));
    expect(label).toMatchObject({ about: "Weak guards.", depends: new Map([["a", "*"]]), after: ["b"] });
  });

  test.each([
    [pack("My-Mod 2", ""), "Did you mean `my_mod_2`?"],
    [pack("m", "", "depends: { base: 1.2 }"), 'write `">=1.2"`'],
    [pack("m", "", "after: [bsae]"), "Did you mean `base`?"],
    [pack("m", "", "after: [m]"), "names itself"],
  ])("a slip is explained: %#", (source, words) => {
    expect(told(source)).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    ["after: [b]", "after: [a]", ["a", "b"]],
    ["after: [b]", "depends: [a]", ["a", "b"]],
    ["depends: [b]", "after: [a]", ["b", "a"]],
    ["depends: [b]", "depends: [a]", ["a", "b"]],
  ])("a circle of %j and %j loads with one warning, and each sees the other", (first, second, order) => {
    const mod = (id, other, manifest) =>
      pack(id, `agents: { of_${id}: {} }\npatches: { agents: { of_${other}: { name: Patched } } }`, manifest);
    const mods = [mod("a", "b", first), mod("b", "a", second)];
    expect(told(...mods)).toEqual([expect.stringMatching(/^warning: .*circle/)]);
    expect(load(...mods).packs.map(({ id }) => id)).toEqual(["base", ...order]);
  });
});

describe("patches", () => {
  const armoury = pack("armoury", "agents: { shell: {} }");
  const optional = (name, manifest) => pack("m", `patches: { agents: { "${name}": { optional: true } } }`, manifest);

  test.each([
    ["shell", "", "name `armoury` under `after`"],
    ["armoury:shel", "after: [armoury]", "Did you mean `shell`?"],
    ["armoury:nothing", "after: [armoury]", "although `armoury` is loaded"],
    ["armory:shell", "after: [armoury]", "Did you mean `armoury:shell`?"],
    ["gaurd", "", "Did you mean `guard`?"],
    ["kit", "", "one in `components`"],
    ["sentry", "after: [absent]", "renamed `sentry` to `guard`"],
  ])("an optional patch to %j is not skipped in silence", (name, manifest, words) => {
    expect(told(optional(name, manifest), armoury)).toEqual([expect.stringContaining(words)]);
  });

  test.each(["absent:shell", "guards"])("an optional patch to %j may be for an absent pack", (name) => {
    expect(told(optional(name, "after: [absent]"), armoury)).toEqual([]);
  });

  test.each([
    ["kit: { tags: { $without: [rde] } }", /^warning: .*no `rde`.*`red`/],
    ["kit: { tags: [$append, a] }", /^warning: .*inside a list/],
    ["kit: { tags: { $prepend: [a] } }", /^error: .*write `\$append`/],
    ["kit: { motto: $remvoe }", /^warning: .*Did you mean `\$remove`/],
    ["kit: null", /^warning: .*`kit: \$remove`/],
    ["health:", /^warning: .*`health: \$remove`/],
    ["health: false", /^error: [^?]*`health: \$remove`/],
    ["health: { enabled: false }", /^error: .*`health: \$remove`/],
    ["health: { max: null }", /^error: .*`max: \$remove`/],
    ["health: { max: +5 }", /^warning: .*\$add: 5/],
    ["health: { max: 1,5 }", /^error: .*decimal comma/],
    ["health: { max: 50% }", /^error: .*fraction/],
    ['health: { max: "5" }', /^error: .*leave out the quotes/],
    ["health: {max:5}", /^error: .*space after the colon/],
    ["health: { “max”: 5 }", /^error: .*curly/],
    ["health: { mаx: 5 }", /^error: .*Cyrillic/],
    ["{}", /^warning: .*\$replace/],
  ])("%j is explained", (components, message) => {
    expect(told(patch(components))).toEqual([expect.stringMatching(message)]);
  });

  test("`$without` may match nothing in a mixin, or after a stranger has taken the same item out", () => {
    const lessRed = patch("kit: { tags: { $without: [red] } }");
    expect(told(pack("a", lessRed), pack("b", lessRed))).toEqual([]);
    const mixin = `agents:
  green: { components: { kit: { tags: [green] } } }
  faded: { components: { kit: { tags: { $without: [green] } } } }
  both: { extends: [green, faded] }`;
    expect(told(mixin)).toEqual([]);
  });

  const handler = (body) => `components: { a: { on: { rung: { ${body} } } } }`;

  test.each([
    ["agents: { a: { extneds: guard } }", "Did you mean `extends`?"],
    ["agents: { a: { parent: guard } }", "Did you mean `extends`?"],
    ["agents: { a: { health: {} } }", "goes under `components`"],
    ["patches: { agents: { guard: { optinal: true } } }", "Did you mean `optional`?"],
    ["patches: { agents: { guard: $remove } }", "cannot be removed"],
    ["patches: { agents: { guard: null } }", "cannot be removed"],
    [handler('when: "self.kit.motto == “hi”", do: []'), "curly"],
    [handler('when: "self.kit.size – 1 > 0", do: []'), "dash"],
    ["patches: { agents: { sentry: { name: A } } }", "renamed `sentry` to `guard`"],
    ["agents: { a: { extends: base:sentry } }", "renamed `sentry` to `guard`"],
    ["tables: { a: { entries: { sentry: {} } } }", "renamed `sentry` to `guard`"],
    [handler("do: [{ spawn: { agent: sentry } }]"), "renamed `sentry` to `guard`"],
    [handler("when: \"is(self, 'sentry')\", do: []"), "renamed `sentry` to `guard`"],
    ["components: { a: { on: { tolled: { do: [] } } } }", "renamed `tolled` to `rung`"],
    [patch("kit: { bulk: 2 }"), "renamed `bulk` to `size`"],
    [handler("when: self.kit.bulk > 1, do: []"), "renamed `bulk` to `size`"],
    ["patches: { components: { kit: { settings: { moto: hi } } } }", "Did you mean `motto`?"],
    ["patches: { components: { kit: { settings: { bulk: 3 } } } }", "renamed `bulk` to `size`"],
  ])("%j is explained", (text, words) => {
    expect(told(text)).toEqual([expect.stringContaining(words)]);
  });
});

describe("a limit accepts its own number, and refuses one more", () => {
  const chain = (count, link) => Array.from({ length: count }, (_, index) => link(index)).join("\n");
  const ancestors = (count, name) =>
    `agents:\n  ${name(0)}: {}\n${chain(count, (index) => `  ${name(index + 1)}: { extends: ${name(index)} }`)}`;
  const tables = (count, name) =>
    `tables:\n  ${name(0)}: { entries: { guard: {} } }\n${chain(count - 1, (index) => `  ${name(index + 1)}: { entries: { x: { table: ${name(index)} } } }`)}`;
  const [rising, falling] = [(index) => `a${100 + index}`, (index) => `a${900 - index}`];

  test.each([
    ["ancestors, parents first", 64, (count) => ancestors(count, rising)],
    ["ancestors, heirs first", 64, (count) => ancestors(count, falling)],
    ["definitions in a chain, used first", 40, (count) => tables(count, rising)],
    ["definitions in a chain, users first", 40, (count) => tables(count, falling)],
    ["nesting in brackets", 100, (count) => `{ $comment: ${"[".repeat(count - 1)}1${"]".repeat(count - 1)} }`],
    ["nesting in blocks", 100, (count) => `$comment:\n ${"- ".repeat(count - 1)}1`],
    ["characters in a key", 1024, (count) => `$comment:\n  ${"k".repeat(count)}: 1`],
  ])("%s: %i", (_, limit, text) => {
    expect(told(text(limit))).toEqual([]);
    expect(told(text(limit + 1))).toContainEqual(expect.stringContaining(String(limit)));
  });

  test("files of any kind, whatever folders they are in", async () => {
    const zipOf = (count) =>
      zipSync(
        { a: Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.psd`, new Uint8Array()])) },
        { level: 0 },
      );
    await expect(listZip(zipOf(PACK_LIMITS.entries))).resolves.toEqual([]);
    await expect(listZip(zipOf(PACK_LIMITS.entries + 1))).rejects.toThrow("20000 files at most");
  });
});
