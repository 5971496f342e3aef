// Who has asked for a snapshot because their hash has differed, and when they may have one.
import { TICKS_PER_SECOND } from "../../core/time.ts";
import type { Snapshot } from "../../runtime/snapshot.ts";
import type { Authority } from "./authority.ts";
import type { Member } from "./members.ts";

/** A snapshot is costly to send, so nobody gets them faster than this. */
const TICKS_PER_HEALING = TICKS_PER_SECOND;

export class Healer {
  /** From which tick each wants to be healed, and when they last were. */
  private readonly asked = new Map<Member, { wanted: number | undefined; last: number }>();

  ask(member: Member, tick: number): void {
    this.asked.set(member, { wanted: tick, last: this.asked.get(member)?.last ?? -Infinity });
  }

  forget(member: Member): void {
    this.asked.delete(member);
  }

  /** Those whose turn has come, each with what to send them. */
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
