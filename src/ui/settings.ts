import type { Choices } from "../view/input/bindings.ts";

export const QUALITIES = ["low", "medium", "high"] as const;

/** What a player has chosen, kept from one visit to the next. */
export interface Settings {
  /** These two go from 0 to 1. */
  readonly volume: number;
  readonly shake: number;
  readonly quality: (typeof QUALITIES)[number];
  readonly crewmates: number;
  readonly keys: Choices;
  /** A gamepad's. */
  readonly buttons: Choices;
}

export type ChangeSettings = (change: Partial<Settings>) => void;
