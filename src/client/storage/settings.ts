import type { OptionChoices } from "../../session/option-choices.ts";
import type { BindingOverrides } from "../input/bindings.ts";

export const QUALITIES = ["low", "medium", "high"] as const;
export const TEXT_SIZES = [0.75, 1, 1.25, 1.5];

/** What a player has chosen, kept from one visit to the next. */
export interface PlayerSettings {
  /** `volume`, `music`, `shake` and `look` go from 0 to 1. `volume` applies to sound effects. */
  readonly volume: number;
  readonly music: number;
  readonly shake: number;
  /** How fast the view turns in first person. */
  readonly look: number;
  readonly flashing: boolean;
  readonly captions: boolean;
  readonly textSize: number;
  readonly quality: (typeof QUALITIES)[number];
  /** A tag such as `es`, or empty to use the browser's language. */
  readonly language: string;
  readonly crewmates: number;
  /** The full name of the chosen skin, or empty for the plain suit. It is kept while the skin's mod is off. */
  readonly skin: string;
  /** The values that the player has chosen for mods' options of either scope. They are kept while a mod is off. */
  readonly options: OptionChoices;
  readonly keys: BindingOverrides;
  /** The gamepad's bindings. */
  readonly buttons: BindingOverrides;
}

export type ChangeSettings = (change: Partial<PlayerSettings>) => void;
