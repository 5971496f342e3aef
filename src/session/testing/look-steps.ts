// The steps that check how an agent looks, which clips it plays, and which signs float above it.

import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { characterOf } from "../../engine/runtime/control-chain.ts";
import { field } from "../../engine/runtime/field.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { type ActionType, argumentsOf } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import type { ProgramBuilder } from "../../engine/script/actions/program.ts";
import { ContentError, didYouMean, quoteAll } from "../../engine/script/content-error.ts";
import type { ScriptFrame } from "../../engine/script/frame.ts";
import { formatInEnglish } from "../../engine/script/phrase.ts";
import { listOf, mapOf, optional, record } from "../../engine/script/shapes/record.ts";
import { nameIn, number, text } from "../../engine/script/shapes/scalars.ts";
import { colorFormula } from "../../engine/script/shapes/scripts.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { LookMonitor } from "../../features/looks/animation/look-monitor.ts";
import { type PosedPart, posedPartsOf } from "../../features/looks/animation/posed-parts.ts";
import { effectiveLookOf } from "../../features/looks/effective-look.ts";
import { look, shownSigns } from "../../features/looks/look.ts";
import { triple } from "../../features/looks/parts.ts";
import { addAssertion, describeColor, describeProperties, isOftenEnough, quoted, withinMember } from "./assertion.ts";

/** How far a bar may be from what a test expects, so that `0.33` will do for a third. */
const BAR_TOLERANCE = 0.005;
/** How far a part's place, size or fade may be from what a test expects. */
const PART_TOLERANCE = 0.0101;

const subject = {
  of: argumentField.agent("The agent that is looked at."),
  seen_by: field.agent("The `viewer` of its expressions. Left out, it is none, as for a spectator."),
};

/** A misspelt name would otherwise pass for something that is hidden. */
function checkDefined(agent: Agent, kind: "parts" | "signs" | "clips", names: readonly string[]): void {
  const known = [
    ...((kind === "signs" ? agent.get(look)?.settings.signs : effectiveLookOf(agent)[kind])?.keys() ?? []),
  ];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new ScriptError(`the look of ${agent} has no \`${unknown}\` among its ${kind}.${didYouMean(unknown, known)}`);
}

const timesPlayed: Shape<ReadonlyMap<string, number | undefined>> = {
  schema: { if: { type: "array" }, then: listOf(text).schema, else: mapOf(number({ min: 0, whole: true })).schema },
  from: (node, scope) =>
    node.kind === "list"
      ? new Map(
          listOf(text)
            .from(node, scope)
            .map((name) => [name, undefined]),
        )
      : mapOf(number()).from(node, scope),
};

const lookChecks = {
  shows: optional(listOf(text), "The names of parts that show.", []),
  hides: optional(listOf(text), "The names of parts that do not.", []),
  colors: optional(mapOf(colorFormula), "Parts that show, each with its `color`.", new Map()),
  places: optional(
    mapOf(triple(number())),
    "Parts that show, each with where the middle of its underside is now, to a centimetre.",
    new Map(),
  ),
  sizes: optional(mapOf(triple(number())), "Parts that show, each with its size now, to a centimetre.", new Map()),
  fades: optional(mapOf(number()), "Parts that show, each with its `fade` now, to two decimal places.", new Map()),
  models: optional(mapOf(nameIn("models")), "Parts that show, each with its `model`.", new Map()),
  textures: optional(
    mapOf(nameIn("images")),
    "Parts that show, each with an image that is on one of its faces.",
    new Map(),
  ),
  frames: optional(mapOf(number({ whole: true })), "Parts that show, each with its `frame` now.", new Map()),
  playing: optional(listOf(text), "The names, in the look's `clips`, of clips that are playing or holding.", []),
  not_playing: optional(listOf(text), "The names of clips that are not.", []),
  played: optional(
    timesPlayed,
    "Clips that have started since the test began, or since `forget_effects`: a list, or a map to exactly how often.",
    new Map(),
  ),
};

const lookArguments = argumentsOf(subject);
const lookShape = record({ ...lookArguments.members, ...lookChecks, within: withinMember });

type LookChecks = ReturnType<typeof lookShape.from>;

/** A check that failed, as the two halves of a message. */
interface Mismatch {
  readonly expected: string;
  readonly found: string;
}

function isNear(found: readonly number[], expected: readonly number[]): boolean {
  return found.every((value, axis) => Math.abs(value - (expected[axis] ?? 0)) <= PART_TOLERANCE);
}

function describeNumbers(values: readonly number[]): string {
  const rounded = values.map((value) => Math.round(value * 100) / 100).join(", ");
  return values.length > 1 ? `[${rounded}]` : rounded;
}

function imagesOf({ part }: PosedPart): string[] {
  return [...new Set(Object.values(part.texture?.faces ?? {}))].filter((image) => image !== undefined);
}

function compareParts(read: LookChecks, parts: readonly PosedPart[], frame: ScriptFrame): Mismatch[] {
  const shown = new Map(parts.map((part) => [part.name, part]));
  const all = `it shows ${parts.map(({ name, color }) => `${name} (${describeColor(color)})`).join(", ") || "nothing"}`;
  const compare = <T>(
    wanted: ReadonlyMap<string, T>,
    property: string,
    describe: (value: T) => string,
    /** Returns what the part has instead, or false if it matches. */
    differs: (part: PosedPart, value: T) => string | false,
  ): Mismatch[] =>
    [...wanted].flatMap(([name, value]) => {
      const part = shown.get(name);
      const instead = part && differs(part, value);
      const found = part ? `${name} has the ${property} ${instead}` : all;
      return instead === false ? [] : [{ expected: `to show ${name} with the ${property} ${describe(value)}`, found }];
    });
  const unless = (found: readonly number[], expected: readonly number[]) =>
    !isNear(found, expected) && describeNumbers(found);
  const unmet = [
    ...read.shows.filter((name) => !shown.has(name)).map((name) => `to show ${name}`),
    ...read.hides.filter((name) => shown.has(name)).map((name) => `to hide ${name}`),
    ...[...read.colors]
      .filter(([name, color]) => shown.get(name)?.color !== color(frame))
      .map(([name, color]) => `to show ${name} in ${describeColor(color(frame))}`),
  ];
  return [
    ...unmet.map((expected) => ({ expected, found: all })),
    ...compare(read.places, "place", describeNumbers, ({ at }, place) => unless(at, place)),
    ...compare(read.sizes, "size", describeNumbers, ({ size }, wanted) => unless(size, wanted)),
    ...compare(read.fades, "fade", String, ({ fade }, wanted) => unless([fade], [wanted])),
    ...compare(read.frames, "frame", String, (part, wanted) => unless([part.frame], [wanted])),
    ...compare(
      read.models,
      "model",
      String,
      ({ part }, model) => part.model?.id !== model && (part.model?.id ?? "none"),
    ),
    ...compare(read.textures, "texture", String, (part, image) => {
      const images = imagesOf(part);
      return !images.includes(image) && (images.join(", ") || "none");
    }),
  ];
}

function compareClips(read: LookChecks, playing: readonly string[], starts: ReadonlyMap<string, number>): Mismatch[] {
  const now = `it is playing ${playing.join(", ") || "nothing"}`;
  const times = (count: number) => `${count} time${count === 1 ? "" : "s"}`;
  return [
    ...read.playing
      .filter((name) => !playing.includes(name))
      .map((name) => ({ expected: `to be playing ${name}`, found: now })),
    ...read.not_playing
      .filter((name) => playing.includes(name))
      .map((name) => ({ expected: `not to be playing ${name}`, found: now })),
    ...[...read.played]
      .filter(([name, count]) => !isOftenEnough(starts.get(name) ?? 0, count))
      .map(([name, count]) => ({
        expected: `to have played ${name}${count === undefined ? "" : ` ${times(count)}`}`,
        found: `it has played ${name} ${times(starts.get(name) ?? 0)}`,
      })),
  ];
}

function inspectLook(read: LookChecks, frame: ScriptFrame) {
  const { of, seen_by: seer } = lookArguments.evaluate(read, frame);
  const byPart = [read.colors, read.places, read.sizes, read.fades, read.models, read.textures, read.frames];
  checkDefined(of, "parts", [...read.shows, ...read.hides, ...byPart.flatMap((map) => [...map.keys()])]);
  checkDefined(of, "clips", [...read.playing, ...read.not_playing, ...read.played.keys()]);
  const viewer = seer && characterOf(seer);
  const monitor = LookMonitor.of(frame.world.game);
  const time = of.world.tick / TICKS_PER_SECOND;
  const { mixer, starts } = monitor.clipsOf(of, viewer);
  const wearer = of.get(look)?.settings.worn && of.holder;
  const onWearer = wearer ? { viewer, time, mixer: monitor.clipsOf(wearer, viewer).mixer } : undefined;
  const parts = posedPartsOf(of, { viewer, time, mixer }, onWearer);
  const unmet = [...compareParts(read, parts, frame), ...compareClips(read, mixer.playing, starts)];
  return {
    holds: unmet.length === 0,
    expected: `${of} ${unmet.map(({ expected }) => expected).join(" and ")}`,
    found: [...new Set(unmet.map(({ found }) => found))].join(", and "),
  };
}

const expectLook: ActionType = {
  name: "expect_look",
  about: "Fails the test unless the parts and the clips of an agent's `look` are as given.",
  only: "testing",
  shape: refine(lookShape, (read, { keyAt }, scope) => {
    const keys = Object.keys(lookChecks) as (keyof typeof lookChecks)[];
    if (keys.every((key) => [...read[key]].length === 0))
      throw new ContentError(keyAt, `\`expect_look\` needs one of ${quoteAll(keys)}, or it checks nothing.`);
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
