import { TICKS_PER_SECOND } from "../../core/time.ts";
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
import { askToPersist } from "../storage/persistence.ts";
import { nearestAncestor } from "./ancestry.ts";
import { Autosave } from "./autosave.ts";
import type { Slots } from "./slots.ts";
import { type Slot, slotOf } from "./store.ts";

const NOTE_MS = 10_000;

/** Quitting an unsaved game needs confirmation once it has lasted this long. */
const WORTH_ASKING_TICKS = 60 * TICKS_PER_SECOND;

/** Where this page's saves go. */
export interface SaveStorage {
  /** The data folder's path, or nothing if saves are kept in the browser. */
  readonly folder: string | undefined;
  /** Under `hulljack dev`, games are played and saved as copies. */
  readonly isDevCopy: boolean;
  /** The page is on the machine that has the data folder, but was opened without the secret. */
  readonly isLocalGuest: boolean;
}

/** The controller of the saves screen. It loads, imports and restores saves, and autosaves the running match. */
export class Saves {
  /** Whether the saves screen is shown. */
  open = false;
  refusal: Refusal | undefined;
  /** For a moment after a save is opened: the names of the packs that the save uses and that are not loaded. */
  asleep: readonly string[] = [];
  /** The earlier saves of one slot, while they are shown. */
  backups: readonly Slot[] | undefined;
  readonly storage: SaveStorage;
  readonly slots: Slots;
  readonly shell: Shell;
  private autosave: Autosave | undefined;
  private lastPlayed: Slot | undefined;
  private isPersistent: boolean | undefined;

  constructor(shell: Shell, slots: Slots, storage: SaveStorage) {
    this.storage = storage;
    this.shell = shell;
    this.slots = slots;
    slots.onChange = shell.parts.onChange;
  }

  /** The save of the game that was last quit, if it is only in a browser that has not promised to keep it. */
  get atRisk(): Slot | undefined {
    const { lastPlayed, storage, slots } = this;
    if (storage.folder || this.isPersistent) return undefined;
    return slots.all.find(({ key }) => key === lastPlayed?.key);
  }

  /** Whether closing the page now would lose something. */
  get hasUnsavedProgress(): boolean {
    const game = this.shell.solo?.game;
    const playsUnsavedMode = !!game && !modeOf(game)?.saved && game.tick >= WORTH_ASKING_TICKS;
    return (playsUnsavedMode && !this.storage.isDevCopy) || this.slots.writeError !== undefined;
  }

  show(open: boolean): void {
    this.backups = undefined;
    this.open = open;
    this.refusal = undefined;
    void this.slots.refresh();
    this.shell.parts.onChange();
  }

  /** Starts, stops and runs the autosave. Call this often, between ticks. */
  watch(roomHistory: History | undefined): void {
    const { match, showing } = this.shell;
    if (this.autosave?.game !== match?.game) {
      this.saveNow();
      this.lastPlayed = this.autosave?.slot;
      this.autosave = match && modeOf(match.game)?.saved ? this.autosaveOf(match.game, roomHistory) : undefined;
      if (this.lastPlayed) this.shell.parts.onChange();
    }
    if (!match) return;
    if (this.autosave) this.requestPersistence();
    // A save may be dropped on the window during a game, and only a failed import is worth interrupting the game for.
    this.open = this.refusal !== undefined;
    this.autosave?.watch(match.seat, showing === "pause");
  }

  saveNow(): void {
    this.autosave?.save();
  }

  /** Lists the saves again first, because another tab may have played on. */
  async continueLatest(mode: string): Promise<void> {
    await this.slots.refresh();
    const latest = this.slots.all.find(({ summary }) => summary.mode === mode);
    if (latest) this.load(latest);
  }

  async showBackups(slot: Slot): Promise<void> {
    this.backups = await this.slots.backupsOf(slot);
    this.shell.parts.onChange();
  }

  /** The backup gets a slot of its own. */
  restore({ bytes }: Slot): void {
    this.backups = undefined;
    this.attempt(() => void this.slots.put(slotOf(readSave(bytes))));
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

  /** The imported save gets a slot of its own. */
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
    return new Autosave(this.slots, game, history, nearestAncestor(this.slots.all, { history, tick: game.tick }));
  }

  private requestPersistence(): void {
    if (this.storage.folder || this.isPersistent !== undefined) return;
    this.isPersistent = false;
    void askToPersist().then((granted) => {
      this.isPersistent = granted;
    });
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
