import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatValue, yamlOf } from "../../../src/client/screens/workshop/format-value.ts";
import { exp, log, pow } from "../../../src/engine/core/exponential.ts";
import { agents, components } from "../../../src/engine/runtime/content.ts";
import { faulted, logged } from "../../../src/engine/runtime/game.ts";
import { hashGame } from "../../../src/engine/runtime/hash-game.ts";
import { restoreGame } from "../../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../../src/engine/runtime/snapshot.ts";
import { spawnAt } from "../../../src/engine/space/position.ts";
import { emptyGame } from "../../../src/session/testing/run-test.ts";
import { contentOf, failuresOf, problemsOf, runTicks } from "../../support.ts";

const BOOK = `
events:
  offered: { fields: { items: [1, 2], stock: { map: number }, deal: { record: { price: 3 } } } }
components:
  book:
    settings:
      fixed: [1, 2]
    state:
      stock: { type: { map: number }, default: { ore: 1 } }
      best: { record: { name: text, score: { default: 2, min: 0, max: 9 }, who: agent, makes: { ref: agents } } }
      rows: { list: { record: { name: text, tags: { list: text } } } }
      rooms: { map: { record: { seen: { list: number }, trust: { per_agent: number } } } }
      visits: { per_agent: { list: number } }
      grid: [[0, 0], [0, 0]]
      heard: { list: number }
    modifies:
      health.max: { add: "this.stock['armour'] + this.best.score" }
    on:
      offered:
        do:
          - let: { before: event }
          - set: { "event.items[0]": "event.items[0] + 10", "event.stock['x']": 1, event.deal.price: event.deal.price * 2 }
          - set: { this.heard: "concat(before.items, event.items)" }
agents:
  book: { components: { book: {}, health: { max: 10 } } }
`;

const TRUE_EXPRESSIONS = [
  "range(3) == [0, 1, 2] and range(2, 4) == [2, 3] and range(3, 0, -1) == [3, 2, 1] and range(-2) == []",
  "size(range(0, 2.1, 0.3)) == 7 and filled(2, 'a') == ['a', 'a'] and flatten([[1], [], [2, 3]]) == [1, 2, 3]",
  "slice([1, 2, 3], 1, 9) == [2, 3] and slice([1, 2, 3], -1) == [3] and slice([1], 3, 1) == []",
  "concat([], [1], [2]) == [1, 2] and reverse([1, 2]) == [2, 1] and unique([2, 1, 2]) == [2, 1]",
  "unique([{ a: 1 }, { a: 1 }]) == [{ a: 1 }] and sort(shuffle(range(9))) == range(9) and shuffle(range(9)) != range(9)",
  "sort(['b', 'a', 'Z', 'é']) == ['Z', 'a', 'b', 'é'] and sort([10, 9]) == [9, 10]",
  "sort_by(range(6), it % 2) == [0, 2, 4, 1, 3, 5] and sort_by(range(4), [it % 2, -it]) == [2, 0, 3, 1]",
  "min_by([3, -1, 1], abs(it)) == -1 and max_by(['a', 'bb', 'cc'], size(it)) == 'bb' and max_by(range(0), it) == 0",
  "min([3, 1]) == 1 and max([-3, -1]) == -1 and sum([1, 2]) == 3 and all(range(0), false) and not any(range(0), true)",
  "any([1, 0], 1 / it > 0) and find_first([1, 5, 7], it > 2) == 5 and find_index([1], it > 2) == -1",
  "map(range(2), y => map(range(2), (x) => x + 2 * y > 1 ? 1 : 0)) == [[0, 0], [1, 1]]",
  "{ a: 1, b: 'x' } == { b: 'x', a: 1 } and { a: 1 } != { a: 2 } and { a: { b: [4] } }.a.b[0] == 4",
  "{ 'b': 1, ['a' + 'a']: 2, 3: 4 } == { '3': 4, 'aa': 2, 'b': 1 } and { 'a': 0 } != { 'b': 0 } and size({}) == 0",
  "values({ 'b': 1, 'a': 2 }) == [2, 1] and contains({ 1: 0 }, 1) and not contains({ 'a': 0 }, 'constructor')",
  "{ id: 'a', values: [1], tier: 1, constructor: 2 } != { id: 'a', values: [2], tier: 1, constructor: 2 }",
  "lower('ÀΣ Яİ𐐀') == 'àσ яİ𐐀' and upper('aßя') == 'AßЯ' and trim(' a ') == 'a' and size('a😀') == 2",
  "split('a,,b', ',') == ['a', '', 'b'] and split('a😀', '') == ['a', '😀'] and join([1, 2.5], '-') == '1-2.5'",
  "replace('a.b.', '.', '$&') == 'a$&b$&' and slice('😀bc', 1, 2) == 'b' and index_of('😀b', 'b') == 1",
  "starts_with('/give', '/') and ends_with('ab', 'b') and contains('ab', '') and reverse('ab') == 'ba'",
  "to_number(' -1.5 ') == -1.5 and to_number('0x10') == 0 and to_number('1e999') == 0 and not is_number('')",
  "pow(10, 3) == 1000 and pow(10, -2) == 0.01 and pow(-2, 3) == -8 and pow(9, 0.5) == 3 and log(1000, 10) == 3 and exp(0) == 1",
];

describe("lists, maps and records", () => {
  it("work as values, also when the game is restored after every step", () => {
    const mod = `${BOOK}
functions:
  same: { takes: { rows: { list: { list: number } } }, gives: rows }
  named: { takes: { who: { record: { name: text, makes: { ref: agents }, size: 4 } } }, gives: { label: "a \${who.name}", size: who.size } }
procedures:
  spoil:
    takes: { items: { list: number } }
    gives: { map: number }
    do:
      - var: { own: items }
      - set: { "own[0]": 99 }
      - return: { first: "own[0]" }
tests:
  functions:
    steps:
${TRUE_EXPRESSIONS.map((expression) => `      - expect: ${JSON.stringify(expression)}`).join("\n")}
  copies_are_never_seen_to_share:
    agents: { a: book, b: book }
    steps:
      - if:
          when: true
          then:
            - set: { "a.book.grid[0][0]": 1 }
            - let: { whole: a.book.grid }
            - set: { "a.book.grid[0][0]": 2 }
            - let: { row: "a.book.grid[0]" }
            - set: { "a.book.grid[0][0]": 3 }
            - let: { filtered: "filter(a.book.grid, true)" }
            - set: { "a.book.grid[0][0]": 4 }
            - let: { passed: "same(a.book.grid)" }
            - set: { "a.book.grid[0][0]": 5, "a.book.grid[1]": "a.book.grid[0]" }
            - set: { "a.book.grid[0][0]": 6 }
            - expect: whole[0][0] == 1 and row[0] == 2 and filtered[0][0] == 3 and passed[0][0] == 4
            - expect: a.book.grid == [[6, 0], [5, 0]] and b.book.grid == [[0, 0], [0, 0]]
            - var: { items: a.book.fixed }
            - append: { items: 3 }
            - each: { in: items, do: [{ append: { items: it } }] }
            - call: { procedure: spoil, with: { items: items }, as: spoilt }
            - expect: items == [1, 2, 3, 1, 2, 3] and a.book.fixed == [1, 2] and spoilt.first == 99
            - append: { "a.book.visits[b]": 1 }
            - let: { visits: a.book.visits }
            - append: { "a.book.visits[b]": 2 }
            - expect: visits[b] == [1] and a.book.visits[b] == [1, 2] and a.book.visits[a] == []
  events_have_their_own_copies:
    agents: { a: book }
    steps:
      - repeat: { times: 2, do: [{ emit: { event: offered, to: a, then: [{ expect: "result.stock == { x: 1 } and result.deal.price == 6" }] } }] }
      - expect: a.book.heard == [1, 2, 11, 2]
      - var: { sent: [5] }
      - if:
          when: true
          then:
            - append: { sent: 6 }
            - emit: { event: offered, to: a, after: 1s, with: { items: sent, stock: { ore: 1 + 1 }, deal: {} } }
            - set: { "sent[0]": 0 }
      - wait: 2s
      - expect: a.book.heard == [5, 6, 15, 6] and sent == [0, 6]
  nested_writes:
    agents: { a: book, b: book }
    steps:
      - append: { "a.book.rooms['lab'].seen": 4 }
      - set: { "a.book.rooms.lab.trust[b]": 2, a.book.best.score: 50, a.book.best.who: b, a.book.best.makes: medkit }
      - append: { a.book.rows: { name: x, tags: [p, q, p] } }
      - append: { a.book.rows: "{ name: 'y' }" }
      - remove: { "a.book.rows[0].tags": p }
      - remove_at: { a.book.rows: 1 }
      - expect: "a.book.rows == [{ name: 'x', tags: ['q'] }] and a.book.rooms.lab.seen == [4] and a.book.rooms.den.seen == []"
      - expect: a.book.best.score == 9 and keys(a.book.rooms.lab.trust) == [b] and short_name(a.book.best.makes) == 'medkit'
      - find: { in: a.book.rows, where: found.name == 'x', as: found }
      - expect: found.tags == ['q']
      - destroy: b
      - expect: "a.book.best.who == none and size(a.book.rooms.lab.trust) == 0 and a.book.best == { score: 9, makes: 'medkit' }"
  any_text_is_a_key:
    agents: { a: book }
    steps:
      - let: { odd: "['__proto__', 'constructor', '$agent', '$table', '$map', '10', '9', '']" }
      - each: { in: odd, do: [{ set: { "a.book.stock[it]": "a.book.stock[it] + 1" } }] }
      - remove: { a.book.stock: ore }
      - expect: keys(a.book.stock) == sort(odd) and sum(values(a.book.stock)) == 8 and a.book.stock[10] == 1
      - each: { in: odd, do: [{ remove: { a.book.stock: it } }] }
      - expect: a.book.stock == {}
  modifiers_follow_writes:
    agents: { a: book }
    steps:
      - set: { a.book.stock.armour: 5, a.book.best.score: 1 }
      - expect: a.health.max == 16
      - remove: { a.book.stock: armour }
      - expect: a.health.max == 11
  types_come_from_what_is_written:
    agents: { a: book }
    steps:
      - var: { counts: {}, seen: "{}", groups: {}, stated: { map: text }, top: { name: 'Ada Byron', who: none, type: 1 } }
      - each:
          in: ['x', 'y', 'x']
          do:
            - set: { "counts[it]": "counts[it] + 1" }
            - if: { when: "not seen[it]", then: [{ set: { "seen[it]": true } }, { append: { "groups[size(it)]": "\${it}" } }] }
      - set: { top.who: a, stated.key: word }
      - expect: "counts == { x: 2, y: 1 } and groups[1] == ['x', 'y'] and top.who == a and top.name == 'Ada Byron'"
      - expect: "named({ name: stated.key, makes: 'medkit' }) == { label: 'a word', size: 4 }"
      - var: { late: none, later: {}, seats: "filled(2, none)" }
      - expect: size(later) == 0
      - set: { late: a.book.best, later: { ore: 1 }, "seats[1]": a }
      - expect: late.score == 2 and later['o' + 're'] == 1 and seats == [none, a]
      - let: { loose: "map(['crate'], { makes: it, score: -5 })" }
      - set: { a.book.best: "loose[0]" }
      - expect: a.book.best.makes == 'crate' and a.book.best.score == 0
`;
    expect(failuresOf(mod)).toEqual({});
  });

  it("report every mistake at its line", () => {
    const mistakes = [
      ["set: { this.best: { nmae: a } }", "no field `nmae`. Did you mean `name`?"],
      [`set: { this.best: "{ score: 'a' }" }`, "is text, but a number is wanted"],
      ['set: { "this.stock[this.best.makes]": 1 }', "short_name(this.best.makes)"],
      ['set: { "this.stock[self]": 1 }', "per_agent"],
      ['set: { "this.fixed[0]": 1 }', "is a setting"],
      ["each: { in: this.rows, do: [{ set: { it.name: a } }] }", "`it` cannot be changed"],
      ["each: { in: this.stock, do: [] }", "Write `keys(this.stock)`"],
      ["append: { this.stock: 1 }", "To add a key"],
      ['let: { a: "sort(this.rows)" }', "has no order"],
      ['let: { b: "{ a: 1, a: 2 }" }', "given twice"],
      ['let: { c: "{ a 1 }" }', "Expected : after a key"],
      ['let: { d: "{}[1]" }', "cannot be told"],
      ['let: { e: "x => 1" }', "only names the item"],
      ['let: { f: "size(3)" }', "a list, a map or text is wanted"],
      [`let: { g: "map([1], [{ 'a': [1] }])" }`, "nested 3 deep"],
    ];
    const script = mistakes.map(([action]) => `          - ${action}\n`).join("");
    const mod = BOOK.replace("          - let: { before", `${script}$&`);
    const first = BOOK.split("\n").findIndex((line) => line.includes("before: event")) + 1;
    const problems = problemsOf(mod);
    expect(problems.map((problem) => Number.parseInt(problem, 10))).toEqual(mistakes.map((_, index) => first + index));
    for (const [index, [, cause]] of mistakes.entries()) expect(problems[index]).toContain(cause);
  });
});

describe("a running game", () => {
  const scripts = {
    sieve: `
      - set: { this.heard: "filled(10000, 1)" }
      - repeat:
          times: 100
          as: n
          do:
            - if:
                when: n > 1 and at(this.heard, n) == 1
                then: [{ each: { in: "range(n * n, 10000, n)", do: [{ set: { "this.heard[it]": 0 } }] } }]
      - log: "\${sum(this.heard) - 2}"`,
    queue: `
      - var: { queue: [], total: 0 }
      - repeat: { times: 9999, do: [{ append: { queue: it } }, { set: { "this.stock[it]": it } }] }
      - while: { when: size(queue) > 0, do: [{ set: { total: "total + queue[0]" } }, { remove_at: { queue: 0 } }] }
      - log: "\${total}"`,
    forwards: `[{ set: { this.stock.a: 1, this.stock.b: 2 } }]`,
    backwards: `[{ set: { this.stock.b: 2, this.stock.a: 1 } }]`,
    outside: `[{ set: { "this.grid[0][2]": 1 } }]`,
    overfull: `[{ repeat: { times: 20000, do: [{ append: { "this.rooms[it % 2].seen": it } }] } }]`,
    huge: `[{ let: { all: "map(range(10000), range(10000))" } }]`,
    endless: `[{ while: { when: true, do: [{ let: { sorted: "sort(range(10000))" } }] } }]`,
    printing: `
      - set: { "this.stock['a b']": 0.1 + 0.2, this.best.who: self, "this.visits[self]": [1] }
      - emit: { event: offered, as: reply }
      - log: "\${this.stock} \${this.best} \${this.visits} \${reply}"
      - log: "\${this.grid} \${this.rows} \${point(1, 2.5)} \${['a', 'b']} \${self} \${{ a: { b: 'it\\"s' } }}"
      - log: "\${range(10000)}"`,
  };
  const names = Object.keys(scripts);
  const handlers = Object.entries(scripts).map(
    ([name, script]) =>
      `      ${name}:\n        every: 1s\n        when: this.job == '${name}'\n        do: ${script.replaceAll("\n", "\n    ")}\n`,
  );
  const content = contentOf(
    `${BOOK.replace("    on:\n", `$&${handlers.join("")}`).replace("    state:\n", "$&      job: text\n")}
functions:
  at: { takes: { items: { list: number }, index: number }, gives: "items[index]" }
`,
  );

  function run(job) {
    expect(names).toContain(job);
    const game = emptyGame(content, ["....", "...."], 1);
    const agent = spawnAt(game.world, content.get(agents, "mod:book"), { x: 1, y: 1, tier: 0 });
    const { state } = agent.components.find(({ type }) => type.id === "mod:book");
    state.job = job;
    const [lines, faults, work] = [[], [], []];
    game.listen(logged, (line) => lines.push(line) && work.push(game.budget.spent));
    game.listen(faulted, (fault) => faults.push(JSON.stringify(fault)));
    runTicks(game, 41);
    return { game, agent, state, lines, faults, work };
  }

  it("writes 10,000 items one at a time within the budget, and charges a restored game the same", () => {
    expect(run("queue")).toMatchObject({ lines: ["49985001"], faults: [] });
    const { game, state, lines, work } = run("sieve");
    expect(lines).toEqual(["1229"]);
    expect(work[0]).toBeLessThan(100_000);
    const restored = restoreGame(content, takeSnapshot(game));
    const seen = state.heard;
    const restoredWork = [];
    restored.listen(logged, () => restoredWork.push(restored.budget.spent));
    for (const each of [game, restored]) runTicks(each, 40);
    expect(restoredWork).toEqual([work[1]]);
    expect(state.heard).not.toBe(seen);
  });

  it("has the same hash whatever order keys were added in", () => {
    const hashes = [run("forwards"), run("backwards")].map(({ game, state }) => {
      state.job = "";
      return hashGame(game);
    });
    expect(hashes[0]).toBe(hashes[1]);
  });

  it.each([
    ["outside", "`this.grid[0]` has no item at index 2"],
    ["overfull", "a map may have 10000 items at most"],
    ["huge", "a list may have 10000 items at most"],
    ["endless", "more than 1000000 steps"],
  ])("stops the script %s at its line", (job, cause) => {
    const { faults, state } = run(job);
    expect(faults).toEqual([expect.stringContaining(cause)]);
    expect(faults[0]).toMatch(/a\.yaml:\d+/);
    expect([...state.rooms.values()].flatMap(({ seen }) => seen)).toHaveLength(job === "overfull" ? 9998 : 0);
  });

  it("shows maps and records in the workshop, as YAML that can be edited", () => {
    const { state } = run("printing");
    const { state: fields } = content.get(components, "mod:book");
    const shown = (name) => formatValue(state[name], fields.get(name).type, content);
    expect(shown("stock").join("")).toBe('{"a b": 0.3, ore: 1}');
    expect(shown("best")).toContainEqual({ id: state.best.who.id, name: "book" });
    expect(yamlOf([{ name: "a, b", tags: ["c"] }], fields.get("rows").type, content, "state")).toBe(
      '[{name: "a, b", tags: [c]}]',
    );
  });

  it("logs any value", () => {
    const { agent, lines } = run("printing");
    expect(lines.slice(0, 2)).toEqual([
      `{ 'a b': 0.3, ore: 1 } { makes: none, name: '', score: 2, who: ${agent} } { ${agent}: [1] } { deal: { price: 6 }, items: [11, 2], stock: { x: 1 } }`,
      `[[0, 0], [0, 0]] [] (1, 2.5) a, b book { a: { b: 'it"s' } }`,
    ]);
    expect(lines[2]).toMatch(/^\[0, 1, .*, and \d+ more\]$/);
  });
});

it("pow, exp and log agree with the engine's own to the last bit or two", () => {
  const close = (ours, theirs) => ours === theirs || Math.abs(ours - theirs) <= Math.abs(theirs) * 5e-16 + 1e-322;
  const finite = (min, max) => fc.double({ min, max, noNaN: true });
  const inRange = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
  fc.assert(
    fc.property(
      fc.oneof(finite(5e-324, 1e308), inRange(1, 50)),
      fc.oneof(finite(-1e308, 1e308), inRange(-800, 800), inRange(-5, 5)),
      (x, y) => {
        return close(pow(x, y), x ** y) && close(exp(y), Math.exp(y)) && close(log(x), Math.log(x));
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
  for (let n = 0; n <= 22; n++)
    expect([pow(10, n), pow(10, -n), log(2 ** n, 2)]).toEqual([Number(`1e${n}`), Number(`1e-${n}`), n]);
});

it("a map's `keys` are checked as names", () => {
  const problems = problemsOf(`
components: { shop: { settings: { prices: { type: { map: number }, keys: agents } } } }
agents: { stall: { components: { shop: { prices: { medkit: 1, pistl: 2 } } } } }`);
  expect(problems).toEqual(["3: There is no `pistl` in `agents`. Did you mean `pistol`?"]);
});
