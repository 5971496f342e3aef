import type { Agent } from "../runtime/agent.ts";
import type { Command } from "../runtime/command.ts";
import type { Content } from "../runtime/content.ts";
import { agentsOf, faulted, type Game, logged } from "../runtime/game.ts";
import { Bot } from "../session/bots/bot.ts";
import { commandFrom, type Intent } from "../session/intent.ts";
import { Recorder } from "../session/recording.ts";
import { newGame, type Start } from "../session/start.ts";
import { type Outlook, Steering } from "../view/input/intents.ts";
import type { Moment } from "../view/input/timeline.ts";

export const OWN_SEAT = 1;

/** A game that is played in this browser: a person in the first seat, and bots in the others. */
export class Match {
  readonly game: Game;
  readonly recorder: Recorder;
  private readonly steering: Steering;
  private readonly bots: readonly Bot[];
  private readonly asked: Intent[] = [];

  /** Throws a `Fault` if its level cannot be made. */
  constructor(content: Content, start: Start) {
    this.game = newGame(content, start);
    this.game.listen(logged, (line) => console.log(line));
    this.recorder = new Recorder(this.game);
    this.steering = new Steering(this.game, OWN_SEAT);
    this.bots = start.crew.slice(1).map((_, index) => new Bot(OWN_SEAT + 1 + index, "follow"));
  }

  get player(): Agent | undefined {
    return agentsOf(this.game, OWN_SEAT)[0];
  }

  /** It enters the game with the next tick. */
  ask<F extends object>(command: Command<F>, fields: F): void {
    this.asked.push(commandFrom(OWN_SEAT, command, fields));
  }

  /** Gives the faults of this tick. */
  tick(moment: Moment, outlook: Outlook): string[] {
    const { game, steering, bots } = this;
    const intents = [
      ...this.asked.splice(0),
      ...steering.intents(moment, outlook),
      ...bots.flatMap((bot) => bot.intents(game)),
    ];
    const faults: string[] = [];
    const stop = game.listen(faulted, (report) => faults.push(report));
    this.recorder.advance(intents);
    stop();
    return faults;
  }
}
