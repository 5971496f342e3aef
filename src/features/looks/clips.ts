// The section `clips`: keyframe animations that looks play.
import { ContentError } from "../../engine/script/content-error.ts";
import type { Section } from "../../engine/script/feature.ts";
import { readAll, type Scope } from "../../engine/script/scope.ts";
import { mapOf, optional, type RecordOf, record } from "../../engine/script/shapes/record.ts";
import { color, duration, number, oneOf, parseColor } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { entriesOf, textIn, type YamlNode } from "../../engine/script/yaml-node.ts";
import { Channel } from "./animation/channels.ts";
import type { EasingName } from "./animation/easings.ts";
import { compileTrack, easingName, keyframesOf, type Track } from "./keyframes.ts";
import { triple } from "./parts.ts";

const MAX_METRES = 1000;
const MAX_SCALE = 1000;

function numbers(range: Parameters<typeof number>[0]) {
  return keyframesOf(refine(number(range), (value) => [value]));
}

const metres = numbers({ min: -MAX_METRES, max: MAX_METRES });
const degrees = numbers({ min: -36_000, max: 36_000 });

const colorOrOwn: Shape<readonly number[]> = {
  schema: { if: { enum: ["none"] }, else: color.schema },
  from(node) {
    const written = textIn(node) ?? "none";
    if (written === "none") return [0, 0, 0, 0];
    const rgb = parseColor(written);
    return [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 1];
  },
};

const properties = {
  move: optional(
    keyframesOf(triple(number({ min: -MAX_METRES, max: MAX_METRES })), true),
    "Keyframes of the metres that it is moved, each as [forward, right, up].",
  ),
  forward: optional(metres, "Keyframes of the metres that it is moved forward."),
  right: optional(metres, "Keyframes of the metres that it is moved to the right."),
  up: optional(metres, "Keyframes of the metres that it is moved up."),
  tilt: optional(degrees, "Keyframes of the degrees that its front is tipped down."),
  turn: optional(degrees, "Keyframes of the degrees that it is turned clockwise."),
  roll: optional(degrees, "Keyframes of the degrees that its right side is tipped down."),
  scale: optional(numbers({ min: 0, max: MAX_SCALE }), "Keyframes of its size, where 1 is its own."),
  stretch: optional(
    keyframesOf(triple(number({ min: 0, max: MAX_SCALE })), true),
    "Keyframes of its scale along each axis, each as [forward, right, up].",
  ),
  color: optional(keyframesOf(colorOrOwn), "Keyframes of its colour, where `none` is its own."),
  fade: optional(numbers({ min: 0, max: 1 }), "Keyframes of how far it can be seen through, from 0 to 1."),
  frame: optional(numbers({ min: 0, whole: true }), "Keyframes of which frame of its model shows, counting from 0."),
};

const CHANNELS: Readonly<Record<keyof typeof properties, number>> = {
  ...Channel,
  forward: Channel.move,
  right: Channel.move + 1,
  up: Channel.move + 2,
};

const movedPart = refine(
  record({
    ...properties,
    ease: optional(easingName, "How this part moves between keyframes, if not as the clip says."),
    delay: optional(duration, "This part runs so much later. In a loop, it wraps round.", 0),
  }),
  (read, node) => ({ ...read, node }),
);

type MovedPart = RecordOf<typeof properties> & {
  readonly ease: EasingName | undefined;
  readonly delay: number;
  readonly node: YamlNode;
};

export interface Clip {
  /** Seconds. */
  readonly length: number;
  /** The seconds after which even the most delayed part has finished. */
  readonly end: number;
  readonly repeat: "loop" | "once" | "hold";
  /** The tracks that move the whole look. */
  readonly tracks: readonly Track[];
  /** The tracks of each part, by the part's name. */
  readonly parts: ReadonlyMap<string, readonly Track[]>;
}

function tracksOf(part: MovedPart, clip: { length: number; ease: EasingName }, scope: Scope): Track[] {
  const axis = part.move && (["forward", "right", "up"] as const).find((key) => part[key]);
  if (axis)
    throw new ContentError(
      (entriesOf(part.node).get(axis) ?? part.node).keyAt,
      `\`${axis}\` does not go with \`move\`, which gives all three directions.`,
    );
  const keyed = (Object.keys(properties) as (keyof typeof properties)[]).filter((key) => part[key]?.length);
  return readAll(scope, keyed, (key) => {
    const ease = key === "frame" ? "step" : (part.ease ?? clip.ease);
    const options = { channel: CHANNELS[key], length: clip.length, ease, delay: part.delay };
    return compileTrack(part[key] ?? [], options, scope);
  });
}

export const clipShape: Shape<Clip> = refine(
  record({
    length: optional(duration, "How long it takes at a `speed` of 1.", 1),
    repeat: optional(
      oneOf(["loop", "once", "hold"]),
      "At its end it starts again, or stops, or stays in its last pose. An event always plays it once.",
      "loop",
    ),
    ease: optional(easingName, "How it moves between keyframes.", "smooth"),
    parts: optional(mapOf(movedPart), "What it does to each part, by the part's name in a `look`.", new Map()),
    ...properties,
  }),
  (read, node, scope) => {
    const { length, repeat } = read;
    if (length < 0.001)
      throw new ContentError((entriesOf(node).get("length") ?? node).at, "A clip's `length` must be at least 1ms.");
    const moved = [{ ...read, delay: 0, node }, ...read.parts.values()];
    const [tracks = [], ...ofParts] = readAll(scope, moved, (part) => tracksOf(part, read, scope));
    const parts = new Map([...read.parts.keys()].map((name, index) => [name, ofParts[index] ?? []]));
    return { length, end: length + moved.reduce((most, { delay }) => Math.max(most, delay), 0), repeat, tracks, parts };
  },
);

export const clips: Section<Clip> = {
  name: "clips",
  about: "Keyframe animations, which a `look` plays on its parts. Keyframes outside `parts` move the whole look.",
  shape: clipShape,
  displayOnly: true,
};
