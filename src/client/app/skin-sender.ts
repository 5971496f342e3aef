import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import { skins } from "../../features/looks/skins.ts";
import { wearSkin } from "../../features/looks/worn-skins.ts";
import type { Match } from "./match.ts";

/** A command takes a while to come back from a room, and is lost if the connection drops. */
const RETRY_TICKS = 2 * TICKS_PER_SECOND;

/** Keeps the skin of the player's seat the same as the one in their settings, by sending a command when they differ. */
export class SkinSender {
  private sent: string | undefined;
  private ticksUntilRetry = 0;

  /** Call this once in each tick. A skin whose mod is off counts as the plain suit. */
  update(match: Match, chosen: string): void {
    const { game, seat } = match;
    const skin = game.content.all(skins).has(chosen) ? chosen : "";
    if (skin === (game.skins.get(seat) ?? "")) this.sent = undefined;
    else if (skin !== this.sent || --this.ticksUntilRetry <= 0) {
      match.sendCommand(wearSkin, { skin });
      this.sent = skin;
      this.ticksUntilRetry = RETRY_TICKS;
    }
  }
}
