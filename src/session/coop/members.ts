// Who is in a room, and in which seat.
import { MOST_SEATS } from "../../features/modes/index.ts";

export interface Member {
  /** The browser's own secret, which gives the seat back after a drop. It never leaves the server. */
  readonly key: string;
  /** Made from the key, which it does not give away. A save knows its players by this. */
  readonly badge: string;
  name: string;
  seat: number;
  ready: boolean;
  /** Absent while it is away. */
  connection: string | undefined;
  ticksAway: number;
}

export const SEATS: readonly number[] = Array.from({ length: MOST_SEATS }, (_, index) => index + 1);

export class Members {
  /** In the order they came. */
  all: readonly Member[] = [];
  private chosen: Member | undefined;

  /** Whoever has it keeps it until they drop out. Then it passes to whoever has been here longest. */
  get host(): Member | undefined {
    if (!this.chosen || !this.connected.includes(this.chosen)) this.chosen = this.connected[0] ?? this.chosen;
    return this.chosen;
  }

  get connected(): Member[] {
    return this.all.filter(({ connection }) => connection !== undefined);
  }

  get freeSeats(): number[] {
    return SEATS.filter((seat) => !this.inSeat(seat));
  }

  inSeat(seat: number): Member | undefined {
    return this.all.find((member) => member.seat === seat);
  }

  on(connection: string): Member | undefined {
    return this.all.find((member) => member.connection === connection);
  }

  withKey(key: string): Member | undefined {
    return this.all.find((member) => member.key === key);
  }

  add(key: string, badge: string, seat: number): Member {
    const member = { key, badge, seat, name: "", ready: false, connection: undefined, ticksAway: 0 };
    this.all = [...this.all, member];
    return member;
  }

  remove(member: Member): void {
    this.all = this.all.filter((other) => other !== member);
  }
}
