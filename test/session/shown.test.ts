import { expect, test } from "vitest";
import { Localizer } from "../../src/client/i18n/localizer.ts";
import { detach } from "../../src/engine/runtime/attach.ts";
import { agents } from "../../src/engine/runtime/content.ts";
import { agentsOf, faulted } from "../../src/engine/runtime/game.ts";
import { destroy } from "../../src/engine/runtime/spawn.ts";
import { endTick } from "../../src/engine/runtime/tick.ts";
import { spawnAt } from "../../src/engine/space/position.ts";
import { hudOf } from "../../src/features/hud/index.ts";
import { look } from "../../src/features/looks/look.ts";
import { evaluateDisplay } from "../../src/session/evaluate-display.ts";
import { newGame } from "../../src/session/new-game.ts";
import { emptyGame } from "../../src/session/testing/run-test.ts";
import { contentOf, failuresOf, problemsOf } from "../support.ts";

const TAGGED = `
components:
  tagged:
    state: { worth: 40, notes: { list: phrase } }
    details: { worth: { text: "\${this.worth} cr" } }
agents:
  thing: { components: { tagged: { notes: [Old, Worn] } } }
hud:
  worth: { slot: top, when: "has(self, 'tagged')", in: "[1, 2]", text: "Lot \${it}", bar: it / 4 }
`;

test("a test can read the HUD's lines and bars", () => {
  const tests = `tests:
  shown:
    agents: { a: thing }
    steps:
      - expect: contains(hud_lines(a), 'Lot 2') and hud_bars(a, 'worth') == [0.25, 0.5]
      - detach: { component: tagged, from: a }
      - expect: not contains(hud_lines(a), 'Lot 2') and size(hud_bars(a, 'worth')) == 0`;
  expect(failuresOf(TAGGED + tests)).toEqual({});
});

test("phrases in lists are compared by their English, and a failure shows it", () => {
  const tests = `tests:
  found:
    agents: { a: thing, b: thing }
    steps:
      - expect: contains(details(a), '40 cr') and details(a) == details(b)
      - remove: { a.tagged.notes: Old }
      - expect: size(a.tagged.notes) == 1 and a.tagged.notes[0] == 'Worn'
  absent:
    agents: { a: thing }
    steps:
      - expect: contains(details(a), '41 cr')`;
  expect(failuresOf(TAGGED + tests)).toEqual({ absent: expect.stringContaining("details(a) is ['40 cr']") });
});

test("only a test may read the HUD", () => {
  expect(problemsOf("hud: { echo: { slot: top, in: hud_lines(self) } }")).toEqual([
    "1: `hud_lines` belongs only in a test's `steps`.",
  ]);
});

const BROKEN = "holder(self).health.current";
const THING = "m: { extends: medkit, components: { odd: {} } }";
const OPEN = "{ open: { menu: odd, to: c } }";

test.each([
  ["a HUD line", `hud: { odd: { slot: top, text: "\${${BROKEN}}" } }`],
  ["a HUD line that is shown for one tick", `hud: { odd: { slot: top, when: time == 0.05, bar: "${BROKEN}" } }`],
  [
    "a sign",
    `patches: { agents: { medkit: { components: { look: { signs: { odd: { bar: "${BROKEN}" } } } } } } }`,
    "m: medkit",
  ],
  [
    "a box of a look",
    `patches: { agents: { medkit: { components: { look: { parts: { odd: { size: [1, 1, 1], when: "${BROKEN} > 0" } } } } } } }`,
    "m: medkit",
  ],
  ["an item's details", `components: { odd: { details: { odd: { text: "\${${BROKEN}}" } } } }`, THING],
  ["a prompt", `components: { odd: { interactions: { odd: { label: "\${${BROKEN}}", do: [{ log: x }] } } } }`, THING],
  ["a menu", `menus: { odd: { title: Odd, items: { odd: { label: "\${holder(user).health.current}" } } } }`, "", OPEN],
  [
    "a toolbar",
    `menus: { odd: { title: "\${${BROKEN}}" } }`,
    "",
    "{ attach: { component: toolbar, to: c, with: { menu: odd } } }",
  ],
  ["a highlight", `highlights: { odd: { in: self, color: "#ffffff", text: "\${${BROKEN}}" } }`],
  ["music", `music: { odd: { when: "${BROKEN} > 0", priority: 999, voices: { a: { notes: A3 } } } }`],
  ["a save's summary", `patches: { modes: { heist: { summary: "\${${BROKEN}}" } } }`],
])("a fault in %s fails a test, and gives its line", (_, mod, cast = "", step = "{ wait: 25ms }") => {
  const tests = `
tests:
  looking:
    mode: heist
    agents: { c: crew, ${cast} }
    steps: [{ play: { as: c } }, ${step}, { wait: 100ms }, { expect: alive(c) }]`;
  expect(failuresOf(mod + tests)).toEqual({ looking: expect.stringMatching(/a\.yaml:1: `holder\(\w+\)` is none/) });
});

test("`choose` refuses a label that two choices share, but not one that a line to read repeats", () => {
  const mod = `
menus:
  twins:
    title: Pick
    items:
      same: { in: "[1, 2]", label: Same, do: [{ log: picked }] }
      pick: { label: Alone, do: [{ set: { user.health.current: 7 } }] }
      read: { label: Alone }
tests:
  twins:
    agents: { c: crew }
    steps: [{ play: { as: c } }, { open: { menu: twins, to: c } }, { choose: { as: c, label: Same } }, { expect: alive(c) }]
  alone:
    agents: { c: crew }
    steps:
      - play: { as: c }
      - open: { menu: twins, to: c }
      - choose: { as: c, label: Alone }
      - expect: c.health.current == 7`;
  expect(failuresOf(mod)).toEqual({ twins: expect.stringContaining("2 lines that say `Same`") });
});

test.each([
  ["0.1 + 0.2", "0.3", "0.3"],
  ["100.1 - 100", "0.1", "0.1"],
  ["0.3 - 0.1 - 0.2", "0", "0"],
  ["2 / 3", "0.667", "0.666667"],
  ["0 - 0.0001", "0", "-0.0001"],
  ["250", "250", "250"],
])("%s is shown as %s, and is %s in plain text", (sum, shown, plain) => {
  const mod = `
hud: { sum: { slot: top, text: "x\${${sum}}" } }
components: { note: { state: { words: "" } } }
tests:
  tidy:
    agents: { c: crew, n: { components: { note: {} } } }
    steps:
      - set: { n.note.words: "x\${${sum}}" }
      - expect: contains(hud_lines(c), 'x${shown}') and n.note.words == 'x${plain}'`;
  expect(failuresOf(mod)).toEqual({});
  const content = contentOf(mod);
  const onScreen = hudOf(agentsOf(newGame(content, { seed: 1, mode: "base:heist", crew: ["Ann"] }), 1)[0]);
  expect(new Localizer(content.phrases).phrase(onScreen.find(({ id }) => id === "mod:sum/0").text)).toBe(`x${shown}`);
});

// A mod's test often keeps a guard still by taking away its mind, and must not fail on the base game's account.
test("the base game shows each of its agents without a fault, when its behaviour, sight or duty is taken away", () => {
  const content = contentOf();
  const faults = new Set();
  const game = emptyGame(content, ["...", "...", "..."], 1);
  for (const definition of content.all(agents).values()) {
    if (!definition.components.has(look) || definition.id.includes("/")) continue;
    for (const type of [...definition.components.keys()].filter(({ id }) => /^base:(behaviour|sight|duty)$/.test(id))) {
      game.runChain(() => {
        const agent = spawnAt(game.world, definition, { x: 1.5, y: 1.5, tier: 0 });
        detach(agent, type);
        const stop = game.listen(faulted, (report) => faults.add(report));
        evaluateDisplay(game);
        stop();
        destroy(agent);
      });
      endTick(game);
    }
  }
  expect([...faults]).toEqual([]);
});

test("the base game's HUD does not fault for a player in an agent that has nothing", () => {
  const mod =
    "tests: { bare: { agents: { a: { components: {} } }, steps: [{ play: { as: a } }, { expect: a != none }] } }";
  expect(failuresOf(mod)).toEqual({});
});
