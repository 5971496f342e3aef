import { stepOut } from "../features/absence/index.ts";
import { AT_REST } from "../features/controls/controls.ts";
import type { PackSource } from "../packs/source.ts";
import type { Agent } from "../runtime/agent.ts";
import type { Command } from "../runtime/command.ts";
import { agentsOf, faulted, type Game, logged } from "../runtime/game.ts";
import { Bot } from "../session/bots/bot.ts";
import { commandFrom, type Intent } from "../session/intent.ts";
import { Recorder } from "../session/recording.ts";
import { changesBetween } from "../session/workbench/changes.ts";
import type { Workbench } from "../session/workbench/workbench.ts";
import { type Outlook, Steering } from "../view/input/intents.ts";
import type { Moment } from "../view/input/timeline.ts";
import { journal } from "./journal.ts";
import type { Match } from "./match.ts";

export const OWN_SEAT = 1;

/** A game that is played in this browser: a person in one seat, and bots in the others. */
export class SoloMatch implements Match {
  readonly seat: number;
  readonly game: Game;
  readonly recorder: Recorder;
  private steering!: Steering;
  private bots: readonly Bot[] = [];
  private readonly asked: Intent[] = [];

  /** Only with a workbench can it be reloaded, acted on and rewound. */
  constructor(game: Game, workbench?: Workbench, seat = OWN_SEAT) {
    this.game = game;
    this.seat = seat;
    this.game.listen(logged, (line) => journal.write("info", "script", line));
    this.recorder = new Recorder(this.game, workbench);
    this.takeSeats();
    // A saved game may have friends in it, whose characters are to wait for them.
    for (const { number, badge } of game.seats.values())
      if (badge && number !== seat) this.asked.push(commandFrom(number, stepOut, {}));
    if (game.tick > 0) this.letGo();
  }

  get player(): Agent | undefined {
    return agentsOf(this.game, this.seat)[0];
  }

  ask<F extends object>(command: Command<F>, fields: F): void {
    this.asked.push(commandFrom(this.seat, command, fields));
  }

  /** These two enter with the next tick. */
  reload(sources: readonly PackSource[]): void {
    const running = this.recorder.workbench?.loaded.sources;
    if (running && running !== sources)
      this.asked.unshift({ seat: this.seat, reload: changesBetween(running, sources) });
  }

  act({ id }: Agent, pack: string, yaml: string): void {
    this.asked.push({ seat: this.seat, act: { as: id, pack, yaml } });
  }

  rewind(ticks: number): void {
    this.recorder.rewind(ticks);
    this.takeSeats();
    this.asked.length = 0;
    this.letGo();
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

  /** What was held down then is not held now. */
  private letGo(): void {
    this.asked.unshift(...[...this.game.seats.keys()].map((seat) => ({ seat, controls: AT_REST })));
  }

  private takeSeats(): void {
    this.steering = new Steering(this.game, this.seat);
    this.bots = [...this.game.seats.values()]
      .filter(({ number, badge }) => number !== this.seat && !badge)
      .map(({ number }) => new Bot(number, "follow", () => [this.seat]));
  }
}
