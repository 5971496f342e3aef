import type { Rect } from "../../engine/core/cell-geometry.ts";
import type { Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Localizer } from "../i18n/localizer.ts";
import type { InputAction } from "../input/actions.ts";
import type { WorldRenderer } from "../render/world-renderer.ts";
import type { HudCanvas } from "./canvas/hud-canvas.ts";
import type { HudMarker, MapPin, MappedArea } from "./markers.ts";

/** `beside` means that the HUD is drawn beside a screen that leaves the game running. */
export type HudMode = "play" | "replay" | "beside" | "map" | "nothing";

/** What the HUD knows of the controls. */
export interface KeyHints {
  /** Whether a gamepad was used last. */
  readonly onPad: boolean;
  /** The actions that are bound. */
  readonly actions: readonly InputAction[];
  /** The actions that the player has used. */
  readonly tried: ReadonlySet<InputAction>;
  /** The label of the action's key. */
  keyFor(action: InputAction): string;
  nameOf(action: InputAction): string;
}

/** Everything that the HUD's elements need in order to draw one frame. */
export interface HudContext {
  readonly canvas: HudCanvas;
  readonly words: Localizer;
  readonly keys: KeyHints;
  readonly renderer: Readonly<WorldRenderer>;
  readonly player: Agent;
  readonly mode: HudMode;
  /** The crosshair's position, in fractions of the screen's width and height. */
  readonly pointer: Point | undefined;
  markers: readonly HudMarker[];
  /** The prompt that has been drawn in this frame, and the agent that it is about. */
  prompt?: { readonly target: Agent; readonly rect: Rect };
  /** Milliseconds of play. */
  readonly now: number;
  /** The rectangles drawn so far that markers should avoid. */
  readonly occupied: Rect[];
  /** The pins that the views put on a map. */
  pinsOn(map: MappedArea): MapPin[];
  /** Converts a world position and height in metres to HUD pixels. */
  project(at: Point, up: number): Point;
}
