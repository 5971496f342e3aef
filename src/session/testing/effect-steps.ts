// The steps that check which effects have happened in a test.
import type { Agent } from "../../engine/runtime/agent.ts";
import { field } from "../../engine/runtime/field.ts";
import { type ActionType, argumentsOf, defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import type { ProgramBuilder } from "../../engine/script/actions/program.ts";
import type { ScriptFrame } from "../../engine/script/frame.ts";
import { formatInEnglish } from "../../engine/script/phrase.ts";
import { optional, record } from "../../engine/script/shapes/record.ts";
import { boolean, number } from "../../engine/script/shapes/scalars.ts";
import { colorFormula } from "../../engine/script/shapes/scripts.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import type { Effect } from "../../features/looks/effect.ts";
import { VISUAL_KINDS } from "../../features/visuals/visuals.ts";
import { addAssertion, describeColor, describeProperties, isOftenEnough, quoted, withinMember } from "./assertion.ts";
import { seatOfAgent } from "./seats.ts";
import { continuousEffects } from "./shown-visuals.ts";
import { type RecordedEffect, recordOf, Transcript } from "./transcript.ts";

const MAX_LISTED_EFFECTS = 8;

const { members, evaluate } = argumentsOf({
  sound: argumentField.maybe(field.ref("sounds", "It plays this sound.")),
  text: argumentField.maybe(field.text("Its whole text, in English.")),
  text_contains: argumentField.maybe(field.text("A part of its text.")),
  emitter: argumentField.maybe(field.ref("emitters", "It shows this emitter.")),
  beam: argumentField.maybe(field.ref("beams", "It shows this beam.")),
  trail: argumentField.maybe(field.ref("trails", "It shows this trail.")),
  decal: argumentField.maybe(field.ref("decals", "It shows this decal.")),
  tint: argumentField.maybe(field.ref("tints", "It shows this tint.")),
  from: argumentField.maybe(field.agent("The `self` of the script that made it, or the agent whose look shows it.")),
  to: argumentField.maybe(field.agent("It is only for this agent.")),
  reaches: argumentField.maybe(field.agent("It is for everyone, or for the player of this agent.")),
});

const shape = record({
  ...members,
  color: optional(colorFormula, "The colour of its text."),
  burst: optional(colorFormula, "It has a burst of this colour."),
  flash: optional(colorFormula, "It has a flash of this colour."),
  shake: optional(boolean, "Whether it shakes the camera."),
  count: optional(number({ min: 0, whole: true }), "Exactly how many such effects. Left out, it is one or more."),
  within: withinMember,
});

type Read = ReturnType<typeof shape.from>;
type Properties = Record<string, string | boolean | undefined>;

function describeAgent(agent: Agent | null | undefined): string | undefined {
  return agent === undefined ? undefined : String(agent ?? "none");
}

function optionalColor(color: number | undefined): string | undefined {
  return color === undefined ? undefined : describeColor(color);
}

function textOf({ text }: Effect, { world }: ScriptFrame): string | undefined {
  return text && formatInEnglish(world.game.content.phrases, text);
}

function namesOf({ visuals }: Effect, kind: (typeof VISUAL_KINDS)[number]): string[] {
  return visuals?.[kind].map(({ id }) => id) ?? [];
}

/** An effect in the terms of `expect_effect`. Agents are compared by description, since a restore makes them anew. */
function propertiesOf(effect: Effect, frame: ScriptFrame): Properties {
  return {
    sound: effect.sound ?? undefined,
    text: quoted(textOf(effect, frame)),
    color: effect.text && describeColor(effect.color),
    burst: optionalColor(effect.burst?.color),
    flash: optionalColor(effect.flash),
    shake: effect.shake > 0 || undefined,
    ...Object.fromEntries(VISUAL_KINDS.map((kind) => [kind, namesOf(effect, kind).join(" and ") || undefined])),
    from: describeAgent(effect.source),
    to: describeAgent(effect.to),
  };
}

function search(read: Read, frame: ScriptFrame) {
  const { sound, text, text_contains: part, from, to, reaches, ...named } = evaluate(read, frame);
  const kinds = VISUAL_KINDS.filter((kind) => named[kind] !== undefined);
  const wanted: Properties = {
    sound: sound === null ? "none" : sound,
    text: quoted(text),
    color: optionalColor(read.color?.(frame)),
    burst: optionalColor(read.burst?.(frame)),
    flash: optionalColor(read.flash?.(frame)),
    shake: read.shake,
    from: describeAgent(from),
    to: describeAgent(to),
  };
  const given = Object.entries(wanted).filter(([, value]) => value !== undefined);
  const isReceived = ({ effect, seat }: RecordedEffect) =>
    reaches === undefined ||
    (reaches !== null && (seat === undefined || seat === seatOfAgent(reaches) || effect.to?.id === reaches.id));
  const countDifferences = (recorded: RecordedEffect): number => {
    const properties = propertiesOf(recorded.effect, frame);
    const lacksPart = part !== undefined && !textOf(recorded.effect, frame)?.includes(part);
    const unlike = given.filter(([name, value]) => (properties[name] ?? false) !== value);
    const lacking = kinds.filter(
      (kind) =>
        (namesOf(recorded.effect, kind).find((id) => id === named[kind] || !named[kind]) ?? null) !== named[kind],
    );
    return unlike.length + lacking.length + Number(lacksPart) + Number(!isReceived(recorded));
  };
  const description = describeProperties({
    ...wanted,
    ...Object.fromEntries(kinds.map((kind) => [kind, named[kind] ?? "none"])),
    text_contains: quoted(part),
    reaches: describeAgent(reaches),
  });
  const { game } = frame.world;
  const { effects, triggered } = Transcript.of(game);
  const showsAny = ({ effect }: RecordedEffect) => kinds.some((kind) => namesOf(effect, kind).length > 0);
  // What looks show counts only in a step that names a visual, so that a new look never changes another step's count.
  const ofLooks =
    kinds.length > 0
      ? [...triggered, ...continuousEffects(game, reaches ?? to ?? undefined).map(recordOf)].filter(showsAny)
      : [];
  return { description, countDifferences, all: [...effects, ...ofLooks] };
}

/** Lists the effects that are nearest to what was expected, and each of them once. */
function explain(read: Read, frame: ScriptFrame) {
  const { description, countDifferences, all } = search(read, frame);
  const expected = `${read.count === undefined ? "an effect" : `${read.count} of the effect`} ${description}`;
  const ranked = all.map((recorded) => ({ ...recorded, differences: countDifferences(recorded) })).reverse();
  const matches = ranked.filter(({ differences }) => differences === 0);
  const least = ranked.reduce((fewest, { differences }) => Math.min(fewest, differences), Infinity);
  const shown = ranked.filter(({ differences }) => differences === least);
  const lines = [...new Set(shown.map(({ effect }) => `\n       ${describeProperties(propertiesOf(effect, frame))}`))];
  const start =
    matches.length > 0 ? `it happened ${matches.length} time${matches.length > 1 ? "s" : ""}:` : "the nearest were:";
  return {
    expected,
    found: all.length > 0 ? start + lines.slice(0, MAX_LISTED_EFFECTS).join("") : "there were no effects",
  };
}

const expectEffect: ActionType = {
  name: "expect_effect",
  about:
    "Fails the test unless such an `effect` has happened since the test began, or since `forget_effects`. A visual that a look or a condition shows now counts too.",
  only: "testing",
  shape: refine(shape, (read, { keyAt }, scope) => (code: ProgramBuilder) => {
    const holds = (frame: ScriptFrame) => {
      const { countDifferences, all } = search(read, frame);
      return isOftenEnough(all.filter((recorded) => countDifferences(recorded) === 0).length, read.count);
    };
    addAssertion(code, scope, { at: keyAt, within: read.within, holds, explain: (frame) => explain(read, frame) });
  }),
};

const forgetEffects = defineAction("forget_effects", {
  about:
    "Makes `expect_effect` count only the effects that happen from now on, and `expect_look` only the clips that start from now on.",
  takes: {},
  run(_, { world }) {
    Object.assign(Transcript.of(world.game), { effects: [], triggered: [] });
    Transcript.of(world.game).looks.forgetStarts();
  },
});

export const effectSteps: ActionType[] = [expectEffect, { ...forgetEffects, only: "testing" }];
