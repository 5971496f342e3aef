import { clamp } from "../../engine/core/point.ts";
import { assetFile } from "../../engine/packs/asset-file.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import type { Section } from "../../engine/script/feature.ts";
import { createFrame, type Formula, readWithoutEffects } from "../../engine/script/frame.ts";
import { listOf, optional, record } from "../../engine/script/shapes/record.ts";
import { phrase } from "../../engine/script/shapes/scalars.ts";
import { amount, condition, viewOnly } from "../../engine/script/shapes/scripts.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { entriesOf } from "../../engine/script/yaml-node.ts";

const numberOrGap: Shape<number | undefined> = {
  schema: { type: ["number", "null"] },
  from: (node) => (node.kind === "scalar" && typeof node.value === "number" ? node.value : undefined),
};

const MAX_VOLUME = 2;

/** A plain number is checked against the range, and an expression is held to it. */
const volume: Shape<number | Formula<number>> = {
  schema: { type: ["number", "string"], minimum: 0, maximum: MAX_VOLUME, title: "a number or an expression" },
  from: (node, scope) =>
    node.kind === "scalar" && typeof node.value === "number" ? node.value : viewOnly(amount).from(node, scope),
};

const shape = refine(
  record({
    zzfx: optional(
      listOf(numberOrGap, { least: 1, most: 21 }),
      "The parameters of the ZzFX synthesiser. Write `~` to skip one.",
    ),
    file: optional(assetFile("audio"), "An .ogg, .mp3 or .wav file in this pack."),
    volume: optional(
      volume,
      "How loud it is played. It may be an expression, in which `self` is the listener's agent.",
      1,
    ),
    when: optional(viewOnly(condition), "It is heard only while this holds. `self` is the listener's agent."),
    caption: optional(phrase, "A few words for it, shown to players who have captions on."),
  }),
  (sound, node) => {
    if (!sound.zzfx !== !sound.file) return sound;
    const at = entriesOf(node).get("file")?.keyAt ?? node.keyAt;
    throw new ContentError(at, "A sound has either `zzfx` or `file`. A patch can drop the other with `$remove`.");
  },
);

/** A sound. An undefined entry of `zzfx` takes the synthesiser's default. */
export type SoundDefinition = ReturnType<typeof shape.from>;

/** How loud a sound is for the player of `listener`. A sound that has expressions is silent for a player with no agent. */
export function volumeFor({ volume, when }: SoundDefinition, listener: Agent | undefined): number {
  if (typeof volume === "number" && !when) return volume;
  if (!listener) return 0;
  const read = () => {
    const frame = createFrame(listener);
    if (when && !when(frame)) return 0;
    return typeof volume === "number" ? volume : clamp(volume(frame), 0, MAX_VOLUME);
  };
  return readWithoutEffects(listener.world, read, 0);
}

export const sounds: Section<SoundDefinition> = {
  name: "sounds",
  about: "What `effect` can play.",
  shape,
  displayOnly: true,
};
