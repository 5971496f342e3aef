import { TICKS_PER_SECOND } from "../engine/core/time.ts";
import { seatNumbers } from "../features/modes/seats.ts";

/** How long a host who has dropped out stays the host. It is time enough to load the page again. */
export const HOST_GRACE_TICKS = 30 * TICKS_PER_SECOND;
const MAX_BANNED = 1000;

/** A badge is made from a key, which it does not give away. Saves and ratings know their players by badges. */
export interface Badges {
  badge: string;
  earlierBadges: readonly string[];
}

/** The current one comes first. */
export function allBadges({ badge, earlierBadges }: Badges): string[] {
  return [badge, ...earlierBadges];
}

export interface Credentials extends Badges {
  /** The player's own secret, which gives the seat back after a drop. No key ever leaves the server. */
  key: string;
  earlierKeys: readonly string[];
}

export interface RoomMember extends Credentials {
  name: string;
  seat: number;
  ready: boolean;
  /** Absent while the member is disconnected. */
  connection: string | undefined;
  ticksAway: number;
  /** Whether the room's game had a character for this member, or has given them one that they claimed. */
  isKnown: boolean;
}

/** The list of the players in a room, with their seats and connections. It also decides who is the host. */
export class RoomMembers {
  /** In the order they joined. */
  all: readonly RoomMember[] = [];
  private readonly bannedKeys = new Set<string>();
  private bans = 0;

  /** Whoever has been here longest. While that member is away for long, the next stands in until they are back. */
  get host(): RoomMember | undefined {
    return this.all.find(({ ticksAway }) => ticksAway < HOST_GRACE_TICKS) ?? this.all[0];
  }

  get connected(): RoomMember[] {
    return this.all.filter(({ connection }) => connection !== undefined);
  }

  /** Which of the first `seats` seats no member has. */
  freeSeats(seats: number): number[] {
    return seatNumbers(seats).filter((seat) => !this.inSeat(seat));
  }

  /** Moves the members who sit beyond the first `seats` seats into free ones among those, as far as there are any. */
  moveInto(seats: number): void {
    for (const member of this.all) if (member.seat > seats) member.seat = this.freeSeats(seats)[0] ?? member.seat;
  }

  inSeat(seat: number): RoomMember | undefined {
    return this.all.find((member) => member.seat === seat);
  }

  withConnection(connection: string): RoomMember | undefined {
    return this.all.find((member) => member.connection === connection);
  }

  /** An earlier key never displaces a member who is connected, since two pages on one computer may share it. */
  knownBy({ key, earlierKeys }: Credentials): RoomMember | undefined {
    return (
      this.all.find((member) => member.key === key) ??
      this.all.find((member) => member.connection === undefined && earlierKeys.includes(member.key))
    );
  }

  add(credentials: Credentials, seat: number): RoomMember {
    const member: RoomMember = {
      ...credentials,
      seat,
      name: "",
      ready: false,
      connection: undefined,
      ticksAway: 0,
      isKnown: false,
    };
    this.all = [...this.all, member];
    return member;
  }

  remove(member: RoomMember): void {
    this.all = this.all.filter((other) => other !== member);
  }

  ban({ key, earlierKeys }: Credentials): void {
    if (++this.bans <= MAX_BANNED) for (const each of [key, ...earlierKeys]) this.bannedKeys.add(each);
  }

  isBanned({ key, earlierKeys }: Credentials): boolean {
    return [key, ...earlierKeys].some((each) => this.bannedKeys.has(each));
  }
}
