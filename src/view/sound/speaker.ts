import { type Effect, effects } from "../../features/looks/effect.ts";
import { trackFor } from "../../features/looks/music.ts";
import { type Sound, sounds } from "../../features/looks/sounds.ts";
import type { Content } from "../../runtime/content.ts";
import { agentsOf, type Game } from "../../runtime/game.ts";
import { whereIs } from "../../space/position.ts";
import { isForSeat } from "../audience.ts";
import { CLOSE_BY, type Heard, heardFrom } from "./earshot.ts";
import { Jukebox } from "./jukebox.ts";
import { Mixer } from "./mixer.ts";
import type { Sources } from "./sources.ts";

const GESTURES = ["pointerdown", "pointerup", "keydown"] as const;
const FAINTEST = 0.01;
/** How often the music is chosen. */
const CUE_MS = 250;

/** The audio of a game: its sounds and music, as one seat hears them. It is silent until the player's first gesture. */
export class Speaker {
  /** Both volumes go from 0 to 1. */
  volume = 1;
  musicVolume = 0;
  /** Keep this equal to the renderer's heading, so that a sound on the left of the screen is heard on the left. */
  heading = 0;
  private readonly sources: Sources;
  private jukebox: Jukebox | undefined;
  private watched: { readonly game: Game; readonly seat: number } | undefined;
  private mixer: Mixer | undefined;
  private sounds: ReadonlyMap<string, Sound> = new Map();
  private stop: (() => void) | undefined;

  constructor(sources: Sources) {
    this.sources = sources;
    setInterval(() => this.cue(), CUE_MS);
    const wake = () => this.wake().catch((error: unknown) => sources.warn(`There is no sound: ${error}`));
    for (const gesture of GESTURES) window.addEventListener(gesture, wake, { capture: true });
    if (navigator.userActivation?.hasBeenActive) void wake();
  }

  watch(game: Game, seat: number): void {
    this.stop?.();
    this.stop = game.listen(effects, (effect) => this.hear(game, seat, effect));
    this.watched = { game, seat };
    this.use(game.content);
  }

  leave(): void {
    this.stop?.();
    this.watched = undefined;
  }

  /** Call this when the watched game's content has changed. */
  use(content: Content): void {
    this.sounds = content.all<Sound>(sounds);
    this.fetchFiles();
  }

  /** Plays one of the watched game's `sounds` by its full name, with no position. */
  play(id: string): void {
    this.sound(id, CLOSE_BY);
  }

  private async wake(): Promise<void> {
    // Importing ZzFX makes an AudioContext, which a browser allows only after a gesture.
    const { ZZFX } = await import("zzfx");
    if (!this.mixer) {
      this.mixer = new Mixer(ZZFX, this.sources);
      this.jukebox = new Jukebox(ZZFX.audioContext, this.sources);
      this.fetchFiles();
    }
    this.mixer.wake();
  }

  private cue(): void {
    const { watched, musicVolume, jukebox } = this;
    const [player] = watched && musicVolume > 0 && !document.hidden ? agentsOf(watched.game, watched.seat) : [];
    void jukebox?.play(player && trackFor(player), musicVolume);
  }

  /** Files are fetched in advance, so that no sound is late the first time that it plays. */
  private fetchFiles(): void {
    for (const sound of this.sounds.values()) if (sound.file) void this.mixer?.load(sound);
  }

  private hear(game: Game, seat: number, { sound, pitch = 0, at, to }: Effect): void {
    if (!sound || !this.mixer || !isForSeat({ to }, game, seat)) return;
    const [player] = agentsOf(game, seat);
    const ears = player && whereIs(player);
    const heard = at && ears && !to ? heardFrom(game.world, ears, this.heading, at) : CLOSE_BY;
    this.sound(sound, { ...heard, pitch });
  }

  private sound(id: string, heard: Heard): void {
    const sound = this.sounds.get(id);
    if (sound && heard.gain * this.volume >= FAINTEST) void this.mixer?.play(id, sound, heard, this.volume);
  }
}
