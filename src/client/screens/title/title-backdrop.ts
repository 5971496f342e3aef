import { TICKS_PER_SECOND } from "../../../engine/core/time.ts";
import type { Content } from "../../../engine/runtime/content.ts";
import type { Game } from "../../../engine/runtime/game.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import { playing } from "../../../features/modes/mode.ts";
import { Bot } from "../../../heist/bots/bot.ts";
import { advance } from "../../../session/intent.ts";
import { newGame } from "../../../session/new-game.ts";
import { defaultJob } from "../../../session/simulate.ts";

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
