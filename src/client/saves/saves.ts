// What the player does with saves, and the saving of whatever they play.

import { modeOf } from "../../features/modes/mode.ts";
import { faulted, type Game } from "../../runtime/game.ts";
import { MOST_SAVE_BYTES, readSave } from "../../session/saves/file.ts";
import { continued, type History } from "../../session/saves/history.ts";
import { missingPacks, openSave } from "../../session/saves/open.ts";
import { Refusal } from "../../session/saves/refusal.ts";
import { Workbench } from "../../session/workbench/workbench.ts";
import { faultReporter } from "../journal.ts";
import { randomId } from "../random-id.ts";
import type { Shell } from "../shell.ts";
import { SoloMatch } from "../solo.ts";
import { Autosave } from "./autosave.ts";
import type { Slots } from "./slots.ts";
import { type Slot, slotOf } from "./store.ts";

const NOTE_MS = 10_000;

export class Saves {
  /** Whether its screen is shown. */
  open = false;
  refusal: Refusal | undefined;
  /** For a moment after opening a save: the names of the packs whose things are asleep in it. */
  asleep: readonly string[] = [];
  readonly slots: Slots;
  readonly shell: Shell;
  private autosave: Autosave | undefined;

  constructor(shell: Shell, slots: Slots) {
    this.shell = shell;
    this.slots = slots;
    slots.onChange = shell.parts.onChange;
  }

  show(open: boolean): void {
    this.open = open;
    this.refusal = undefined;
    void this.slots.refresh();
    this.shell.parts.onChange();
  }

  /** Often, and between ticks. */
  watch(roomHistory: History | undefined): void {
    const { match, showing } = this.shell;
    if (this.autosave?.game !== match?.game) {
      this.saveNow();
      this.autosave = match && modeOf(match.game)?.saved ? this.autosaveOf(match.game, roomHistory) : undefined;
    }
    if (!match) return;
    // A save may be dropped on the window in mid-game, and only its refusal is worth the interruption.
    this.open = this.refusal !== undefined;
    this.autosave?.watch(match.seat, showing === "pause");
  }

  saveNow(): void {
    this.autosave?.save();
  }

  /** It looks again first, since another tab may have played on. */
  async continueLatest(): Promise<void> {
    await this.slots.refresh();
    const [latest] = this.slots.all;
    if (latest) this.load(latest);
  }

  load(slot: Slot): void {
    const { shell } = this;
    const { library, developing } = shell.parts;
    if (shell.match) return;
    this.attempt(() => {
      const save = readSave(slot.bytes);
      const game = openSave(shell.content, save);
      if (!game.seats.has(save.seat)) throw new Refusal("damaged", "its player has no seat");
      game.listen(faulted, faultReporter());
      this.autosave = new Autosave(
        this.slots,
        game,
        continued({ history: save.history, tick: game.tick }, randomId()),
        slot,
      );
      shell.begin(
        new SoloMatch(game, developing ? new Workbench(library.loader, library.playable) : undefined, save.seat),
      );
      this.noteAsleep(missingPacks(save, shell.content).map(({ name }) => name));
    });
  }

  /** It gets a slot of its own. */
  async import(file: File): Promise<void> {
    const bytes = file.size <= MOST_SAVE_BYTES && (await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    this.attempt(() => {
      if (!bytes) throw new Refusal("large", `it has more than ${MOST_SAVE_BYTES} bytes`);
      void this.slots.put(slotOf(readSave(new Uint8Array(bytes))));
      this.open = true;
    });
  }

  private autosaveOf(game: Game, roomHistory: History | undefined): Autosave {
    const history = roomHistory ?? continued({ history: [], tick: game.tick }, randomId());
    return new Autosave(this.slots, game, history, this.slots.nearestAncestorOf({ history, tick: game.tick }));
  }

  private noteAsleep(names: readonly string[]): void {
    this.asleep = names;
    if (names.length === 0) return;
    setTimeout(() => {
      if (this.asleep === names) this.asleep = [];
      this.shell.parts.onChange();
    }, NOTE_MS);
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error;
      this.open = true;
    }
    this.shell.parts.onChange();
  }
}
