// Well-typed expressions over the names that every generated mod has. `THAT` stands for the nearest agent that an
// action or an event has named, and `AMOUNT` for the event's number: whatever encloses them fills them in.
import fc from "fast-check";

export const COMPONENTS = ["red", "green", "blue", "amber"];
export const EVENTS = ["rang", "buzzed", "hummed"];
export const BEHAVIOURS = ["roam", "fret", "sulk"];
export const STATES = ["first", "second", "third"];
export const KINDS = ["imp", "sprite", "gnome"];
export const SLOTS = ["hand", "pack", "hat"];

export const anyOf = <T>(choices: readonly T[]) => fc.constantFrom(...choices);

/** Text with a generated piece in each gap. */
export function written(words: TemplateStringsArray, ...gaps: fc.Arbitrary<unknown>[]): fc.Arbitrary<string> {
  return fc.tuple(...gaps).map((pieces) => String.raw({ raw: words }, ...pieces));
}

export function filled<T>(value: T, placeholder: "THAT" | "AMOUNT", name: string): T {
  return JSON.parse(JSON.stringify(value).replaceAll(placeholder, name));
}

const deep = { maxDepth: 2, depthIdentifier: "expression" };
const component = anyOf(COMPONENTS);

export const { number, truth, agent, point } = fc.letrec<Record<"number" | "truth" | "agent" | "point", string>>(
  (tie) => ({
    number: fc.oneof(
      deep,
      { weight: 6, arbitrary: anyOf(["0", "1", "2", "7", "0.1", "-3", "this.tally", "this.step", "AMOUNT", "time"]) },
      anyOf(["random()", "size(this.seen)", "size(carried(self))", "count('thing')", "this.trust[THAT]"]),
      written`(${tie("number")} ${anyOf(["+", "-", "*", "/", "%"])} ${tie("number")})`,
      written`${anyOf(["min", "max"])}(${tie("number")}, ${tie("number")})`,
      written`${anyOf(["abs", "floor", "round", "sin", "twice"])}(${tie("number")})`,
      written`(${tie("truth")} ? ${tie("number")} : ${tie("number")})`,
      written`${anyOf(["distance", "bearing"])}(${tie("point")}, ${tie("point")})`,
      written`(has(THAT, 'red') ? THAT.red.${anyOf(["tally", "step"])} : id(self))`,
      written`${tie("agent")}.health.current`,
    ),
    truth: fc.oneof(
      deep,
      { weight: 3, arbitrary: anyOf(["true", "chance(0.7)", "this.lit", "not this.lit", "this.friend == none"]) },
      written`${tie("number")} ${anyOf(["<", ">=", "==", "!="])} ${tie("number")}`,
      written`(${tie("truth")} ${anyOf(["and", "or"])} ${tie("truth")})`,
      written`has(${tie("agent")}, '${component}')`,
      written`is(${tie("agent")}, '${anyOf(KINDS)}')`,
      written`contains(this.seen, ${tie("agent")})`,
      written`sees(${tie("point")}, ${tie("point")})`,
      written`alive(${tie("agent")})`,
    ),
    agent: fc.oneof(
      deep,
      { weight: 8, arbitrary: anyOf(["self", "THAT"]) },
      anyOf(["this.friend", "holder(self)", "this.seen[0]", "carried(self)[0]", "players()[0]"]),
      written`(${tie("truth")} ? ${tie("agent")} : ${tie("agent")})`,
    ),
    point: fc.oneof(
      deep,
      written`point(${fc.integer({ min: 0, max: 11 })}.5, ${fc.integer({ min: 0, max: 7 })}.5)`,
      anyOf(["this.home", "point(1 + random() * 10, 1 + random() * 6)"]),
      tie("agent"),
      written`ahead(${tie("point")}, 90 * ${tie("number")}, 2)`,
    ),
  }),
);

export const duration = anyOf(["25ms", "50ms", "60ms", "100ms", "250ms", "500ms", "1s"]);
