import { expect, test } from "vitest";
import { loadSkippingBrokenMods } from "../../../src/engine/packs/partial-load.ts";
import { readPacks } from "../../../src/server/packs.ts";
import { gameLoader } from "../../../src/session/loader.ts";
import { load, pack } from "../../support.ts";

const { inspector } = load(
  pack(
    "one",
    "agents:\n  box: { name: Box, components: { health: { max: 10 }, hearing: } }\n  big: { extends: box, name: Big }",
  ),
  pack(
    "two",
    "\npatches: { agents: { box: { components: { health: { max: { $add: 5 } } } } } }",
    "depends: { one: '*' }",
  ),
);

test("an explanation has the resolved value, and every line that made each part of it", () => {
  const { value, origins } = inspector.explain("agents", "one:big");
  const lines = Object.entries(origins).map(([path, places]) => [
    path,
    places.map(({ file, line }) => `${file}:${line}`),
  ]);
  expect(value).toEqual({ name: "Big", components: { health: { max: 15 }, hearing: {} } });
  expect(Object.fromEntries(lines)).toEqual({
    name: ["one/a.yaml:3"],
    "components.health.max": ["one/a.yaml:2", "two/a.yaml:2"],
    "components.hearing": ["one/a.yaml:2"],
  });
});

test("a pack's contribution lists what it defines and what it patches", () => {
  expect(inspector.contributionOf("one")).toEqual({
    defines: new Map([["agents", ["one:big", "one:box"]]]),
    patches: new Map(),
  });
  expect(inspector.contributionOf("two")).toEqual({ defines: new Map(), patches: new Map([["agents", ["one:box"]]]) });
});

test("actions typed after loading are checked like any other, and leave no problem behind", () => {
  expect(inspector.compileActionText("spawn: bxo", "two")).toMatchObject({
    program: undefined,
    problems: [{ message: /Did you mean `box`/ }],
  });
  expect(inspector.compileActionText("spawn: box", "two")).toMatchObject({ program: { slots: 0 }, problems: [] });
});

test("broken mods are left out with those that need them, and the rest load", () => {
  const mods = [
    pack("needy", "", "depends: { typo: '*' }"),
    pack("typo", "agents: { a: { extends: gaurd } }"),
    pack("fine", ""),
    pack("spoiler", "patches: { components: { duty: { settings: { aim: fast } } } }"),
    { root: "twin", files: [{ path: "mod.yaml", text: "id: fine" }] },
  ];
  const { loaded, leftOut } = loadSkippingBrokenMods(gameLoader(), [...readPacks([]), ...mods]);
  expect([loaded.content !== undefined, loaded.packs.map(({ id }) => id)]).toEqual([true, ["base", "fine"]]);
  expect([...leftOut].map(([{ root }, [{ message }]]) => [root, message])).toEqual([
    ["needy", expect.stringContaining("needs `typo`")],
    ["typo", expect.stringContaining("gaurd")],
    ["spoiler", expect.stringContaining("duration")],
    ["twin", expect.stringContaining("Two packs")],
  ]);
});

test.each([
  [
    "patches: { agents: { guard: { components: { health: { max: oops } } } } }",
    "patches: { agents: { guard: { components: { health: { max: { $add: 5 } } } } } }",
  ],
  [
    "patches: { components: { watch: { state: { lead: $remove } } } }",
    "components: { spy: { on: { think: { when: self.watch.lead == self.watch.lead, do: [{ log: hi }] } } } }",
  ],
])("a sound mod stays, before or after a broken one that trips it: %s", (brokenText, soundText) => {
  const [broken, sound] = [pack("broken", brokenText), pack("sound", soundText)];
  const [loader, [base]] = [gameLoader(), readPacks([])];
  for (const mods of [
    [broken, sound],
    [sound, broken],
  ]) {
    const { loaded, leftOut } = loadSkippingBrokenMods(loader, [base, ...mods]);
    expect([loaded.content !== undefined, loaded.sources, [...leftOut.keys()]]).toEqual([
      true,
      [base, sound],
      [broken],
    ]);
  }
});

test("a mod that breaks one that it needs is told what it broke", () => {
  const sound = pack(
    "sound",
    "agents: { a: { components: { look: { parts: { p: { size: [1, 1, 1] } } } } }, b: { extends: a, components: { look: { parts: { p: { glow: true } } } } } }",
  );
  const broken = pack(
    "broken",
    "patches: { agents: { a: { components: { look: $remove } } } }",
    'depends: { sound: "*" }',
  );
  const { leftOut } = loadSkippingBrokenMods(gameLoader(), [...readPacks([]), sound, broken]);
  expect([...leftOut].map(([{ root }, [{ message }]]) => [root, message])).toEqual([["broken", "This needs `size`."]]);
});
