import { TICKS_PER_SECOND } from "../core/time.ts";
import { playing } from "../features/modes/mode.ts";
import type { Content } from "../runtime/content.ts";
import { ScriptError } from "../runtime/fault.ts";
import type { Game } from "../runtime/game.ts";
import { Bot } from "../session/bots/bot.ts";
import { advance } from "../session/intent.ts";
import { defaultJob } from "../session/simulate.ts";
import { newGame } from "../session/start.ts";

const CREW_SIZE = 3;
const MAX_TICKS = 120 * TICKS_PER_SECOND;

/** The demo game behind the title screen, in which bots play a heist. */
export class TitleBackdrop {
  readonly game: Game;
  private readonly bots = Array.from(
    { length: CREW_SIZE },
    (_, index) => new Bot(index + 1, index === 0 ? "fight" : "follow"),
  );

  private constructor(content: Content, seed: number) {
    this.game = newGame(content, { ...defaultJob(content), seed, crew: this.bots.map(() => "") });
  }

  /**
   * Returns undefined if no level can be generated. The title screen then has no backdrop, and `App.play` reports the
   * error.
   */
  static start(content: Content, seed: number): TitleBackdrop | undefined {
    try {
      return new TitleBackdrop(content, seed);
    } catch (error) {
      if (error instanceof ScriptError) return undefined;
      throw error;
    }
  }

  get isOver(): boolean {
    return this.game.tick > MAX_TICKS || Boolean(this.game.campaign.get(playing)?.state.finished);
  }

  tick(): void {
    advance(
      this.game,
      this.bots.flatMap((bot) => bot.intents(this.game)),
    );
  }
}
