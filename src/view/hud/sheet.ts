import type { Point } from "../../core/point.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { Action } from "../input/actions.ts";
import type { Words } from "../text/words.ts";
import type { Stage } from "../world/stage.ts";
import type { Marker } from "./markers.ts";
import type { Pen, Rect } from "./pen.ts";
import type { Sightings } from "./sightings.ts";

/** `beside` is next to a screen that leaves the game running. */
export type Showing = "play" | "replay" | "beside" | "map" | "nothing";

/** What the HUD knows of the controls. */
export interface Keys {
  /** A gamepad was used last. */
  readonly onPad: boolean;
  /** Those that have a key. */
  readonly actions: readonly Action[];
  /** Those that the player has used. */
  readonly tried: ReadonlySet<Action>;
  /** What is printed on the action's key. */
  keyFor(action: Action): string;
  nameOf(action: Action): string;
}

/** All that the parts of the HUD draw one frame from. */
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
  /** What has been drawn that markers should keep clear of. */
  readonly taken: Rect[];
  /** From metres to the HUD's pixels. */
  project(at: Point, up: number): Point;
}
