import fc from "fast-check";
import {
  agent,
  anyOf,
  BEHAVIOURS,
  COMPONENTS,
  duration,
  EVENTS,
  filled,
  KINDS,
  number,
  point,
  SLOTS,
  truth,
  written,
} from "./expressions.ts";

type Shape = Record<string, fc.Arbitrary<unknown>>;

/** A map with all of the first keys, and any of the others. */
export function keys(always: Shape, sometimes: Shape = {}): fc.Arbitrary<object> {
  return fc.record({ ...always, ...sometimes }, { requiredKeys: Object.keys(always), noNullPrototype: true });
}

const act = (name: string, always: Shape, sometimes?: Shape) => keys({ [name]: keys(always, sometimes) });

/** Unchecked, events that send events would spend the whole work limit in every tick. */
const rationed = (action: fc.Arbitrary<object>, cost = 1) =>
  action.map((costly) => ({
    if: {
      when: "campaign.ration.left > 0 and count('thing') < 30",
      then: [{ set: { "campaign.ration.left": `campaign.ration.left - ${cost}` } }, costly],
    },
  }));

const component = anyOf(COMPONENTS);
const sending = { to: agent, with: keys({}, { amount: number, source: agent }) };
const event = anyOf([...EVENTS, ...EVENTS, "damage"]);
export const given = keys({}, { step: number, tally: number, friend: agent });

const writes = fc.oneof(
  act("set", { "this.tally": number }, { "this.lit": truth }),
  act("set", { "this.friend": agent }, { "this.home": point }),
  act("set", { "this.trust[THAT]": number }),
  act("set", { "this.note": written`at \${${number}}` }),
  act("append", { "this.seen": agent }),
  act("remove", { "this.seen": agent }),
  keys({ log: written`\${${number}} by \${id(self)}` }),
);

const rare = fc.oneof(
  act("travel", { to: anyOf(["yard", "cellar"]) }).map((travel) => ({ if: { when: "chance(0.1)", then: [travel] } })),
  act("set_tile", { at: point, tile: anyOf(["wall", "floor"]) }),
  act("shove", { facing: number, metres: number }, { agent }),
  act("launch", { agent, facing: number }),
  rationed(act("noise", { reach: fc.integer({ min: 1, max: 9 }) }, { at: point })),
  act("remember", { kind: fc.constant("hunch"), at: point }, { of: agent }),
  act("give", { agent }),
);

const simple = fc.oneof(
  { weight: 4, arbitrary: writes },
  { weight: 2, arbitrary: act("attach", { component }, { to: agent, with: given, for: duration }) },
  act("detach", { component: anyOf([...COMPONENTS, "behaviour"]) }, { from: agent }),
  rationed(act("emit", { event, after: duration }, sending)),
  keys({ destroy: agent }).map((destroy) => ({ if: { when: "chance(0.3)", then: [destroy] } })),
  act("carry", { agent: fc.constant("THAT") }, { by: agent, slot: anyOf(SLOTS) }),
  keys({ release: agent }),
  act("teleport", { to: point }, { agent }),
  rationed(act("inject", { behaviour: anyOf(BEHAVIOURS) }, { into: agent, with: keys({}, { tally: number }) })),
  rare,
);

/** Lists of actions, nested so deep. `extra` is what only some places allow. */
function lists(extra: fc.Arbitrary<object>, depth: number): fc.Arbitrary<object[]> {
  const flat = fc.oneof({ weight: 3, arbitrary: simple }, extra);
  if (depth === 0) return fc.array(flat, { minLength: 1, maxLength: 3 });
  const inner = lists(extra, depth - 1);
  const about = (name: string) => inner.map((list) => filled(list, "THAT", name));
  const choosing = {
    within: fc.integer({ min: 1, max: 8 }),
    where: truth.map((text) => filled(text, "THAT", "it")),
  };
  const having = anyOf([...COMPONENTS, "health", "health"]);
  const nested = fc.oneof(
    act("if", { when: truth, then: inner }, { else: inner }),
    act("each", { having, do: about("it") }, choosing),
    act("each", { in: anyOf(["this.seen", "carried(self)"]), do: about("it") }),
    act("find", { having, then: about("result") }, { ...choosing, best: fc.constant("id(it) % 3"), else: inner }),
    rationed(act("spawn", { agent: anyOf(KINDS) }, { at: point, then: about("result") }), 5),
    rationed(act("emit", { event }, sending)),
    rationed(act("emit", { event, then: about("result.source") }, { ...sending, else: inner })),
    fc.tuple(agent, about(`named_${depth}`)).map(([named, rest]) => ({
      if: { when: "true", then: [{ let: { [`named_${depth}`]: named } }, ...rest] },
    })),
  );
  return fc.array(fc.oneof(flat, nested), { minLength: 1, maxLength: 3 });
}

export const instant = lists(writes, 1);

export const handling = lists(
  fc.oneof({ weight: 3, arbitrary: act("set", { "event.amount": number }) }, fc.constant({ cancel: {} })),
  2,
);

export const timed = lists(
  fc.oneof(
    keys({ wait: duration }),
    act("move_to", { to: point }, { within: anyOf([0.5, 2]), speed: anyOf([1, 6]), else: fc.tuple(writes) }),
  ),
  2,
);
