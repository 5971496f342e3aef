import { expect, test } from "vitest";
import { agents, components } from "../../../src/engine/runtime/content.ts";
import { health } from "../../../src/features/health/index.ts";
import { tables } from "../../../src/features/tables/table.ts";
import { contentOf, failuresOf, load, pack, problemsOf } from "../../support.ts";

const settingsOf = (content, agent, component) =>
  content.get(agents, agent).components.get(content.get(components, component))?.settings;
const maxOf = (content, agent) => settingsOf(content, agent, health.id).max;
const patchGuard = (value) => `patches: { agents: { guard: { components: { health: { max: ${value} } } } } }`;

test("each ancestor applies once, parents first and left to right", () => {
  const content = contentOf(`
agents:
  root: { components: { health: { max: 10 } } }
  plus: { extends: root, components: { health: { max: { $add: 5 } } } }
  twice: { extends: root, components: { health: { max: { $multiply: 2 } } } }
  a: { extends: [plus, twice] }
  b: { extends: [twice, plus] }`);
  expect([maxOf(content, "mod:a"), maxOf(content, "mod:b")]).toEqual([30, 25]);
});

test("an operator works on the field's default, a duration and a list", () => {
  const content = contentOf(`
components: { kit: { settings: { wait: 2s, tags: [a, b], spare: [x] } } }
agents:
  a: { components: { health: { max: { $add: 1 } }, kit: { wait: { $add: 500ms }, tags: { $append: [c] } } } }
  b: { extends: a, components: { kit: { wait: { $multiply: 2 }, tags: { $without: [a] } } } }
  c: { extends: b, components: { kit: { $replace: { spare: [] } } } }`);
  expect(maxOf(content, "mod:a")).toBe(101);
  expect(settingsOf(content, "mod:b", "mod:kit")).toEqual({ wait: 5, tags: ["b", "c"], spare: ["x"] });
  expect(settingsOf(content, "mod:c", "mod:kit")).toEqual({ wait: 2, tags: ["a", "b"], spare: [] });
});

test("one item of a list can be swapped for another", () => {
  const content = contentOf(
    "agents: { a: { components: { outfitter: { kit: { $append: [rifle], $without: [pistol] } } } } }",
  );
  expect(settingsOf(content, "mod:a", "base:outfitter").kit).toEqual([
    "base:medkit",
    "base:grenade",
    "base:walkie_talkie",
    "base:torch",
    "base:rifle",
  ]);
});

test("an empty value keeps what a parent gave", () => {
  expect(maxOf(contentOf("agents:\n  a:\n    extends: guard\n    components:\n      health:"), "mod:a")).toBe(70);
});

test("a patch to a parent reaches children that do not overrule it", () => {
  const content = contentOf(patchGuard("{ $add: 20 }"));
  expect(["guard", "ironclad", "trooper"].map((name) => maxOf(content, `base:${name}`))).toEqual([90, 90, 90]);
  expect(maxOf(contentOf(patchGuard(5)), "base:trooper")).toBe(90);
});

test("packs load dependencies first, and otherwise in the order given", () => {
  const { packs } = load(pack("c", "", "depends: { b: '*' }"), pack("a", "", "after: [absent]"), pack("b", ""));
  expect(packs.map(({ id }) => id)).toEqual(["base", "b", "c", "a"]);
});

test("a stranger's overwrite wins with a warning that names both lines, unless it comes `after`", () => {
  const first = pack("first", patchGuard("{ $add: 1 }"));
  const { content, problems } = load(first, pack("second", `\n${patchGuard(7)}`));
  expect(maxOf(content, "base:guard")).toBe(7);
  expect(problems).toMatchObject([
    { severity: "warning", file: "second/a.yaml", line: 2, related: [{ file: "first/a.yaml", line: 1 }] },
  ]);
  expect(problemsOf(first, pack("second", patchGuard(7), "after: [first]"))).toEqual([]);
  expect(problemsOf(first, pack("second", patchGuard("{ $multiply: 2 }")))).toEqual([]);
});

test("two patches to one value within a pack are an error", () => {
  const { problems } = load(pack("mod", { "a.yaml": patchGuard("{ $add: 1 }"), "b.yaml": patchGuard("{ $add: 2 }") }));
  expect(problems).toMatchObject([
    { severity: "error", message: expect.stringContaining("patches `components.health.max` of `base:guard` twice") },
  ]);
});

test("two strangers' entries of one name stay apart in a table", () => {
  const mod = (id) =>
    pack(id, "agents: { flare: {} }\npatches: { tables: { vault_loot: { entries: { flare: {} } } } }");
  const { entries } = contentOf(mod("one"), mod("two")).get(tables, "base:vault_loot");
  expect(entries.map(({ gives }) => gives)).toEqual(["base:gold_bar", "base:void_pearl", "one:flare", "two:flare"]);
});

test("a script in a patch looks names up from the patch's own pack", () => {
  const mod = `
components: { bruised: {} }
patches: { components: { bleeds: { on: { damaged: { do: { $append: [{ attach: bruised }] } } } } } }
tests:
  it:
    agents: { c: crew }
    steps: [{ emit: { event: damage, to: c, with: { amount: 1 } } }, { expect: "has(c, 'bruised')" }]`;
  expect(failuresOf(mod)).toEqual({});
});

test("a bare name is the pack's own first, and is an error if two dependencies have it", () => {
  const [one, two] = ["one", "two"].map((id) => pack(id, "agents: { box: {} }"));
  const user = (text) => pack("user", text, "depends: { one: '*', two: '*' }");
  expect(problemsOf(one, two, user("agents: { a: { extends: box } }"))).toEqual([
    "1: `box` is ambiguous. Write `one:box` or `two:box`.",
  ]);
  const { content, problems } = load(one, two, user("agents: { box: {}, a: { extends: box } }"));
  expect([...content.get(agents, "user:a").lineage]).toEqual(["user:box", "user:a"]);
  expect(problems).toMatchObject([{ severity: "warning", message: expect.stringContaining("`patches`") }]);
});

test("a pack cannot name what it does not depend on", () => {
  expect(problemsOf(pack("one", "agents: { box: {} }"), "agents: { a: { extends: 'one:box' } }")).toEqual([
    expect.stringContaining("name its pack under `depends` or `after`"),
  ]);
});

const hashOf = (files) => load(pack("mod", files)).contentHash;

test("the content hash ignores comments, file names, line ends and the order of keys", () => {
  const tidy =
    "agents:\n  a:\n    name: A\n    about: |\n      Two\n      lines\n    components: { health: {} }\n  b: {}\n";
  const split = {
    "x/B.YML": "agents: { b: } # b",
    "y.json": '{"agents":{"a":{"components":{"health":null},"about":"Two\\nlines\\n","name":"A"}}}',
  };
  expect(hashOf(tidy.replaceAll("\n", "\r\n"))).toBe(hashOf(tidy));
  expect(hashOf(tidy.replaceAll("\n", "  \n"))).toBe(hashOf(tidy));
  expect(hashOf(split)).toBe(hashOf(tidy));
  expect(hashOf(tidy.replace("name: A", "name: B"))).not.toBe(hashOf(tidy));
});

test("the content hash covers the order of keys where that matters", () => {
  const setting = (pairs) =>
    `components: { a: { state: { x: 0, y: 0 }, on: { spawned: { do: [{ set: { ${pairs} } }] } } } }`;
  expect(hashOf(setting("this.x: 1, this.y: 2"))).not.toBe(hashOf(setting("this.y: 2, this.x: 1")));
});

test("anchors, merge keys and several documents mean what they would if written out", () => {
  const short = "agents:\n  a: &a { name: A, about: Box }\n  b: { <<: *a, name: B }\n---\nagents: { c: {} }";
  expect(hashOf(short)).toBe(hashOf("agents: { a: { name: A, about: Box }, b: { name: B, about: Box }, c: {} }"));
});

test("strangers may remove the same thing, but one who brings it back is warned", () => {
  const radio = (id, value) => pack(id, `patches: { agents: { guard: { components: { radio: ${value} } } } }`);
  expect(problemsOf(radio("one", "$remove"), radio("two", "$remove"))).toEqual([]);
  expect(problemsOf(radio("one", "$remove"), radio("two", "{ delay: 1s }"))).toEqual([
    expect.stringContaining("This overwrites `components.radio` of `base:guard`, which was patched by `one`"),
  ]);
});

test("where the base game and another dependency both have a name, the other dependency's wins", () => {
  const user = pack("user", "agents: { a: { extends: crate } }", "depends: { one: '*' }");
  const { content } = load(pack("one", "agents: { crate: {} }"), user);
  expect([...content.get(agents, "user:a").lineage]).toEqual(["one:crate", "user:a"]);
});
