// Turns a track's voices into one loop of samples.
import { type MusicNote, type MusicTrack, type MusicVoice, stepsIn } from "../../music.ts";

/** Samples a second. The tones have few overtones, and half the usual rate is half the work. */
export const MUSIC_RATE = 22_050;
/** A mix that would be louder is turned down to this. */
const MAX_PEAK = 0.9;
/** In seconds. Even a plucked note starts and ends smoothly, or it would click. */
const [ATTACK, RELEASE, SWELL] = [0.005, 0.05, 0.35];
const TURN = 2 * Math.PI;

/** The odd harmonics of each wave. A true square wave would alias at this sample rate. */
const HARMONICS = { sine: [1], triangle: [0.87, -0.097, 0.035], square: [0.95, 0.317, 0.19, 0.136] };
const WAVETABLE_SIZE = 2048;

function toneOf({ wave }: MusicVoice): (hertz: number, sample: number) => number {
  if (wave === "noise") {
    let level = 0;
    return (hertz) => {
      level += Math.min(1, (TURN * hertz) / MUSIC_RATE) * (2 * Math.random() - 1 - level);
      return level;
    };
  }
  const table = Float32Array.from({ length: WAVETABLE_SIZE }, (_, index) =>
    HARMONICS[wave].reduce(
      (sum, share, odd) => sum + share * Math.sin((TURN * (2 * odd + 1) * index) / WAVETABLE_SIZE),
      0,
    ),
  );
  return (hertz, sample) => table[Math.floor((WAVETABLE_SIZE * hertz * sample) / MUSIC_RATE) % WAVETABLE_SIZE] ?? 0;
}

function soundOf(
  { pitch, length }: MusicNote,
  voice: MusicVoice,
  tone: ReturnType<typeof toneOf>,
  step: number,
): Float32Array {
  const { soft, volume, wave } = voice;
  const [hertz, held] = [440 * 2 ** ((pitch - 69) / 12), length * step];
  const [attack, release] = [Math.min(held / 2, ATTACK + soft * SWELL), RELEASE + soft * SWELL];
  const decay = Math.exp(-((1 - soft) * (wave === "noise" ? 8 : 2.5)) / held / MUSIC_RATE);
  const samples = new Float32Array(Math.ceil((held + release) * MUSIC_RATE));
  for (let sample = 0, level = volume; sample < samples.length; sample++, level *= decay) {
    const time = sample / MUSIC_RATE;
    samples[sample] = level * Math.min(1, time / attack, (held + release - time) / release) * tone(hertz, sample);
  }
  return samples;
}

export function synthesise(track: MusicTrack): Float32Array<ArrayBuffer> {
  const [step, steps] = [60 / track.tempo, stepsIn(track)];
  const mix = new Float32Array(Math.round(steps * step * MUSIC_RATE));
  for (const voice of track.voices?.values() ?? []) {
    const tone = toneOf(voice);
    for (const note of voice.notes.notes) {
      const sound = soundOf(note, voice, tone, step);
      for (let start = note.start; start < steps; start += voice.notes.steps) {
        const first = Math.round(start * step * MUSIC_RATE);
        for (let sample = 0; sample < sound.length; sample++) {
          // What rings on past the end is heard at the start, so the loop has no seam.
          const index = (first + sample) % mix.length;
          mix[index] = (mix[index] ?? 0) + (sound[sample] ?? 0);
        }
      }
    }
  }
  const peak = mix.reduce((most, level) => Math.max(most, Math.abs(level)), 0);
  return peak > MAX_PEAK ? mix.map((level) => (level * MAX_PEAK) / peak) : mix;
}
