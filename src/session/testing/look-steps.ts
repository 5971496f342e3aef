// The steps that check how an agent looks, and which signs float above it.
import type { Agent } from "../../engine/runtime/agent.ts";
import { characterOf } from "../../engine/runtime/control-chain.ts";
import { field } from "../../engine/runtime/field.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { type ActionType, argumentsOf } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import type { ProgramBuilder } from "../../engine/script/actions/program.ts";
import { ContentError, didYouMean } from "../../engine/script/content-error.ts";
import type { ScriptFrame } from "../../engine/script/frame.ts";
import { formatInEnglish } from "../../engine/script/phrase.ts";
import { listOf, mapOf, optional, record } from "../../engine/script/shapes/record.ts";
import { number, text } from "../../engine/script/shapes/scalars.ts";
import { colorFormula } from "../../engine/script/shapes/scripts.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { look, shownParts, shownSigns } from "../../features/looks/look.ts";
import { addAssertion, describeColor, describeProperties, isOftenEnough, quoted, withinMember } from "./assertion.ts";

/** How far a bar may be from what a test expects, so that `0.33` will do for a third. */
const BAR_TOLERANCE = 0.005;

const subject = {
  of: argumentField.agent("The agent that is looked at."),
  seen_by: field.agent("The `viewer` of its expressions. Left out, it is none, as for a spectator."),
};

/** A misspelt name would otherwise pass for something that is hidden. */
function checkDefined(agent: Agent, kind: "parts" | "signs", names: readonly string[]): void {
  const known = [...(agent.get(look)?.settings[kind].keys() ?? [])];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new ScriptError(`the look of ${agent} has no \`${unknown}\` among its ${kind}.${didYouMean(unknown, known)}`);
}

const lookArguments = argumentsOf(subject);
const lookShape = record({
  ...lookArguments.members,
  shows: optional(listOf(text), "The names of parts that show.", []),
  hides: optional(listOf(text), "The names of parts that do not.", []),
  colors: optional(mapOf(colorFormula), "Parts that show, each with its `color`.", new Map()),
  within: withinMember,
});

function inspectLook(read: ReturnType<typeof lookShape.from>, frame: ScriptFrame) {
  const { of, seen_by: viewer } = lookArguments.evaluate(read, frame);
  checkDefined(of, "parts", [...read.shows, ...read.hides, ...read.colors.keys()]);
  const drawn = shownParts(of, viewer && characterOf(viewer));
  const parts = [...(of.get(look)?.settings.parts ?? [])].filter(([, part]) => drawn.includes(part));
  const shown = new Map(parts.map(([name, { color }]) => [name, color]));
  const unmet = [
    ...read.shows.filter((name) => !shown.has(name)).map((name) => `to show ${name}`),
    ...read.hides.filter((name) => shown.has(name)).map((name) => `to hide ${name}`),
    ...[...read.colors]
      .filter(([name, color]) => shown.get(name) !== color(frame))
      .map(([name, color]) => `to show ${name} in ${describeColor(color(frame))}`),
  ];
  const found = [...shown].map(([name, color]) => `${name} (${describeColor(color)})`).join(", ") || "nothing";
  return { holds: unmet.length === 0, expected: `${of} ${unmet.join(" and ")}`, found: `it shows ${found}` };
}

const expectLook: ActionType = {
  name: "expect_look",
  about: "Fails the test unless these parts of an agent's `look` show now, or are hidden, or have these colours.",
  only: "testing",
  shape: refine(lookShape, (read, { keyAt }, scope) => {
    if (read.shows.length + read.hides.length + read.colors.size === 0)
      throw new ContentError(keyAt, "`expect_look` needs `shows`, `hides` or `colors`, or it checks nothing.");
    const explain = (frame: ScriptFrame) => inspectLook(read, frame);
    return (code: ProgramBuilder) =>
      addAssertion(code, scope, { at: keyAt, within: read.within, holds: (frame) => explain(frame).holds, explain });
  }),
};

const signArguments = argumentsOf({
  ...subject,
  name: argumentField.maybe(field.text("The sign's name in `signs`.")),
  text: argumentField.maybe(field.text("Its whole text, in English.")),
  bar: argumentField.maybe(field.number("How full its bar is, to two decimal places.")),
});
const signShape = record({
  ...signArguments.members,
  color: optional(colorFormula, "Its colour."),
  count: optional(number({ min: 0, whole: true }), "Exactly how many such signs. Left out, it is one or more."),
  within: withinMember,
});

function inspectSigns(read: ReturnType<typeof signShape.from>, frame: ScriptFrame) {
  const { of, seen_by: viewer, name, text: words, bar } = signArguments.evaluate(read, frame);
  checkDefined(of, "signs", name === undefined ? [] : [name]);
  const color = read.color && describeColor(read.color(frame));
  const signs = shownSigns(of, viewer && characterOf(viewer)).map((sign) => ({
    name: sign.name,
    text: quoted(sign.text && formatInEnglish(frame.world.game.content.phrases, sign.text)),
    bar: sign.bar,
    color: describeColor(sign.color),
  }));
  const matches = signs.filter(
    (sign) =>
      sign.name === (name ?? sign.name) &&
      sign.text === (quoted(words) ?? sign.text) &&
      sign.color === (color ?? sign.color) &&
      (bar === undefined || (sign.bar !== undefined && Math.abs(sign.bar - bar) <= BAR_TOLERANCE)),
  );
  const wanted = describeProperties({ name, text: quoted(words), bar, color });
  return {
    holds: isOftenEnough(matches.length, read.count),
    expected: `${read.count === undefined ? "a sign" : `${read.count} of the sign`} ${wanted} above ${of}`,
    found: `it shows ${signs.map(describeProperties).join(", ") || "none"}`,
  };
}

const expectSign: ActionType = {
  name: "expect_sign",
  about: "Fails the test unless such a sign of an agent's `look` shows now.",
  only: "testing",
  shape: refine(signShape, (read, { keyAt }, scope) => (code: ProgramBuilder) => {
    const explain = (frame: ScriptFrame) => inspectSigns(read, frame);
    addAssertion(code, scope, { at: keyAt, within: read.within, holds: (frame) => explain(frame).holds, explain });
  }),
};

export const lookSteps: ActionType[] = [expectLook, expectSign];
