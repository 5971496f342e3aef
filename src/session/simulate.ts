// Has bots play a game with no screen.
import { secondsToTicks } from "../engine/core/time.ts";
import type { Content } from "../engine/runtime/content.ts";
import { faulted, type Game, logged } from "../engine/runtime/game.ts";
import { type Mode, modeOf, modes, modesInOrder, playing } from "../features/modes/mode.ts";
import { Bot } from "../heist/bots/bot.ts";
import { advance } from "./intent.ts";
import { type NewGameOptions, newGame } from "./new-game.ts";
import { Recorder } from "./replay/recording.ts";
import { openSave } from "./saves/open.ts";
import type { Save } from "./saves/save.ts";
import { MAX_SNAPSHOT_SIZE } from "./validate-snapshot.ts";

/** How bots play a game, however it was started. */
export interface BotRunOptions extends Pick<NewGameOptions, "onLog"> {
  /** A full name from the `bots` section, or the bare name of one of the base game's styles. */
  readonly style: string;
  /** Give up after this many ticks. The default is as long as the mode lasts. */
  readonly ticks?: number | undefined;
  readonly record?: boolean;
  afterTick?(game: Game): void;
}

export interface SimulationOptions extends BotRunOptions, Pick<NewGameOptions, "seed" | "mode" | "contract"> {
  readonly crew: number;
}

export interface SimulationResult {
  readonly game: Game;
  /** How many ticks the bots played. */
  readonly ticks: number;
  readonly outcome: string;
  readonly loot: number;
  readonly faults: readonly string[];
  readonly recorder: Recorder | undefined;
}

/** Returns the named mode, or else the first mode that has a typical job, together with that mode's typical job. */
export function defaultJob(content: Content, named?: string): Pick<NewGameOptions, "mode" | "contract"> {
  const ids = modesInOrder(content);
  const mode = named ?? ids.find((id) => content.get(modes, id).typical_job) ?? ids[0] ?? "";
  return { mode, contract: content.get(modes, mode).typical_job };
}

/** A bot takes each seat, and they play until one more job has ended. `faults` is filled by the game's listener. */
function play(game: Game, options: BotRunOptions, faults: readonly string[]): SimulationResult {
  const { style, record, afterTick, ticks = secondsToTicks((modeOf(game) as Mode).lasts) } = options;
  const bots = [...game.seats.keys()].map((seat) => new Bot(seat, style));
  const recorder = record ? new Recorder(game) : undefined;
  const jobsEnded = () => game.campaign.get(playing)?.state.finished ?? 0;
  const firstTick = game.tick;
  const endedBefore = firstTick === 0 ? 0 : jobsEnded();
  while (game.tick - firstTick < ticks && jobsEnded() <= endedBefore) {
    const intents = bots.flatMap((bot) => bot.intents(game));
    if (recorder) recorder.advance(intents);
    else advance(game, intents);
    afterTick?.(game);
  }
  const { outcome = "unfinished", loot = 0 } = jobsEnded() > endedBefore ? game.campaign.need(playing).state : {};
  return { game, ticks: game.tick - firstTick, outcome, loot, faults, recorder };
}

/** Bots play a new game until a job has ended. */
export function simulate(content: Content, simulation: SimulationOptions): SimulationResult {
  const faults: string[] = [];
  const crew = Array.from({ length: simulation.crew }, (_, index) => `Bot ${index + 1}`);
  const game = newGame(content, { ...simulation, crew, onFault: (report) => faults.push(report) });
  return play(game, simulation, faults);
}

/** Bots carry on from a save until a job has ended. Throws a `SaveOpenError` if the save cannot be opened. */
export function simulateFrom(content: Content, save: Save, run: BotRunOptions): SimulationResult {
  const faults: string[] = [];
  const game = openSave(content, save, MAX_SNAPSHOT_SIZE, (opening) => {
    opening.listen(faulted, (report) => faults.push(report));
    if (run.onLog) opening.listen(logged, run.onLog);
  });
  return play(game, run, faults);
}
