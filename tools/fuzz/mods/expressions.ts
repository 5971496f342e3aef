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

export function filled<T>(value: T, placeholder: "THAT" | "AMOUNT" | "this.", name: string): T {
  return JSON.parse(JSON.stringify(value).replaceAll(placeholder, name));
}

const deep = { maxDepth: 2, depthIdentifier: "expression" };
const component = anyOf(COMPONENTS);

/** Keys that mean something to JavaScript or to the format of a snapshot, and text that is not plain ASCII. */
const AWKWARD_TEXT = ["'__proto__'", "'constructor'", "'$agent'", "'10'", "'9'", "''", "' Straße İ ǅ 🙂 '", "'1e3'"];

type Kind = "number" | "truth" | "agent" | "point" | "text" | "numbers" | "texts" | "score" | "scores" | "stock";

export const { number, truth, agent, point, text, numbers, score, scores, stock } = fc.letrec<Record<Kind, string>>(
  (tie) => ({
    number: fc.oneof(
      deep,
      { weight: 6, arbitrary: anyOf(["0", "1", "2", "7", "0.1", "-3", "this.tally", "this.step", "AMOUNT", "time"]) },
      anyOf([
        "random()",
        "turn(10, this.tally)",
        "size(this.seen)",
        "size(carried(self))",
        "count('thing')",
        "this.trust[THAT]",
      ]),
      fc.oneof(
        written`light_at(${tie("point")})`,
        anyOf([
          "mode().seats",
          "(has(world, 'camera_shot') ? world.camera_shot.zoom + world.camera_shot.at.x : 0)",
          "(has(self, 'vehicle') ? self.vehicle.velocity.x : 0)",
          "(has(self, 'trigger') ? size(self.trigger.inside) : 0)",
        ]),
      ),
      written`(${tie("number")} ${anyOf(["+", "-", "*", "/", "%"])} ${tie("number")})`,
      written`${anyOf(["min", "max"])}(${tie("number")}, ${tie("number")})`,
      written`${anyOf(["abs", "floor", "round", "sin", "twice"])}(${tie("number")})`,
      written`(${tie("truth")} ? ${tie("number")} : ${tie("number")})`,
      written`${anyOf(["distance", "bearing"])}(${tie("point")}, ${tie("point")})`,
      written`(has(THAT, 'red') ? THAT.red.${anyOf(["tally", "step"])} : id(self))`,
      written`${tie("agent")}.health.current`,
      fc.oneof(
        written`pow(${tie("number")}, ${anyOf(["2", "-1", "0.37", "this.step"])})`,
        written`${anyOf(["exp", "sqrt", "ceil", "cos", "grade"])}(${tie("number")})`,
        written`log(${tie("number")} + 9${anyOf(["", ", 3"])})`,
        written`clamp(${tie("number")}, 0, option('power'))`,
        written`to_number(${tie("text")})`,
        written`index_of(${tie("text")}, 'a')`,
      ),
      fc.oneof(
        written`${anyOf(["size", "sum", "min", "max"])}(${tie("numbers")})`,
        written`${anyOf(["min_by", "max_by"])}(${tie("scores")}, it.score).score`,
        written`${anyOf(["find_first", "find_index"])}(${tie("numbers")}, it > 1)`,
        written`${tie("numbers")}[${fc.nat(3)}]`,
        written`${tie("stock")}[${tie("text")}]`,
        written`${tie("score")}.score`,
        written`definitions('recipes')[${fc.nat(1)}].costs[${tie("text")}]`,
      ),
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
      fc.oneof(
        written`${anyOf(["any", "all"])}(${tie("numbers")}, item => item > ${tie("number")})`,
        written`${anyOf(["contains", "starts_with", "ends_with"])}(${tie("text")}, ${tie("text")})`,
        written`contains(${tie("stock")}, ${tie("text")})`,
        written`is_number(${tie("text")})`,
        written`${tie("scores")} == this.scores`,
        written`${tie("stock")} != this.stock`,
        anyOf([
          "option('loud')",
          "gives(definition(self), 'red')",
          "button_held(THAT, 'use')",
          "shares_sight(self, players()[0])",
          "shares_sight(players()[0], players()[1])",
          "has(world, 'input_locked')",
          "option('mood') == 'calm'",
          "has(THAT, 'controlled') and THAT.controlled.by.controlling.rides",
        ]),
      ),
    ),
    agent: fc.oneof(
      deep,
      { weight: 8, arbitrary: anyOf(["self", "THAT"]) },
      anyOf(["this.friend", "holder(self)", "this.seen[0]", "carried(self)[0]", "players()[0]"]),
      anyOf([
        "this.best.who",
        "all_of('imp')[0]",
        "all_with('red')[1]",
        "character_of(THAT)",
        "placed('chest')",
        "all_placed('chest')[0]",
        "controlled_agent(players()[0])",
        "(has(players()[0], 'controlling') ? players()[0].controlling.agent : placed('warden'))",
      ]),
      written`(${tie("truth")} ? ${tie("agent")} : ${tie("agent")})`,
    ),
    point: fc.oneof(
      deep,
      written`point(${fc.integer({ min: 0, max: 11 })}.5, ${fc.integer({ min: 0, max: 7 })}.5)`,
      anyOf(["this.home", "point(1 + random() * 10, 1 + random() * 6)", "players()[0].pilot.move", "on_tier(self, 0)"]),
      tie("agent"),
      written`ahead(${tie("point")}, 90 * ${tie("number")}, 2)`,
    ),
    text: fc.oneof(
      deep,
      { weight: 4, arbitrary: anyOf(["'ore'", "'gnome'", "'a,b'", "this.note", "this.best.name", ...AWKWARD_TEXT]) },
      anyOf([
        "player_name(players()[0])",
        "player_color(players()[0])",
        "slot(self)",
        "(has(self, 'placement') ? self.placement.id : '')",
        "short_name(kind_for(this.tally))",
        "short_name(definition(self))",
        "full_name(definitions('recipes')[0].makes)",
      ]),
      written`${anyOf(["lower", "upper", "trim", "reverse"])}(${tie("text")})`,
      written`replace(${tie("text")}, 'a', ${tie("text")})`,
      written`slice(${tie("text")}, 1, -1)`,
      written`rank_of(${tie("number")})`,
      written`join(${tie("texts")}, '+')`,
      written`to_text(${fc.oneof(tie("number"), tie("scores"), tie("stock"))})`,
    ),
    texts: fc.oneof(
      deep,
      fc.constant("keys(this.stock)"),
      written`sort(split(${tie("text")}, ${anyOf(["','", "''"])}))`,
    ),
    numbers: fc.oneof(
      deep,
      {
        weight: 3,
        arbitrary: anyOf(["this.grid", "range(3)", "range(9, 2, -3)", "values(this.stock)", "this.chart['ore']"]),
      },
      written`${anyOf(["sort", "reverse", "unique", "shuffle"])}(${tie("numbers")})`,
      written`concat(${tie("numbers")}, filled(2, ${tie("number")}))`,
      written`slice(${tie("numbers")}, 1, 4)`,
      written`map(${tie("scores")}, it.score + 1)`,
      written`flatten([${tie("numbers")}, filter(this.grid, it != 0)])`,
    ),
    score: fc.oneof(
      deep,
      anyOf(["this.best", "this.scores[0]"]),
      written`{ name: ${tie("text")}, score: ${tie("number")}, who: ${tie("agent")} }`,
    ),
    scores: fc.oneof(
      deep,
      fc.constant("this.scores"),
      written`sort_by(${tie("scores")}, ${anyOf(["it.score", "-it.score", "it.name"])})`,
      written`concat(slice(this.scores, 0, 5), [${tie("score")}])`,
    ),
    stock: anyOf([
      "this.stock",
      "campaign.scratch.stock",
      "definitions('recipes')[0].costs",
      "definitions('recipes')[0].spares",
    ]),
  }),
);

export const duration = anyOf(["25ms", "50ms", "60ms", "100ms", "250ms", "500ms", "1s"]);
