import { assetFile } from "../../engine/packs/asset-file.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import type { Section } from "../../engine/script/feature.ts";
import { createFrame, readWithoutEffects } from "../../engine/script/frame.ts";
import { mapOf, optional, record, required } from "../../engine/script/shapes/record.ts";
import { duration, number, oneOf, text } from "../../engine/script/shapes/scalars.ts";
import { condition, viewOnly } from "../../engine/script/shapes/scripts.ts";
import { refine } from "../../engine/script/shapes/shape.ts";

const WAVES = ["sine", "triangle", "square", "noise"] as const;
const SCALE = "C.D.EF.G.A.B";
/** These limits bound the work of synthesising a track. */
const [MAX_VOICES, MAX_SECONDS] = [8, 60];

export interface MusicNote {
  /** As in MIDI: 69 is the A of 440 Hz. */
  readonly pitch: number;
  /** `start` and `length` are in steps. */
  readonly start: number;
  length: number;
}

const pattern = refine(text, (written, { at }) => {
  const steps = written.split(/[\s|]+/).filter((step) => step !== "");
  const notes: MusicNote[] = [];
  for (const [start, step] of steps.entries()) {
    const [, letter, sign, octave] = /^([A-G])([#b]?)([1-7])$/.exec(step) ?? [];
    const last = notes.at(-1);
    if (letter) {
      const pitch = 12 * (Number(octave) + 1) + SCALE.indexOf(letter) + Number(sign === "#") - Number(sign === "b");
      notes.push({ pitch, start, length: 1 });
    } else if (step === "-" && last && last.start + last.length === start) {
      last.length++;
    } else if (step !== ".") {
      throw new ContentError(
        at,
        `Step ${start + 1} is \`${step}\`. Write a note such as \`A3\` or \`F#4\`, \`-\` to hold one, or \`.\` for a rest.`,
      );
    }
  }
  if (notes.length === 0) throw new ContentError(at, "A voice needs a note.");
  return { notes, steps: steps.length };
});

const voice = record({
  notes: required(
    pattern,
    "Steps, parted by spaces or `|`: a note such as `A3`, `F#4` or `Bb2`, `-` to hold it, or `.` to rest.",
  ),
  wave: optional(oneOf(WAVES), "Its tone. `noise` is a drum, brighter for a higher note.", "triangle"),
  volume: optional(number({ min: 0, max: 1 }), "How loud it is among the others.", 0.3),
  soft: optional(number({ min: 0, max: 1 }), "At 0 a note is plucked and dies away, and at 1 it swells and holds.", 0),
});

export type MusicVoice = ReturnType<typeof voice.from>;

const track = viewOnly(
  record({
    when: optional(condition, "It may play only while this holds."),
    priority: optional(number(), "Of those that may play, the highest does.", 0),
    volume: optional(number({ min: 0, max: 2 }), "How loud it is played.", 1),
    fade: optional(duration, "How long it takes to come in, and the last track to go. Left out, it is 2s.", 2),
    file: optional(assetFile("audio"), "An .ogg, .mp3 or .wav file in this pack, which is looped."),
    tempo: optional(number({ min: 30, max: 960 }), "Steps a minute, for `voices`.", 240),
    voices: optional(
      mapOf(voice),
      "Patterns that are synthesised together. Shorter ones repeat until the longest ends.",
    ),
  }),
);

export type MusicTrack = ReturnType<typeof track.from>;

export function stepsIn({ voices }: MusicTrack): number {
  return Math.max(0, ...[...(voices?.values() ?? [])].map(({ notes }) => notes.steps));
}

export const music: Section<MusicTrack> = {
  name: "music",
  about: "Tracks that loop while a condition holds. `self` is the player's agent.",
  shape: refine(track, (read, { keyAt }) => {
    const voices = read.voices?.size ?? 0;
    if (!read.file === (voices === 0))
      throw new ContentError(
        keyAt,
        "A track has either `voices` or `file`. A patch can drop the other with `$remove`.",
      );
    if (voices > MAX_VOICES || (60 * stepsIn(read)) / read.tempo > MAX_SECONDS)
      throw new ContentError(
        keyAt,
        `A track has at most ${MAX_VOICES} voices and ${MAX_SECONDS} seconds. For more, use \`file\`.`,
      );
    return read;
  }),
  displayOnly: true,
};

/** The track that an agent's player hears now. */
export function trackFor(player: Agent): MusicTrack | undefined {
  const { world } = player;
  const tracks = [...world.game.content.all(music).values()].sort((a, b) => b.priority - a.priority);
  return tracks.find(({ when }) => !when || readWithoutEffects(world, () => when(createFrame(player)), false));
}
