import { type Effect, effects } from "../../features/looks/effect.ts";
import { type Sound, sounds } from "../../features/looks/sounds.ts";
import type { Content } from "../../runtime/content.ts";
import { agentsOf, type Game } from "../../runtime/game.ts";
import { gridOf } from "../../space/cells.ts";
import { whereIs } from "../../space/position.ts";
import { CLOSE_BY, type Heard, heardFrom } from "./earshot.ts";
import { Mixer } from "./mixer.ts";

const GESTURES = ["pointerdown", "pointerup", "keydown"] as const;
const FAINTEST = 0.01;

/** Plays the sounds of a game's effects, as one seat hears them. It is silent until the player's first gesture. */
export class Speaker {
  /** From 0 to 1. */
  volume = 1;
  /** Keep this equal to the stage's, so that left on the screen is left in the ears. */
  heading = 0;
  private readonly assetUrl: (pack: string, path: string) => string;
  private mixer: Mixer | undefined;
  private sounds: ReadonlyMap<string, Sound> = new Map();
  private stop: (() => void) | undefined;

  constructor(assetUrl: (pack: string, path: string) => string) {
    this.assetUrl = assetUrl;
    const wake = () => this.wake().catch((error: unknown) => console.warn(`There is no sound: ${error}`));
    for (const gesture of GESTURES) window.addEventListener(gesture, wake, { capture: true });
    if (navigator.userActivation?.hasBeenActive) void wake();
  }

  watch(game: Game, seat: number): void {
    this.stop?.();
    this.stop = game.listen(effects, (effect) => this.hear(game, seat, effect));
    this.use(game.content);
  }

  /** For when the watched game's content has changed. */
  use(content: Content): void {
    this.sounds = content.all<Sound>(sounds);
    this.fetchFiles();
  }

  /** Plays one of the watched game's `sounds`, by its full name, from no place. */
  play(id: string): void {
    this.sound(id, CLOSE_BY);
  }

  private async wake(): Promise<void> {
    // Importing ZzFX makes an AudioContext, which a browser allows only after a gesture.
    const { ZZFX } = await import("zzfx");
    if (!this.mixer) {
      this.mixer = new Mixer(ZZFX, this.assetUrl);
      this.fetchFiles();
    }
    this.mixer.wake();
  }

  /** Ahead of need, so that none is late the first time. */
  private fetchFiles(): void {
    for (const sound of this.sounds.values()) if (sound.file) void this.mixer?.load(sound);
  }

  private hear(game: Game, seat: number, { sound, at, to }: Effect): void {
    if (!sound || !this.mixer) return;
    const own = agentsOf(game, seat);
    if (to !== undefined && !(to && own.includes(to))) return;
    const ears = own[0] && whereIs(own[0]);
    this.sound(sound, at && ears && !to ? heardFrom(gridOf(game.world), ears, this.heading, at) : CLOSE_BY);
  }

  private sound(id: string, heard: Heard): void {
    const sound = this.sounds.get(id);
    if (sound && heard.gain * this.volume >= FAINTEST) void this.mixer?.play(id, sound, heard, this.volume);
  }
}
