import type { Agent } from "../../engine/runtime/agent.ts";
import { isBrowsing, menuOf } from "../../features/menus/index.ts";
import type { MenuPage } from "../../features/menus/page.ts";
import { inReadingOrder } from "../../features/screens/reading-order.ts";
import { isUnchanged } from "../screens/layout/unchanged.ts";

/** A menu waits one tick between evaluations for each so many widgets that it has. */
const WIDGETS_PER_TICK = 150;
const MAX_SKIPPED_TICKS = 7;
/** For how long the result of a choice is awaited. In a room it comes only after a round trip to the server. */
const AWAITED_TICKS = 20;

/** Evaluates the player's open menu: a small one after every tick, and a large one less often. */
export class MenuRefresher {
  private page: MenuPage | undefined;
  private ticksToSkip = 0;
  private ticksToAwait = 0;

  /** The player has used the menu, so it is evaluated after every tick until it changes. */
  awaitChange(): void {
    this.ticksToAwait = AWAITED_TICKS;
  }

  /** Call this once after each tick. It gives the same object for as long as the page is unchanged. */
  afterTick(player: Agent | undefined): MenuPage | undefined {
    if (!player || !isBrowsing(player)) this.page = undefined;
    else if (!this.page || this.ticksToAwait > 0 || this.ticksToSkip-- <= 0) this.evaluate(player);
    return this.page;
  }

  private evaluate(player: Agent): void {
    const fresh = menuOf(player);
    if (isUnchanged(this.page, fresh)) this.ticksToAwait--;
    else [this.page, this.ticksToAwait] = [fresh, 0];
    const widgets = fresh ? inReadingOrder([...fresh.layout, ...fresh.rows]).length : 0;
    this.ticksToSkip = Math.min(MAX_SKIPPED_TICKS, Math.floor(widgets / WIDGETS_PER_TICK));
  }
}
