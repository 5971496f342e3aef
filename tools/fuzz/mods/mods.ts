// Valid mods with random rules. They all define the same names, so that any part fits with any other.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import type { PackSource } from "../../../src/engine/packs/pack-source.ts";
import { packOf } from "../packs.ts";
import { act, destination, directing, given, handling, instant, keys, procedureBodies, timed } from "./actions.ts";
import { anyOf, BEHAVIOURS, COMPONENTS, duration, EVENTS, filled, KINDS, SLOTS, STATES, truth } from "./expressions.ts";
import { generator } from "./generators.ts";
import { levels, trigger, worldRules } from "./levels.ts";
import { menus, panels } from "./screens.ts";

export const MODE = "rules:romp";
/** One starts in a room, one in a generated level, and one in a hand-made level. */
export const MODES = [MODE, "rules:delve", "rules:siege"];
export const STAGE = readFileSync(new URL("stage.yaml", import.meta.url), "utf8");

const SCORE = { record: "score" };

const STATE = {
  tally: { type: "number", start: "id(self) % 3" },
  lit: false,
  note: "text",
  friend: { type: "agent", start: "self" },
  home: "point",
  seen: { list: "agent" },
  trust: { per_agent: "number" },
  stock: { type: { map: "number" }, default: { ore: 2 } },
  chart: { type: { map: { list: "number" } }, default: { ore: [1] } },
  best: SCORE,
  scores: { type: { list: SCORE }, default: [{ name: "first", score: 1 }] },
  grid: [0, 0, 0],
};

const named = (names: readonly string[], value: fc.Arbitrary<unknown>) =>
  Object.fromEntries(names.map((name) => [name, value]));
const some = (names: readonly string[], value: fc.Arbitrary<unknown>, minKeys = 0) =>
  fc.dictionary(anyOf(names), value, { minKeys, maxKeys: 3, noNullPrototype: true });
const meaning = (that: string, amount: string) => (value: object) =>
  filled(filled(value, "THAT", that), "AMOUNT", amount);
const alone = meaning("this.friend", "this.tally");

const hearing = { priority: anyOf([-200, -100, 0, 5]), when: truth };
const scoped = (always: Record<string, fc.Arbitrary<unknown>>) =>
  fc.oneof(
    keys(always, hearing),
    keys({ ...always, scope: fc.constant("world") }, hearing),
    keys({ ...always, scope: fc.constant("holder") }, { ...hearing, slot: anyOf(SLOTS) }),
  );
const lifeEvents = [
  "spawned",
  "destroyed",
  "think",
  "died",
  "heard",
  "picked_up",
  "used",
  "trigger_entered",
  "button_pressed",
  "control_released",
  "control_taken",
  "trigger_left",
  "collided",
];
const handler = fc.oneof(
  scoped({ event: anyOf([...EVENTS, "damage"]), do: handling }).map(meaning("target", "event.amount")),
  scoped({ event: anyOf(lifeEvents), do: instant }).map(meaning("target", "2")),
  keys({ every: duration, do: instant }, { when: truth }).map(alone),
);

/** A handler runs only after the components that are listed before its own, so that no order is a circle. */
function componentAt(index: number): fc.Arbitrary<object> {
  const order = keys(
    {},
    { runs_after: fc.subarray(COMPONENTS.slice(0, index)), runs_before: fc.subarray(COMPONENTS.slice(index + 1)) },
  );
  const ordered = fc.tuple(handler, order).map(([one, keys]) => ("every" in one ? one : { ...one, ...keys }));
  return keys(
    {
      settings: fc.constant({ step: 1 }),
      state: fc.constant(STATE),
      on: some(["a", "b", "c", "d"], fc.oneof(handler, ordered), 1),
    },
    {
      modifies: keys({
        "health.max": keys({ add: anyOf(["this.stock['ore']", "size(this.scores)", "this.grid[1]"]) }),
      }),
    },
  );
}

/** A procedure has no `this`, so it uses the campaign's `scratch`, which has the same fields. */
function procedureOf(body: fc.Arbitrary<object[]>): fc.Arbitrary<object> {
  return body.map((actions) => {
    const text = JSON.stringify(meaning("who", "amount")(actions)).replaceAll('"return"', '{ "return": "rows" }');
    const takes = { amount: "number", who: { type: "agent", required: true }, rows: { list: SCORE } };
    return {
      takes,
      gives: { list: SCORE },
      do: filled([...JSON.parse(text), { return: "this.scores" }], "this.", "campaign.scratch."),
    };
  });
}

const transition = fc.oneof(
  keys({ after: duration }, { when: truth, do: instant }),
  keys({ done: fc.constant(true) }, { after: duration }),
  keys({ on: anyOf([...EVENTS, "damaged"]) }, { when: truth, do: instant, scope: anyOf(["self", "world"]) }),
  keys({ when: truth }),
);
const state = keys(
  { do: timed, next: some([...STATES, "last"], transition, 1) },
  { think: duration, exit: instant, grants: some(COMPONENTS, given) },
);
const behaviour = keys(
  {
    start: anyOf(STATES),
    state: fc.constant({ ...STATE, step: 2 }),
    states: keys({ ...named(STATES, state), last: keys({ end: fc.constant(true) }, { do: timed }) }),
  },
  { any: keys({ [STATES[0] as string]: transition }) },
).map(alone);

const parts = some(
  COMPONENTS,
  keys(
    {},
    { step: anyOf([0, 3, { $add: 2 }, { $multiply: 1.5 }, { $multiply: { $option: "power" } }]), tally: fc.nat(5) },
  ),
);
const minded = fc.tuple(parts, anyOf(BEHAVIOURS)).map(([others, use]) => ({ ...others, behaviour: { use } }));
const vehicle = keys({}, named(["speed", "acceleration", "drag", "turn", "grip"], anyOf([1, 8, 100])));

/** What it shows depends on who looks at it. */
const look = keys({
  signs: keys({
    mood: keys({
      when: anyOf(["has(viewer, 'red')", "shares_sight(viewer, players()[0])", "distance(self, viewer) < 5"]),
      text: fc.constant("${player_name(viewer)} sees ${self.health.current}"),
    }),
  }),
});
const kind = keys({
  extends: fc.constant("thing"),
  components: fc.oneof(
    parts,
    minded,
    minded,
    fc.tuple(parts, keys({ vehicle }, { trigger })).map(([others, more]) => ({ ...others, ...more })),
  ),
});

/** Each action has a timer of its own, so that a fault in one does not stop the others. */
const director = keys({
  settings: fc.constant({ step: 1 }),
  state: fc.constant(STATE),
  on: keys(
    {
      ...named(["a", "b", "c", "d"], keys({ every: anyOf(["250ms", "500ms", "1s"]), do: directing })),
      drive: fc.constant({
        every: "1s",
        do: [
          { find: { having: "vehicle", then: [{ take_control: { of: "result", by: "self", ride: "chance(0.5)" } }] } },
        ],
      }),
    },
    {
      browse: fc.constant({ every: "2s", do: [{ open: { menu: "desk", to: "self" } }] }),
      leave: keys({ every: fc.constant("3s"), do: fc.tuple(act("travel", { to: destination })) }),
    },
  ),
}).map(meaning("all_with('memory')[0]", "this.tally"));

const modeKeys = { rules: worldRules, bot_style: anyOf(["fight", "rush", "sneak"]) };
const modeIn = (level: string) => keys({ extends: fc.constant("romp"), level: fc.constant(level) }, modeKeys);

const rules = keys({
  patches: keys({
    agents: keys({
      campaign: fc.constant({ components: { scratch: {} } }),
      crew: fc.constant({ components: { director: {} } }),
      thing: keys({ components: keys({ look }) }),
    }),
    modes: keys({ romp: keys({}, modeKeys) }),
    levels: keys({ yard: keys({}, { rules: worldRules }) }),
  }),
  components: keys({
    ...Object.fromEntries(COMPONENTS.map((name, index) => [name, componentAt(index)])),
    director,
    scratch: fc.constant({ settings: { step: 1 }, state: STATE }),
  }),
  procedures: keys(
    Object.fromEntries(Object.entries(procedureBodies).map(([name, body]) => [name, procedureOf(body)])),
  ),
  menus,
  panels,
  generators: keys({ warren: generator }),
  levels,
  modes: keys({ delve: modeIn("warren"), siege: modeIn("keep") }),
  behaviours: keys(named(BEHAVIOURS, behaviour)),
  agents: keys(named(KINDS, kind)),
});

const everyKind = keys(
  { having: anyOf(["health", "red"]), is: fc.constant("thing"), patch: keys({ components: parts }) },
  { except: fc.subarray(KINDS), section: fc.constant("agents") },
);

const patches = keys({
  if_present: anyOf([["rules"], ["rules"], ["rules"], ["absent"]]),
  patch_all: some(["one", "two"], everyKind),
  recipes: some(["pie"], keys({ extends: fc.constant("stew"), costs: some(["ore", "salt"], fc.nat(5)) })),
  patches: keys({
    agents: some([...KINDS, "thing", "crew", "world", "campaign"], keys({ components: parts }), 1),
    components: some(COMPONENTS, keys({ on: keys({ patched: handler }) })),
  }),
});

export interface Mods {
  readonly rules: object;
  /** From a second pack. */
  readonly patches: object;
  /** From a third pack, which is given last but asks to be loaded before the second. */
  readonly earlyPatches: object;
  readonly options: { readonly power: number; readonly loud: boolean; readonly mood: string };
}

export const mods: fc.Arbitrary<Mods> = fc.record({
  rules,
  patches,
  earlyPatches: keys({
    patches: keys({ agents: some(KINDS, keys({ components: keys({ red: keys({ step: fc.nat(9) }) }) }), 1) }),
  }),
  options: fc.record({ power: fc.integer({ min: 1, max: 5 }), loud: fc.boolean(), mood: anyOf(["calm", "wild"]) }),
});

export function packsOf(generated: Mods): PackSource[] {
  return [
    {
      ...packOf("rules", { "stage.yaml": STAGE, "rules.json": JSON.stringify(generated.rules) }),
      options: generated.options,
    },
    packOf("tweaks", { "patches.json": JSON.stringify(generated.patches) }, "depends: { rules: '*' }"),
    packOf(
      "early",
      { "patches.json": JSON.stringify(generated.earlyPatches) },
      "depends: { rules: '*' }\nbefore: [tweaks]\nconflicts: { absent: '*', tweaks: '>=9' }",
    ),
  ];
}
