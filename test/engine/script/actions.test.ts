import { expect, test } from "vitest";
import { failuresOf, problemsOf } from "../../support.ts";

const KIT = `
events:
  poke: { fields: { n: number, who: agent } }
agents:
  thing: { components: { notes: {} } }
components:
  notes:
    settings: { size: 1 }
    state:
      n: 0
      capped: { default: 0, max: 10 }
      seen: { list: number }
      friend: agent
      trust: { per_agent: number }
      copy: { per_agent: number }
`;

/** A test on a corridor with three agents that have `notes`. */
const scene = (steps, components = "") => `${KIT}${components}
tests:
  it:
    map: |
      #########
      #a.b.#.c#
      #########
    agents: { a: thing, b: thing, c: thing }
    steps:
${steps.map((step) => `      - ${step}`).join("\n")}
`;

const holds = (title, steps, components) => test(title, () => expect(failuresOf(scene(steps, components))).toEqual({}));

holds("set writes in order, and holds state to its range", [
  "set: { a.notes.n: 20, a.notes.capped: a.notes.n + 1 }",
  "expect: a.notes.capped == 10",
]);

holds("a let lasts for the rest of its own list", [
  "let: { x: 1, y: x + 1 }",
  "if: { when: y == 2, then: [{ let: { x: 5 } }, { set: { a.notes.n: x } }], else: [{ set: { a.notes.n: -1 } }] }",
  "expect: x == 1 and a.notes.n == 5",
]);

holds("remove takes out every such item, and leaves a named copy alone", [
  "set: { a.notes.seen: [1, 2, 1] }",
  "let: { before: a.notes.seen }",
  "append: { a.notes.seen: 3 }",
  "remove: { a.notes.seen: 1 }",
  "expect: a.notes.seen == [2, 3] and before == [1, 2, 1]",
]);

holds("tables are never shared", [
  'set: { "a.notes.trust[b]": 1, a.notes.copy: a.notes.trust }',
  'set: { "a.notes.trust[b]": 2 }',
  "expect: a.notes.copy[b] == 1 and b.notes.trust[b] == 0",
]);

holds("each goes in id order, through walls, and skips what goes before its turn", [
  "each: { near: a, within: 6, having: notes, do: [{ append: { a.notes.seen: it.position.x } }, { destroy: b }] }",
  "expect: a.notes.seen == [1.5, 7.5]",
]);

holds("each and repeat can wait, and be saved while they do", [
  "each: { in: [10, 20], do: [{ let: { base: it } }, { repeat: { times: 2, do: [{ wait: 1s }, { append: { a.notes.seen: base + it } }] } }] }",
  "expect: a.notes.seen == [10, 11, 20, 21] and time == 4s",
]);

holds("find takes the nearest, and of equals the lowest id", [
  'find: { near: "point(6, 1.5)", having: notes, then: [{ set: { a.notes.friend: result } }] }',
  'find: { near: "point(2.5, 1.5)", having: notes, then: [{ set: { b.notes.friend: result } }] }',
  "find: { having: notes, where: it.notes.n > 0, else: [{ set: { c.notes.n: 9 } }] }",
  "expect: a.notes.friend == c and b.notes.friend == a and c.notes.n == 9",
]);

holds(
  "cancel stops later handlers, but not its own list",
  [
    "attach: { component: refuser, to: a }",
    "emit: { event: poke, to: a, then: [{ set: { b.notes.n: 1 } }], else: [{ set: { b.notes.n: 2 } }] }",
    "expect: a.notes.seen == [1] and b.notes.n == 2",
  ],
  `
  refuser:
    on:
      first: { event: poke, priority: 1, do: [cancel, { append: { self.notes.seen: 1 } }] }
      poke: { do: [{ append: { self.notes.seen: 2 } }] }`,
);

holds(
  "a holder's events are heard only from the right slot",
  [
    "attach: { component: boots, to: b }",
    "carry: { agent: b, by: a, slot: pack }",
    "emit: { event: poke, to: a }",
    "carry: { agent: b, by: a, slot: feet }",
    "emit: { event: poke, to: a }",
    "expect: b.notes.n == 1 and b.notes.friend == a and slot(b) == 'feet'",
  ],
  `
  boots:
    on:
      poke: { scope: holder, slot: feet, do: [{ set: { self.notes.n: self.notes.n + 1, self.notes.friend: target } }] }`,
);

holds("what is carried goes with its holder, and falls where that is destroyed", [
  "carry: { agent: b, by: a }",
  "carry: { agent: c, by: b }",
  "set: { a.position.x: 4.5 }",
  "expect: c.position.x == 4.5",
  "destroy: b",
  'teleport: { agent: a, to: "point(1.5, 1.5)" }',
  "expect: holder(c) == none and c.position.x == 4.5 and size(carried(a)) == 0",
]);

holds("settings from a timed attach end with it, and attaching again restarts it", [
  "set: { a.notes.n: 3 }",
  "attach: { component: notes, to: a, with: { size: 5 }, for: 1s }",
  "wait: 900ms",
  "attach: { component: notes, to: a, for: 1s }",
  "wait: 975ms",
  "expect: a.notes.size == 5",
  "wait: 25ms",
  "expect: a.notes.size == 1 and a.notes.n == 3",
]);

holds(
  "what is attached for three seconds and acts every second acts three times",
  ["attach: { component: poison, to: a, for: 3s }", "wait: 5s", "expect: a.notes.seen == [1, 2, 3]"],
  `
  poison:
    on:
      sting: { every: 1s, do: [{ append: { self.notes.seen: time } }] }`,
);

holds("detach overrules the definition, and a new attach starts afresh", [
  "set: { a.notes.n: 3 }",
  "detach: { component: notes, from: a }",
  "detach: { component: notes, from: a }",
  "attach: { component: notes, to: a }",
  "expect: a.notes.n == 0",
]);

holds("destroy, detach and release do nothing for none", [
  "destroy: a.notes.friend",
  "release: a.notes.friend",
  "detach: { component: notes, from: a.notes.friend }",
  "expect: count('thing') == 3",
]);

holds(
  "the list goes on after destroy: self, and can leave something in its place",
  [
    "attach: { component: egg, to: c }",
    "emit: { event: poke, to: c }",
    "expect: c == none and a.notes.friend == none",
    "find: { having: notes, best: id(it), then: [{ expect: result.position.x == 7.5 }] }",
  ],
  `
  egg:
    on:
      poke: { do: [{ destroy: self }, { spawn: thing }] }`,
);

holds(
  "a destroyed agent hears `destroyed` once, and its delayed events are dropped",
  [
    "attach: { component: witness, to: a }",
    "emit: { event: poke, to: b, after: 1s }",
    "destroy: b",
    "wait: 2s",
    "expect: a.notes.seen == [3.5] and a.notes.n == 0",
  ],
  `
  witness:
    on:
      destroyed: { scope: world, do: [{ append: { self.notes.seen: target.position.x } }, { destroy: target }] }
      poke: { scope: world, do: [{ set: { self.notes.n: 1 } }] }`,
);

holds(
  "a start may read settings, and state that has a start of its own",
  ["attach: { component: tank, to: a, with: { size: 4 } }", "expect: a.tank.a_half == 20 and a.tank.full == 40"],
  `
  tank:
    settings: { size: 1 }
    state:
      a_half: { type: number, start: this.full / 2 }
      full: { type: number, start: this.size * 10 }`,
);

holds("move_to runs its else when there is no path", [
  "move_to: { agent: a, to: c, else: [{ set: { a.notes.n: 1 } }] }",
  'move_to: { agent: a, to: "point(2.5, 1.5)", speed: 1, else: [{ set: { a.notes.n: 2 } }] }',
  "expect: a.notes.n == 1 and abs(a.position.x - 2.4) < 0.03 and abs(time - 0.9) < 0.03",
]);

test.each([
  [["carry: { agent: a, by: b }", "carry: { agent: b, by: a }"], "circle"],
  [["emit: { event: poke, to: a.notes.friend }"], "`a.notes.friend` is none"],
  [["attach: { component: side, to: a }"], "needs its `name`"],
  [["destroy: world"], "cannot be destroyed"],
  [['spawn: { agent: "${a.notes.n}" }'], /number, but a name/],
  [['spawn: { agent: "x${a.notes.n}" }'], "`x0` is not one of the agents"],
  [["repeat: { times: 1e12, do: [] }"], "steps of work in one tick"],
  [["repeat: { times: 10001, do: [{ append: { a.notes.seen: 1 } }] }"], "10000 items at most"],
])("%j goes wrong clearly", (steps, words) => {
  const mod = scene([...steps, "expect: true"]);
  expect(problemsOf(mod)[0] ?? failuresOf(mod).it).toMatch(words);
});

test.each([
  ["{ wait: 1s }", "`wait` takes time"],
  ["{ expect: true }", "may only be in a test"],
  ["{ emit: { event: poke, after: 1s, then: [] } }", "None of `then`, `else` and `as`"],
  ["{ emit: { event: poke, with: { m: 1 } } }", "no field `m`"],
  ["{ emit: { evnt: poke } }", "Did you mean `event`?"],
  ["{ set: { time: 1 } }", "`time` cannot be written"],
  ["{ set: { self.notes.size: 1 } }", "is a setting"],
  ["{ set: { self.behaviour.state: x } }", "can only be read"],
  ["{ append: { self.notes.n: 1 } }", "wants a list"],
  ["{ let: { self: 1 } }", "has a meaning already"],
  ["{ let: { x: nope } }, { log: '${x}' }", "`nope` means nothing"],
  ["{ log: a, destroy: self }", "one action"],
  ["cancle", "Did you mean `cancel`?"],
])("in a handler, %s is one problem", (actions, words) => {
  expect(problemsOf(`${KIT}    on: { poke: { do: [${actions}] } }`)).toEqual([expect.stringContaining(words)]);
});

test("a delayed event that leaves a field out is the same once saved and restored", () => {
  expect(
    failuresOf(`events: { ring: { fields: { times: 3 } } }
tests:
  waiting:
    steps:
      - emit: { event: ring, after: 5s }
      - expect: time == 0`),
  ).toEqual({});
});

test("a value's name where a definition's is wanted gets the advice to insert it", () => {
  const mod =
    "tests: { a: { steps: [{ each: { in: \"entries('guards')\", do: [{ spawn: { agent: it } }] } }, { expect: true }] } }";
  expect(problemsOf(mod)).toEqual([expect.stringContaining("For its value, write")]);
});
