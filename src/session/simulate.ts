import { modes, modesInOrder, playing } from "../features/modes/mode.ts";
import type { Content } from "../runtime/content.ts";
import type { Game } from "../runtime/game.ts";
import { Bot } from "./bots/bot.ts";
import type { Style } from "./bots/tactics.ts";
import { advance, type Intent } from "./intent.ts";
import { Recorder } from "./recording.ts";
import { newGame, type Start } from "./start.ts";

export interface Simulation extends Pick<Start, "seed" | "mode" | "contract" | "onLog"> {
  readonly crew: number;
  readonly style: Style;
  /** Give up after this many. */
  readonly ticks: number;
  readonly record?: boolean;
  afterTick?(game: Game): void;
}

export interface Simulated {
  readonly game: Game;
  readonly outcome: string;
  readonly loot: number;
  readonly faults: readonly string[];
  readonly recorder: Recorder | undefined;
}

/** The first mode that has a typical job, unless another is named, and that job. */
export function defaultJob(content: Content, named?: string): Pick<Start, "mode" | "contract"> {
  const ids = modesInOrder(content);
  const mode = named ?? ids.find((id) => content.get(modes, id).typical_job) ?? ids[0] ?? "";
  return { mode, contract: content.get(modes, mode).typical_job };
}

/** Bots play until a job has ended. */
export function simulate(content: Content, { crew, style, ticks, record, afterTick, ...start }: Simulation): Simulated {
  const faults: string[] = [];
  const bots = Array.from({ length: crew }, (_, index) => new Bot(index + 1, style));
  const game = newGame(content, {
    ...start,
    crew: bots.map(({ seat }) => `Bot ${seat}`),
    onFault: (report) => faults.push(report),
  });
  const recorder = record ? new Recorder(game) : undefined;
  const step = (intents: Intent[]) => (recorder ? recorder.advance(intents) : advance(game, intents));
  const result = () => game.campaign.get(playing)?.state;
  while (game.tick < ticks && !result()?.finished) {
    step(bots.flatMap((bot) => bot.intents(game)));
    afterTick?.(game);
  }
  const { finished = 0, outcome = "", loot = 0 } = result() ?? {};
  return { game, outcome: finished ? outcome : "unfinished", loot, faults, recorder };
}
