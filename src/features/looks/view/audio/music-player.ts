import type { AssetStore } from "../../../../client/assets/asset-store.ts";
import type { MusicTrack } from "../../music.ts";
import { MUSIC_RATE, synthesise } from "./music-synthesis.ts";

/** A fade is exponential, and is effectively complete after this many time constants. */
const FADE_TIME_CONSTANTS = 4;

/** The music player, which loops one track at a time and crossfades to the next. */
export class MusicPlayer {
  private readonly master: GainNode;
  private readonly buffers = new WeakMap<MusicTrack, Promise<AudioBuffer | undefined>>();
  private wanted: MusicTrack | undefined;
  private playing: { readonly source: AudioBufferSourceNode; readonly fader: GainNode } | undefined;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly assets: AssetStore,
  ) {
    this.master = new GainNode(context);
    this.master.connect(context.destination);
  }

  async play(track: MusicTrack | undefined, volume: number): Promise<void> {
    this.master.gain.value = volume;
    if (track === this.wanted) return;
    const seconds = (track ?? this.wanted)?.fade ?? 0;
    this.wanted = track;
    const buffer = track && (await this.load(track));
    if (track !== this.wanted) return;
    const { context, playing } = this;
    const now = context.currentTime;
    playing?.fader.gain.setTargetAtTime(0, now, seconds / FADE_TIME_CONSTANTS);
    playing?.source.stop(now + 2 * seconds);
    this.playing = undefined;
    if (!track || !buffer) return;
    const [source, fader] = [
      new AudioBufferSourceNode(context, { buffer, loop: true }),
      new GainNode(context, { gain: 0 }),
    ];
    fader.gain.setTargetAtTime(track.volume, now, seconds / FADE_TIME_CONSTANTS);
    source.connect(fader).connect(this.master);
    source.start();
    this.playing = { source, fader };
  }

  private load(track: MusicTrack): Promise<AudioBuffer | undefined> {
    const buffer =
      this.buffers.get(track) ??
      this.make(track).catch((error: unknown) => {
        this.assets.warn(`The music ${track.file?.path ?? ""} cannot be played: ${error}`);
        return undefined;
      });
    this.buffers.set(track, buffer);
    return buffer;
  }

  private async make(track: MusicTrack): Promise<AudioBuffer> {
    if (track.file) return this.assets.audio(track.file, this.context);
    const samples = synthesise(track);
    const buffer = this.context.createBuffer(1, samples.length, MUSIC_RATE);
    buffer.copyToChannel(samples, 0);
    return buffer;
  }
}
