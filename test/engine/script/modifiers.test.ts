import { expect, test } from "vitest";
import { failuresOf, pack, problemsOf } from "../../support.ts";

test("settings follow their modifiers, whether or not the game is saved and restored on the way", () => {
  const mod = `
functions:
  twice: { takes: { x: number }, gives: 2 * x }
components:
  dial:
    settings: { level: { default: 10, min: 0, max: 100 }, period: 1s }
    state: { beats: 0, first: { type: number, start: this.level } }
    on: { beat: { every: this.period, do: [{ set: { this.beats: this.beats + 1 } }] } }
  plus:
    settings: { by: 5 }
    state: { extra: 0, more: { list: number } }
    modifies: { dial.level: { add: "this.by + twice(this.extra) + sum(this.more, it)" } }
    on: { damage: { do: [{ set: { this.extra: event.amount } }] } }
  double: { modifies: { dial.level: { multiply: 2 }, plus.by: { multiply: 2 } } }
  tenth: { modifies: { dial.level: { share: 0.5, scope: holder, slot: hand } } }
  picky: { modifies: { dial.level: { add: 1, scope: holder, having: flag } } }
  flag: {}
  quick: { modifies: { dial.period: { add: -750ms } } }
  padded: { state: { by: { type: number, start: 40 } }, modifies: { health.max: { add: this.by } } }
  vest: { modifies: { health.max: { add: 40, scope: holder } } }
  tonic: { modifies: { health.max: { add: 50, shifts_current: true } } }
  giant: { modifies: { health.max: { multiply: 2 } } }
  bright: { modifies: { lamp.reach: { multiply: 5 } } }
agents:
  box: { components: { dial: {} } }
  charm: { components: { tenth: {} } }
tests:
  adds_come_before_multiplies_and_read_unmodified_settings:
    agents: { b: box }
    steps:
      - attach: { component: double, to: b, for: 1s }
      - attach: { component: plus, to: b }
      - expect: b.dial.level == 30 and b.plus.by == 10
      - wait: 1s
      - expect: b.dial.level == 15
      - attach: { component: dial, to: b, with: { level: 20 } }
      - attach: { component: plus, to: b, with: { by: 1 } }
      - expect: b.dial.level == 21
      - detach: { component: plus, from: b }
      - expect: b.dial.level == 20
  every_way_of_writing_state_is_followed_within_the_range:
    agents: { b: { extends: box, components: { plus: { extra: 1 } } } }
    steps:
      - expect: b.dial.level == 17 and b.dial.first == 17
      - emit: { event: damage, to: b, with: { amount: 2 } }
      - append: { b.plus.more: 3 }
      - expect: b.dial.level == 22
      - set: { b.plus.extra: 999 }
      - expect: b.dial.level == 100
      - attach: { component: plus, to: b, with: { extra: -999 } }
      - expect: b.dial.level == 0
  carried_things_apply_in_their_slot_and_shares_are_summed:
    agents: { a: box, b: box, x: charm, y: charm }
    steps:
      - carry: { agent: x, by: a, slot: pack }
      - expect: a.dial.level == 10
      - carry: { agent: x, by: a, slot: hand }
      - carry: { agent: y, by: a, slot: hand }
      - expect: a.dial.level == 20
      - carry: { agent: y, by: b, slot: hand }
      - expect: a.dial.level == 15 and b.dial.level == 15
      - destroy: x
      - expect: a.dial.level == 10
  a_modifier_waits_for_its_component_and_its_condition:
    agents: { a: { components: { plus: {} } }, x: { components: { picky: {} } } }
    steps:
      - carry: { agent: x, by: a }
      - attach: { component: dial, to: a }
      - expect: a.dial.level == 15 and a.dial.first == 15
      - attach: { component: flag, to: a, for: 1s }
      - expect: a.dial.level == 16
      - wait: 1s
      - expect: a.dial.level == 15
  a_timer_uses_the_modified_duration:
    agents: { b: { extends: box, components: { quick: {} } } }
    steps:
      - wait: 1s
      - expect: b.dial.beats == 4
  health_starts_full_falls_with_its_maximum_and_is_not_raised:
    agents: { a: { components: { health: {}, padded: {} } }, v: { components: { vest: {} } } }
    steps:
      - expect: a.health.current == 140
      - carry: { agent: v, by: a }
      - expect: a.health.max == 180 and a.health.current == 140
      - set: { a.padded.by: -60 }
      - expect: a.health.max == 80 and a.health.current == 80
  shifts_current_keeps_the_damage_taken_and_neither_kills_nor_revives:
    agents: { a: { components: { health: { current: 70 } } } }
    steps:
      - attach: { component: tonic, to: a }
      - expect: a.health.current == 120
      - attach: { component: giant, to: a }
      - expect: a.health.max == 300 and a.health.current == 120
      - set: { a.health.current: 10 }
      - detach: { component: tonic, from: a }
      - expect: a.health.current == 1
      - emit: { event: damage, to: a, with: { amount: 5 } }
      - attach: { component: tonic, to: a }
      - expect: a.health.current == 0
  a_cache_of_the_longest_lamp_follows:
    map: |
      ############
      #l.......p.#
      ############
    agents: { l: { components: { lamp: { reach: 3 } } }, p: box }
    steps:
      - attach: { component: sun, with: { level: 0 } }
      - let: { before: light_at(p) }
      - attach: { component: bright, to: l }
      - expect: light_at(p) > before
`;
  expect(failuresOf(mod)).toEqual({});
});

test("a modifier that faults, or does too much work, fails at its line", () => {
  const mod = `components:
  broken:
    state: { by: 1, numbers: { list: number } }
    modifies:
      health.max: { add: 1 / this.by }
      body.walk: { add: "sum(this.numbers, sum(this.numbers, 0))" }
agents:
  dummy: { components: { health: {}, body: {}, broken: {} } }
tests:
  divides: { agents: { d: dummy }, steps: [{ set: { d.broken.by: 0 } }, { expect: true }] }
  toils: { agents: { d: dummy }, steps: [{ set: { d.broken.numbers: [${Array(230).fill(1)}] } }, { expect: true }] }
  often:
    agents: { d: dummy }
    steps:
      - repeat: { times: 100, do: [{ append: { d.broken.numbers: 1 } }] }
      - repeat: { times: 200, do: [{ set: { d.broken.by: 2 } }] }
      - expect: true
`;
  expect(failuresOf(mod)).toEqual({
    divides: expect.stringMatching(/a\.yaml:5: .*finite/),
    toils: expect.stringMatching(/a\.yaml:6: .*steps of work/),
    often: expect.stringContaining("steps of work in one tick"),
  });
});

test("mistakes in modifiers are found while loading", () => {
  const lines = {
    "helth.max: { add: 1 }": "Did you mean `health`?",
    "health.mx: { add: 1 }": "has no setting `mx`. Did you mean `max`?",
    "health.current: { add: 1 }": "`health.current` is state",
    "side.name: { add: 1 }": "only a number or a duration",
    "max: { add: 1 }": "must name a component and one of its settings",
    "body.walk: { scope: holder }": "needs `add`, `multiply` or `share`",
    "body.sneak: { add: 1, slot: hand }": "`slot` only goes with `scope: holder`",
    "body.sprint: { add: 1, shifts_current: true }": "only goes with a maximum",
    "body.radius: { add: 1, scope: world }": "`holder`",
    "sight.range: { add: self.health.max }": "`self` reads more than `this`",
    "sight.angle: { add: time }": "`time` reads more than `this`",
    "lamp.reach: { add: this.owner.health.max }": "`this.owner` reads more than `this`",
    "lamp.angle: { add: random() }": "`random()` reads more than `this`",
    "lamp.flicker: { add: now() }": "`mod:now()` reads more than `this`",
    "gun.damage: { multiply: this.owner == none }": "a number",
  };
  const written = Object.keys(lines).map((line) => `      ${line}`);
  const mod = `functions: { now: { gives: time } }\ncomponents:\n  odd:\n    state: { owner: agent }\n    modifies:\n`;
  expect(problemsOf(mod + written.join("\n"))).toEqual(
    Object.values(lines).map((words, index) =>
      expect.toSatisfy((problem) => problem?.startsWith(`${index + 6}: `) && problem.includes(words), words),
    ),
  );
});

test("a patch reaches a modifier under its bare or its full name", () => {
  const vests = pack("vests", "components: { vest: { modifies: { health.max: { add: 40 } } } }");
  const patch = `
patches: { components: { vest: { modifies: { "base:health.max": { add: { $multiply: 2 } } } } } }
tests: { patched: { agents: { a: { components: { health: {}, vest: {} } } }, steps: [{ expect: a.health.max == 180 }] } }`;
  expect(failuresOf(vests, pack("mod", patch, "depends: { vests: '*' }"))).toEqual({});
});
