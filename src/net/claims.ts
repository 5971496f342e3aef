// Requests to take back a waiting character, from players whom the game does not know by any of their keys.
import type { Infer } from "../engine/runtime/value.ts";
import type { Character } from "./characters.ts";
import type { claimType } from "./messages.ts";
import type { RoomMember } from "./room-members.ts";

export type Claim = Infer<typeof claimType>;

export class CharacterClaims {
  /** The characters that can be claimed. */
  offered: readonly Character[] = [];
  private readonly byMember = new Map<RoomMember, Claim>();

  of(member: RoomMember): Claim | undefined {
    return this.byMember.get(member);
  }

  /** The character that the host has let this member have. */
  grantedTo(member: RoomMember): Character | undefined {
    const claim = this.of(member);
    return claim?.granted ? this.offered.find(({ badge }) => badge === claim.badge) : undefined;
  }

  /** A claim lapses when its character is no longer on offer, or when its member has left. */
  offer(characters: readonly Character[], members: readonly RoomMember[]): void {
    this.offered = characters;
    for (const [member, claim] of this.byMember)
      if (!members.includes(member) || !characters.some(({ badge }) => badge === claim.badge)) this.forget(member);
  }

  /** A member has one claim at a time. Asking for a character that cannot be had withdraws the member's claim. */
  ask(member: RoomMember, badge: string): void {
    if (this.of(member)?.badge === badge) return;
    const isPromised = [...this.byMember.values()].some((claim) => claim.granted && claim.badge === badge);
    const isOffered = this.offered.some((character) => character.badge === badge);
    if (isOffered && !isPromised) this.byMember.set(member, { badge, granted: false });
    else this.forget(member);
  }

  /** Gives the members who had asked for the same character, and whose claims have now lapsed. */
  grant(member: RoomMember, badge: string): RoomMember[] {
    const others = [...this.byMember.keys()].filter((other) => other !== member && this.of(other)?.badge === badge);
    for (const other of others) this.forget(other);
    this.byMember.set(member, { badge, granted: true });
    return others;
  }

  /** For when a granted claim has been carried out. Its character is no longer on offer. */
  fulfil(member: RoomMember): void {
    const character = this.grantedTo(member);
    if (!character) return;
    this.offered = this.offered.filter((other) => other !== character);
    this.forget(member);
  }

  forget(member: RoomMember): void {
    this.byMember.delete(member);
  }
}
