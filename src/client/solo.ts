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

/** A match that runs only in this browser, with a person in one seat and bots in the others. */
export class SoloMatch implements Match {
  readonly seat: number;
  readonly game: Game;
  readonly recorder: Recorder;
  private steering!: Steering;
  private bots: readonly Bot[] = [];
  private readonly asked: Intent[] = [];

  /** The match can be reloaded, edited and rewound only if it has a `DevSession`. */
  constructor(game: Game, workbench?: Workbench, seat = OWN_SEAT) {
    this.game = game;
    this.seat = seat;
    this.game.listen(logged, (line) => journal.write("info", "script", line));
    this.recorder = new Recorder(this.game, workbench);
    this.takeSeats();
    // A saved game may include other players, whose characters step out until they return.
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

  /** `reload` and `runActions` take effect in the next tick. */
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

  /** Releases the controls that were held at the point where the game was saved or rewound to. */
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
