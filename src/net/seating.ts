import { modeOf } from "../features/modes/mode.ts";
import { DEFAULT_SEATS } from "../features/modes/seats.ts";
import type { Authority } from "./authority.ts";
import { type Character, charactersIn, recognised } from "./characters.ts";
import type { CharacterClaims } from "./claims.ts";
import { RatedSeats } from "./rated-seats.ts";
import type { RoomMember, RoomMembers } from "./room-members.ts";
import { reseat, type UploadedSave } from "./save-upload.ts";

/**
 * The server's assignment of the seats of a room's running game, each of which is played by a member, by a bot or by
 * nobody.
 */
export class Seating {
  /** Undefined unless the game is rated. A game from a save is never rated, because a save can be forged. */
  readonly ratedSeats: RatedSeats | undefined;
  /** How many bots came with the save. */
  readonly savedBots: number;

  /** Seats everyone in a game that is about to start. */
  constructor(
    private readonly authority: Authority,
    private readonly members: RoomMembers,
    saved: UploadedSave | undefined,
    claims: CharacterClaims,
  ) {
    const { game } = authority;
    members.moveInto(this.seats);
    const { characters, absent = [], bots = [] } = saved ? reseat(members, saved, claims, this.seats) : {};
    this.ratedSeats = !saved && modeOf(game)?.rated ? new RatedSeats() : undefined;
    this.savedBots = bots.length;
    for (const seat of absent) authority.vacate(seat);
    for (const seat of bots) authority.seatBot(seat, game.seats.get(seat)?.name ?? "");
    // A new player may make the game forget its oldest waiting character, so those who come back for one go first.
    const isNew = (member: RoomMember) => Number(!characters?.get(member)?.badge);
    for (const member of [...members.all].sort((a, b) => isNew(a) - isNew(b))) {
      const [own, claimed] = [characters?.get(member), claims.grantedTo(member)];
      this.ratedSeats?.enter(member);
      if (own && own.seat === 0) this.hand(member, own);
      if (member.connection === undefined) this.substituteBot(member);
      else authority.seatPerson(member.seat, member.name, member.badge);
      if (claimed && claimed !== own) this.hand(member, claimed);
      member.isKnown = own !== undefined;
      claims.fulfil(member);
    }
  }

  /**
   * Seats that bots fill come last, so that a newcomer takes over a bot's seat, with all that the bot has, only when no
   * other is free.
   */
  get freeSeats(): number[] {
    return this.members.freeSeats(this.seats).sort((a, b) => Number(this.isBot(a)) - Number(this.isBot(b)));
  }

  /** A member who is not new to the room has a character in their seat already. */
  enter(member: RoomMember, isNew: boolean): void {
    // A player who takes over a bot's seat is not rated for what the bot has done.
    if (!this.isBot(member.seat)) this.ratedSeats?.enter(member);
    const own = isNew && recognised(charactersIn(this.authority.game), this.members.all).get(member);
    if (own) this.hand(member, own);
    this.authority.seatPerson(member.seat, member.name, member.badge);
  }

  /** Gives a member a character that waits. From then on, the game knows that character by the member's badge. */
  hand(member: RoomMember, character: Character): void {
    const { seat, name, badge } = member;
    member.isKnown = true;
    if (character.badge !== badge) this.authority.reclaim(seat, name, badge, character.badge);
  }

  /** Has a bot play for a member who has disconnected. */
  substituteBot({ seat, name, badge }: RoomMember): void {
    this.authority.seatBot(seat, name, badge);
  }

  leave({ seat }: RoomMember): void {
    this.authority.vacate(seat);
    this.ratedSeats?.leave(seat);
  }

  /** Adds or removes bots until `asked` of the empty seats have one, if the mode allows bots. */
  fillWithBots(asked: number): void {
    const { authority, members, seats } = this;
    // A save or a reload may leave bots in seats that the mode no longer has.
    const beyond = authority.botSeats.filter((seat) => seat > seats && !members.inSeat(seat));
    const free = [...members.freeSeats(seats), ...beyond].sort((a, b) => Number(this.isBot(b)) - Number(this.isBot(a)));
    const wanted = modeOf(authority.game)?.bots ? Math.min(asked, seats - members.all.length) : 0;
    for (const [index, seat] of free.entries()) {
      if (index < wanted && !this.isBot(seat)) authority.seatBot(seat, `Bot ${seat}`);
      if (index >= wanted && this.isBot(seat)) authority.vacate(seat);
    }
  }

  private get seats(): number {
    return modeOf(this.authority.game)?.seats ?? DEFAULT_SEATS;
  }

  private isBot(seat: number): boolean {
    return this.authority.botSeats.includes(seat);
  }
}
