import { expect, test } from "vitest";
import { failuresOf, problemsOf } from "../../support.ts";

const KIT = `
agents:
  thing: { components: { notes: {} } }
  speck: { components: {} }
events: { poke: {} }
components:
  notes:
    state:
      n: 0
      word: text
      line: phrase
      items: { list: number }
      lists: { list: { list: number } }
      folk: { list: agent }
      trust: { per_agent: number }
      copy: { per_agent: number }
`;

const scene = (steps: string[]) => `${KIT}
tests:
  it:
    map: |
      ####
      #a.#
      ####
    agents: { a: thing }
    steps:
${[...steps, "expect: true"].map((step) => `      - ${step}`).join("\n")}
`;

function troubleIn(steps: string[]): string | undefined {
  const mod = scene(steps);
  return problemsOf(mod)[0] ?? failuresOf(mod).it;
}

const times = (count: number, ...actions: string[]) =>
  `repeat: { times: ${count}, do: [${actions.map((action) => `{ ${action} }`).join(", ")}] }`;
const withSpeck = (...actions: string[]) =>
  `spawn: { agent: speck, then: [${actions.map((action) => `{ ${action} }`).join(", ")}] }`;
const ones = (count: number) => `[${new Array(count).fill(1)}]`;

const ITEMS = times(1000, "append: { a.notes.items: it }");
const LISTS = [ITEMS, times(9, "append: { a.notes.lists: a.notes.items }")];
const WORD = `set: { a.notes.word: ${"x".repeat(6000)} }`;
const CROWD = times(1000, withSpeck("append: { a.notes.folk: result }", 'set: { "a.notes.trust[result]": 1 }'));
const TRUST_ONE = 'set: { "a.notes.trust[result]": 1 }';

test.each<[string, string[], string]>([
  ["lists appended to a list", [...LISTS, "append: { a.notes.lists: a.notes.items }"], "10000 items"],
  ["lists written into a list", [...LISTS, 'let: { x: "[a.notes.lists, a.notes.lists]" }'], "10000 items"],
  ["a list written out", [`set: { a.notes.items: ${ones(10_001)} }`], "10000 items"],
  ["a table", [times(9000, withSpeck(TRUST_ONE)), "wait: 25ms", times(1001, withSpeck(TRUST_ONE))], "10000 agents"],
  ["text that is added", [WORD, "let: { x: a.notes.word + a.notes.word }"], "10000 characters"],
  ["text that is inserted", [WORD, 'log: "${a.notes.word}${a.notes.word}"'], "10000 characters"],
  ["text written out", [`log: ${"x".repeat(10_001)}`], "10000 characters"],
  ["players' text", [WORD, 'set: { a.notes.line: "${a.notes.word} ${a.notes.word}" }'], "10000 characters"],
  ["players' text fed itself", [times(20, 'set: { a.notes.line: "${a.notes.line} ${a.notes.line}" }')], "1000 pieces"],
  ["delayed events", [times(1001, "emit: { event: poke, to: a, after: 1s }")], "1000 delayed events"],
])("there is a greatest size for %s", (_, steps, words) => {
  expect(troubleIn(steps)).toContain(words);
});

test.each([
  [`items: ${ones(10_001)}`, "10000 items"],
  [`lists: [${ones(6000)}, ${ones(6000)}]`, "10000 items"],
  [`word: ${"x".repeat(10_001)}`, "10000 characters"],
  [`line: ${"x".repeat(10_001)}`, "10000 characters"],
])("a definition cannot give more than a script could make (%#)", (given, words) => {
  const mod = KIT.replace("notes: {}", `notes: { ${given} }`);
  expect(problemsOf(mod)).toEqual([expect.stringContaining(words)]);
});

test("agents that have gone take no room in a table", () => {
  expect(troubleIn([times(12_000, withSpeck(TRUST_ONE, "destroy: result"))])).toBeUndefined();
});

// At one step a time, 100,000 times would be well within the budget.
test.each<[string, string[], string]>([
  ["each", [CROWD], "each: { having: position, where: false, do: [] }"],
  ["find within", [CROWD], "find: { near: a, within: 1, where: false }"],
  ["each over a list that has none of them", [CROWD], "each: { in: a.notes.folk, having: notes, do: [] }"],
  ["filter", [ITEMS], 'let: { x: "filter(a.notes.items, false)" }'],
  ["contains", [ITEMS], 'let: { x: "contains(a.notes.items, -1)" }'],
  [
    "contains, among lists",
    [ITEMS, "append: { a.notes.lists: a.notes.items }"],
    'let: { x: "contains(a.notes.lists, [1])" }',
  ],
  ["comparing lists", [ITEMS], "let: { x: a.notes.items == a.notes.items }"],
  ["remove", [ITEMS], "remove: { a.notes.items: -1 }"],
  ["a list written out", [], `set: { a.notes.items: ${ones(100)} }`],
  ["copying a table", [CROWD], "set: { a.notes.copy: a.notes.trust }"],
  ["carried", [CROWD, "each: { in: a.notes.folk, do: [{ carry: { agent: it, by: a } }] }"], "let: { x: carried(a) }"],
  ["long text", [WORD], "let: { x: a.notes.word + 'x' }"],
  [
    "a list put into text",
    [times(100, "append: { a.notes.items: 1 }")],
    'set: { a.notes.line: "is ${a.notes.items}" }',
  ],
])("the budget counts the work of %s", (_, steps, action) => {
  expect(troubleIn([...steps, times(10, action)])).toBeUndefined();
  expect(troubleIn([...steps, times(100_000, action)])).toContain("steps of work");
});
