import { expect, test } from "vitest";
import { failuresOf, problemsOf } from "../../support.ts";

const scene = (step) => `
components:
  bag:
    settings: { kind: { type: { one_of: [red, blue] }, default: red }, makes: { type: { ref: agents }, default: crate } }
    state: { items: [3, 4], nobody: agent, word: hello, constructor: 7, spot: point, trust: { per_agent: number } }
functions:
  double: { takes: { n: number }, gives: n * 2 }
  minus: { takes: { z: number, a: number }, gives: z - a }
tests:
  it:
    map: |
      #######
      #a.#.b#
      #######
    agents: { a: { extends: crew, components: { bag: {} } }, b: {} }
    steps:
      - ${step}
`;
const expecting = (source) => scene(`expect: ${JSON.stringify(source)}`);

test.each([
  "1 + 2 * 3 == 7 and (1 + 2) * 3 == 9 and 7 % 4 == 3 and -2 - -3 == 1",
  "true or false and false",
  "not (1 > 2) && !(2 <= 1) || false",
  "(1 < 2 ? 'yes' : 'no') == 'yes'",
  "250ms == 0.25 and 2s == 2 and 1.5m == 90 and time == 0s",
  "min(3, 1, 2) == 1 and max(1, 2) == 2 and abs(-4) == 4 and floor(1.9) == 1 and round(1.5) == 2",
  "clamp(9, 0, 5) == 5 and sqrt(9) == 3 and ceil(1.1) == 2 and sin(90) == 1 and cos(180) == -1",
  "a.bag.items[1] == 4 and a.bag.items[9] == 0 and size(a.bag.items) == 2 and contains(a.bag.items, 3)",
  "index_of(a.bag.items, 4) == 1 and index_of(a.bag.items, 9) == -1",
  "a.bag.items == [3, 4] and a.bag.items != [4, 3]",
  "a.bag.kind == 'red' and a.bag.makes == 'crate' and a.bag.makes == 'base:crate' and a.bag.makes != none",
  "a['mod:bag'].word == 'hello' and a.bag.constructor == 7 and a.bag.trust[b] == 0 and a.bag.trust[none] == 0",
  "a.bag.nobody == none and not has(a.bag.nobody, 'bag') and not is(none, 'crew')",
  "a.bag.nobody == none or a.bag.nobody.health.max > 0",
  "is(a, 'crew') and not is(b, 'crew') and count('crew') == 1",
  "distance(a, b) == 4 and distance(point(0, 0), point(3, 4)) == 5 and a.bag.spot == point(0, 0) and a == point(1.5, 1.5)",
  "not sees(a, b) and sees(a, point(2.5, 1.5)) and bearing(b, a) == 180 and ahead(a, 90, 2).y == 3.5",
  "filter([1, 2, 3], it > 1 and size(filter(a.bag.items, it == 3)) == 1 and it < 3) == [2]",
  "gives('rifle', 'gun') and not gives(a.bag.makes, 'gun') and a.bag.makes.container.draws == 2",
  "double(double(3)) == 12 and minus(5, 3) == 2",
  "chance(1) and not chance(0) and random() < 1",
  "has(world, 'alarm') and campaign.wallet.credits == 0 and self == world",
  "a.bag.makes.name == 'Crate' and 'a' + 'b' == 'ab'",
])("%s", (source) => {
  expect(failuresOf(expecting(source))).toEqual({});
});

test.each([
  ["1 + true == 2", "`true` is a boolean"],
  ["a.bag.word > 3", "is text, but a number"],
  ["a.bag.nobody", "Write `a.bag.nobody != none`"],
  ["a.bag.kind == 'rde'", "Did you mean `red`?"],
  ["a.bag.makes == 'crat'", "Did you mean `crate`?"],
  ["a.bag.wrod == ''", "Did you mean `word`?"],
  ["a.bag.makes.container.open", "only an agent has"],
  ["a.bag == 1", "whole component"],
  ["a.behaviour.runs == 1", "has no field `runs`"],
  ["distanse(a, b) > 1", "Did you mean `distance`?"],
  ["distance(a) > 1", "`distance(from, to)` is given 1 argument"],
  ["2 ** 3 == 8", "no operator `**`"],
  ["time = 3", "To compare, write `==`"],
  ["a b", "not one expression"],
  ["event.amount > 1", "`event` exists only in a handler"],
  ["a.bag.word == hello", "Text needs quotes"],
  ["a.bag.nobody == null", "Write `none`"],
  ["toString(1) == ''", "no function `toString`"],
])("%s is refused while loading", (source, words) => {
  expect(problemsOf(expecting(source))).toEqual([expect.stringContaining(words)]);
});

test.each([
  ["1 / 0 > 1", "`1 / 0` is not a finite number"],
  ["sqrt(-1) > 1", "not a finite number"],
  ["a.bag.nobody.health.max > 1", "`a.bag.nobody` is none"],
  ["b.health.max > 1", "has no component base:health"],
  ["distance(a, world) > 1", "has no component base:position"],
  ["goals()[0].met", "`goals()[0]` is none"],
])("%s is a fault with its file and line", (source, words) => {
  expect(failuresOf(expecting(source)).it).toMatch(/^mod\/a\.yaml:17: /);
  expect(failuresOf(expecting(source)).it).toContain(words);
});

test("a false expectation shows the values in it", () => {
  expect(failuresOf(expecting("double(a.health.max) < 5 and b == none")).it).toBe(
    "mod/a.yaml:17: expected double(a.health.max) < 5 and b == none, but double(a.health.max) is 200, a.health.max is 100, b is mod:it/b #4",
  );
});

test("text is taken as written, and inserts numbers, names and lists", () => {
  const steps = `set: { a.bag.word: "1 + 1 is \${1 + 1}, \${a} has \${a.bag.items}" }
      - expect: a.bag.word == '1 + 1 is 2, Crew has 3, 4'`;
  expect(failuresOf(scene(steps))).toEqual({});
});

test("functions may not recurse, even by way of another", () => {
  expect(problemsOf("functions:\n  a: { gives: b() }\n  b: { gives: a() }")).toEqual([
    "3: `mod:a` uses `mod:b` uses `mod:a`, but functions may not recurse.",
  ]);
});

test("what the view works out may not draw random numbers, even by way of a function", () => {
  const mod = "functions:\n  dice: { gives: random() }\nhud:\n  a: { slot: top, bar: dice() }";
  expect(problemsOf(mod)).toEqual([expect.stringMatching(/^4: `mod:dice` draws random numbers/)]);
});

test("an expression too long to parse safely is refused", () => {
  const deep = `${"(".repeat(3000)}true${")".repeat(3000)}`;
  expect(problemsOf(expecting(deep))).toEqual([expect.stringContaining("2000 characters at most")]);
  for (const opening of ["[", "(", "!", "-"])
    expect(problemsOf(expecting(`${opening.repeat(1990)}1`))).toEqual([expect.stringContaining("64 operators deep")]);
  expect(problemsOf(expecting(`'${"(".repeat(100)}' != ''`))).toEqual([]);
});

test("an expression may be 64 operators deep, and no deeper", () => {
  expect(problemsOf(expecting(`${"!".repeat(64)}true`))).toEqual([]);
  expect(problemsOf(expecting(`${"!".repeat(65)}true`))).toEqual([expect.stringContaining("64 operators deep")]);
});
