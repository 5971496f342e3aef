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
  numbers,
  point,
  SLOTS,
  score,
  scores,
  stock,
  text,
  truth,
  written,
} from "./expressions.ts";

type Shape = Record<string, fc.Arbitrary<unknown>>;

/** A map with all of the first keys, and any of the others. */
export function keys(always: Shape, sometimes: Shape = {}): fc.Arbitrary<object> {
  return fc.record({ ...always, ...sometimes }, { requiredKeys: Object.keys(always), noNullPrototype: true });
}

export const act = (name: string, always: Shape, sometimes?: Shape) => keys({ [name]: keys(always, sometimes) });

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

const key = anyOf(["'ore'", "'__proto__'", "'$agent'", "'7'", "this.note", "lower(this.best.name)"]);
/** An action whose one key is generated too. */
const write = (action: string, place: fc.Arbitrary<string>, value: fc.Arbitrary<unknown>) =>
  fc.tuple(place, value).map(([at, written]) => ({ [action]: { [at]: written } }));

/** Whole values are copied between places and then changed in part, which shows any that are shared by mistake. */
const dataWrites = fc.oneof(
  write("set", written`this.stock[${key}]`, number),
  write("set", written`this.grid[${fc.nat(2)}]`, number),
  write("set", anyOf(["this.best.score", "this.scores[0].score", "this.chart['ore'][0]"]), number),
  write("set", anyOf(["this.best", "this.scores[0]", "campaign.scratch.best"]), score),
  write("set", anyOf(["this.stock", "campaign.scratch.stock"]), stock),
  write("set", anyOf(["this.grid", "this.chart['ore']"]), written`slice(concat(${numbers}, [1, 2, 3]), 0, 6)`),
  act("set", { "this.scores": scores }, { "this.best.name": written`\${slice(${text}, 0, 9)}` }),
  act("append", { "this.scores": score }),
  write("append", written`this.chart[${key}]`, number),
  act("remove", { "this.stock": written`\${${key}}` }),
  act("remove_at", { "this.scores": fc.nat(1) }),
  keys({ log: written`\${${fc.oneof(scores, stock, point, text)}}` }),
);

const player = anyOf(["players()[0]", "players()[1]"]);
const worldOrPlayer = fc.oneof(fc.constant("world"), player);
const shot = { zoom: anyOf([0.5, 2]), ease: duration, reveal: fc.nat(9), shake: anyOf([0, 0.5]) };
const line = { speaker: written`\${${text}}`, text: written`Line \${${number}}` };

const attaching = (name: string, to: fc.Arbitrary<string>, fields: Shape = {}) =>
  act("attach", { component: fc.constant(name), to, with: keys(fields) }, { for: duration });

/** Built-in components, which a script may attach and detach as it does its own. */
const builtInComponents = fc.oneof(
  attaching("input_locked", worldOrPlayer),
  attaching("camera_shot", worldOrPlayer, { ...shot, at: point, has_place: truth, follow: agent }),
  attaching("dialogue", worldOrPlayer, line),
  attaching("separate_sight", fc.constant("world"), { by: anyOf(["player", "side"]) }),
  attaching("side", player, { name: anyOf(["crew", "rebels"]) }),
  attaching("dark_outside", fc.constant("world")),
  attaching("marker", agent, { hidden: truth }),
  act("detach", {
    component: anyOf(["input_locked", "camera_shot", "dialogue", "separate_sight", "dark_outside", "explored_ground"]),
    from: worldOrPlayer,
  }),
  act("if", {
    when: fc.constant("has(self, 'vehicle')"),
    then: fc.tuple(write("set", anyOf(["self.vehicle.velocity", "self.vehicle.steer"]), written`point(${number}, 1)`)),
  }),
  fc.constant({ if: { when: "has(self, 'trigger')", then: [{ set: { "self.trigger.fired": false } }] } }),
);

const playerActions = fc.oneof(
  act("take_control", { of: agent, by: player }, { ride: truth }),
  act("take_control", {
    of: agent,
    by: player,
    as: fc.constant("taken"),
    then: fc.constant([{ set: { "this.friend": "taken" } }]),
  }),
  act("release_control", { agent }),
  act("lock_input", { for: duration }, { to: agent }),
  act("unlock_input", {}, { to: agent }),
  act("point_camera", { at: point }, { to: agent, ...shot, for: duration }),
  act("point_camera", { follow: agent }, { to: agent, for: duration }),
  act("release_camera", {}, { to: agent }),
  act("show_dialogue", line, { to: agent, for: duration }),
  act("effect", { flash: written`\${${truth} ? '#f00' : '#0f0'}` }),
);

const writes = fc.oneof(
  { weight: 5, arbitrary: dataWrites },
  act("set", { "this.tally": number }, { "this.lit": truth }),
  act("set", { "this.friend": agent }, { "this.home": point }),
  act("set", { "this.trust[THAT]": number }),
  act("set", { "this.note": written`at \${${number}}` }),
  act("append", { "this.seen": agent }),
  act("remove", { "this.seen": agent }),
  keys({ log: written`\${${number}} by \${id(self)}` }),
);

export const destination = anyOf(["yard", "cellar", "warren", "keep", "table"]);

const rare = fc.oneof(
  act("travel", { to: destination }).map((travel) => ({
    if: { when: "chance(0.1)", then: [travel] },
  })),
  act("set_tile", { at: point, tile: anyOf(["wall", "floor"]) }),
  act("shove", { facing: number, metres: number }, { agent }),
  act("launch", { agent, facing: number }),
  rationed(act("noise", { reach: fc.integer({ min: 1, max: 9 }) }, { at: point })),
  act("remember", { kind: fc.constant("hunch"), at: point }, { of: agent }),
  act("give", { agent }),
  act("wield", { agent }),
  act("drop", { agent }),
  act("attach", { component: written`\${${truth} ? 'red' : 'blue'}` }, { with: given, for: duration }),
  rationed(act("emit", { event: written`\${${truth} ? 'rang' : 'hummed'}` }, sending)),
  act("if", { when: truth, then: fc.constant(["return"]) }),
  keys({ return_if: truth }),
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
  playerActions,
  builtInComponents,
);

const block = (actions: readonly unknown[]) => ({ if: { when: "true", then: actions } });

/** A `while` over a variable, which may leave a round or the loop early. */
function counting(name: string, body: fc.Arbitrary<object[]>): fc.Arbitrary<object> {
  const exits = fc.oneof(
    act("if", { when: truth, then: anyOf([["break"], ["continue"]]) }),
    keys({ break_if: truth }),
    keys({ continue_if: truth }),
  );
  return fc.tuple(exits, body).map(([exit, rest]) => {
    const round = [{ set: { [name]: `${name} + 1` } }, exit, ...filled(rest, "AMOUNT", name)];
    return block([{ var: { [name]: 0 } }, { while: { when: `${name} < 3`, do: round } }]);
  });
}

/** A list in a variable that is stored, changed, and then used after other actions, which may take time. */
function collecting(name: string, between: fc.Arbitrary<object[]>): fc.Arbitrary<object> {
  return fc
    .tuple(score, between)
    .map(([first, rest]) =>
      block([
        { var: { [name]: [], [`${name}_stock`]: "this.stock" } },
        { append: { [name]: first } },
        { set: { "this.scores": name, [`${name}[0].score`]: 5, [`${name}_stock['ore']`]: 1 } },
        ...rest,
        { log: `\${${name}} \${${name}_stock} \${this.scores} \${this.stock}` },
      ]),
    );
}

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
    keys({ cases: fc.tuple(keys({ when: truth, do: inner }), keys({ do: inner }, { when: truth })) }),
    counting(`round_${depth}`, inner),
    collecting(`found_${depth}`, inner),
    act("each", { in: scores, as: fc.constant(`row_${depth}`), do: about(`row_${depth}.who`) }),
    act("repeat", { times: fc.nat(2), as: fc.constant(`count_${depth}`), do: inner }),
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

const procedureArguments = keys({ who: agent }, { amount: number, rows: scores });

const callOf = (procedure: string) =>
  rationed(
    act(
      "call",
      { procedure: fc.constant(procedure), with: procedureArguments },
      { then: fc.constant([{ set: { "this.scores": "result" } }]) },
    ),
  );

/** A call whose procedure is chosen as the game runs. */
const insertedCall = rationed(
  act("call", { procedure: written`\${${truth} ? 'chore' : 'errand'}`, with: procedureArguments }),
);

const waiting = fc.oneof(
  keys({ wait: duration }),
  act("move_to", { to: point }, { within: anyOf([0.5, 2]), speed: anyOf([1, 6]), else: fc.tuple(writes) }),
);

/** Each procedure calls only those before it. The last takes time. */
export const procedureBodies = {
  chore: lists(writes, 1),
  errand: lists(callOf("chore"), 1),
  vigil: lists(fc.oneof(waiting, waiting, callOf("errand")), 1),
};

export const instant = lists(fc.oneof(writes, callOf("errand"), insertedCall), 1);

/** What acts on the players or on the whole game, and would seldom be reached among all the other actions. */
export const directing = fc.tuple(fc.oneof(playerActions, playerActions, builtInComponents));

export const handling = lists(
  fc.oneof(
    { weight: 3, arbitrary: act("set", { "event.amount": number }) },
    fc.constant({ cancel: {} }),
    callOf("chore"),
    insertedCall,
  ),
  2,
);

export const timed = lists(fc.oneof(waiting, waiting, callOf("vigil")), 2);
