// However wrong a mod is, the game answers with a fault or a problem, and goes on.

import { expect, test } from "vitest";
import { agents, events } from "../../../src/engine/runtime/content.ts";
import { emit } from "../../../src/engine/runtime/dispatch.ts";
import { faulted } from "../../../src/engine/runtime/game.ts";
import { restoreGame } from "../../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../../src/engine/runtime/snapshot.ts";
import { behaviour } from "../../../src/engine/script/behaviours/component.ts";
import { agentsNear, copyPositionOf, spawnAt } from "../../../src/engine/space/position.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { emptyGame } from "../../../src/session/testing/run-test.ts";
import { HOME } from "../../session/saves/support.ts";
import { contentOf, failuresOf, load, problemsOf, runTicks } from "../../support.ts";

const scene = (more, steps, cast = "{ a: { components: { x: {} } } }") =>
  `events: { e: {} }\n${more}\ntests: { it: { agents: ${cast}, steps: [${steps}, { expect: true }] } }`;
const hearing = (event, actions) =>
  `components: { x: { state: { n: 0, p: phrase }, on: { ${event}: { do: [${actions}] } } } }`;
const quiet = "components: { x: {} }";

test.each([
  [
    "delayed events that multiply",
    scene(
      hearing("e", "{ emit: { event: e, after: 25ms } }, { emit: { event: e, after: 25ms } }"),
      "{ emit: { event: e, to: a } }, { wait: 1s }",
    ),
    "more than 1000 delayed events",
  ],
  [
    "travel on every arrival",
    scene(hearing("arrived", "{ travel: dock }"), "{ play: { as: a } }, { travel: dock }"),
    "more than 4 journeys",
  ],
  ["a place too far away", scene(quiet, '{ move_to: { agent: a, to: "point(-1e17, 5)" } }'), "too far away"],
  ["a function that overflows", scene(quiet, '{ let: { n: "turn(-1e308, 1e308)" } }'), "finite number"],
  ["carrying the world", scene(quiet, "{ carry: { agent: world, by: a } }"), "cannot be carried"],
  [
    "an exit that restarts its behaviour",
    scene(
      `${quiet}\nbehaviours: { b: { start: s, states: { s: { exit: [{ attach: { component: behaviour, with: { use: b } } }, { detach: behaviour }] } } } }`,
      "{ detach: { component: behaviour, from: a } }",
      "{ a: { components: { behaviour: { use: b } } } }",
    ),
    "nested deeper than 64",
  ],
  [
    "a table that asks for itself",
    scene(
      `${quiet}\ntables: { t: { entries: { crate: { when: "size(entries('t' + '')) > 0" } } } }`,
      "{ let: { n: roll('t') } }",
    ),
    "while that is being worked out",
  ],
  [
    "text that doubles",
    scene(
      hearing("e", '{ repeat: { times: 40, do: [{ set: { this.p: "${this.p}-${this.p}" } }] } }'),
      "{ emit: { event: e, to: a } }",
    ),
    "pieces at most",
  ],
])("%s is a fault with its line", (_, mod, words) => {
  expect(failuresOf(mod).it).toMatch(new RegExp(`^mod/a.yaml:\\d+: .*${words}`));
});

const chain = (length, tail = "") =>
  `functions:\n${Array.from({ length }, (_, n) => `  f${1000 + n}: { gives: "${n + 1 < length ? `f${1001 + n}()` : 1}${tail}" }`).join("\n")}`;

test.each([
  ["a long chain of functions", chain(200), "deep at most"],
  ["a chain of deep expressions", chain(60, " + 1".repeat(60)), "deep at most"],
  ["a very deep expression", chain(1, " + 1".repeat(400)), "64 operators deep"],
  ["lists in lists", scene(quiet, '{ let: { l: "[[[[1]]]]" } }'), "nested 3 deep"],
  [
    "a list of none for a list of points",
    scene("components: { x: { state: { l: { list: point } } } }", '{ let: { l: "[none]" } }, { set: { a.x.l: l } }'),
    "is wanted",
  ],
])("%s is refused while loading", (_, mod, words) => {
  expect(problemsOf(mod)).toContainEqual(expect.stringContaining(words));
});

test.each([
  ["a wait of any length can be saved", quiet, "{ emit: { event: e, to: a, after: 1e308 } }, { wait: 1s }"],
  [
    "a search as wide as can be written ends",
    quiet,
    '{ move_to: { agent: a, to: "point(9e4, 9e4)", within: 9e4 } }, { noise: { at: a, reach: 1e300 } }',
  ],
  [
    "a destroyed agent in a list reads the same after a restore",
    "components: { x: { state: { all: { list: agent }, said: text } } }",
    '{ spawn: { agent: crate, then: [{ append: { a.x.all: result } }, { destroy: result }] } }, { set: { a.x.said: "${a.x.all}" } }, { expect: "a.x.said == \'\'" }',
  ],
])("%s", (_, more, steps) => {
  expect(failuresOf(scene(more, steps))).toEqual({});
});

test("those who search for a path every tick do not keep another from its turn", () => {
  const mod = `
agents: { pest: { components: { behaviour: { use: pester } } } }
behaviours: { pester: { start: s, states: { s: { do: [{ move_to: "point(50, 50)" }], next: { s: { done: true } } } } } }
tests:
  it:
    agents: { a: {} }
    steps:
      - repeat: { times: 20, do: [{ spawn: pest }] }
      - wait: 1s
      - move_to: { agent: a, to: "point(6, 1.5)" }
      - expect: time < 2.2s and a.position.x > 5.8`;
  expect(failuresOf(mod)).toEqual({});
});

test("an effect that draws random numbers moves no stream", () => {
  const drawing = (effect) => `tests: { it: { steps: [${effect}{ expect: "random() < 0" }] } }`;
  const drawn = (effect) => failuresOf(drawing(effect)).it;
  expect(drawn('{ effect: { text: "${random()}" } }, ')).toBe(drawn(""));
});

test("the content hash tells a number that is used as text by its spelling, and no other", () => {
  const hashOf = (code, max) =>
    load(`agents: { a: { components: { key: { code: ${code} }, health: { max: ${max} } } } }`).contentHash;
  expect(hashOf("1.1", "1.50")).toBe(hashOf("1.1", "1.5"));
  expect(hashOf("1.10", "1.5")).not.toBe(hashOf("1.1", "1.5"));
});

test("an attach that passes the limit on nesting leaves the caches true", () => {
  const content = contentOf(`events: { e: {} }
components:
  creep: { on: { e: { do: [{ attach: { component: position, with: { x: self.position.x + 1 } } }, { emit: e }] } } }
agents: { a: { components: { creep: {} } } }`);
  const game = emptyGame(content, ["."], 1);
  const agent = spawnAt(game.world, content.get(agents, "mod:a"), { x: 1, y: 0, tier: 0 });
  game.runChain(() => emit(agent, content.get(events, "mod:e")));
  expect(copyPositionOf(agent).x).toBeGreaterThan(60);
  expect(agentsNear(game.world, copyPositionOf(agent), 0.5).map(String)).toEqual([String(agent)]);
});

test("an agent whose spawning passes a limit has the timers and the mind that a restored one would", () => {
  const content = contentOf(`${HOME}
events: { echo: {} }
agents: { cave: { components: { echoing: {}, behaviour: { use: still } } } }
behaviours: { still: { start: wait, states: { wait: {} } } }
components:
  echoing:
    on:
      spawned: { do: [{ emit: { event: echo } }] }
      echo: { do: [{ emit: { event: echo } }] }
      drip: { every: 1s, do: [{ log: Drip }] }
  digger:
    on:
      dig: { every: 100ms, do: [{ spawn: { agent: cave } }] }
patches: { agents: { crew: { components: { digger: {} } } } }`);
  const game = newGame(content, { seed: 1, mode: "mod:home", crew: ["Ann"] });
  const faults = [];
  game.listen(faulted, (report) => faults.push(report));
  runTicks(game, 4);
  expect(faults).toEqual([expect.stringContaining("nested deeper")]);
  const copy = restoreGame(content, takeSnapshot(game));
  expect(takeSnapshot(copy)).toEqual(takeSnapshot(game));
  for (const each of [game, copy]) runTicks(each, 2);
  expect(takeSnapshot(copy)).toEqual(takeSnapshot(game));
  expect(game.world.ofKind("mod:cave")[0].need(behaviour).state.runs).toHaveLength(1);
});
