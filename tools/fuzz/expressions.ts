// Expressions from a grammar of all the language's functions and fields, with the worst numbers, and torn ones.
import fc from "fast-check";
import { type Content, components } from "../../src/engine/runtime/content.ts";
import type { ValueType } from "../../src/engine/runtime/value.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { newGame } from "../../src/session/new-game.ts";
import { type Tear, tear } from "./edits.ts";
import type { Fuzzer } from "./fuzzer.ts";
import { anyOf, written } from "./mods/expressions.ts";
import { MODE, STAGE } from "./mods/mods.ts";
import { modLoader, packOf, soundContent } from "./packs.ts";
import { tornText } from "./text.ts";
import { checkProblems, playOn } from "./verdicts.ts";

const NUMBERS = ["0", "1", "-1", "2.5", "6", "90", "1e-320", "99999", "-1e5", "1e9", "1e308", "1e999", "250ms", "9e9m"];

const LEAVES = {
  number: [...NUMBERS, "time", "this.number", "event.amount", "this.table[self]", "random()"],
  boolean: ["true", "false", "this.boolean", "chance(0.5)"],
  agent: ["self", "self", "none", "world", "campaign", "target", "event.source", "players()[0]", "this.agent"],
  point: ["self", "this.point", "point(1.5, 1.5)", "point(-99999, 99999)", "point(12, 0)", "players()[0]"],
  text: ["''", "'noise'", "'crew'", "'health'", "'__proto__'", "this.text", "slot(self)", "self.behaviour.state"],
  list: ["[]", "this.list", "players()", "carried(self)", "[self, none]"],
};
type Kind = keyof typeof LEAVES;
const KINDS = Object.keys(LEAVES) as Kind[];

/** A function tells only its arguments' names. Any that is not here is taken for a number. */
const ARGUMENTS: Readonly<Record<string, Kind | undefined>> = {
  ...{ agent: "agent", of: "agent", viewer: "agent", room: "agent", item: "agent", list: "list" },
  ...{ from: "point", to: "point", place: "point", near: "point", condition: "boolean" },
  ...{ component: "text", definition: "text", kind: "text", table: "text" },
};

function fieldsOf(content: Content, kinds: readonly ValueType["kind"][]): string[] {
  return [...content.all(components)].flatMap(([id, { settings, state }]) =>
    [...settings, ...state].filter(([, { type }]) => kinds.includes(type.kind)).map(([name]) => `['${id}'].${name}`),
  );
}

/** `any` is of whatever type, and the rest are mostly of their own. */
function grammarOf(content: Content) {
  const { functions } = gameLoader().vocabulary;
  return fc.letrec<Record<Kind | "any" | "call", string>>((tie) => {
    const of = (kind: Kind, ...forms: fc.Arbitrary<string>[]) =>
      fc.oneof(
        { maxDepth: 2, depthIdentifier: "expression" },
        { weight: 12, arbitrary: fc.noBias(anyOf(LEAVES[kind])) },
        ...forms.map((arbitrary) => ({ weight: 3, arbitrary })),
        written`(${tie("boolean")} ? ${tie(kind)} : ${tie(kind)})`,
      );
    const field = (...kinds: ValueType["kind"][]) => written`${tie("agent")}${anyOf(fieldsOf(content, kinds))}`;
    const calls = functions.map(({ name, takes }) => {
      const given = fc.tuple(...takes.map((argument) => tie(ARGUMENTS[argument] ?? "number")));
      return given.map((values) => `${name}(${values.join(", ")})`);
    });
    return {
      number: of(
        "number",
        written`(${tie("number")} ${anyOf(["+", "-", "*", "/", "%"])} ${tie("number")})`,
        written`distance(${tie("point")}, ${tie("point")})`,
        field("number", "duration"),
      ),
      boolean: of(
        "boolean",
        written`(${tie("number")} ${anyOf(["<", ">=", "==", "!="])} ${tie("number")})`,
        written`(${tie("boolean")} ${anyOf(["and", "||", "and not"])} ${tie("boolean")})`,
        written`(${tie("any")} == ${tie("any")})`,
      ),
      agent: of("agent", written`${tie("list")}[${tie("number")}]`, written`room_at(${tie("point")})`, field("agent")),
      point: of("point", written`point(${tie("number")}, ${tie("number")})`, field("point")),
      text: of("text", field("text", "ref", "one_of", "phrase")),
      list: of("list", written`[${tie("agent")}, ${tie("agent")}]`, written`filter(${tie("list")}, ${tie("boolean")})`),
      call: fc.noBias(fc.oneof(...calls)),
      any: fc.oneof(...KINDS.map((kind) => tie(kind))),
    };
  });
}

/** The actions in which one of each kind is used, as `$`. */
const USES: Readonly<Record<Kind | "call", readonly object[]>> = {
  number: [
    { set: { "this.number": "$" } },
    { set: { "self.position.facing": "$" } },
    { emit: { event: "buzzed", after: "$" } },
    { noise: { reach: "$" } },
    { shove: { facing: "$", metres: "$" } },
    { each: { within: "$", do: [{ log: "near" }] } },
    { attach: { component: "hazard", for: "$", with: { radius: "$" } } },
  ],
  boolean: [{ if: { when: "$", then: [{ log: "yes" }] } }],
  agent: [{ destroy: "$" }, { carry: { agent: "$" } }, { set: { "this.table[self]": 1, "this.agent": "$" } }],
  point: [{ teleport: { to: "$" } }, { spawn: { agent: "crate", at: "$" } }, { set_tile: { at: "$", tile: "wall" } }],
  text: [{ log: "is ${$}" }, { spawn: { agent: "${$}" } }],
  list: [{ set: { "this.list": "$" } }, { each: { in: "$", do: [{ log: "one" }] } }],
  call: [{ let: { value: "$" } }, { let: { value: "$" } }, { log: "is ${$}" }],
};

const STATE = {
  ...{ number: 3, boolean: true, text: "text", point: "point" },
  ...{ agent: "agent", list: { list: "agent" }, table: { per_agent: "number" } },
};

interface Trial {
  readonly text: string;
  readonly use: object;
  readonly tears: readonly Tear[];
}

function packWith(action: unknown) {
  const thing = { extends: "thing", components: { probe: {} } };
  const on = { rang: { do: [action] }, ring: { every: "100ms", do: [{ emit: { event: "rang" } }] } };
  const rules = {
    components: { probe: { state: STATE, on } },
    agents: { imp: thing, sprite: { extends: "thing" }, gnome: { extends: "thing" } },
  };
  return packOf("rules", { "stage.yaml": STAGE, "rules.json": JSON.stringify(rules) });
}

export function expressions(): Fuzzer<Trial> {
  const load = modLoader();
  const grammar = grammarOf(soundContent(load([packWith({ log: "nothing" })])));
  const tears = fc.oneof({ weight: 3, arbitrary: fc.constant([]) }, fc.array(tear, { minLength: 1, maxLength: 2 }));
  const trialOf = (kind: Kind | "call") => fc.record({ text: grammar[kind], use: anyOf(USES[kind]), tears });
  return {
    inputs: fc.oneof(...KINDS.map(trialOf), { weight: 6, arbitrary: trialOf("call") }),
    attempt({ text, use, tears }) {
      const expression = tears.reduce(tornText, text);
      const fill = (_: string, value: unknown) =>
        typeof value === "string" ? value.replace(/\$(?!\{)/, () => expression) : value;
      const { content, problems } = load([packWith(JSON.parse(JSON.stringify(use), fill))]);
      if (!content) {
        checkProblems(problems);
        return problems.some(({ message }) => / is not (an|one) expression/.test(message)) ? "not parsed" : "refused";
      }
      playOn(newGame(content, { seed: 1, mode: MODE, crew: ["Ann"] }), 10);
      return "ran";
    },
  };
}
