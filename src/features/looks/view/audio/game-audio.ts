import type { AssetStore } from "../../../../client/assets/asset-store.ts";
import type { AudioOptions, AudioPlayer } from "../../../../client/audio/audio-player.ts";
import { NON_SPATIAL, spatialMixOf } from "../../../../client/audio/spatial-audio.ts";
import { isForSeat } from "../../../../client/render/effect-audience.ts";
import type { Content } from "../../../../engine/runtime/content.ts";
import { agentsOf, controlledAgentsOf, type Game } from "../../../../engine/runtime/game.ts";
import { listeningPositionOf } from "../../../camera/index.ts";
import { type Effect, effects } from "../../effect.ts";
import { trackFor } from "../../music.ts";
import { type SoundDefinition, sounds, volumeFor } from "../../sounds.ts";
import { MusicPlayer } from "./music-player.ts";
import { SoundMixer } from "./sound-mixer.ts";

const GESTURES = ["pointerdown", "pointerup", "keydown"] as const;
const MIN_GAIN = 0.01;
/** How often the music is chosen. */
const MUSIC_UPDATE_MS = 250;

/** The audio of a game: its sounds and music, as one seat hears them. It is silent until the player's first gesture. */
export class GameAudio implements AudioPlayer {
  private musicPlayer: MusicPlayer | undefined;
  private watched: { readonly game: Game; readonly seat: number } | undefined;
  private mixer: SoundMixer | undefined;
  private sounds: ReadonlyMap<string, SoundDefinition> = new Map();
  private stop: (() => void) | undefined;

  constructor(
    private readonly assets: AssetStore,
    private readonly options: Readonly<AudioOptions>,
  ) {
    setInterval(() => this.updateMusic(), MUSIC_UPDATE_MS);
    const wake = () => this.start().catch((error: unknown) => assets.warn(`There is no sound: ${error}`));
    for (const gesture of GESTURES) window.addEventListener(gesture, wake, { capture: true });
    if (navigator.userActivation?.hasBeenActive) void wake();
  }

  watch(game: Game, seat: number): void {
    this.stop?.();
    this.stop = game.listen(effects, (effect) => this.onEffect(game, seat, effect));
    this.watched = { game, seat };
    this.setContent(game.content);
  }

  stopWatching(): void {
    this.stop?.();
    this.watched = undefined;
  }

  setContent(content: Content): void {
    this.sounds = content.all<SoundDefinition>(sounds);
    this.preloadFiles();
  }

  private async start(): Promise<void> {
    // Importing ZzFX makes an AudioContext, which a browser allows only after a gesture.
    const { ZZFX } = await import("zzfx");
    if (!this.mixer) {
      this.mixer = new SoundMixer(ZZFX, this.assets);
      this.musicPlayer = new MusicPlayer(ZZFX.audioContext, this.assets);
      this.preloadFiles();
    }
    this.mixer.resume();
  }

  private updateMusic(): void {
    const { watched, musicPlayer } = this;
    const { musicVolume } = this.options;
    const [player] = watched && musicVolume > 0 && !document.hidden ? agentsOf(watched.game, watched.seat) : [];
    void musicPlayer?.play(player && trackFor(player), musicVolume);
  }

  /** Files are fetched in advance, so that no sound is late the first time that it plays. */
  private preloadFiles(): void {
    for (const sound of this.sounds.values()) if (sound.file) void this.mixer?.load(sound);
  }

  private onEffect(game: Game, seat: number, { sound, pitch = 0, at, to }: Effect): void {
    if (!sound || !this.mixer || !isForSeat({ to }, game, seat)) return;
    const [player] = controlledAgentsOf(game, seat);
    const listener = player && listeningPositionOf(player);
    const { heading, volume } = this.options;
    const mix = at && listener && !to ? spatialMixOf(game.world, listener, heading, at) : NON_SPATIAL;
    const definition = this.sounds.get(sound);
    if (!definition || mix.gain * volume < MIN_GAIN) return;
    const soundVolume = volumeFor(definition, player);
    if (soundVolume > 0) void this.mixer.play(sound, definition, { ...mix, pitch }, volume, soundVolume);
  }
}
