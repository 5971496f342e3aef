// The server's end of a room's feed: what members say, and what happens to them.

import { sanitiseText } from "../engine/core/sanitise-text.ts";
import { commandFrom } from "../features/controls/intent.ts";
import { say } from "../features/signals/index.ts";
import type { Authority } from "./authority.ts";
import { type ChatLine, MAX_CHAT_CHARACTERS, type RoomEvent } from "./messages.ts";
import { type RoomOutbox, sendToMembers } from "./outbox.ts";
import type { RoomMember, RoomMembers } from "./room-members.ts";

const MAX_MISSED_LINES = 20;

export class RoomChat {
  /** How many lines each member has said. */
  private readonly counts = new WeakMap<RoomMember, number>();
  /** What was posted while each member was away. */
  private readonly missed = new WeakMap<RoomMember, readonly ChatLine[]>();

  constructor(
    private readonly members: RoomMembers,
    private readonly outbox: RoomOutbox,
  ) {}

  /** For a member who has just connected: asks for the lines that never arrived, and passes on those they missed. */
  greet(member: RoomMember): void {
    sendToMembers(this.outbox, [member], { heard: this.counts.get(member) ?? 0, again: true });
    for (const chat of this.missed.get(member) ?? []) sendToMembers(this.outbox, [member], { chat });
    this.missed.delete(member);
  }

  /** Says whether the sender may stay. A line that is out of turn has been heard already, or will be sent again. */
  hear(member: RoomMember, { line, text: written }: { line: number; text: string }, authority?: Authority): boolean {
    const { seat, name } = member;
    if (line !== (this.counts.get(member) ?? 0) + 1) return true;
    this.counts.set(member, line);
    sendToMembers(this.outbox, [member], { heard: line, again: false });
    const text = sanitiseText(written, MAX_CHAT_CHARACTERS);
    if (!text) return true;
    // In a game, content decides who hears it.
    if (authority) return authority.queueIntent(commandFrom(seat, say, { text }), 0);
    this.post({ seat, name, text });
    return true;
  }

  /** Adds a line to everyone's chat. */
  post(chat: ChatLine): void {
    const { all } = this.members;
    sendToMembers(this.outbox, all, { chat });
    for (const away of all.filter(({ connection }) => connection === undefined))
      this.missed.set(away, [...(this.missed.get(away) ?? []), chat].slice(-MAX_MISSED_LINES));
  }

  /** Tells everyone what has happened to a member. Members are not told of their own arrival. */
  report(kind: RoomEvent["kind"], subject: RoomMember): void {
    const isArrival = kind === "joined" || kind === "returned";
    const told = this.members.all.filter((member) => !(isArrival && member === subject));
    sendToMembers(this.outbox, told, { event: { kind, seat: subject.seat, name: subject.name } });
  }
}
