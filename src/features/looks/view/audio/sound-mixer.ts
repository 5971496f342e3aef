import type { ZZFX } from "zzfx";
import type { AssetStore } from "../../../../client/assets/asset-store.ts";
import type { SpatialMix } from "../../../../client/audio/spatial-audio.ts";
import { VoiceLimiter } from "../../../../client/audio/voice-limiter.ts";
import { clamp } from "../../../../engine/core/point.ts";
import type { SoundDefinition } from "../../sounds.ts";

/** The indexes of ZzFX's parameters for pitch variation, and for the durations that add up to a sound's length. */
const VARIATION_INDEX = 1;
const DURATION_INDEXES = [3, 4, 5, 16, 18];
const DEFAULT_VARIATION = 0.05;
/** A typo in a mod must not make the synthesiser run for minutes. */
const MAX_DURATION = 4;
const MAX_SEMITONES = 48;
const MUFFLED_HERTZ = 750;
/** The number of pan positions on each side. Finer steps cannot be heard. */
const PAN_STEPS = 4;

/** The player of sound effects through Web Audio. Each definition is synthesised or fetched once. */
export class SoundMixer {
  private readonly context: AudioContext;
  private readonly master: GainNode;
  private readonly buffers = new WeakMap<SoundDefinition, Promise<AudioBuffer | undefined>>();
  private readonly buses = new Map<string, AudioNode>();
  private readonly limiter = new VoiceLimiter();

  constructor(
    private readonly synthesiser: typeof ZZFX,
    private readonly assets: AssetStore,
  ) {
    this.context = synthesiser.audioContext;
    this.master = this.context.createGain();
    // A fight is many sounds at once, which would clip.
    this.master.connect(new DynamicsCompressorNode(this.context, { threshold: -12 })).connect(this.context.destination);
  }

  resume(): void {
    if (this.context.state !== "running") void this.context.resume();
  }

  /** Resolves to undefined for a sound that cannot be loaded, and warns about it once. */
  load(sound: SoundDefinition): Promise<AudioBuffer | undefined> {
    const known = this.buffers.get(sound);
    if (known) return known;
    const buffer = this.make(sound).catch((error: unknown) => {
      this.assets.warn(`The sound ${sound.file?.path ?? sound.zzfx} cannot be played: ${error}`);
      return undefined;
    });
    this.buffers.set(sound, buffer);
    return buffer;
  }

  async play(
    id: string,
    sound: SoundDefinition,
    { gain, pan, muffled, pitch = 0 }: SpatialMix,
    masterVolume: number,
    soundVolume: number,
  ): Promise<void> {
    const { context } = this;
    const buffer = await this.load(sound);
    // Sounds that were queued on a suspended context would all play at once when it resumed.
    if (!buffer || context.state !== "running") return;
    const rate = 2 ** (clamp(pitch, -MAX_SEMITONES, MAX_SEMITONES) / 12);
    // The notes of a chord are not repeats of each other.
    if (!this.limiter.admit(`${id} ${pitch}`, gain, context.currentTime, buffer.duration / rate)) return;
    const variation = sound.zzfx ? clamp(sound.zzfx[VARIATION_INDEX] ?? DEFAULT_VARIATION, 0, 0.9) : 0;
    const source = new AudioBufferSourceNode(context, {
      buffer,
      playbackRate: rate * (1 + variation * (2 * Math.random() - 1)),
    });
    this.master.gain.value = masterVolume;
    source.connect(new GainNode(context, { gain: gain * soundVolume })).connect(this.busFor(pan, muffled));
    source.start();
  }

  /** Sounds with about the same pan share their audio nodes, which are costly to create. */
  private busFor(exact: number, muffled: boolean): AudioNode {
    const pan = Math.round(exact * PAN_STEPS) / PAN_STEPS;
    const key = `${pan} ${muffled}`;
    const known = this.buses.get(key);
    if (known) return known;
    const { context } = this;
    const bus = muffled
      ? new BiquadFilterNode(context, { frequency: MUFFLED_HERTZ })
      : new StereoPannerNode(context, { pan });
    bus.connect(muffled ? this.busFor(pan, false) : this.master);
    this.buses.set(key, bus);
    return bus;
  }

  private async make({ zzfx = [], file }: SoundDefinition): Promise<AudioBuffer> {
    if (file) return this.assets.audio(file, this.context);
    const parameters = zzfx.map((value, index) =>
      value && DURATION_INDEXES.includes(index) ? clamp(value, 0, MAX_DURATION) : value,
    );
    // The pitch is varied each time it is played instead.
    parameters[VARIATION_INDEX] = 0;
    const samples = new Float32Array(this.synthesiser.buildSamples(...parameters)).map((level) =>
      clamp(level || 0, -1, 1),
    );
    const buffer = this.context.createBuffer(1, samples.length, this.synthesiser.sampleRate);
    buffer.copyToChannel(samples, 0);
    return buffer;
  }
}
