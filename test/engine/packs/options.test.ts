import { afterEach, expect, test } from "vitest";
import { agents } from "../../../src/engine/runtime/content.ts";
import { controlledAgentsOf } from "../../../src/engine/runtime/game.ts";
import { parseOptionValue, setPlayerOptions } from "../../../src/engine/script/option-values.ts";
import { options } from "../../../src/engine/script/sections/options.ts";
import { sounds, volumeFor } from "../../../src/features/looks/sounds.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { contentOf, failuresOf, load, pack, problemsOf } from "../../support.ts";

const DECLARED = `
options:
  power: { label: Power, default: 2, min: -1, max: 5, step: 0.5, was: [might] }
  pause: { label: Pause, default: 2s, min: 500ms }
  hard: { label: Hard, default: false }
  kind: { label: Kind, one_of: [pistol, medkit], labels: { pistol: A gun } }
  motto: { label: Motto, default: Onward }
  meter: { label: Show the meter, default: true, scope: player }
components:
  probe:
    settings: { pause: 1s, motto: "" }
    state: { seen: 0, said: "" }
    on:
      spawned:
        when: { $option: hard }
        do: [{ set: { this.seen: { $option: power }, this.said: { $option: motto } } }]
agents:
  dummy: { components: { health: { max: 10 } } }
  tough:
    extends: dummy
    components: { health: { max: { $multiply: { $option: power } } }, probe: { pause: { $option: pause } } }
  tougher: { extends: tough }
  reward_item: { extends: { $option: kind } }
sounds:
  blip_tone: { zzfx: [1], volume: "option('meter') ? option('power') / 4 : 9" }
hud:
  meter: { slot: top, when: "option('meter')", text: Meter }
`;

const chosen = (values, more = "") => ({ ...pack("mod", { "a.yaml": DECLARED, "b.yaml": more }), options: values });
const expecting = (condition) =>
  `tests: { t: { agents: { a: tougher, p: reward_item, c: crew }, steps: [{ expect: "${condition}" }] } }`;

afterEach(() => setPlayerOptions(new Map()));

test("chosen values reach definitions and expressions, also on a reload, and text stays text", () => {
  expect(failuresOf(chosen({}, expecting("a.health.max == 20 and a.probe.seen == 0 and is(p, 'pistol')")))).toEqual({});
  const values = { might: 3, pause: 0.5, hard: true, kind: "medkit", motto: "$remove" };
  const holds = "a.health.max == 30 and a.probe.pause == 0.5 and a.probe.seen == 3 and a.probe.said == '$remove'";
  const more = expecting(`${holds} and is(p, 'medkit') and option('kind') == 'medkit' and option('power') == 3`);
  expect(failuresOf(chosen(values, more))).toEqual({});
  expect(Object.keys(failuresOf(chosen({ ...values, power: 4 }, more)))).toEqual(["t"]);
});

test("another pack reads an option and patches its default", () => {
  const user = pack(
    "user",
    `patches: { options: { power: { default: 4 } } }
agents: { mine: { components: { health: { max: { $option: "mod:power" } } } } }
tests: { t: { agents: { a: mine }, steps: [{ expect: "a.health.max == 4 and option('mod:power') == 4" }] } }`,
    "depends: [mod]",
  );
  expect(failuresOf(chosen({}), user)).toEqual({});
});

test("the hash covers the game's values in effect, and an unchanged definition is reused", () => {
  const plain = contentOf(chosen({}));
  expect(contentOf(chosen({ power: 2, meter: false, gone: 1 })).hash).toBe(plain.hash);
  const changed = contentOf(chosen({ power: 3 }));
  expect(changed.hash).not.toBe(plain.hash);
  expect(changed.get(agents, "mod:reward_item")).toBe(plain.get(agents, "mod:reward_item"));
});

test("a value that does not fit, or that breaks a definition, gives way to the default", () => {
  const { content, problems } = load(chosen({ power: -1, kind: "medkot", hard: true }));
  expect(["power", "kind", "hard"].map((name) => content.get(options, `mod:${name}`).value)).toEqual([
    2,
    "pistol",
    true,
  ]);
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/`mod:power` cannot be `-1`, so its default is used.*a.yaml:21.*out of range/),
    expect.stringMatching(/`mod:kind` cannot be `medkot`.*Did you mean `medkit`/),
  ]);
});

test("typed values are parsed", () => {
  const content = contentOf(chosen({}));
  const parse = (name, given) => Object.values(parseOptionValue(content.get(options, `mod:${name}`), given))[0];
  expect([parse("power", " 1.5"), parse("pause", "1m"), parse("hard", "On"), parse("motto", 7)]).toEqual([
    1.5,
    60,
    true,
    "7",
  ]);
  expect(parse("power", "")).toMatch(/cannot be empty: it must be a number/);
  expect(parse("power", "1,5")).toMatch(/must be a number/);
  expect(parse("power", 6)).toMatch(/at most 5/);
  expect(parse("pause", "100ms")).toMatch(/at least 0.5s/);
  expect(parse("motto", "a\nb")).toMatch(/one line/);
});

test("the HUD and sounds read the player's own value", () => {
  const mod = chosen(
    {},
    `tests:
  shown: { agents: { c: crew }, steps: [{ expect: "contains(hud_lines(c), 'Meter')" }] }
  hidden: { extends: shown, options: { meter: false } }`,
  );
  const content = contentOf(mod);
  const [listener] = controlledAgentsOf(newGame(content, { seed: 1, mode: "base:heist", crew: ["A"] }), 1);
  const volume = () => volumeFor(content.get(sounds, "mod:blip_tone"), listener);
  expect([Object.keys(failuresOf(mod)), volume()]).toEqual([["hidden"], 0.5]);
  setPlayerOptions(new Map([["mod:meter", false]]));
  expect(volume()).toBe(2);
});

test("mistakes are reported in one run", () => {
  const wrong = `options:
  a: { default: 1 }
  b: { label: B, default: [1] }
  c: { label: C, default: { $option: power } }
  d: { label: D, default: 9, max: 3 }
functions:
  shows: { gives: "option('meter')" }
agents:
  e: { components: { health: { max: { $option: powr } } } }
  f: { components: { health: { max: { $option: meter } } } }
  g: { components: { look: { signs: { s: { when: shows(), text: Hi } } } } }
components:
  h: { on: { spawned: { when: "option('meter')", do: [] } } }
  i: { on: { spawned: { when: shows(), do: [] } } }
`;
  expect(problemsOf(chosen({}, wrong))).toEqual(
    [
      /^2: This needs `label`/,
      /^3: An option is a number/,
      /^4: An option cannot take a value from another/,
      /^5: 9 is out of range/,
      /^9: There is no `powr` in `options`. Did you mean `power`/,
      /^10: `meter` is each player's own/,
      /^13: The option `mod:meter` is each player's own/,
      /^14: `mod:shows` reads the option `mod:meter`/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});
