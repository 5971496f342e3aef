// The data and operations that the options page uses. Any text in it may come from an untrusted mod.
import type { OptionValue } from "../../../engine/script/option-values.ts";
import type { OptionDefinition } from "../../../engine/script/sections/options.ts";

/**
 * What a change of a game option applies to: the player's new games, the running solo game, or the room that they host.
 * A guest cannot change one, and nobody can once a room's game has started.
 */
export type OptionsTarget = "own" | "game" | "room" | "guest" | "started";

export interface OptionRow {
  readonly option: OptionDefinition;
  readonly value: OptionValue;
  readonly isEditable: boolean;
  /** A value that the player has just chosen, and that the mod does not load with. */
  readonly refused: OptionValue | undefined;
}

/** One pack's options of one scope, in the order that they were written. */
export interface OptionGroup {
  readonly packName: string;
  readonly scope: OptionDefinition["scope"];
  readonly rows: readonly OptionRow[];
}

export interface OptionsModel {
  readonly target: OptionsTarget;
  readonly groups: readonly OptionGroup[];
  /** Shows a value that a slider is being dragged through, or that is being typed. */
  preview(id: string, value: OptionValue): void;
  choose(id: string, value: OptionValue): void;
  /** Sets every option on the page that the player may change to its default. */
  reset(): void;
  close(): void;
}
