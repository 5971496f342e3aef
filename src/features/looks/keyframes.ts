// Reads the keyframes of one property in a clip, and compiles them to flat arrays.
import { ContentError } from "../../engine/script/content-error.ts";
import { parseDuration } from "../../engine/script/expressions/parse.ts";
import { readAll, type Scope } from "../../engine/script/scope.ts";
import { optional, record, required } from "../../engine/script/shapes/record.ts";
import { oneOf } from "../../engine/script/shapes/scalars.ts";
import { readNode, type Shape } from "../../engine/script/shapes/shape.ts";
import type { SourceLocation, YamlNode } from "../../engine/script/yaml-node.ts";
import { EASING_NAMES, EASINGS, type Easing, type EasingName } from "./animation/easings.ts";

const MAX_KEYFRAMES = 256;

export const easingName = oneOf(EASING_NAMES);

/** A keyframe as it is written. In a list it has no `time`. */
export interface Keyframe {
  readonly time?: { readonly written: string; readonly at: SourceLocation };
  readonly value: readonly number[];
  readonly ease?: EasingName | undefined;
}

/**
 * The shape of one property's keyframes: a single value, a list of values that are evenly spaced, or a map from times to
 * values. With `isVector`, a value is itself a list of numbers.
 */
export function keyframesOf(value: Shape<readonly number[]>, isVector = false): Shape<readonly Keyframe[]> {
  const eased = record({
    to: required(value, "The value."),
    ease: optional(easingName, "How it moves from the keyframe before to this one."),
  });
  const keyframe = { if: { type: "object" }, then: eased.schema, else: value.schema };
  const list = { type: "array", items: keyframe, minItems: 1, maxItems: MAX_KEYFRAMES };
  const read = (node: YamlNode, scope: Scope): Keyframe => {
    if (node.kind !== "map") return { value: readNode(value, node, scope) };
    const { to, ease } = eased.from(node, scope);
    return { value: to, ease };
  };
  return {
    schema: {
      if: { type: "object" },
      then: { type: "object", additionalProperties: keyframe, maxProperties: MAX_KEYFRAMES },
      else: {
        if: isVector ? { type: "array", contains: { type: ["array", "object"] } } : { type: "array" },
        then: list,
        else: value.schema,
      },
    },
    from(node, scope) {
      if (node.kind === "map")
        return readAll(scope, node.entries, ([written, child]) => ({
          ...read(child, scope),
          time: { written, at: child.keyAt },
        }));
      const isList =
        node.kind === "list" && (!isVector || node.items.some(({ kind }) => kind === "list" || kind === "map"));
      return readAll(scope, isList ? node.items : [node], (item) => read(item, scope));
    },
  };
}

/** The compiled keyframes of one property of one part. */
export interface Track {
  /** The offset of the first channel that the track writes, from `Channel`. */
  readonly channel: number;
  /** How many numbers a value has. */
  readonly width: number;
  /** Fractions of the clip's length, in rising order. */
  readonly times: Float64Array;
  readonly values: Float32Array;
  /** For each keyframe, the easing of the way to it. */
  readonly easings: readonly Easing[];
  /** The fraction of the clip's length by which the track runs late. */
  readonly delay: number;
}

function fractionOf({ written, at }: NonNullable<Keyframe["time"]>, length: number): number {
  const [, digits, percent] = /^(\d+(?:\.\d+)?|\.\d+)(%?)$/.exec(written) ?? [];
  const seconds = digits === undefined ? parseDuration(written) : Number(digits);
  if (seconds === undefined)
    throw new ContentError(at, `\`${written}\` is not a time in the clip, such as 0s, 250ms or 50%.`);
  const fraction = percent ? seconds / 100 : seconds / length;
  if (fraction > 1 + 1e-9)
    throw new ContentError(at, `\`${written}\` is after the end of the clip, whose \`length\` is ${length}s.`);
  return fraction;
}

export function compileTrack(
  keyframes: readonly Keyframe[],
  options: { channel: number; length: number; ease: EasingName; delay: number },
  scope: Scope,
): Track {
  const { channel, length, ease, delay } = options;
  // Steps share the time equally. Otherwise the last value of a list would show for no time at all.
  const intervals = ease === "step" ? keyframes.length : Math.max(1, keyframes.length - 1);
  const timed = readAll(scope, keyframes.entries(), ([index, keyframe]) => ({
    ...keyframe,
    fraction: keyframe.time ? fractionOf(keyframe.time, length) : index / intervals,
  })).sort((a, b) => a.fraction - b.fraction);
  for (const [index, { time, fraction }] of timed.entries()) {
    const before = timed[index - 1];
    if (time && before?.time && fraction - before.fraction < 1e-9)
      throw new ContentError(time.at, `\`${time.written}\` is the same time as \`${before.time.written}\`.`);
  }
  return {
    channel,
    width: timed[0]?.value.length ?? 0,
    times: Float64Array.from(timed, ({ fraction }) => fraction),
    values: Float32Array.from(timed.flatMap(({ value }) => value)),
    easings: timed.map((keyframe) => EASINGS[keyframe.ease ?? ease]),
    delay: delay / length,
  };
}
