// Valid mods with random rules. They all define the same names, so that any part fits with any other.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import type { PackSource } from "../../../src/engine/packs/pack-source.ts";
import { packOf } from "../packs.ts";
import { given, handling, instant, keys, timed } from "./actions.ts";
import { anyOf, BEHAVIOURS, COMPONENTS, duration, EVENTS, filled, KINDS, SLOTS, STATES, truth } from "./expressions.ts";

export const MODE = "rules:romp";
export const STAGE = readFileSync(new URL("stage.yaml", import.meta.url), "utf8");

const STATE = {
  tally: { type: "number", start: "id(self) % 3" },
  lit: false,
  note: "text",
  friend: { type: "agent", start: "self" },
  home: "point",
  seen: { list: "agent" },
  trust: { per_agent: "number" },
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
const lifeEvents = ["spawned", "destroyed", "think", "died", "heard", "picked_up", "used"];
const handler = fc.oneof(
  scoped({ event: anyOf([...EVENTS, "damage"]), do: handling }).map(meaning("target", "event.amount")),
  scoped({ event: anyOf(lifeEvents), do: instant }).map(meaning("target", "2")),
  keys({ every: duration, do: instant }, { when: truth }).map(alone),
);

const component = keys({
  settings: fc.constant({ step: 1 }),
  state: fc.constant(STATE),
  on: some(["a", "b", "c", "d"], handler, 1),
});

const transition = fc.oneof(
  keys({ after: duration }, { when: truth, do: instant }),
  keys({ done: fc.constant(true) }, { after: duration }),
  keys({ on: anyOf([...EVENTS, "damaged"]) }, { when: truth, do: instant }),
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

const parts = some(COMPONENTS, keys({}, { step: anyOf([0, 3, { $add: 2 }, { $multiply: 1.5 }]), tally: fc.nat(5) }));
const minded = fc.tuple(parts, anyOf(BEHAVIOURS)).map(([others, use]) => ({ ...others, behaviour: { use } }));
const kind = keys({ extends: fc.constant("thing"), components: fc.oneof(parts, minded, minded) });

const rules = keys({
  components: keys(named(COMPONENTS, component)),
  behaviours: keys(named(BEHAVIOURS, behaviour)),
  agents: keys(named(KINDS, kind)),
});

const patches = keys({
  patches: keys({
    agents: some([...KINDS, "thing", "crew", "world", "campaign"], keys({ components: parts }), 1),
    components: some(COMPONENTS, keys({ on: keys({ patched: handler }) })),
  }),
});

export interface Mods {
  readonly rules: object;
  /** From a second pack. */
  readonly patches: object;
}

export const mods: fc.Arbitrary<Mods> = fc.record({ rules, patches });

export function packsOf(generated: Mods): PackSource[] {
  return [
    packOf("rules", { "stage.yaml": STAGE, "rules.json": JSON.stringify(generated.rules) }),
    packOf("tweaks", { "patches.json": JSON.stringify(generated.patches) }, "depends: { rules: '*' }"),
  ];
}
