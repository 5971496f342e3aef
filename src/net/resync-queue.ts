import { TICKS_PER_SECOND } from "../engine/core/time.ts";
import type { Snapshot } from "../engine/runtime/snapshot.ts";
import type { Authority } from "./authority.ts";
import type { RoomMember } from "./room-members.ts";

/** A snapshot is costly to send, so no member gets one more often than this. */
const TICKS_PER_RESYNC = TICKS_PER_SECOND;

/**
 * The server's queue of members who have asked for a snapshot because their hash differed. It limits how often each of
 * them gets one.
 */
export class ResyncQueue {
  /** For each member, the tick that they want a snapshot from, and the tick of their last resync. */
  private readonly requests = new Map<RoomMember, { wanted: number | undefined; last: number }>();

  request(member: RoomMember, tick: number): void {
    this.requests.set(member, { wanted: tick, last: this.requests.get(member)?.last ?? -Infinity });
  }

  forget(member: RoomMember): void {
    this.requests.delete(member);
  }

  /** The members whose resync is due, each with the snapshot to send. */
  takeDue(authority: Authority): [RoomMember, Snapshot][] {
    const { tick } = authority.game;
    const due: [RoomMember, Snapshot][] = [];
    for (const [member, { wanted, last }] of this.requests) {
      const snapshot = wanted !== undefined && tick - last >= TICKS_PER_RESYNC && authority.resyncSnapshot(wanted);
      if (!snapshot) continue;
      this.requests.set(member, { wanted: undefined, last: tick });
      due.push([member, snapshot]);
    }
    return due;
  }
}
