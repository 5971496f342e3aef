import type { Point } from "../../core/point.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { Action } from "../input/actions.ts";
import type { Words } from "../text/words.ts";
import type { Stage } from "../world/stage.ts";
import type { Marker } from "./markers.ts";
import type { Pen, Rect } from "./pen.ts";
import type { Sightings } from "./sightings.ts";

/** `beside` means that the HUD is drawn beside a screen that leaves the game running. */
export type Showing = "play" | "replay" | "beside" | "map" | "nothing";

/** What the HUD knows of the controls. */
export interface Keys {
  /** Whether a gamepad was used last. */
  readonly onPad: boolean;
  /** The actions that are bound. */
  readonly actions: readonly Action[];
  /** The actions that the player has used. */
  readonly tried: ReadonlySet<Action>;
  /** The label of the action's key. */
  keyFor(action: Action): string;
  nameOf(action: Action): string;
}

/** Everything that the HUD's elements need in order to draw one frame. */
export interface Sheet {
  readonly pen: Pen;
  readonly words: Words;
  readonly keys: Keys;
  readonly stage: Pick<Stage, "placeOf" | "canSee" | "tier" | "heading" | "firstPerson" | "onBoard">;
  readonly player: Agent;
  readonly markers: readonly Marker[];
  readonly sightings: Sightings;
  /** Milliseconds of play. */
  readonly now: number;
  /** The rectangles drawn so far that markers should avoid. */
  readonly taken: Rect[];
  /** Converts a world position and height in metres to HUD pixels. */
  project(at: Point, up: number): Point;
}
