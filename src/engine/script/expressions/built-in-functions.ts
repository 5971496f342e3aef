// The functions that belong to the language itself.
import { angleDifference, bearing, cos, pointAhead, sin } from "../../core/angle.ts";
import { exp, log, pow } from "../../core/exponential.ts";
import { clamp, distance, distanceAcrossTiers, METRES_PER_TIER, onTier } from "../../core/point.ts";
import { agents, components } from "../../runtime/content.ts";
import { field } from "../../runtime/field.ts";
import { ScriptError } from "../../runtime/script-error.ts";
import { Types } from "../../runtime/value.ts";
import { isClearIn } from "../../space/cells.ts";
import { livePositionOf } from "../../space/position.ts";
import { stairFlights } from "../../space/stair-flights.ts";
import { argumentField } from "../actions/arguments.ts";
import { ContentError } from "../content-error.ts";
import type { Formula } from "../frame.ts";
import { spendOnVisiting } from "../size-limits.ts";
import { collectionFunctions } from "./collection-functions.ts";
import { convert } from "./conversions.ts";
import { defineFunction, type FunctionType, scriptRandom } from "./function.ts";
import { listFunctions } from "./list-functions.ts";
import { textFunctions } from "./text-functions.ts";

function numberFunction(name: string, about: string, run: (value: number) => number): FunctionType {
  return defineFunction(name, {
    about,
    takes: [field.number("x")],
    gives: Types.number,
    pure: true,
    run: (_, value) => run(value),
  });
}

function minMaxFunction(name: string, about: string, pick: (a: number, b: number) => number): FunctionType {
  return {
    name,
    about: `${about} It also takes one list of numbers, and gives 0 for an empty one.`,
    takes: ["a", "b", "..."],
    optional: 1,
    pure: true,
    compile(site, first, ...rest) {
      if (rest.length > 0) {
        const numbers = [first, ...rest].map((typed) => convert(typed, Types.number, site));
        return { type: Types.number, get: numbers.reduce((a, b) => (frame) => pick(a(frame), b(frame))) };
      }
      if (first.type.kind !== "list") throw new ContentError(site.at, `\`${name}(a, b, ...)\` is given 1 argument.`);
      const list = convert(first, { kind: "list", of: Types.number }, site) as Formula<readonly number[]>;
      const get: Formula = (frame) => {
        const numbers = list(frame);
        spendOnVisiting(frame, numbers.length);
        return numbers.reduce((a, b) => pick(a, b), numbers[0] ?? 0);
      };
      return { type: Types.number, get };
    },
  };
}

/** The steps of work that a power or a logarithm costs, which takes about as long as that many actions. */
const EXPONENTIAL_WORK = 8;

function exponentialFunction(
  declared: Pick<FunctionType, "name" | "about" | "takes" | "optional">,
  run: (...numbers: number[]) => number,
): FunctionType {
  return {
    ...declared,
    pure: true,
    compile(site, ...args) {
      const getters = args.map((typed) => convert(typed, Types.number, site));
      const get: Formula = (frame) => {
        frame.world.game.budget.spend(EXPONENTIAL_WORK);
        const numbers = getters.map((getter) => getter(frame));
        const result = run(...numbers);
        if (!Number.isFinite(result))
          throw new ScriptError(`\`${declared.name}(${numbers.join(", ")})\` is not a finite number`);
        return result;
      };
      return { type: Types.number, get };
    },
  };
}

const numberFunctions: FunctionType[] = [
  minMaxFunction("min", "The least.", Math.min),
  minMaxFunction("max", "The greatest.", Math.max),
  numberFunction("abs", "Without its sign.", Math.abs),
  numberFunction("floor", "Rounded down.", Math.floor),
  numberFunction("ceil", "Rounded up.", Math.ceil),
  numberFunction("round", "The nearest whole number.", Math.round),
  numberFunction("sin", "The sine of an angle in degrees.", sin),
  numberFunction("cos", "The cosine of an angle in degrees.", cos),
  numberFunction("sqrt", "The square root.", (value) => {
    if (value < 0) throw new ScriptError(`the square root of ${value} is not a finite number`);
    return Math.sqrt(value);
  }),
  exponentialFunction({ name: "pow", about: "`x` to the power of `y`.", takes: ["x", "y"] }, pow),
  exponentialFunction({ name: "exp", about: "The number e to the power of `x`.", takes: ["x"] }, exp),
  exponentialFunction(
    {
      name: "log",
      about: "The logarithm of `x` to a base. With no base, it is the natural one.",
      takes: ["x", "base"],
      optional: 1,
    },
    log,
  ),
  defineFunction("clamp", {
    about: "The number, held between two others.",
    takes: [field.number("x"), field.number("least"), field.number("most")],
    gives: Types.number,
    pure: true,
    run: (_, value, least, most) => clamp(value, least, most),
  }),
  {
    name: "random",
    about: "A number from 0 up to but not including 1.",
    takes: [],
    usesRandom: true,
    compile: ({ at }) => ({ type: Types.number, get: (frame) => scriptRandom(frame, at).fraction() }),
  },
  {
    name: "chance",
    about: "True with this probability, from 0 to 1.",
    takes: ["p"],
    usesRandom: true,
    compile(site, p) {
      const odds = convert(p, Types.number, site);
      return { type: Types.boolean, get: (frame) => odds(frame) > scriptRandom(frame, site.at).fraction() };
    },
  },
];

const agentFunctions: FunctionType[] = [
  {
    name: "has",
    about: "Whether an agent has a component. False for none.",
    takes: ["agent", "component"],
    compile(site, who, component) {
      const agent = convert(who, Types.agent, site);
      const id = convert(component, { kind: "ref", section: components.name }, site) as Formula<string>;
      const { quoted } = component;
      const known = quoted && site.scope.linker.get(components, quoted, site.at);
      const get: Formula = known
        ? (frame) => agent(frame)?.has(known) ?? false
        : (frame) => agent(frame)?.has(frame.world.game.content.get(components, id(frame))) ?? false;
      return { type: Types.boolean, get };
    },
  },
  defineFunction("gives", {
    about: "Whether a definition gives its agents a component. Its settings read as `DEFINITION.COMPONENT.FIELD`.",
    takes: [field.ref("agents", "definition"), field.ref("components", "component")],
    gives: Types.boolean,
    pure: true,
    run: ({ world: { game } }, id, part) =>
      id !== null && game.content.get(agents, id).components.has(game.content.get(components, part)),
  }),
  defineFunction("is", {
    about: "Whether an agent is of a definition, or of one that extends it. False for none.",
    takes: [field.agent("agent"), field.ref("agents", "definition")],
    gives: Types.boolean,
    run: (_, agent, id) => agent?.definition.lineage.has(id ?? "") ?? false,
  }),
  defineFunction("count", {
    about: "How many agents in this world are of a definition, or of one that extends it.",
    takes: [field.ref("agents", "definition")],
    gives: Types.number,
    run: ({ world }, id) => world.ofKind(world.game.content.get(agents, id).id).length,
  }),
  defineFunction("all_of", {
    about: "The list of the agents that `count` counts, in id order.",
    takes: [argumentField.name("agents", "definition")],
    gives: { kind: "list", of: Types.agent },
    run: ({ world }, id) => [...world.ofKind(id)],
  }),
  defineFunction("all_with", {
    about: "The list of the agents in this world that have a component, in id order.",
    takes: [argumentField.name("components", "component")],
    gives: { kind: "list", of: Types.agent },
    run: ({ world }, id) => [...world.having(world.game.content.get(components, id))],
  }),
  defineFunction("definition", {
    about: "What an agent is. It can be given to `spawn`, and has the fields `name` and `about`.",
    takes: [argumentField.agent("agent")],
    gives: { kind: "ref", section: "agents" },
    run: (_, agent) => agent.definition.id,
  }),
  defineFunction("id", {
    about: "An agent's number, which no other ever has.",
    takes: [argumentField.agent("agent")],
    gives: Types.number,
    run: (_, agent) => agent.id,
  }),
  defineFunction("holder", {
    about: "Who carries an agent, or none.",
    takes: [argumentField.agent("agent")],
    gives: Types.agent,
    run: (_, agent) => agent.holder,
  }),
  defineFunction("carried", {
    about: "The list of what an agent carries, in the order it was taken.",
    takes: [argumentField.agent("agent")],
    gives: { kind: "list", of: Types.agent },
    run: (_, agent) => agent.carried,
  }),
  defineFunction("slot", {
    about: "The slot in which an agent is carried, or empty text.",
    takes: [argumentField.agent("agent")],
    gives: Types.text,
    run: (_, agent) => agent.slot,
  }),
];

const twoPoints = [field.point("from"), field.point("to")] as const;

const pointFunctions: FunctionType[] = [
  defineFunction("point", {
    about: "A place on the floor that `self` is on. It has the fields `x`, `y` and `tier`.",
    takes: [field.number("x"), field.number("y")],
    gives: Types.point,
    run: ({ self }, x, y) => ({ x, y, tier: livePositionOf(self)?.tier ?? 0 }),
  }),
  defineFunction("on_tier", {
    about: "The same place on another floor.",
    takes: [field.point("place"), field.number("tier")],
    gives: Types.point,
    pure: true,
    run: (_, place, tier) => onTier(place, tier),
  }),
  defineFunction("distance", {
    about: `Metres in a straight line, and ${METRES_PER_TIER} more for each floor between.`,
    takes: twoPoints,
    gives: Types.number,
    run: ({ world }, from, to) =>
      world.resource(stairFlights).sharedTier(from, to) === undefined
        ? distanceAcrossTiers(from, to)
        : distance(from, to),
  }),
  defineFunction("bearing", {
    about: "The direction from one place to another, in degrees: 0 is east and 90 is south.",
    takes: twoPoints,
    gives: Types.number,
    pure: true,
    run: (_, from, to) => bearing(from, to),
  }),
  defineFunction("turn", {
    about: "The shortest turn from one direction to another, from -180 to 180.",
    takes: [field.number("from"), field.number("to")],
    gives: Types.number,
    pure: true,
    run: (_, from, to) => angleDifference(from, to),
  }),
  defineFunction("ahead", {
    about: "The place that lies so many metres away in a direction.",
    takes: [field.point("from"), field.number("degrees"), field.number("metres")],
    gives: Types.point,
    pure: true,
    run: (_, from, degrees, metres) => onTier(pointAhead(from, degrees, metres), from.tier),
  }),
  defineFunction("sees", {
    about: "Whether two places are on one floor, with nothing opaque between.",
    takes: twoPoints,
    gives: Types.boolean,
    run: ({ world }, from, to) => isClearIn(world, from, to),
  }),
];

export const builtInFunctions: readonly FunctionType[] = [
  ...numberFunctions,
  ...collectionFunctions,
  ...listFunctions,
  ...textFunctions,
  ...agentFunctions,
  ...pointFunctions,
];
