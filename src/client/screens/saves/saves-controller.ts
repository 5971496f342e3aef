import { signal } from "@preact/signals";
import { TICKS_PER_SECOND } from "../../../engine/core/time.ts";
import { faulted, type Game } from "../../../engine/runtime/game.ts";
import { modeOf } from "../../../features/modes/mode.ts";
import { MAX_SAVE_BYTES, readSave } from "../../../session/saves/file.ts";
import { continueHistory, type SaveHistory } from "../../../session/saves/history.ts";
import { missingPacks, openSave } from "../../../session/saves/open.ts";
import { saveOf } from "../../../session/saves/save.ts";
import { SaveOpenError } from "../../../session/saves/save-open-error.ts";
import type { App } from "../../app/app.ts";
import { scriptErrorLogger } from "../../app/log.ts";
import { askToPersist } from "../../storage/persistence.ts";
import { randomId } from "../../storage/random-id.ts";
import { nearestAncestor } from "../../storage/saves/ancestry.ts";
import { Autosave } from "../../storage/saves/autosave.ts";
import type { SaveSlots } from "../../storage/saves/save-slots.ts";
import { type SaveSlot, slotOf } from "../../storage/saves/save-store.ts";

const NOTE_MS = 10_000;

/** Quitting an unsaved game needs confirmation once it has lasted this long. */
const CONFIRM_QUIT_TICKS = 60 * TICKS_PER_SECOND;

type SavesHost = Pick<
  App,
  "screens" | "content" | "match" | "solo" | "play" | "beginSolo" | "loadedPacks" | "ownOptions" | "usePacks"
>;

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
export class SavesController {
  /** For a moment after a save is opened: the names of the packs that the save uses and that are not loaded. */
  readonly missingPackNames = signal<readonly string[]>([]);
  /** The earlier saves of one slot, while they are shown. */
  readonly backups = signal<readonly SaveSlot[]>();
  private autosave: Autosave | undefined;
  private readonly lastPlayed = signal<SaveSlot>();
  private isPersistent: boolean | undefined;

  constructor(
    readonly app: SavesHost,
    readonly slots: SaveSlots,
    readonly storage: SaveStorage,
  ) {}

  /** The save of the game that was last quit, if it is only in a browser that has not promised to keep it. */
  get atRisk(): SaveSlot | undefined {
    const { lastPlayed, storage, slots } = this;
    if (storage.folder || this.isPersistent) return undefined;
    return slots.all.find(({ key }) => key === lastPlayed.value?.key);
  }

  /** Whether closing the page now would lose something. */
  get hasUnsavedProgress(): boolean {
    const game = this.app.solo?.game;
    const playsUnsavedMode = !!game && !modeOf(game)?.saved && game.tick >= CONFIRM_QUIT_TICKS;
    return (playsUnsavedMode && !this.storage.isDevCopy) || this.slots.writeError.value !== undefined;
  }

  show(open: boolean): void {
    this.backups.value = undefined;
    this.app.screens.set("saves", open);
    this.app.screens.close("saveError");
    void this.slots.refresh();
  }

  /** Starts, stops and runs the autosave. Call this often, between ticks. */
  update(roomHistory: SaveHistory | undefined): void {
    const { match, screens } = this.app;
    if (this.autosave?.game !== match?.game) {
      this.saveNow();
      this.lastPlayed.value = this.autosave?.slot;
      this.autosave = match && modeOf(match.game)?.saved ? this.autosaveOf(match.game, roomHistory) : undefined;
    }
    if (!match) return;
    if (this.autosave) this.requestPersistence();
    // A save may be dropped on the window during a game, and only a failed import is worth interrupting the game for.
    screens.close("saves");
    this.autosave?.update(match.seat, screens.showing === "pause");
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

  async showBackups(slot: SaveSlot): Promise<void> {
    this.backups.value = await this.slots.backupsOf(slot);
  }

  /** The backup gets a slot of its own. */
  restore({ bytes }: SaveSlot): void {
    this.backups.value = undefined;
    this.catchSaveErrors(() => void this.slots.put(slotOf(readSave(bytes))));
  }

  load(slot: SaveSlot): void {
    const { app } = this;
    if (app.match) return;
    this.catchSaveErrors(() => {
      const save = readSave(slot.bytes);
      app.loadedPacks.useOptions(app.ownOptions.all, save.options);
      const game = openSave(app.loadedPacks.playable.content, save);
      if (!game.seats.has(save.seat)) throw new SaveOpenError("damaged", "its player has no seat");
      game.listen(faulted, scriptErrorLogger());
      this.autosave = new Autosave(
        this.slots,
        game,
        continueHistory({ history: save.history, tick: game.tick }, randomId()),
        slot,
      );
      app.beginSolo(game, save.seat);
      this.showMissingPacks(missingPacks(save, app.content).map(({ name }) => name));
    });
    // If the save has not opened, the next game must not get its options.
    app.usePacks();
  }

  /** Carries the solo game on with the game options that the packs now have, by saving it and opening it again. */
  reopen(): void {
    const { solo, loadedPacks } = this.app;
    const { content } = loadedPacks.playable;
    if (!solo || content.hash === solo.game.content.hash) return;
    this.catchSaveErrors(() => {
      const game = openSave(content, saveOf(solo.game, { seat: solo.seat, history: [] }));
      game.listen(faulted, scriptErrorLogger());
      this.autosave = this.autosave?.continuedIn(game);
      this.app.beginSolo(game, solo.seat);
    });
  }

  /** The imported save gets a slot of its own. */
  async import(file: File): Promise<void> {
    const bytes = file.size <= MAX_SAVE_BYTES && (await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    this.catchSaveErrors(() => {
      if (!bytes) throw new SaveOpenError("large", `it has more than ${MAX_SAVE_BYTES} bytes`);
      void this.slots.put(slotOf(readSave(new Uint8Array(bytes))));
      this.app.screens.set("saves", true);
    });
  }

  private autosaveOf(game: Game, roomHistory: SaveHistory | undefined): Autosave {
    const history = roomHistory ?? continueHistory({ history: [], tick: game.tick }, randomId());
    return new Autosave(this.slots, game, history, nearestAncestor(this.slots.all, { history, tick: game.tick }));
  }

  private requestPersistence(): void {
    if (this.storage.folder || this.isPersistent !== undefined) return;
    this.isPersistent = false;
    void askToPersist().then((granted) => {
      this.isPersistent = granted;
    });
  }

  private showMissingPacks(names: readonly string[]): void {
    this.missingPackNames.value = names;
    if (names.length === 0) return;
    setTimeout(() => {
      if (this.missingPackNames.value === names) this.missingPackNames.value = [];
    }, NOTE_MS);
  }

  private catchSaveErrors(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof SaveOpenError)) throw error;
      this.app.screens.set("saveError", error);
    }
  }
}
