import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { describeProblems } from "../../../src/engine/packs/problems.ts";
import { readPacks } from "../../../src/server/packs.ts";
import { gameLoader } from "../../../src/session/loader.ts";
import { load, pack, problemsOf } from "../../support.ts";

const handler = (line) =>
  `components:\n  a:\n    state: { n: 0, on: false }\n    on:\n      damage:\n        do: [cancel]\n        ${line}`;
const action = (line) =>
  `components:\n  a:\n    state: { n: 0, word: text }\n    on:\n      damage:\n        do:\n          - ${line}`;
const parts = (line) => `agents:\n  a:\n    components:\n      ${line}`;

test.each([
  [parts("helth: {}"), "4: There is no `helth` in `components`. Did you mean `health`?"],
  [parts("health: { maxx: 1 }"), "4: `base:health` has no field `maxx` to give. Did you mean `max`?"],
  [parts("health: { max: lots }"), "4: There is `lots` here, but a number is wanted."],
  [parts("health: { max: 0 }"), "4: 0 is out of range: the least is 1."],
  [parts("health: 5"), "4: A component takes a map of its fields. Did you mean `{ max: 5 }`?"],
  [parts("health: { max: { $ad: 1 } }"), "4: There is no operator `$ad`. Did you mean `$add`?"],
  [parts("health: { max: { $append: 1 } }"), "4: `$append` works on a list, but this is `100`."],
  [parts("radio: $remove"), "4: There is no `radio` here to remove."],
  [parts("side: {}"), "4: `base:side` needs its `name`."],
  [parts("revivable: {}"), "4: `base:revivable` requires `base:health`, which this agent does not have."],
  [parts("lamp:\n        color: #f00"), "5: YAML takes `#f00` for a comment. Put it in quotes."],
  [parts("lamp: { color: red }"), '4: There is `red` here, but a colour (such as "#f80" or "#ff8800") is wanted.'],
  [parts("look: { parts: { a: { size: [1, 1] } } }"), "4: This list must have at least 3 items."],
  [parts("look: { parts: { a: { sise: [1, 1, 1] } } }"), "4: `sise` is not a key here. Did you mean `size`?"],
  [parts("look: { parts: { a: {} } }"), "4: This needs `size`."],
  [handler("scope: wrold"), "7: `wrold` is not a choice here. Did you mean `world`?"],
  [handler("slot: hand"), "7: `slot` only goes with `scope: holder`."],
  [handler("when: !this.on"), "7: YAML takes `!this.on` for a tag."],
  [handler("when: this.on ? true : false"), "put it in quotes"],
  [handler("when: 'a' == event.kind"), "put it in quotes"],
  [action("set: { this.n: min(1, 2) }"), "7: A comma inside `{ }` has torn this value apart. Put it in quotes."],
  [action("set: { this.word: ${event.kind} }"), "put it in quotes"],
  [action("log: event.kind"), 'write "${event.kind}"'],
  [action("set: { this.n: '${1}' }"), "is an expression already"],
  ["components: { a: { state: { owner: agnet } } }", "1: `agnet` is not a type. Did you mean `agent`?"],
  ["components: { a: { state: { n: 0 }, settings: { n: 1 } } }", "1: `n` is both a setting and state."],
  ["components: { a: { state: { n: { type: { ref: agent } } } } }", "Did you mean `agents`?"],
  ["agents: { BigBox: {} }", "1: `BigBox` is not a snake_case name"],
  ["agents: { __proto__: {} }", "1: `__proto__` is not a snake_case name"],
  ["agents: [a, b]", "1: There is a list here, but a map of names to definitions is wanted."],
  ["agents:\n  a:\n\tname: A", "3: A tab is used to indent this line."],
  ["agents: { a: { extends: a } }", "1: These extend each other in a circle: `mod:a` extends `mod:a`."],
  ["patches: { components: { health: { about: x } } }", "1: `health` is built in, and cannot be patched."],
  ["patches: { agents: { gaurd: {} } }", "Did you mean `guard`?"],
  ["tests: { a: { steps: [{ wait: 1s }] } }", "1: The test `mod:a` has no `expect`"],
  ["sounds: { a: { file: horn.ogg } }", "1: There is no file `horn.ogg` in this pack."],
  ["tables: { a: { entries: { x: { table: a } } } }", "tables may not recurse"],
  [
    "contracts: { a: { name: A, level: courier, place: { b: { agent: crate, room: secrue } } } }",
    "Did you mean `secure`?",
  ],
  [action("effect: { burst: #f00 }\n          - cancel"), "7: YAML takes `#f00` for a comment."],
  ["agents:\n  a:\n    name: Guard #2", "3: YAML takes `#2` for a comment."],
  [action("emit: { event: damage, amount: 3 }"), "it goes under `with`"],
  [action("spawn: { agent: roll('guards') }"), `write "\${roll('guards')}"`],
  [action("set: { this.n: self.x }"), "Did you mean `self.position.x`?"],
  [action("attach: { component: gun, with: { pellets: 99 } }"), "the most is 16"],
  [handler("when: not this.n == 1"), "in brackets"],
  [handler("when: this.on AND this.on"), "Write `AND` as `and`"],
  [parts('health: { max: "50" }'), 'There is `"50"` here'],
  [parts("health: { max: { add: 2 } }"), "Did you mean `$add`?"],
  ["tables: { a: { entries: { rifle: 3 } } }", "Did you mean `{ weight: 3 }`?"],
  ["functions: { min: { gives: 1 } }", "hides the built-in function `min`"],
  [
    "agents: { a: { extends: guard, components: { sight: $remove } } }",
    "1: Removing this breaks what needs it. `base:watch` requires",
  ],
  [
    "patches: { behaviours: { guard: { states: { alert: $remove } } } }",
    "1: Removing this breaks what needs it. There is no state `alert`",
  ],
  [
    "contracts: { a: { name: A, level: courier, place: { b: { agent: guard, room: lab } }, goals: { c: { text: C, at: b, by: take } } } }",
    "has no `base:item`",
  ],
  ["inputs: { a: { label: A, key: Spcae, event: think } }", "Did you mean `Space`?"],
])("%j is one problem", (text, words) => {
  expect(problemsOf(text)).toEqual([expect.stringContaining(words)]);
});

test.each([
  ["version: soon", "`soon` is not a version"],
  ["depends: { absent: ^1.0.0 }", "which is not loaded"],
  ["depends: { base: ^9.0.0 }", "but this is version 0.1.0"],
  ["depends:\n  base: >=0.1.0", "put it in quotes"],
  ["depend: {}", "Did you mean `depends`?"],
])("a manifest with %j is one problem", (line, words) => {
  expect(problemsOf(pack("mod", "", line))).toEqual([expect.stringContaining(words)]);
});

test("a mistake is reported once, however many definitions inherit or use it", () => {
  const mod = `
components: { odd: { settings: { n: nubmer } } }
agents:
  a: { components: { health: { max: lots } } }
  b: { extends: a }
  c: { extends: a, components: { odd: { n: 1 } } }`;
  expect(load(mod).problems.map(({ line }) => line)).toEqual([2, 4]);
});

test("no mistake hides another in the same definition, or is echoed by what uses it", () => {
  const mod = `
components:
  odd:
    state: { owner: agnet, n: 0 }
    on:
      damge: { when: event.amount > 1, do: [{ set: { this.m: 1 } }] }
      damaged: { priority: high, do: [] }
      died: { when: this.owner == none, do: [{ destory: self }] }
agents:
  a: { components: { odd: { owner: none, n: many } } }
behaviours:
  b:
    start: one
    states:
      one: { think: soon }
      two:
        next:
          one: { after: later }
          tow: { when: self.behaviour.state == 'engagd' }`;
  const words = ["agnet", "damge", "`m`", "high", "destory", "many", "soon", "later", "tow", "engagd"];
  expect(problemsOf(mod)).toEqual(words.map((word) => expect.stringContaining(word)));
});

test("a file that YAML cannot read costs no problems in the files that use it", () => {
  const files = { "a.yaml": "agents:\n  box: {}\n  crooked: [", "b.yaml": "agents: { big_box: { extends: box } }" };
  expect(load(pack("mod", files)).problems.map(({ file }) => file)).toEqual(["mod/a.yaml"]);
});

test("hidden files and other kinds are passed over", () => {
  const files = {
    ".git/a.yaml": "[",
    "__MACOSX/a.yaml": "[",
    "sub/._a.yaml": "[",
    "notes.txt": "[",
    "empty.yaml": "# nothing",
  };
  expect(problemsOf(pack("mod", files))).toEqual([]);
});

test("a problem is printed with its line and a caret", () => {
  const mod = pack("mod", "agents:\n  a: { extends: gaurd }");
  expect(describeProblems(load(mod).problems, [mod])[0]).toBe(
    [
      "mod/a.yaml:2:17: error: There is no `gaurd` in `agents`. Did you mean `guard`?",
      "  2 |   a: { extends: gaurd }",
      "    |                 ^",
    ].join("\n"),
  );
});

/** Every place in a parsed file, as its parent and key. */
function placesIn(value) {
  return typeof value === "object" && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];
}

test("the base game with values swapped at random gives problems, never a crash", () => {
  const [base] = readPacks([]);
  const loader = gameLoader();
  const odd = fc.constantFrom(
    null,
    0,
    -1,
    true,
    "",
    "self",
    "x.y",
    "$remove",
    [],
    [[]],
    [null],
    {},
    { $add: 1 },
    { a: null },
    "${",
  );
  const swaps = fc.array(fc.tuple(fc.nat(), odd), { minLength: 8, maxLength: 8 });
  const property = fc.property(swaps, (changes) => {
    const files = base.files.map(({ path, text }) => {
      if (path === "mod.yaml") return { path, text };
      const data = parse(text, { merge: true });
      const places = placesIn(data);
      for (const [index, value] of changes.slice(0, 1 + (text.length % 8))) {
        const [parent, key] = places[(index * 7919) % places.length];
        parent[key] = value;
      }
      return { path, text: stringify(data, { aliasDuplicateObjects: false }) };
    });
    expect(loader.load([{ ...base, files }]).problems.length).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
});

test("an operator is not blamed for a value that was wrong before it", () => {
  const max = (value) => `patches: { agents: { guard: { components: { health: { max: ${value} } } } } }`;
  const { problems } = load(pack("first", max("oops")), pack("second", max("{ $add: 5 }")));
  expect(problems.map(({ file, message }) => [file, message])).toEqual([
    ["first/a.yaml", expect.stringContaining("a number is wanted")],
  ]);
});

test("a word or a file that is nearly right is told what would be", () => {
  const step = (text) => problemsOf(`tests: { t: { steps: [${text}, { expect: true }] } }`);
  expect(step("{ find: { having: health, then: [{ expect: alive(it) }] } }")).toEqual([
    "1: There is no `it` here. Inside `then`, write `result`.",
  ]);
  expect(step("{ play: { as: self, press: fire } }")).toEqual([
    expect.stringMatching(/no button or input `fire`. Choose from .*`use`.*`reload`/),
  ]);
  expect(step("{ attach: { component: look, with: { parts: {} } } }")).toEqual([
    expect.stringContaining("Give it there, or `spawn` an agent that has it."),
  ]);
  expect(
    problemsOf({ ...pack("mod", "sounds: { a: { file: chimes.wav } }"), assets: [{ path: "chime.wav" }] }),
  ).toEqual([expect.stringContaining("Did you mean `chime.wav`?")]);
});
