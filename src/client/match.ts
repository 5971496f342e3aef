import type { Agent } from "../runtime/agent.ts";
import type { Command } from "../runtime/command.ts";
import type { Game } from "../runtime/game.ts";
import type { Recorder } from "../session/recording.ts";
import type { AimContext } from "../view/input/intents.ts";
import type { TickInput } from "../view/input/timeline.ts";
import type { PlayerPrediction } from "../view/world/poses.ts";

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
