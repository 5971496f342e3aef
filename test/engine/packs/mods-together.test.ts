import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { contentSchema } from "../../../src/engine/packs/editor-schema.ts";
import { loadSkippingBrokenMods } from "../../../src/engine/packs/partial-load.ts";
import { readPacks } from "../../../src/server/packs.ts";
import { gameLoader } from "../../../src/session/loader.ts";
import { contentOf, failuresOf, load, pack, problemsOf } from "../../support.ts";

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const orderOf = (...mods) => load(...mods).packs.map(({ id }) => id);

describe("patch_all", () => {
  const rebalance = (factor) =>
    pack(
      "rebalance",
      `components: { sturdy: { settings: { level: 3 } }, marked: {}, frail: {} }
agents:
  block: { components: { sturdy: {}, frail: {} } }
  spared: { extends: block }
patch_all:
  b_add: { having: [sturdy, marked], patch: { components: { sturdy: { level: { $add: 1 } } } } }
  a_scale:
    having: sturdy
    except: [spared, "absent:thing"]
    patch: { components: { sturdy: { level: { $multiply: ${factor} } }, marked: {}, frail: $remove } }
  health: { is: crew, patch: { components: { health: { max: 7 } } } }`,
    );
  const later = (factor) =>
    pack(
      "later",
      `agents:
  child: { extends: block }
  grandchild: { extends: child, components: { frail: $remove } }
  unspared: { extends: spared }
tests:
  once:
    agents: { a: grandchild, b: spared, c: unspared, d: { extends: child, components: { sturdy: { level: 10 } } }, e: crew }
    steps:
      - expect: a.sturdy.level == 3 * ${factor} + 1 and c.sturdy.level == a.sturdy.level and not has(c, 'frail')
      - expect: b.sturdy.level == 3 and d.sturdy.level == 10 * ${factor} + 1 and e.health.max == 7`,
      "depends: [rebalance]",
    );

  test("applies once to each match, in order of name, and again after a reload", () => {
    expect(failuresOf(rebalance(2), later(2))).toEqual({});
    expect(Object.keys(failuresOf(rebalance(5), later(2)))).toEqual(["once"]);
    const { origins } = load(rebalance(2), later(2)).inspector.explain("agents", "later:child");
    expect(origins["components.sturdy.level"].map(({ line }) => line)).toEqual([10, 6]);
  });

  test("a mistake is reported once, at the patch", () => {
    const wrong = `patch_all:
  a: { having: health, patch: { components: { health: { max: { $multiply: -1 } } } } }
  b: { having: gun, patch: { components: { gun: { damge: 1 } } } }
  c: { having: gnu, patch: {} }
  d: { except: [shotgn], patch: {} }
  e: { patch: { extends: crew } }
  f: { is: [], patch: { components: { helth: {} } } }`;
    expect(problemsOf(wrong)).toEqual(
      matching(
        /^2: .*out of range.*applied to `base:\w+` and \d+ more\.$/,
        /^3: .*`damge`.*Did you mean `damage`\?$/,
        /^4: .*Did you mean `gun`/,
        /^5: .*Did you mean `shotgun`/,
        /^6: `extends` cannot stand/,
        /^7: .*Did you mean `health`/,
      ),
    );
  });
});

describe("a pack's own sections", () => {
  const crafting = (fields = "") =>
    pack("crafting", {
      "a.yaml": `sections:
  recipes:
    fields: { name: phrase, makes: { ref: agents }, takes: 2s, after: { ref: recipes }, ${fields} }
functions:
  total: { gives: "sum(definitions('recipes'), it.takes)" }`,
      "b.json": '{ "recipes": { "kit": { "name": "Kit", "makes": "medkit" } } }',
    });
  const extension = pack(
    "extension",
    `if_present: [crafting]
recipes:
  big_kit: { extends: kit, takes: { $multiply: 3 }, after: kit, was: [large_kit] }
patches:
  sections: { recipes: { fields: { heat: 4 } } }
  recipes: { kit: { takes: { $add: 1s } } }
patch_all: { hotter: { section: recipes, patch: { heat: { $add: 1 } } } }
tests:
  t:
    agents: { c: crew }
    steps:
      - let: { last: "definitions('recipes')[1]" }
      - expect: total() == 12 and last == 'big_kit' and last.after.makes == 'medkit' and last.heat == 5
      - expect: contains(definitions('agents'), 'guard')`,
  );

  test("another pack adds definitions and fields to one, if it is present", () => {
    expect(failuresOf(extension, crafting())).toEqual({});
    expect(load(extension, crafting()).content.renames.get("crafting:recipes").get("extension:large_kit")).toBe(
      "extension:big_kit",
    );
    expect(problemsOf(extension, crafting("takes2: 1, makes2: { ref: nowhere }"))).toEqual(
      matching(/no section `nowhere`/),
    );
    expect(problemsOf(extension)).toEqual([]);
  });

  test("two strangers may declare the same name, and a built-in name gives way", () => {
    const cooking = pack("cooking", "sections: { recipes: { fields: { salt: 1 } } }\nrecipes: { soup: { salt: 2 } }");
    const both = (text) => pack("both", text, "depends: [crafting, cooking]");
    const { content } = load(crafting(), cooking, both('"cooking:recipes": { stew: {} }'));
    expect([...content.all({ name: "cooking:recipes" })]).toEqual([
      ["both:stew", { salt: 1 }],
      ["cooking:soup", { salt: 2 }],
    ]);
    expect(problemsOf(crafting(), cooking, both("recipes: { stew: {} }"))).toEqual(
      matching(/ambiguous.*`cooking:recipes`/),
    );
    const hiding =
      'sections: { music: { fields: { bars: 1 } } }\nmusic: { a: { bars: 2 } }\n"base:hud": { b: { slot: top } }';
    expect(problemsOf(hiding)).toEqual(matching(/^1: This hides the built-in section `music`/));
  });

  test("a map merges over its field's default, unless it replaces it", () => {
    const mod = `sections: { kits: { fields: { costs: { type: { map: number }, default: { ore: 1, gas: 2 } } } } }
kits:
  a: { costs: { ore: { $add: 2 }, gas: $remove, tin: { $add: 4 } } }
  b: { costs: { $replace: { tin: 1 } } }`;
    const kits = [...contentOf(mod).all({ name: "mod:kits" }).values()];
    expect(kits.map(({ costs }) => Object.fromEntries(costs.sortedEntries()))).toEqual([
      { ore: 3, tin: 4 },
      { tin: 1 },
    ]);
  });

  test("an editor's schema knows the section, `if_present`, `patch_all` and `$option`", () => {
    const schema = contentSchema(gameLoader().vocabulary, contentOf(crafting()));
    const validate = new Ajv({ strict: false, validateSchema: false, code: { optimize: false } }).compile(schema);
    const accepted = [
      "{ if_present: [crafting], recipes: { a: { extends: kit, takes: { $multiply: { $option: slow } } } } }",
      "patches: { 'crafting:recipes': { kit: { makes: pistol } } }",
      "patch_all: { a: { having: gun, patch: { components: { gun: { damage: { $add: 1 } } } } } }",
      "components: { a: { on: { spawned: { do: [{ effect: { pitch: { $option: pitch } } }] } } } }",
    ];
    const refused = [
      "recipes: { a: { mkes: pistol } }",
      "patch_all: { a: { patch: { components: { gun: { damge: 1 } } } } }",
    ];
    expect([...accepted, ...refused].filter((text) => validate(parse(text)))).toEqual(accepted);
  });

  test("mistakes", () => {
    const stranger = pack("stranger", "recipes: { a: {} }\nsections: { agents: {}, odd: { fields: { extends: 1 } } }");
    const user = pack(
      "user",
      "recipes: { a: { mkes: medkit }, b: { takes: soon } }\nrecipe: {}",
      "depends: [crafting]",
    );
    const hopeful = pack(
      "hopeful",
      "spells: { a: {} }\npatches: { runes: { b: { optional: true } } }",
      "after: [magic]",
    );
    expect(problemsOf(crafting(), stranger, user, hopeful)).toEqual(
      matching(
        /^1: There is no section `spells`.*`if_present: \[magic\]`/,
        /^1: There is no section `recipes`.*`crafting`.*`depends`/,
        /^2: `agents` is built in/,
        /^2: A field cannot be named `extends`/,
        /^1: `recipes` has no field `mkes`. Did you mean `makes`/,
        /^1: .*a duration/,
        /^2: There is no section `recipe`. Did you mean `recipes`/,
      ),
    );
  });

  test("another program's file that has `options` is still not content", () => {
    const { content, problems } = load(pack("mod", { "tool.json": '{ "version": 2, "options": { "fast": true } }' }));
    expect([Boolean(content), problems[0].message]).toEqual([true, expect.stringMatching(/is not loaded/)]);
  });
});

describe("the order of packs", () => {
  const setsHealth = (id, max, manifest) =>
    pack(id, `patches: { agents: { guard: { components: { health: { max: ${max} } } } } }`, manifest);

  test("`before` orders two packs, and settles whose patch wins", () => {
    const mods = [setsHealth("second", 2), setsHealth("first", 1, "before: second")];
    expect([orderOf(...mods), problemsOf(...mods)]).toEqual([["base", "first", "second"], []]);
    expect([...load(...mods).packs[2].sees]).toEqual(["base"]);
  });

  test("documents for different packs may add to the same value", () => {
    const addsFor = (id) =>
      `if_present: ${id}\npatches: { agents: { mine: { components: { health: { max: { $add: 1 } } } } } }`;
    const mod = pack(
      "mod",
      ["agents: { mine: { components: { health: { max: 1 } } } }", ...["a", "b", "c"].map(addsFor)].join("\n---\n"),
    );
    const { inspector, problems, packs } = load(mod, pack("a", ""), pack("b", ""));
    expect([problems, packs.at(-1).id]).toEqual([[], "mod"]);
    expect(inspector.explain("agents", "mod:mine").value.components.health.max).toBe(3);
    expect(problemsOf("if_present: [My Mod]")).toEqual(matching(/wants the ids of packs/));
  });

  test("of two packs that conflict, only the later is left out", () => {
    const mods = [pack("a", "", "conflicts: { b: '*', c: '>=2' }"), pack("b", ""), pack("c", "", "conflicts: [b]")];
    const { loaded, leftOut } = loadSkippingBrokenMods(gameLoader(), [...readPacks([]), ...mods]);
    expect(loaded.packs.map(({ id }) => id)).toEqual(["base", "a", "c"]);
    expect(leftOut.get(mods[1])[0].message).toMatch(/`b` cannot be on together with `a`, because `a` says/);
  });
});
