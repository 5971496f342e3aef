import { describe, expect, it } from "vitest";
import { agents } from "../../../src/engine/runtime/content.ts";
import { restoreGame } from "../../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../../src/engine/runtime/snapshot.ts";
import { spawnAt } from "../../../src/engine/space/position.ts";
import { effects } from "../../../src/features/looks/effect.ts";
import { emptyGame } from "../../../src/session/testing/run-test.ts";
import { contentOf, failuresOf, pack, problemsOf, runTicks } from "../../support.ts";

describe("branches, loops and variables", () => {
  it("run as written, also when the game is restored in the middle", () => {
    const mod = `
agents:
  dummy: { components: { health: { max: 100 } } }
components:
  hoarder: { on: { listed: { do: [{ append: { event.items: 9 } }] } } }
events:
  asked: { fields: { answer: 7 } }
  listed: { fields: { items: [0] } }
  filed: { fields: { row: { record: { a: 0, b: 0 } } } }
tests:
  cases_run_only_the_first_that_holds:
    steps:
      - var: { seen: [] }
      - repeat:
          times: 4
          as: n
          do:
            - cases:
                - { when: n == 0, do: [{ append: { seen: 10 } }] }
                - { when: n < 3, do: [{ append: { seen: 20 } }] }
                - { do: [{ append: { seen: 30 } }] }
      - cases: [{ when: false, do: [{ append: { seen: 40 } }] }]
      - expect: seen == [10, 20, 20, 30]
  break_and_continue_belong_to_the_innermost_loop:
    steps:
      - var: { total: 0, rounds: 0 }
      - while:
          when: true
          do:
            - set: { rounds: rounds + 1 }
            - each:
                in: [1, 2, 3, 4]
                do:
                  - continue_if: it == 2
                  - if: { when: it == 4, then: [break] }
                  - set: { total: total + it }
                  - wait: 400ms
            - break_if: rounds == 3
      - expect: total == 12 and rounds == 3
  as_leaves_the_outer_it_in_reach:
    steps:
      - var: { total: 0 }
      - repeat: { times: 3, do: [{ each: { in: [10, 20], as: ten, where: ten > 10, do: [{ set: { total: total + ten + it } }] } }] }
      - expect: total == 63
  as_with_no_then_lasts_for_the_list:
    steps:
      - spawn: { agent: dummy, as: made }
      - find: { having: health, as: found, where: found.health.max == 100 }
      - find: { having: gun, as: missing }
      - find: { in: [1], as: no_number, where: no_number > 1 }
      - emit: { event: asked, as: reply }
      - expect: made == found and missing == none and no_number == 0 and reply.answer == 7 and reply != none
  as_with_then_lasts_for_the_block:
    steps:
      - let: { made: 1 }
      - spawn: { agent: dummy, as: made, then: [{ expect: made.health.max == 100 }] }
      - expect: made == 1
  a_blank_variable_takes_its_type_from_a_later_write:
    agents: { a: dummy, b: dummy }
    steps:
      - var: { best: none, names: [], total: 0 }
      - each:
          having: health
          do:
            - if: { when: best != none, then: [{ set: { total: best.health.max } }] }
            - if: { when: size(names) > 0, then: [{ expect: "names[0] == 'no. 0'" }] }
            - set: { best: it }
            - append: { names: "no. \${size(names)}" }
      - remove: { names: no. 0 }
      - expect: best == b and total == 100 and names == ['no. 1']
  text_for_a_variable_may_be_an_expression:
    steps:
      - var: { word: "", target: "'b'", words: [] }
      - set: { word: "word + 'a'" }
      - append: { words: word }
      - append: { words: "'c'" }
      - append: { words: upper(target) }
      - append: { words: word of mouth }
      - expect: words == ['a', 'c', 'B', 'word of mouth']
  an_inserted_event_converts_a_record_before_a_wait:
    steps:
      - let: { name: "'filed'", row: "{ a: 1 }" }
      - emit: { event: "\${name}", with: { row: row }, as: sent }
      - wait: 1s
      - expect: sent != none
  a_blank_variable_may_be_read_before_it_is_written:
    agents: { a: dummy, b: { extends: dummy, components: { health: { current: 5 } } } }
    steps:
      - var: { best: none, ores: [], row: { name: 'a' } }
      - each: { having: health, where: best == none or it.health.current < best.health.current, do: [{ set: { best: it } }] }
      - append: { ores: tin }
      - expect: best == b and ores == ['tin'] and row.name == 'a'
  an_inserted_event_gets_its_own_copy_of_a_list:
    agents: { a: { components: { hoarder: {} } } }
    steps:
      - var: { name: "'listed'", numbers: [1] }
      - append: { numbers: 2 }
      - emit: { event: "\${name}", to: a, with: { items: "\${numbers}" } }
      - unlock_input
      - expect: numbers == [1, 2]
  a_variable_can_be_given_a_type:
    steps:
      - var: { kind: { type: { ref: agents }, start: dummy }, places: { type: { list: point } } }
      - append: { places: "point(1, 2)" }
      - expect: kind == 'dummy' and places[0].y == 2
`;
    expect(failuresOf(mod)).toEqual({});
  });

  it("stop an endless loop at the budget, with its line", () => {
    const mod = `
tests:
  endless:
    steps:
      - while: { when: true, do: [] }
      - expect: true
`;
    expect(failuresOf(mod).endless).toMatch(/a\.yaml:5.*1000000 steps of work/);
  });
});

describe("procedures", () => {
  it("take arguments, give values, wait, and keep their locals to themselves", () => {
    const mod = `
agents:
  dummy: { components: { health: { max: 100 } } }
procedures:
  first_over:
    takes: { numbers: { list: number }, limit: 10 }
    gives: number
    do:
      - each: { in: numbers, do: [{ if: { when: it > limit, then: [{ return: it }] } }] }
  hurt:
    takes: { amount: number }
    do:
      - return_if: amount <= 0
      - set: { self.health.current: self.health.current - amount }
  count_slowly:
    takes: { to: number }
    gives: number
    do:
      - var: { n: 0 }
      - while: { when: n < to, do: [{ wait: 1s }, { set: { n: n + 1 } }] }
      - return: n
  count_twice:
    gives: number
    do:
      - call: { procedure: count_slowly, with: { to: 2 }, as: first }
      - call: { procedure: count_slowly, with: { to: 3 }, as: second }
      - return: first * 10 + second
tests:
  values:
    steps:
      - call: { procedure: first_over, with: { numbers: [5, 12, 30] }, as: usual }
      - call: { procedure: first_over, with: { numbers: [5], limit: 6 }, then: [{ expect: result == 0 }] }
      - expect: usual == 12
  another_self:
    agents: { a: dummy }
    steps:
      - each: { in: [30, -5], do: [{ call: { procedure: hurt, self: a, with: { amount: it } } }] }
      - expect: a.health.current == 70
  an_inserted_name:
    agents: { a: dummy }
    steps:
      - each: { in: "definitions('procedures')", where: it == 'hurt', do: [{ call: { procedure: "\${it}", self: a, with: { amount: 4 } } }] }
      - expect: a.health.current == 96
  waiting:
    steps:
      - call: { procedure: count_twice, as: total }
      - expect: total == 23 and time == 5
`;
    expect(failuresOf(mod)).toEqual({});
  });

  const walker = (steps) => `
events: { stop: {} }
components: { tally: { state: { n: 0 } } }
procedures:
  tick_up:
    do: ${steps}
behaviours:
  counting:
    start: busy
    states:
      busy: { do: [{ call: tick_up }], next: { idle: { on: stop } } }
      idle: { end: true }
agents:
  counter: { components: { tally: {}, behaviour: { use: counting } } }
`;
  const add = (n) => `{ set: { self.tally.n: self.tally.n + ${n} } }`;
  const start = (mod) => {
    const content = contentOf(mod);
    const game = emptyGame(content, ["..."], 1);
    game.runChain(() => spawnAt(game.world, content.get(agents, "mod:counter"), { x: 0.5, y: 0.5, tier: 0 }));
    return game;
  };
  const tallyIn = (game) => takeSnapshot(game).worlds[0].agents.at(-1).components["mod:tally"].state.n;

  it("go on after a reload if they are unchanged, and otherwise start the state again", () => {
    const [before, after] = [10, 100].map((n) => walker(`[${add(1)}, { wait: 1s }, ${add(n)}]`));
    const game = start(before);
    runTicks(game, 20);
    const tallies = [before, after].map((mod) => {
      const restored = restoreGame(contentOf(mod), takeSnapshot(game));
      runTicks(restored, 60);
      return tallyIn(restored);
    });
    expect(tallies).toEqual([11, 102]);
  });

  it("are abandoned with the state that called them only if they take time", () => {
    const steps = `${add(1)}, { emit: stop }, ${add(10)}`;
    expect([`[${steps}]`, `[${steps}, { wait: 1s }]`].map((list) => tallyIn(start(walker(list))))).toEqual([11, 1]);
  });

  it("have the state's exit run before a changed state starts again", () => {
    const withExit = (wait) =>
      walker(`[${add(1)}, { wait: ${wait} }]`).replace("busy: {", `busy: { exit: [${add(-1)}],`);
    expect(tallyIn(restoreGame(contentOf(withExit("2s")), takeSnapshot(start(withExit("1s")))))).toBe(1);
  });
});

it("gives a function's first case that holds, or else the missing value", () => {
  const mod = `
functions:
  grade:
    takes: { score: number }
    let: { share: score / 50, percent: share * 100 }
    cases:
      - { when: percent >= 90, gives: "'top'" }
      - { when: percent >= 50, gives: "'pass'" }
  verdict:
    takes: { score: number }
    cases:
      - { when: grade(score) == '', says: "Only \${score}" }
      - { says: Well done }
  tint:
    takes: { row: { record: result } }
    type: text
    cases: [{ when: row.score > 1, gives: "#0f0" }, { gives: "no \${row.name}" }]
  prize:
    takes: { score: number }
    cases:
      - { when: score < 1, gives: none }
      - { gives: world }
record_types: { result: { fields: { name: text, score: 2 } } }
components: { card: { state: { line: text } } }
tests:
  cases:
    agents: { a: { components: { card: {} } } }
    steps:
      - set: { a.card.line: "\${verdict(3)}, \${verdict(50)}" }
      - expect: grade(48) == 'top' and grade(25) == 'pass' and grade(1) == ''
      - expect: a.card.line == 'Only 3, Well done' and prize(0) == none and prize(1) == world
      - expect: "tint({ name: 'a' }) == '#0f0' and tint({ name: 'b', score: 0 }) == 'no b'"
`;
  expect(failuresOf(mod)).toEqual({});
});

describe("runs_before and runs_after", () => {
  const orderOf = (handlers, expected) => {
    const types = Object.entries(handlers).map(
      ([name, keys]) =>
        `  ${name}: { on: { ping: { ${keys}${keys && ","} do: [{ append: { event.order: ${name} } }] } } }`,
    );
    const own = Object.keys(handlers).map((name) => `${name}: {}`);
    return `
events: { ping: { fields: { order: { list: text } } } }
components:
${types.join("\n")}
tests:
  order:
    agents: { x: { components: { ${own.join(", ")} } } }
    steps:
      - emit: { event: ping, to: x, as: sent }
      - expect: sent.order == ${JSON.stringify([...expected]).replaceAll('"', "'")}
`;
  };

  it.each([
    [{ a: "priority: 20", b: "priority: 10", c: "", d: "runs_before: b" }, "adbc"],
    [{ a: "runs_after: c", b: "", c: "priority: -5", d: "priority: -9" }, "bcad"],
    [{ a: "", b: "runs_after: [c], runs_before: [a]", c: "", d: "" }, "cbad"],
    [{ a: "", b: "runs_before: a", c: "runs_before: b", d: "runs_before: b" }, "cdba"],
    [{ a: "runs_after: b", b: "runs_after: c, scope: world", c: "" }, "cba"],
  ])("move only the handlers that must move: %j", (handlers, expected) => {
    expect(failuresOf(orderOf(handlers, expected))).toEqual({});
  });

  it("can follow a built-in component", () => {
    const mod = `
components:
  witness:
    state: { left: 0 }
    on: { damage: { runs_after: health, do: [{ set: { this.left: self.health.current } }] } }
tests:
  after:
    agents: { x: { components: { witness: {}, health: { max: 50 } } } }
    steps:
      - emit: { event: damage, to: x, with: { amount: 20 } }
      - expect: x.witness.left == 30
`;
    expect(failuresOf(mod)).toEqual({});
  });

  it("report a circle, and a component that has no such handler", () => {
    expect(problemsOf(orderOf({ a: "runs_after: b", b: "runs_after: a", c: "runs_before: health" }, "abc"))).toEqual([
      expect.stringMatching(/^5: No order of the handlers for `mod:ping`.*`mod:a`, `mod:b`.*circle/),
      expect.stringMatching(/^6: `base:health` has no handler for `mod:ping`/),
    ]);
  });
});

describe("names with an inserted value", () => {
  it("work for components, events and behaviours, also those of a later pack", () => {
    const library = pack(
      "library",
      `
procedures:
  afflict:
    takes: { status: { ref: components }, notice: { ref: events }, who: agent }
    do:
      - attach: { component: "\${status}", to: who, with: { strength: 1 + 2, label: acid, victim: who } }
      - emit: { event: "\${notice}", to: who, with: { times: 4 } }
`,
    );
    const user = pack(
      "user",
      `
events: { stung: { fields: { times: number } } }
components:
  poison:
    settings: { strength: 0, label: text }
    state: { victim: agent, total: 0 }
    on: { stung: { do: [{ set: { this.total: event.times * this.strength } }] } }
  fussy: { settings: { strength: agent, label: text, victim: agent } }
behaviours:
  doze: { start: asleep, states: { asleep: {} } }
tests:
  works:
    agents: { a: {} }
    steps:
      - call: { procedure: afflict, with: { status: poison, notice: stung, who: a } }
      - expect: a.poison.total == 12 and a.poison.label == 'acid' and a.poison.victim == a
      - let: { word: "'son'" }
      - find: { having: "poi\${word}", as: found }
      - inject: { behaviour: "\${'doze'}", into: a }
      - expect: found == a and a.behaviour.state == 'asleep'
  wrong_type:
    steps:
      - call: { procedure: afflict, with: { status: fussy, notice: stung, who: world } }
      - expect: true
  no_such_name:
    steps:
      - emit: "\${'no'}thing"
      - expect: true
`,
      "depends: [library]",
    );
    expect(failuresOf(library, user)).toEqual({
      wrong_type: expect.stringMatching(/a\.yaml:6.*`strength` of `user:fussy`.*a number, but an agent is wanted/),
      no_such_name: expect.stringMatching(/`nothing` is not one of the events/),
    });
  });

  it("work for the colours of an effect", () => {
    const content = contentOf(`
components:
  flare:
    settings: { tint: "#00f" }
    on: { spawned: { do: [{ effect: { burst: "\${this.tint}", flash: "#\${'f00'}", color: "\${this.tint}" } }] } }
agents: { rocket: { components: { flare: {} } } }
`);
    const game = emptyGame(content, ["."], 1);
    const seen = [];
    game.listen(effects, (effect) => seen.push(effect));
    game.runChain(() => spawnAt(game.world, content.get(agents, "mod:rocket"), { x: 0.5, y: 0.5, tier: 0 }));
    expect(seen).toMatchObject([{ burst: { color: 0x0000ff }, flash: 0xff0000, color: 0x0000ff }]);
  });
});

it("reports every mistake in logic in one run, each at its line", () => {
  const lines = [
    ["procedures:"],
    ["  ping: { do: [{ call: pong }] }"],
    ["  pong: { do: [{ call: ping }] }", /`mod:ping` uses `mod:pong` uses `mod:ping`.*may not recurse/],
    ["  nap: { takes: { long: 1 }, do: [{ wait: long }] }"],
    ["  silent: { gives: number, do: [return] }", /gives a number. Write `return: VALUE`/],
    ["  fixed: { takes: { n: 1 }, do: [{ set: { n: 2 } }] }", /`n` cannot be changed.*`var`/],
    ["  quick: { takes: { amount: 1 }, do: [cancel] }", /`cancel` may only be in a handler/],
    ["  greet: { takes: { who: { type: agent, required: true } }, do: [] }"],
    ["  forgetful: { do: [{ call: greet }] }", /`mod:greet` needs its `who`/],
    ["sections: { dishes: { fields: { makes: { type: text, required: true } } } }"],
    ["dishes: { soup: {} }", /This needs `makes`/],
    ["functions:"],
    ["  mixed: { cases: [{ when: true, gives: 1 }, { gives: world }] }", /`world` is an agent, but a number/],
    ["  early: { cases: [{ gives: 1 }, { gives: 2 }] }", /Only the last case/],
    ["components:"],
    ["  mistaken:"],
    ["    on:"],
    ["      spawned:"],
    ["        do:"],
    ["          - call: nap", /`mod:nap` takes time/],
    ["          - call: quik", /Did you mean `quick`/],
    ["          - call: { procedure: quick, with: { amont: 1 } }", /Did you mean `amount`/],
    ["          - call: { procedure: quick, as: x }", /no `gives`/],
    ["          - log: ${x}"],
    ["          - continue", /`continue` may only be inside/],
    ["          - return: 1", /only in a procedure that has `gives`/],
    ["          - repeat: { times: 1, as: self, do: [] }", /`self` has a meaning already/],
    ["          - var: { list: [], word: \"'a'\" }"],
    ["          - append: { list: 1 }"],
    ["          - append: { list: self }", /`self` is an agent, but a number/],
    ["          - log: word", /`word` is taken as plain text/],
    ["          - while: { when: 1, do: [] }", /a number, but a boolean/],
  ];
  const expected = lines.flatMap(([, message], index) =>
    message ? [expect.stringMatching(new RegExp(`^${index + 1}: .*${message.source}`))] : [],
  );
  expect(problemsOf(lines.map(([text]) => text).join("\n"))).toEqual(expected);
});

it("lets a transition with the scope world hear any agent's event, once", () => {
  const mod = `
events: { rang: {} }
behaviours:
  listener:
    start: quiet
    states:
      quiet: { next: { once: { on: rang, scope: world, when: target != none } } }
      once: { next: { twice: { on: rang, scope: world } } }
      twice: { next: { own: { on: rang } } }
      own: {}
agents: { ear: { components: { behaviour: { use: listener } } } }
tests:
  hears:
    agents: { a: ear, b: ear, bell: {} }
    steps:
      - inject: listener
      - emit: { event: rang, to: a }
      - expect: all([a, b, world], it.behaviour.state == 'once')
      - repeat: { times: 2, do: [{ emit: { event: rang, to: bell } }] }
      - expect: all([a, b, world], it.behaviour.state == 'twice')
`;
  expect(failuresOf(mod)).toEqual({});
});
