import { dispatched, type Game } from "../../engine/runtime/game.ts";
import { LookMonitor } from "../../features/looks/animation/look-monitor.ts";
import { type Effect, effects } from "../../features/looks/effect.ts";
import { chatLines } from "../../features/signals/index.ts";
import { seatOfAgent } from "./seats.ts";
import { triggeredEffects } from "./shown-visuals.ts";

/** An effect, with what was true of the game when it happened. */
export interface RecordedEffect {
  readonly effect: Effect;
  /** The seat that it was sent to, or 0 if no player got it. Undefined if it was for everyone. */
  readonly seat: number | undefined;
}

export function recordOf(effect: Effect): RecordedEffect {
  const { to } = effect;
  return { effect, seat: to === undefined ? undefined : ((to && seatOfAgent(to)) ?? 0) };
}

const transcripts = new WeakMap<Game, Transcript>();

/**
 * A record of the effects, the clips and the chat of one run of a test. None is part of a game's state, so the record is kept
 * outside the game, and goes on across the run's saves and restores.
 */
export class Transcript {
  effects: RecordedEffect[] = [];
  /** What events have triggered in the `effects` of looks. */
  triggered: RecordedEffect[] = [];
  readonly looks = new LookMonitor();
  /** Each line is `NAME: TEXT`, and `to` is a seat. */
  chat: { readonly to: number; readonly line: string }[] = [];

  static of(game: Game): Transcript {
    return transcripts.get(game) ?? new Transcript();
  }

  /** The next player in this seat has not got the chat of the last. */
  forgetChatOf(seat: number): void {
    this.chat = this.chat.filter(({ to }) => to !== seat);
  }

  record(game: Game): void {
    transcripts.set(game, this);
    this.looks.watch(game);
    game.listen(effects, (effect) => this.effects.push(recordOf(effect)));
    game.listen(dispatched, (dispatch) => this.triggered.push(...triggeredEffects(dispatch).map(recordOf)));
    game.listen(chatLines, ({ from, to, text }) =>
      this.chat.push({ to, line: `${game.seats.get(from)?.name}: ${text}` }),
    );
  }
}
