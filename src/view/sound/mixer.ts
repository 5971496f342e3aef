import type { ZZFX } from "zzfx";
import { clamp } from "../../core/point.ts";
import type { Sound } from "../../features/looks/sounds.ts";
import { Crowd } from "./crowd.ts";
import type { Heard } from "./earshot.ts";
import { fetchAudio, type Sources } from "./sources.ts";

/** The indexes of ZzFX's parameters for pitch variation, and for the durations that add up to a sound's length. */
const VARIATION = 1;
const TIMES = [3, 4, 5, 16, 18];
const USUAL_VARIATION = 0.05;
/** A typo in a mod must not make the synthesiser run for minutes. */
const LONGEST_TIME = 4;
const MOST_SEMITONES = 48;
const MUFFLED_HERTZ = 750;
/** The number of pan positions on each side. Finer steps cannot be heard. */
const PAN_STEPS = 4;

/**
 * The player of sound effects through Web Audio. Each sound is synthesised once, or fetched once for each URL that it
 * has.
 */
export class Mixer {
  private readonly synthesiser: typeof ZZFX;
  private readonly context: AudioContext;
  private readonly master: GainNode;
  private readonly sources: Sources;
  private readonly buffers = new WeakMap<
    Sound,
    { url: string | undefined; buffer: Promise<AudioBuffer | undefined> }
  >();
  private readonly lanes = new Map<string, AudioNode>();
  private readonly crowd = new Crowd();

  constructor(synthesiser: typeof ZZFX, sources: Sources) {
    this.synthesiser = synthesiser;
    this.sources = sources;
    this.context = synthesiser.audioContext;
    this.master = this.context.createGain();
    // A fight is many sounds at once, which would clip.
    this.master.connect(new DynamicsCompressorNode(this.context, { threshold: -12 })).connect(this.context.destination);
  }

  wake(): void {
    if (this.context.state !== "running") void this.context.resume();
  }

  /** Resolves to undefined for a sound that cannot be loaded, and warns about it once. */
  load(sound: Sound): Promise<AudioBuffer | undefined> {
    const url = sound.file && this.sources.assetUrl(sound.file.pack, sound.file.path);
    const known = this.buffers.get(sound);
    if (known && known.url === url) return known.buffer;
    const buffer = this.make(sound, url).catch((error: unknown) => {
      this.sources.warn(`The sound ${sound.file?.path ?? sound.zzfx} cannot be played: ${error}`);
      return undefined;
    });
    this.buffers.set(sound, { url, buffer });
    return buffer;
  }

  async play(id: string, sound: Sound, { gain, pan, muffled, pitch = 0 }: Heard, volume: number): Promise<void> {
    const { context } = this;
    const buffer = await this.load(sound);
    // Sounds that were queued on a suspended context would all play at once when it resumed.
    if (!buffer || context.state !== "running") return;
    const rate = 2 ** (clamp(pitch, -MOST_SEMITONES, MOST_SEMITONES) / 12);
    // The notes of a chord are not repeats of each other.
    if (!this.crowd.admit(`${id} ${pitch}`, gain, context.currentTime, buffer.duration / rate)) return;
    const variation = sound.zzfx ? clamp(sound.zzfx[VARIATION] ?? USUAL_VARIATION, 0, 0.9) : 0;
    const source = new AudioBufferSourceNode(context, {
      buffer,
      playbackRate: rate * (1 + variation * (2 * Math.random() - 1)),
    });
    this.master.gain.value = volume;
    source.connect(new GainNode(context, { gain: gain * sound.volume })).connect(this.laneFor(pan, muffled));
    source.start();
  }

  /** Sounds with about the same pan share their audio nodes, which are costly to create. */
  private laneFor(exact: number, muffled: boolean): AudioNode {
    const pan = Math.round(exact * PAN_STEPS) / PAN_STEPS;
    const key = `${pan} ${muffled}`;
    const known = this.lanes.get(key);
    if (known) return known;
    const { context } = this;
    const lane = muffled
      ? new BiquadFilterNode(context, { frequency: MUFFLED_HERTZ })
      : new StereoPannerNode(context, { pan });
    lane.connect(muffled ? this.laneFor(pan, false) : this.master);
    this.lanes.set(key, lane);
    return lane;
  }

  private async make({ zzfx = [] }: Sound, url: string | undefined): Promise<AudioBuffer> {
    if (url !== undefined) return fetchAudio(this.context, url);
    const parameters = zzfx.map((value, index) =>
      value && TIMES.includes(index) ? clamp(value, 0, LONGEST_TIME) : value,
    );
    // The pitch is varied each time it is played instead.
    parameters[VARIATION] = 0;
    const samples = new Float32Array(this.synthesiser.buildSamples(...parameters)).map((level) =>
      clamp(level || 0, -1, 1),
    );
    const buffer = this.context.createBuffer(1, samples.length, this.synthesiser.sampleRate);
    buffer.copyToChannel(samples, 0);
    return buffer;
  }
}
