// The interfaces through which a feature's view adds to the HUD.

import type { Agent } from "../../engine/runtime/agent.ts";
import type { Game, Topic } from "../../engine/runtime/game.ts";
import type { HudColumn, HudSlot } from "./hud-column.ts";
import type { HudContext, HudMode } from "./hud-context.ts";
import type { HudMarker, MapPin, MappedArea } from "./markers.ts";
import type { Ordered } from "./ordered.ts";

/** The player's settings that affect the HUD. */
export interface HudOptions {
  showCaptions: boolean;
  reducedFlashing: boolean;
}

/** What a view is given when the player starts to watch a game. */
export interface HudSetup {
  readonly game: Game;
  readonly seat: number;
  /** This object always holds the current settings. */
  readonly options: Readonly<HudOptions>;
  /** Subscribes to one of the game's topics, for as long as the game is watched. */
  listen<T>(topic: Topic<T>, listener: (payload: T) => void): void;
}

/** Everything that one view adds to the HUD. */
export interface HudElements {
  readonly panels?: readonly HudPanel[];
  readonly layers?: readonly HudLayer[];
  /** The markers to show over agents, at the screen's edge and on the maps. */
  markers?(context: HudContext): HudMarker[];
  /** Changes where any view's marker leads. */
  routeMarker?(context: HudContext, marker: HudMarker): HudMarker;
  /** Whether a marker from any view must be kept from this player. */
  hidesMarker?(context: HudContext, marker: HudMarker): boolean;
  /** The symbols to show only on the maps. */
  pins?(context: HudContext, map: MappedArea): MapPin[];
  /** Removes what the view shows outside the HUD's canvas. It is called whenever the HUD stops being drawn. */
  hide?(): void;
  /** A value whose change makes the HUD read the game again at once. */
  dependency?(player: Agent): unknown;
}

interface HudElement extends Ordered {
  /** The modes in which the element is drawn. The default is `play` and `replay`. */
  readonly modes?: readonly HudMode[];
}

/** A block of text, bars or icons in one of the slots at the screen's edges. It is drawn about seven times a second. */
export interface HudPanel extends HudElement {
  readonly slot: HudSlot;
  /** `column` is the layout of the panel's own slot. */
  draw(context: HudContext, column: HudColumn, columnOf: (slot: HudSlot) => HudColumn): void;
}

/** Something that is drawn anywhere on the screen, in every frame. Its `order` is usually a `HudDepth`. */
export interface HudLayer extends HudElement {
  /**
   * Reads what is too slow to read in every frame. It is called about 13 times a second in every mode, and at once, with
   * `isReset`, when the world, the mode or the screen's size changes.
   */
  read?(context: HudContext, isReset: boolean): void;
  draw(context: HudContext): void;
}

/** The orders of the HUD's layers, from back to front. */
export const HudDepth = {
  map: -2,
  flash: -1,
  signs: 0,
  panels: 1,
  prompt: 2,
  markers: 3,
  text: 4,
  pointer: 5,
} as const;

/** The modes in which the world is visible. */
export const WORLD_MODES: readonly HudMode[] = ["play", "replay", "beside"];
export const ALL_MODES: readonly HudMode[] = [...WORLD_MODES, "map"];

export function isShownIn({ modes }: HudElement, mode: HudMode): boolean {
  return modes?.includes(mode) ?? (mode === "play" || mode === "replay");
}
