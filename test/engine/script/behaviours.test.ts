import { expect, test } from "vitest";
import { failuresOf, problemsOf } from "../../support.ts";

/** An agent `a` runs `main`, and `note(N)` adds to its diary. */
function scene(behaviours, steps) {
  return `
events:
  poke: { fields: { n: number } }
components:
  diary: { state: { notes: { list: number } } }
  hat: { state: { wear: 0 } }
  deaf: { on: { poke: { do: [cancel] } } }
behaviours:
${behaviours}
tests:
  it:
    agents: { a: { components: { diary: {}, health: {}, behaviour: { use: main } } }, b: { components: { diary: {} } } }
    steps:
${steps.map((step) => `      - ${step}`).join("\n")}
`.replaceAll(/note\(([^)]*)\)/g, "{ append: { self.diary.notes: $1 } }");
}

const holds = (title, behaviours, steps) => test(title, () => expect(failuresOf(scene(behaviours, steps))).toEqual({}));

holds(
  "leaving abandons the do, then runs the exit, the transition's do and the next do",
  `
  main:
    start: one
    states:
      one:
        do: [note(1), { wait: 1s }, note(9)]
        exit: [note(2)]
        next: { two: { on: poke, when: event.n > 0, do: [note(event.n)] } }
      two: { do: [note(4)] }`,
  [
    "emit: { event: poke, to: a }",
    "emit: { event: poke, to: a, with: { n: 3 } }",
    "wait: 2s",
    "expect: a.diary.notes == [1, 2, 3, 4]",
  ],
);

holds(
  "a cancelled event fires no transition",
  "  main: { start: one, states: { one: { next: { two: { on: poke } } }, two: {} } }",
  [
    "attach: { component: deaf, to: a }",
    "emit: { event: poke, to: a }",
    "wait: 1s",
    "expect: a.behaviour.state == 'one'",
  ],
);

holds(
  "after and done fire on their own tick, between thinks",
  `
  main:
    start: one
    states:
      one: { next: { two: { after: 310ms } } }
      two: { do: [note(time), { wait: 50ms }], next: { three: { done: true } } }
      three: { do: [note(time)] }`,
  ["wait: 1s", "expect: a.diary.notes == [0.325, 0.375]"],
);

holds(
  "any is tried first, even when a think and an after fall on one tick",
  `
  main:
    start: one
    states: { one: { next: { late: { after: 500ms } } }, late: { end: true }, first: {} }
    any: { first: { when: time >= 500ms } }`,
  ["wait: 1s", "expect: a.behaviour.state == 'first'"],
);

holds(
  "the first one written wins, unless another has priority",
  `
  main:
    start: one
    states:
      one: { next: { zed: { on: poke }, two: { on: poke } } }
      zed: { next: { one: { on: poke }, two: { on: poke, priority: 1 } } }
      two: {}`,
  [
    "emit: { event: poke, to: a }",
    "expect: a.behaviour.state == 'zed'",
    "emit: { event: poke, to: a }",
    "expect: a.behaviour.state == 'two'",
  ],
);

holds(
  "a move between states of one think keeps the beat",
  `
  main:
    start: one
    states:
      one: { next: { two: { after: 100ms } } }
      two: { next: { three: { when: true, do: [note(time)] } } }
      three: { think: 1s, next: { four: { when: true, do: [note(time)] } } }
      four: {}`,
  ["wait: 2s", "expect: a.diary.notes == [0.25, 1.25]"],
);

holds(
  "a do that sets off its own transition stops there",
  `
  main:
    start: one
    states:
      one: { do: [{ emit: poke }, note(9)], next: { two: { on: poke } } }
      two: { do: [note(2)] }`,
  ["wait: 1s", "expect: a.diary.notes == [2]"],
);

holds(
  "states that are done at once pass in no time, but go round only once a tick",
  `
  main:
    start: one
    states:
      one: { do: [note(time)], next: { two: { done: true } } }
      two: { next: { one: { done: true } } }`,
  ["wait: 50ms", "expect: a.diary.notes == [0, 0, 0.025, 0.05]"],
);

holds(
  "what two states both grant keeps its state between them",
  `
  main:
    start: one
    states:
      one: { grants: { hat: {} }, do: [{ set: { self.hat.wear: 5 } }], next: { two: { on: poke } } }
      two: { grants: { hat: {} }, next: { three: { on: poke } } }
      three: {}`,
  [
    "emit: { event: poke, to: a }",
    "expect: a.hat.wear == 5",
    "emit: { event: poke, to: a }",
    "expect: not has(a, 'hat')",
  ],
);

const FRIGHT = `
  main:
    state: { visits: 0 }
    start: one
    states:
      one: { do: [{ set: { this.visits: this.visits + 1 } }, note(this.visits)], exit: [note(0)], grants: { hat: {} } }
  fright:
    state: { size: 0 }
    start: shake
    states:
      shake: { do: [note(this.size)], next: { over: { after: 1s } } }
      over: { end: true }`;

holds("an injected behaviour runs once, and the interrupted state is then entered afresh", FRIGHT, [
  "inject: { behaviour: fright, into: a, with: { size: 7 } }",
  "inject: { behaviour: fright, into: a, with: { size: 8 } }",
  "expect: not has(a, 'hat')",
  "wait: 1s",
  "expect: a.diary.notes == [1, 0, 7, 2] and has(a, 'hat')",
]);

holds("an agent with no behaviour of its own can be injected", FRIGHT, [
  "inject: { behaviour: fright, into: b }",
  "expect: b.behaviour.state == 'shake'",
  "wait: 1s",
  "expect: not has(b, 'behaviour')",
]);

holds("dying leaves the state and stops for good", FRIGHT, [
  "emit: { event: damage, to: a, with: { amount: 100 } }",
  "inject: { behaviour: fright, into: a }",
  "wait: 2s",
  "expect: a.diary.notes == [1, 0] and not has(a, 'hat') and a.behaviour.state == ''",
]);

holds("attaching another `use` for a while changes behaviour, and changes it back", FRIGHT, [
  "attach: { component: behaviour, to: a, with: { use: fright }, for: 2s }",
  "wait: 1500ms",
  "expect: a.behaviour.state == 'over'",
  "wait: 500ms",
  "expect: a.behaviour.state == 'one'",
]);

test("an agent that spawns itself without end is stopped", () => {
  const mod = `
agents: { germ: { components: { behaviour: { use: split } } } }
behaviours: { split: { start: one, states: { one: { do: [{ spawn: germ }] } } } }
tests: { it: { agents: { g: germ }, steps: [{ expect: true }] } }`;
  expect(failuresOf(mod).it).toMatch(/^mod\/a\.yaml:3: events nested deeper than 64, in the chain .*mod:split/);
});

test.each([
  ["{ start: on, states: { one: {} } }", "There is no state `on`. Did you mean `one`?"],
  ["{ start: one, states: { one: { exit: [{ wait: 1s }] } } }", "`wait` takes time"],
  ["{ start: one, states: { one: { next: { one: { when: event.n > 1 } } } } }", "`event` exists only"],
  ["{ start: one, states: { one: { end: true, next: { one: {} } } } }", "never left"],
])("%s is one problem", (behaviour, words) => {
  expect(problemsOf(`behaviours:\n  main: ${behaviour}`)).toEqual([expect.stringContaining(words)]);
});
