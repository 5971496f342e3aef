import type { PackSource } from "../../engine/packs/pack-source.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Command } from "../../engine/runtime/command.ts";
import { controlledAgentsOf, faulted, type Game, logged } from "../../engine/runtime/game.ts";
import { stepOut } from "../../features/absence/index.ts";
import { IDLE_CONTROLS } from "../../features/controls/controls.ts";
import { commandFrom } from "../../features/controls/intent.ts";
import { Bot } from "../../heist/bots/bot.ts";
import { crewmateStyleOf } from "../../heist/bots/styles.ts";
import type { DevSession } from "../../session/dev/dev-session.ts";
import { changesBetween } from "../../session/dev/pack-changes.ts";
import type { Intent } from "../../session/intent.ts";
import { Recorder } from "../../session/replay/recording.ts";
import type { TickInput } from "../input/input-buffer.ts";
import { type AimContext, IntentBuilder } from "../input/intent-builder.ts";
import { pageLog } from "./log.ts";
import type { Match } from "./match.ts";

export const OWN_SEAT = 1;

/** A match that runs only in this browser, with a person in one seat and bots in the others. */
export class SoloMatch implements Match {
  readonly seat: number;
  readonly recorder: Recorder;
  private intentBuilder!: IntentBuilder;
  private bots: readonly Bot[] = [];
  private readonly queued: Intent[] = [];

  /** The match can be reloaded, edited and rewound only if it has a `DevSession`. */
  constructor(
    readonly game: Game,
    devSession?: DevSession,
    seat = OWN_SEAT,
  ) {
    this.seat = seat;
    this.game.listen(logged, (line) => pageLog.write("info", "script", line));
    this.recorder = new Recorder(this.game, devSession);
    this.createControllers();
    // A saved game may include other players, whose characters step out until they return.
    for (const { number, badge } of game.seats.values())
      if (badge && number !== seat) this.queued.push(commandFrom(number, stepOut, {}));
    if (game.tick > 0) this.releaseControls();
  }

  get player(): Agent | undefined {
    return controlledAgentsOf(this.game, this.seat)[0];
  }

  sendCommand<F extends object>(command: Command<F>, fields: F): void {
    this.queued.push(commandFrom(this.seat, command, fields));
  }

  /** `reload` and `runActions` take effect in the next tick. */
  reload(sources: readonly PackSource[]): void {
    const running = this.recorder.devSession?.loaded.sources;
    if (running && running !== sources)
      this.queued.unshift({ seat: this.seat, reload: changesBetween(running, sources) });
  }

  runActions({ id }: Agent, pack: string, yaml: string): void {
    this.queued.push({ seat: this.seat, act: { as: id, pack, yaml } });
  }

  rewind(ticks: number): void {
    this.recorder.rewind(ticks);
    this.createControllers();
    this.queued.length = 0;
    this.releaseControls();
  }

  tick(input: TickInput, view: AimContext): string[] {
    const { game, intentBuilder, bots } = this;
    const intents = [
      ...this.queued.splice(0),
      ...intentBuilder.intents(input, view),
      ...bots.flatMap((bot) => bot.intents(game)),
    ];
    const scriptErrors: string[] = [];
    const stop = game.listen(faulted, (report) => scriptErrors.push(report));
    this.recorder.advance(intents);
    stop();
    return scriptErrors;
  }

  /** Releases the controls that were held at the point where the game was saved or rewound to. */
  private releaseControls(): void {
    this.queued.unshift(...[...this.game.seats.keys()].map((seat) => ({ seat, controls: IDLE_CONTROLS })));
  }

  private createControllers(): void {
    this.intentBuilder = new IntentBuilder(this.game, this.seat);
    this.bots = [...this.game.seats.values()]
      .filter(({ number, badge }) => number !== this.seat && !badge)
      .map(({ number }) => new Bot(number, crewmateStyleOf(this.game), () => [this.seat]));
  }
}
