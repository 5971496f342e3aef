import { AT_REST } from "../features/controls/controls.ts";
import type { PackSource } from "../packs/source.ts";
import type { Agent } from "../runtime/agent.ts";
import type { Command } from "../runtime/command.ts";
import type { Content } from "../runtime/content.ts";
import { agentsOf, faulted, type Game, logged } from "../runtime/game.ts";
import { Bot } from "../session/bots/bot.ts";
import { commandFrom, type Intent } from "../session/intent.ts";
import { Recorder } from "../session/recording.ts";
import { newGame, type Start } from "../session/start.ts";
import { changesBetween } from "../session/workbench/changes.ts";
import type { Workbench } from "../session/workbench/workbench.ts";
import { type Outlook, Steering } from "../view/input/intents.ts";
import type { Moment } from "../view/input/timeline.ts";
import type { Match } from "./match.ts";

export const OWN_SEAT = 1;

/** A game that is played in this browser: a person in the first seat, and bots in the others. */
export class SoloMatch implements Match {
  readonly seat = OWN_SEAT;
  readonly game: Game;
  readonly recorder: Recorder;
  private steering!: Steering;
  private bots: readonly Bot[] = [];
  private readonly asked: Intent[] = [];

  /** Throws a `Fault` if its level cannot be made. Only with a workbench can it be reloaded, acted on and rewound. */
  constructor(content: Content, start: Start, workbench?: Workbench) {
    this.game = newGame(content, start);
    this.game.listen(logged, (line) => console.log(line));
    this.recorder = new Recorder(this.game, workbench);
    this.takeSeats();
  }

  get player(): Agent | undefined {
    return agentsOf(this.game, OWN_SEAT)[0];
  }

  ask<F extends object>(command: Command<F>, fields: F): void {
    this.asked.push(commandFrom(OWN_SEAT, command, fields));
  }

  /** These two enter with the next tick. */
  reload(sources: readonly PackSource[]): void {
    const running = this.recorder.workbench?.loaded.sources;
    if (running && running !== sources)
      this.asked.unshift({ seat: OWN_SEAT, reload: changesBetween(running, sources) });
  }

  act({ id }: Agent, pack: string, yaml: string): void {
    this.asked.push({ seat: OWN_SEAT, act: { as: id, pack, yaml } });
  }

  rewind(ticks: number): void {
    this.recorder.rewind(ticks);
    this.takeSeats();
    // What was held down then is not held now.
    this.asked.splice(0, Infinity, ...[...this.game.seats.keys()].map((seat) => ({ seat, controls: AT_REST })));
  }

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

  private takeSeats(): void {
    this.steering = new Steering(this.game, OWN_SEAT);
    this.bots = [...this.game.seats.keys()].filter((seat) => seat !== OWN_SEAT).map((seat) => new Bot(seat, "follow"));
  }
}
