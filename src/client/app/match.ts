import type { Agent } from "../../engine/runtime/agent.ts";
import type { Command } from "../../engine/runtime/command.ts";
import type { Game } from "../../engine/runtime/game.ts";
import type { Recorder } from "../../session/replay/recording.ts";
import type { TickInput } from "../input/input-buffer.ts";
import type { AimContext } from "../input/intent-builder.ts";
import type { PlayerPrediction } from "../render/pose-interpolator.ts";

/** A game that the player has a seat in, alone or in a room. */
export interface Match {
  readonly game: Game;
  readonly recorder: Recorder;
  readonly seat: number;
  readonly player: Agent | undefined;
  /** The player's predicted state, if the player is drawn ahead of the confirmed game. */
  readonly prediction?: PlayerPrediction | undefined;
  /** Queues a command for the next tick. */
  sendCommand<F extends object>(command: Command<F>, fields: F): void;
  /** Runs one tick, and returns the reports of its script errors. */
  tick(input: TickInput, view: AimContext): string[];
}
