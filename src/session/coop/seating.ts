// Who plays each seat of a room's game, from its start on: a member, a bot or nobody.
import { modeOf } from "../../features/modes/mode.ts";
import type { Authority } from "./authority.ts";
import { type Homecoming, reseat } from "./homecoming.ts";
import type { Member, Members } from "./members.ts";
import { Rivals } from "./rivals.ts";

export class Seating {
  /** None unless the game is rated. One from a save never is, since a save can say anything. */
  readonly rivals: Rivals | undefined;
  /** How many bots came with the save. */
  readonly savedBots: number;
  private readonly authority: Authority;
  private readonly members: Members;

  /** Seats everyone in a game that is about to start. */
  constructor(authority: Authority, members: Members, saved: Homecoming | undefined) {
    const { game } = authority;
    const { absent = [], bots = [] } = saved ? reseat(members, saved) : {};
    this.authority = authority;
    this.members = members;
    this.rivals = !saved && modeOf(game)?.rated ? new Rivals() : undefined;
    this.savedBots = bots.length;
    for (const seat of absent) authority.vacate(seat);
    for (const seat of bots) authority.seatBot(seat, game.seats.get(seat)?.name ?? "");
    for (const member of members.all) {
      this.rivals?.enter(member);
      if (member.connection === undefined) this.mind(member);
      else authority.seatPerson(member.seat, member.name, member.badge);
    }
  }

  /** Those that bots fill come last, so that they are the last to be taken, with all that the bot has there. */
  get freeSeats(): number[] {
    return this.members.freeSeats.sort((a, b) => Number(this.isBot(a)) - Number(this.isBot(b)));
  }

  enter(member: Member): void {
    // Nobody answers for what a bot has done with a seat.
    if (!this.isBot(member.seat)) this.rivals?.enter(member);
    this.authority.seatPerson(member.seat, member.name, member.badge);
  }

  /** A bot plays for one who has dropped out. */
  mind({ seat, name, badge }: Member): void {
    this.authority.seatBot(seat, name, badge);
  }

  leave({ seat }: Member): void {
    this.authority.vacate(seat);
    this.rivals?.leave(seat);
  }

  /** Brings the bots in the empty seats to that number, if the mode has bots. */
  fillWithBots(asked: number): void {
    const { authority } = this;
    const free = this.members.freeSeats.sort((a, b) => Number(this.isBot(b)) - Number(this.isBot(a)));
    const wanted = modeOf(authority.game)?.bots ? asked : 0;
    for (const [index, seat] of free.entries()) {
      if (index < wanted && !this.isBot(seat)) authority.seatBot(seat, `Bot ${seat}`);
      if (index >= wanted && this.isBot(seat)) authority.vacate(seat);
    }
  }

  private isBot(seat: number): boolean {
    return this.authority.botSeats.includes(seat);
  }
}
