import { TICKS_PER_SECOND } from "../../../engine/core/time.ts";
import type { Game } from "../../../engine/runtime/game.ts";
import { readSave } from "../../../session/saves/file.ts";
import type { SaveHistory } from "../../../session/saves/history.ts";
import { type EarlierSave, saveOf } from "../../../session/saves/save.ts";
import { SaveOpenError } from "../../../session/saves/save-open-error.ts";
import type { SaveSlots } from "./save-slots.ts";
import { type SaveSlot, slotOf } from "./save-store.ts";

const TICKS_PER_SAVE = 30 * TICKS_PER_SECOND;

/** A slot that is listed may still be damaged, and then has nothing to hand on. */
function earlierSaveIn({ bytes }: SaveSlot): EarlierSave | undefined {
  try {
    const { options, phrases } = readSave(bytes);
    return { options, phrases };
  } catch (error) {
    if (!(error instanceof SaveOpenError)) throw error;
    return undefined;
  }
}

/** The automatic saver of one game, which keeps it in one slot as it is played. */
export class Autosave {
  /** The latest save of this game, which the next one replaces. */
  slot: SaveSlot | undefined;
  private seat = 0;
  private last: { readonly tick: number; readonly world: number } | undefined;
  private wasPaused = false;
  private readonly earlier: EarlierSave | undefined;

  /** `ancestor` is a save that the game descends from, whose slot it takes over. Without one it gets a new slot. */
  constructor(
    private readonly slots: SaveSlots,
    readonly game: Game,
    private readonly history: SaveHistory,
    ancestor?: SaveSlot,
  ) {
    this.slot = ancestor;
    this.earlier = ancestor && earlierSaveIn(ancestor);
    if (ancestor) this.last = { tick: ancestor.summary.ticks, world: game.world.root.id };
  }

  /** An autosave for the same game, after it has been opened again with other options. It saves at its first update. */
  continuedIn(game: Game): Autosave {
    const next = new Autosave(this.slots, game, this.history, this.slot);
    next.last = undefined;
    return next;
  }

  /** Call this between ticks. It saves at the start, on travel, on pausing, and at regular intervals. */
  update(seat: number, paused: boolean): void {
    const { game, last, wasPaused } = this;
    this.seat = seat;
    this.wasPaused = paused;
    const isDue = last?.world !== game.world.root.id || Math.abs(game.tick - last.tick) >= TICKS_PER_SAVE;
    if (isDue || (paused && !wasPaused)) this.save();
  }

  save(): void {
    const { game, seat, history } = this;
    // In a room, the player's seat is created a tick after the game starts.
    if (this.last?.tick === game.tick || !game.seats.has(seat)) return;
    const before = this.slot;
    this.slot = slotOf(saveOf(game, { seat, history }, this.earlier), before);
    this.last = { tick: game.tick, world: game.world.root.id };
    void this.slots.put(this.slot, before);
  }
}
