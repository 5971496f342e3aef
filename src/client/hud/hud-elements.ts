// The interfaces through which a feature's view adds to the HUD.
import type { Game, Topic } from "../../engine/runtime/game.ts";
import type { HudLine } from "../../features/hud/index.ts";
import type { HudColumn } from "./hud-column.ts";
import type { HudContext } from "./hud-context.ts";

/** What a view is given when the player starts to watch a game. */
export interface HudSetup {
  readonly game: Game;
  readonly seat: number;
  /** Subscribes to one of the game's topics, for as long as the game is watched. */
  listen<T>(topic: Topic<T>, listener: (payload: T) => void): void;
}

/** Everything that one view adds to the HUD. */
export interface HudElements {
  readonly panels?: readonly HudPanel[];
}

/** A block of text, bars or icons in one of the slots at the screen's edges. It is drawn about seven times a second. */
export interface HudPanel {
  readonly slot: HudLine["slot"];
  draw(context: HudContext, column: HudColumn): void;
}
