import { TICKS_PER_SECOND } from "../../core/time.ts";
import type { Snapshot } from "../../runtime/snapshot.ts";
import type { Authority } from "./authority.ts";
import type { Member } from "./members.ts";

/** A snapshot is costly to send, so no member gets one more often than this. */
const TICKS_PER_HEALING = TICKS_PER_SECOND;

/**
 * The server's queue of members who have asked for a snapshot because their hash differed. It limits how often each of
 * them gets one.
 */
export class Healer {
  /** For each member, the tick that they want a snapshot from, and the tick of their last resync. */
  private readonly asked = new Map<Member, { wanted: number | undefined; last: number }>();

  ask(member: Member, tick: number): void {
    this.asked.set(member, { wanted: tick, last: this.asked.get(member)?.last ?? -Infinity });
  }

  forget(member: Member): void {
    this.asked.delete(member);
  }

  /** The members whose resync is due, each with the snapshot to send. */
  takeDue(authority: Authority): [Member, Snapshot][] {
    const { tick } = authority.game;
    const due: [Member, Snapshot][] = [];
    for (const [member, { wanted, last }] of this.asked) {
      const snapshot = wanted !== undefined && tick - last >= TICKS_PER_HEALING && authority.healing(wanted);
      if (!snapshot) continue;
      this.asked.set(member, { wanted: undefined, last: tick });
      due.push([member, snapshot]);
    }
    return due;
  }
}
