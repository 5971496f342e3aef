import type { PeerSyncMessage } from "./messages.ts";

/**
 * A player's lines of chat, each kept until the room has confirmed it. A connection can be dead for seconds before the
 * page knows, so lines are numbered and sent again after reconnecting, and the room takes each number once.
 */
export class OutgoingChat {
  unconfirmed: readonly string[] = [];
  /** How many lines the room has from this player. It is unknown at first, since the page may have been reloaded. */
  private confirmed: number | undefined;

  constructor(private readonly send: (errand: PeerSyncMessage) => void) {}

  say(text: string): void {
    this.unconfirmed = [...this.unconfirmed, text];
    if (this.confirmed !== undefined) this.send({ line: this.confirmed + this.unconfirmed.length, text });
  }

  /** The count starts again from 0 for a player who was away for so long that the room forgot them. */
  confirm({ heard, again }: { readonly heard: number; readonly again: boolean }): void {
    this.unconfirmed = this.unconfirmed.slice(Math.max(0, heard - (this.confirmed ?? heard)));
    this.confirmed = heard;
    if (again) for (const [index, text] of this.unconfirmed.entries()) this.send({ line: heard + index + 1, text });
  }
}
