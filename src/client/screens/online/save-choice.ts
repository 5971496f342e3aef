// The save that this page will start its room from, whenever it is the host's.

import type { Peer } from "../../../net/peer.ts";
import type { SavePreview } from "../../../net/preview.ts";
import { openForRoom } from "../../../net/save-upload.ts";
import type { OptionChoices } from "../../../session/option-choices.ts";
import { SaveOpenError } from "../../../session/saves/save-open-error.ts";
import type { SaveSlot } from "../../storage/saves/save-store.ts";

/**
 * The host's choice of the save to start a room from. It checks the save, and keeps the room informed of the choice.
 */
export class SaveChoice {
  slot: SaveSlot | undefined;
  /** Why the room could not start from the chosen save. */
  refusal: SaveOpenError | undefined;
  /** The game options that the chosen save was played with. */
  options: OptionChoices | undefined;
  private preview: SavePreview | undefined;
  /** Whether the room has been told of the choice since this page last became its host. */
  private isShown = false;

  constructor(private readonly peer: Peer) {}

  /** The save is opened here as the server would open it, so the host learns of any trouble before starting. */
  choose(slot: SaveSlot | undefined): void {
    this.slot = slot;
    this.refusal = undefined;
    this.preview = undefined;
    this.options = undefined;
    try {
      const opened = slot && openForRoom(slot.bytes, this.peer.content);
      this.preview = opened?.preview;
      this.options = opened?.options;
    } catch (error) {
      if (!(error instanceof SaveOpenError)) throw error;
      this.refusal = error;
    }
    this.isShown = false;
    this.show();
  }

  /** To be called after each message from the room, which forgets the choice when its host changes. */
  show(): void {
    const { lobby } = this.peer;
    const isChoosing = lobby !== undefined && !lobby.started && lobby.seat === lobby.host;
    if (isChoosing && !this.isShown) this.peer.showSave(this.preview);
    this.isShown = isChoosing;
  }

  /** What was sent just before the connection was lost may not have arrived. */
  reconnected(): void {
    this.isShown = false;
  }

  start(): void {
    const { peer, slot, refusal } = this;
    const { lobby } = peer;
    const isAwaited = lobby?.members.some(({ seat, ready, connected }) => connected && !ready && seat !== lobby.seat);
    if (isAwaited || refusal) return;
    if (slot) peer.startFrom(slot.bytes);
    else peer.request({ start: true });
  }
}
