import type { Content } from "../../engine/runtime/content.ts";
import type { Game } from "../../engine/runtime/game.ts";

/** How the player hears the game. Both volumes go from 0 to 1. */
export interface AudioOptions {
  volume: number;
  musicVolume: number;
  /** The camera's heading, so that a sound on the left of the screen is heard on the left. */
  heading: number;
}

/** Something that a feature plays for the player to hear. */
export interface AudioPlayer {
  watch(game: Game, seat: number): void;
  stopWatching(): void;
  /** Called when the watched game's content has changed. */
  setContent(content: Content): void;
}
