// Keeps one game in one slot as it is played.
import { TICKS_PER_SECOND } from "../../core/time.ts";
import type { Game } from "../../runtime/game.ts";
import { saveOf } from "../../session/saves/save.ts";
import type { Slots } from "./slots.ts";
import { slotOf } from "./store.ts";

const TICKS_PER_SAVE = 30 * TICKS_PER_SECOND;

/** Where a game comes from. */
interface Origin {
  /** That of the save that it goes on from. */
  readonly key: string | undefined;
  readonly sittings: readonly number[];
  /** The room that it is being played in. */
  readonly sitting?: number | undefined;
}

export class Autosave {
  readonly game: Game;
  private readonly slots: Slots;
  private readonly origin: Origin;
  private key: string | undefined;
  private seat = 0;
  private last: { readonly tick: number; readonly world: number } | undefined;
  private wasPaused = false;

  constructor(slots: Slots, game: Game, origin: Origin) {
    this.slots = slots;
    this.game = game;
    this.origin = origin;
    this.key = origin.key;
    if (origin.key) this.last = { tick: game.tick, world: game.world.root.id };
  }

  /** Between ticks. It saves at the start, on travel, on pausing, and every so often. */
  watch(seat: number, paused: boolean): void {
    const { game, last, wasPaused } = this;
    this.seat = seat;
    this.wasPaused = paused;
    const isDue = last?.world !== game.world.root.id || Math.abs(game.tick - last.tick) >= TICKS_PER_SAVE;
    if (isDue || (paused && !wasPaused)) this.save();
  }

  save(): void {
    const { game, seat, origin } = this;
    // In a room, the seat comes a tick after the game.
    if (this.last?.tick === game.tick || !game.seats.has(seat)) return;
    const slot = slotOf(saveOf(game, { seat, sittings: origin.sittings }), origin.sitting);
    const before = this.key;
    this.key = slot.key;
    this.last = { tick: game.tick, world: game.world.root.id };
    void this.slots.put(slot, before);
  }
}
