import { expect, test } from "vitest";
import { LoadedPacks } from "../../../src/client/app/loaded-packs.ts";
import { Random } from "../../../src/engine/core/random.ts";
import { loadSkippingBrokenMods } from "../../../src/engine/packs/partial-load.ts";
import { hashGame } from "../../../src/engine/runtime/hash-game.ts";
import { sounds } from "../../../src/features/looks/sounds.ts";
import { evaluateDisplay } from "../../../src/session/evaluate-display.ts";
import { advance } from "../../../src/session/intent.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { missingPacks } from "../../../src/session/saves/open.ts";
import { saveOf } from "../../../src/session/saves/save.ts";
import { contentOf, failuresOf, load, pack, problemsOf } from "../../support.ts";

const personal = (files, manifest = "", id = "mine") => pack(id, files, `personal: true\n${manifest}`);

/** A shared mod whose scripts store everything through which they might notice a personal mod. */
const WATCHER = pack(
  "watcher",
  `options:
  pace: { label: Pace, default: 2, min: 0, max: 9 }
  tint: { label: Tint, default: false, scope: player }
sounds:
  bloop: { zzfx: [1], caption: Beep }
functions:
  double: { takes: { n: number }, gives: n * 2 }
panels:
  note: { screen: map, layout: { words: { text: Hello } } }
  lever: { screen: map, layout: { pull: { button: Pull, do: [{ log: pulled }] } } }
sections:
  tips: { fields: { weight: 1 } }
tips:
  first: {}
components:
  watching:
    state:
      counted: 0
      names: ""
      word: chime
      heard: { type: { ref: sounds } }
    on:
      count:
        every: 0.1s
        do:
          - set:
              this.counted: this.counted + size(definitions('sounds')) + size(definitions('tips')) + size(definitions('functions')) + double(random())
              this.names: "\${has(self, 'look')}"
      bare: { every: 0.1s, do: [{ set: { this.heard: "\${'blo' + 'op'}" } }] }
      full: { every: 0.1s, do: [{ set: { this.heard: "mine:\${this.word}" } }] }
agents:
  plain: { components: { watching: {} } }
  statue: { components: { watching: {}, health: {}, look: { parts: { head: { size: [1, 1, 1] } } } } }
  unseen: { extends: statue, components: { look: $remove } }
levels:
  yard:
    name: Yard
    generator: drawn
    tiles: { space: space, floor: floor, wall: wall }
    agents: { room: room, lamp: lamp, exit: airlock }
    layout: { map: "#####\\n#p.s#\\n#u@.#\\n#####", legend: { p: plain, s: statue, u: unseen, "@": { spot: start } } }
modes:
  watch: { name: Watch, level: yard, player: crew }
---
if_present: [mine]
patches: { agents: { crew: { components: { health: { max: 1 } } } } }
`,
  "after: [mine]",
);

const ALLOWED = [
  "sounds: { chime: { zzfx: [2] } }",
  "sounds: { bloop: { zzfx: [3] } }",
  "patches: { sounds: { 'watcher:bloop': { caption: Boop, volume: { $option: pace } } } }",
  "hud: { count: { slot: top, text: \"${size(definitions('sounds'))} ${self.health.current}\" } }",
  "functions: { double: { takes: { n: number }, gives: n * 3 } }",
  "options: { big: { label: Big, default: true, scope: player } }",
  "patches: { options: { tint: { default: true } } }",
  "patches: { agents: { statue: { components: { look: { parts: { head: $remove, hat: { size: [1, 1, 1] } } } } } } }",
  "patches: { agents: { absent: { optional: true, components: { look: { parts: {} } } } } }",
  "patch_all: { bars: { is: statue, having: look, patch: { components: { look: { signs: { life: { bar: self.health.current / 100 } } } } } } }",
  "if_present: [watcher]\npatches: { agents: { crew: { components: { look: { load: 1 } } } } }",
  "panels: { life: { screen: inventory, layout: { life: { text: '${user.health.current}' } } } }",
  "patches: { panels: { note: { layout: { words: { text: Goodbye } } } } }",
  "patches: { tiles: { wall: { color: '#102030' }, floor: { color: $remove } } }",
  "skins: { bald: { parts: { helmet: $remove } } }",
  "sections: { notes: { fields: { size: 1 } } }\nnotes: { one: {} }",
  "tests: { spawns: { agents: { it1: { extends: statue, components: { health: { max: 3 } } } }, steps: [{ expect: it1.health.max == 3 }] } }",
];

/** Each with a part of its error. */
const REFUSED = [
  ["agents: { pet: {} }", "cannot add `pet` to `agents`"],
  ["components: { aura: {} }", "cannot add `aura` to `components`"],
  [
    "panels: { heal: { screen: map, layout: { go: { button: Go, do: [{ log: hi }] } } } }",
    "cannot add `heal` to `panels`",
  ],
  [
    "patches: { panels: { lever: { layout: { pull: $remove, rest: { text: Gone } } } } }",
    "cannot change `watcher:lever`",
  ],
  ["tips: { second: {} }", "cannot add `second` to `tips`"],
  ["options: { cheat: { label: Cheat, default: 1 } }", "`scope: player`"],
  ["patches: { options: { pace: { scope: player } } }", "cannot change `watcher:pace` in `options`"],
  ["patches: { functions: { 'watcher:double': { gives: n } } }", "cannot change `gives`"],
  ["patches: { agents: { guard: { name: Goon } } }", "cannot change `name`"],
  ["patches: { agents: { guard: { about: A goon. } } }", "To reword it, use `locales/en.ftl`."],
  ["patches: { agents: { crew: { components: { health: { max: 100 } } } } }", "cannot change `components.health.max`"],
  ["patches: { agents: { medkit: { components: { look: { worn: true } } } } }", "cannot change `components.look.worn`"],
  ["patches: { agents: { plain: { components: { look: { load: 1 } } } } }", "cannot add `components.look`"],
  ["patches: { agents: { unseen: { components: { look: { load: 1 } } } } }", "cannot add `components.look`"],
  ["patches: { agents: { crate: { components: { look: $remove } } } }", "cannot change `components.look`"],
  [
    "patches: { agents: { pistol: { components: { look: { $replace: { load: 1 } } } } } }",
    "cannot change `components.look`",
  ],
  ["patches: { agents: { freelancer: { extends: statue } } }", "cannot change `extends`"],
  ["patches: { agents: { statue: { was: ['watcher:old'] } } }", "cannot change `was`"],
  ["patches: { tiles: { wall: { solid: false } } }", "cannot change `solid`"],
  [
    "patch_all: { none1: { is: 'gone:thing', patch: { components: { health: { max: 5 } } } } }",
    "cannot change `components.health.max`",
  ],
  ["patch_all: { all1: { is: plain, patch: { components: { look: { load: 1 } } } } }", "narrow the `patch_all`"],
];

const filesOf = (documents) => Object.fromEntries(documents.map((text, index) => [`f${index}.yaml`, text]));

function play(content) {
  const game = newGame(content, { seed: 5, mode: "watcher:watch", crew: ["Ann"] });
  const trace = [];
  for (let tick = 0; tick < 12; tick++) {
    advance(game);
    evaluateDisplay(game);
    trace.push(hashGame(game), game.budget.spent);
  }
  return [content.hash, trace, JSON.stringify(saveOf(game, { seat: 1, history: [] }))];
}

test("a random personal mod is refused, or leaves the content hash, the states and the save as they were", () => {
  const expected = play(contentOf(WATCHER));
  expect(expected[2]).toContain('"heard":"watcher:bloop"');
  const random = Random.stream(20, "personal mods");
  const some = (items, chance) => items.filter(() => random.fraction() < chance);
  const outcomes = new Set();
  for (let run = 0; run < 8; run++) {
    // These make most of the base game link again, which is slow, so only the first run has them.
    const isQuick = (text) => run === 0 || !/patch_all|crew|tiles|guard|pistol|crate|medkit|freelancer/.test(text);
    const refused =
      run % 4 === 3
        ? some(REFUSED, 0.3)
            .map(([text]) => text)
            .filter(isQuick)
        : [];
    const manifest = ["depends: [watcher]", "after: [watcher]\nbefore: [base]", "after: [watcher]\nversion: 2.0.0"][
      run % 3
    ];
    const mod = personal(filesOf([...some(ALLOWED, run === 0 ? 1 : 0.5).filter(isQuick), ...refused]), manifest);
    const { content, contentHash, problems } = run % 2 ? load(mod, WATCHER) : load(WATCHER, mod);
    expect(contentHash).toBe(expected[0]);
    expect(content === undefined, JSON.stringify(problems)).toBe(refused.length > 0);
    if (content) expect(play(content)).toEqual(expected);
    outcomes.add(content === undefined);
  }
  expect(outcomes.size).toBe(2);
});

test("everything that could affect the simulation is an error in its own file, with what to do", () => {
  const { problems } = load(WATCHER, personal(filesOf(REFUSED.map(([text]) => text)), "depends: [watcher]"));
  const errors = problems.filter(({ severity }) => severity === "error");
  for (const [index, [text, message]] of REFUSED.entries()) {
    const own = errors.filter(({ file }) => file === `mine/f${index}.yaml`).map((error) => error.message);
    expect(own, text).toEqual([expect.stringContaining(message)]);
    expect(own[0]).toContain("take `personal: true` out of mod.yaml");
  }
  expect(errors.length).toBe(REFUSED.length);
});

test("a misspelt key gets the usual suggestion, and code and random numbers are refused", () => {
  const typo = "patches: { agents: { crew: { components: { look: { prts: {} } } } } }";
  expect(problemsOf(personal(typo))).toEqual([expect.stringContaining("Did you mean `parts`?")]);
  const dice = `functions: { dice: { gives: random() } }
panels: { a: { screen: map, layout: { words: { text: "\${dice()}" } } } }
hud: { a: { slot: top, bar: random() } }
skins: { a: { parts: { helmet: { when: random() > 0.5 } } } }`;
  expect(problemsOf(personal(dice))).toEqual(Array(3).fill(expect.stringContaining("draws random numbers")));
  expect(problemsOf(personal("", "code: index.ts"))).toEqual([
    expect.stringContaining("3: A personal mod cannot have `code`"),
  ]);
  expect(problemsOf(WATCHER, personal("", "before: [watcher]"))).toEqual([
    expect.stringContaining("cannot load before `watcher`"),
    expect.stringContaining("so this document is never loaded"),
  ]);
});

test("a personal mod that a shared one depends on is loaded as a shared one, with those that it depends on", () => {
  const mods = [
    personal("", "", "spare"),
    personal("functions: { two: { gives: 2 } }", "", "inner"),
    personal("", "depends: [inner]"),
    pack("other", "functions: { four: { gives: two() * 2 } }", "depends: [mine]"),
  ];
  const content = contentOf(...mods);
  expect([content.packs, content.personalPacks].map((packs) => packs.map(({ id }) => id))).toEqual([
    ["base", "inner", "mine", "other"],
    ["spare"],
  ]);
  const entries = load(...mods).sources.map((source) => ({ source }));
  const page = new LoadedPacks({ load: (all) => load(...all.slice(1)) }, entries.slice(0, 1), entries.slice(1));
  expect(page.playable.sources.slice(1)).toEqual(mods.slice(1));
  page.installForRoom([]);
  expect(page.playable.content.personalPacks.map(({ id }) => id)).toEqual(["spare", "inner", "mine"]);
});

test("a personal mod takes effect, sees its own names and those of other personal mods, and runs its tests", () => {
  const first = personal(
    "sounds: { chime: { zzfx: [2] } }\npatches: { sounds: { step: { volume: 0.25 } } }",
    "",
    "first",
  );
  const second = personal(
    `hud: { count: { slot: top, text: "\${contains(definitions('sounds'), 'chime') ? 'has chime' : 'lacks it'}" } }
tests:
  shows: { agents: { ann: crew }, players: { ann: Ann }, steps: [{ expect: "contains(hud_lines(ann), 'has chime')" }] }`,
    "depends: [first]",
  );
  const content = contentOf(second, first);
  expect(content.get(sounds, "base:step").volume).toBe(0.25);
  expect([content.packs, content.personalPacks].map((packs) => packs.map(({ id }) => id))).toEqual([
    ["base"],
    ["first", "mine"],
  ]);
  const olderSave = { packs: [{ id: "first" }, { id: "gone" }], snapshot: {} };
  expect(missingPacks(olderSave, content)).toEqual([{ id: "gone" }]);
  expect(failuresOf(second, first)).toEqual({});
});

test("a personal mod that breaks another mod's definition is the one that is left out, and no option gives way to it", () => {
  const shared = { ...WATCHER, options: { pace: 5 } };
  const loud = personal("patches: { sounds: { bloop: { volume: { $option: pace } } } }", "depends: [watcher]", "loud");
  const both = personal({ "a.yaml": "patches: { sounds: { bloop: { zzfx: $remove } } }" }, "depends: [watcher]");
  const { sources, contentHash } = load(shared);
  const { loaded, leftOut } = loadSkippingBrokenMods({ load: (all) => load(...all.slice(1)) }, [
    ...sources,
    loud,
    both,
  ]);
  expect([[...leftOut.keys()], loaded.content.hash]).toEqual([[loud, both], contentHash]);
});
