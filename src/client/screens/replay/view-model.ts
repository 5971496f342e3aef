// The data and operations that the replay screens use.
import type { ReadonlySignal } from "@preact/signals";
import type { PackMismatch, UnplayableRecording } from "../../../session/replay/unplayable-recording.ts";

export const PLAYBACK_SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];

/** Times are ticks from the start of the recording. */
export interface PlaybackControls {
  readonly playing: ReadonlySignal<boolean>;
  readonly speed: ReadonlySignal<number>;
  readonly length: number;
  /** The current tick, or the target of a seek that is under way. */
  readonly position: number;
  /** How far a seek has come. */
  readonly reached: number;
  readonly divergedAt: number | undefined;
  readonly seats: readonly { readonly number: number; readonly name: string }[];
  readonly seat: ReadonlySignal<number>;
  setPlaying(playing: boolean): void;
  changeSpeed(steps: number): void;
  seek(ticks: number): void;
  follow(seat: number): void;
}

export interface ReplayOpenError {
  /** Selects the messages in `client/i18n/en/`. */
  readonly reason: UnplayableRecording["reason"] | "room";
  readonly details?: string;
  readonly mismatch?: PackMismatch | undefined;
}

/** Asks whether a file that is about to be saved should include other players' chat. */
export interface ChatQuestion {
  readonly file: "recording" | "report";
  /** From 0 to 1, once the player has chosen to leave the chat out. */
  readonly progress?: number;
  answer(include: boolean): void;
  /** Saves nothing. */
  cancel(): void;
}
