import { expect, test } from "vitest";
import { agents } from "../../../src/engine/runtime/content.ts";
import { faulted } from "../../../src/engine/runtime/game.ts";
import { destroy } from "../../../src/engine/runtime/spawn.ts";
import { spawnAt } from "../../../src/engine/space/position.ts";
import { evaluateDisplay } from "../../../src/session/evaluate-display.ts";
import { emptyGame } from "../../../src/session/testing/run-test.ts";
import { contentOf, failuresOf, problemsOf } from "../../support.ts";

const MAP = "map: |\n      ######\n      #cd.x#\n      ######";

test("effects, looks and conditions show visuals, and tests can tell which", () => {
  const failures = failuresOf(`
emitters: { puff: {}, green_puff: { extends: puff, color: "#0f0" } }
beams: { ray: }
tints: { goggles: { shape: wash } }
components:
  showy:
    settings: { impact: { type: { ref: emitters }, default: green_puff } }
    on:
      used:
        do:
          - effect: { emitter: [puff, "\${this.impact}", { count: 3 }], beam: ray, towards: event.by, tint: none }
agents:
  visor:
    extends: item
    components:
      showy: {}
      look:
        effects:
          view: { tint: goggles }
          lit: { emitter: puff }
          hard: { on: used, when: event.by != none, decal: scorch }
  badge:
    extends: item
    components:
      look: { worn: true, effects: { glint: { on: [damaged, used], of: holder, emitter: green_puff, tint: goggles } } }
  broken:
    components:
      look: { effects: { bad: { on: used, emitter: puff, scale: event.by.health.current } } }
tests:
  by_script_and_event:
    ${MAP}
    agents: { c: crew, d: crew, x: visor }
    steps:
      - emit: { event: used, to: x }
      - expect_effect: { emitter: green_puff, beam: ray, from: x, tint: none, count: 1 }
      - expect_effect: { decal: scorch, count: 0 }
      - emit: { event: used, to: x, with: { by: c } }
      - expect_effect: { decal: scorch, count: 1 }
      - expect_effect: { from: x, count: 2 }
      - forget_effects
      - expect_effect: { decal: scorch, count: 0 }
  tints_are_for_one_player:
    ${MAP}
    agents: { c: crew, d: crew, x: visor }
    steps:
      - play: { as: c, for: 50ms }
      - play: { as: d, for: 50ms }
      - expect_effect: { tint: goggles, count: 0 }
      - give: { agent: x, to: c }
      - set: { d.health.current: 20 }
      - expect_effect: { tint: goggles, reaches: c }
      - expect_effect: { tint: goggles, reaches: d, count: 0 }
      - expect_effect: { tint: hurt, reaches: d }
      - expect_effect: { tint: hurt, reaches: c, count: 0 }
  by_the_events_of_a_holder:
    ${MAP}
    agents: { c: crew, d: crew, x: badge }
    steps:
      - give: { agent: x, to: c }
      - emit: { event: used, to: x }
      - emit: { event: used, to: c }
      - emit: { event: damage, to: c, with: { amount: 1 } }
      - expect_effect: { emitter: green_puff, from: x, count: 2 }
      - expect_effect: { tint: goggles, reaches: c, count: 2 }
  not_from_a_pack:
    ${MAP}
    agents: { c: crew, d: crew, x: visor }
    steps:
      - carry: { agent: x, by: c, slot: pack }
      - emit: { event: used, to: x, with: { by: c } }
      - expect_effect: { decal: scorch, count: 0 }
  absent:
    ${MAP}
    agents: { c: crew, d: crew, x: visor }
    steps:
      - expect_effect: { emitter: green_puff }
  faulty:
    ${MAP}
    agents: { c: crew, d: crew, x: broken }
    steps:
      - emit: { event: used, to: x }
      - wait: 50ms
      - expect: true
`);
  expect(Object.keys(failures)).toEqual(["absent", "faulty"]);
  expect(JSON.stringify(failures.absent)).toMatch(/mod:green_puff.*nearest.*mod:puff/);
  expect(JSON.stringify(failures.faulty)).toContain("event.by");
});

test("a run with no screen finds a fault in an effect that an event triggers", () => {
  const game = emptyGame(
    contentOf(`agents:
  broken: { components: { look: { effects: { bad: { on: destroyed, emitter: smoke, scale: holder(self).health.current } } } } }`),
    ["."],
    1,
  );
  const faults = [];
  game.listen(faulted, (fault) => faults.push(fault));
  const broken = spawnAt(game.world, game.content.get(agents, "mod:broken"), { x: 0.5, y: 0.5, tier: 0 });
  evaluateDisplay(game);
  destroy(broken);
  expect(faults).toEqual([expect.stringContaining("holder(self)")]);
});

test("every mistake in visuals is reported at its line", () => {
  const problems = problemsOf(`emitters:
  a: { lifetime: 2m }
  b: { speed: [1, 2, 3] }
decals: { c: { image: nothing } }
tints: { d: { when: chance(0.5) } }
agents:
  e:
    components:
      look:
        effects:
          f: { emitter: smok }
          g: { when: true }
          h: { emitter: smoke, when: event.amount > 1 }
          i: { on: damagd, emitter: smoke }
          j: { tint: { when: true } }
          k: { beam: { widht: 1 } }
  l: { components: { look: { parts: { nose: { size: [1, 1, 1] } }, effects: { m: { emitter: smoke, part: noze } } } } }
`);
  expect(problems.map((problem) => Number.parseInt(problem, 10))).toEqual([2, 3, 4, 5, 11, 12, 13, 14, 15, 16, 17]);
  expect(problems.join("\n")).toMatch(/too long.*`smoke`.*shows nothing.*`damage`.*`width`.*`nose`/s);
});
