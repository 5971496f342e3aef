import { ContentError, didYouMean } from "../../engine/script/content-error.ts";
import type { Section } from "../../engine/script/feature.ts";
import { listOf, optional, record } from "../../engine/script/shapes/record.ts";
import { number, phrase, text } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { entriesOf } from "../../engine/script/yaml-node.ts";

const numberOrGap: Shape<number | undefined> = {
  schema: { type: ["number", "null"] },
  from: (node) => (node.kind === "scalar" && typeof node.value === "number" ? node.value : undefined),
};

export const audioFile = refine(text, (written, { at }, { linker }) => {
  const path = written.replaceAll("\\", "/").replace(/^\.\//, "");
  const assets = linker.assetsOf(at.pack);
  if (!assets.includes(path)) {
    const hint = didYouMean(path, assets);
    throw new ContentError(at, `There is no file \`${written}\` in this pack. Its path starts beside mod.yaml.${hint}`);
  }
  return { pack: at.pack, path };
});

const shape = refine(
  record({
    zzfx: optional(
      listOf(numberOrGap, { least: 1, most: 21 }),
      "The parameters of the ZzFX synthesiser. Write `~` to skip one.",
    ),
    file: optional(audioFile, "An .ogg, .mp3 or .wav file in this pack."),
    volume: optional(number({ min: 0, max: 2 }), "How loud it is played.", 1),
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

export const sounds: Section<SoundDefinition> = {
  name: "sounds",
  about: "What `effect` can play.",
  shape,
};
