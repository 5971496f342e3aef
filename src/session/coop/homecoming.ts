// A room that starts from its host's save: taking that in, and giving each their own seat back.
import { isAway } from "../../features/absence/index.ts";
import { modeOf } from "../../features/modes/mode.ts";
import type { Content } from "../../runtime/content.ts";
import type { Game } from "../../runtime/game.ts";
import { readSave } from "../saves/file.ts";
import { openSave } from "../saves/open.ts";
import { Refusal } from "../saves/refusal.ts";
import type { Keeper } from "../saves/save.ts";
import { joined } from "../unpacking.ts";
import { type Member, type Members, SEATS } from "./members.ts";
import { MOST_UPLOAD_BYTES } from "./messages.ts";

const MOST_UNPACKED_BYTES = 8 * 1024 * 1024;
const MOST_BULK = { cells: 250_000, agents: 10_000 };
/** Opening one holds up the other rooms of its thread, so a room has only so many tries. */
const MOST_TRIES = 5;

export interface Homecoming extends Keeper {
  readonly game: Game;
}

/** A save on its way from a host. */
export class Upload {
  private pieces: Uint8Array[] = [];
  private size = 0;
  private from: string | undefined;
  private tries = 0;

  /** Says whether it is within the limit. */
  add(connection: string | undefined, piece: Uint8Array): boolean {
    if (connection !== this.from) this.forget();
    this.from = connection;
    this.size += piece.length;
    if (this.size > MOST_UPLOAD_BYTES) return false;
    this.pieces.push(piece);
    return true;
  }

  forget(): void {
    this.pieces = [];
    this.size = 0;
  }

  /** Nothing, if that connection has sent nothing. Throws a `Refusal`. */
  open(connection: string | undefined, content: Content): Homecoming | undefined {
    if (connection !== this.from || this.size === 0) return undefined;
    if (++this.tries > MOST_TRIES) throw new Refusal("damaged", "this room has refused too many, so open another");
    const save = readSave(joined(this.pieces), MOST_UNPACKED_BYTES);
    const game = openSave(content, save, MOST_BULK);
    if (!modeOf(game)?.saved) throw new Refusal("needs", "its mode is not one that is saved");
    return { game, seat: save.seat, history: save.history };
  }
}

/**
 * Moves each member to the seat that has their badge. A host who is unknown to the save has the seat of whoever kept
 * it, since it was played alone or in another browser. Gives the seats that are left: those of players who have not
 * come, and those of bots.
 */
export function reseat(members: Members, { game, seat: keepers }: Homecoming): { absent: number[]; bots: number[] } {
  const seats = [...game.seats.values()];
  const given = new Map<number, Member>();
  const isPlaced = (member: Member) => [...given.values()].includes(member);
  for (const member of members.all) {
    const own = member.badge && seats.find(({ badge }) => badge === member.badge);
    if (own) given.set(own.number, member);
  }
  const { host } = members;
  if (host && !isPlaced(host) && !isAway(game, host.badge) && game.seats.has(keepers) && !given.has(keepers))
    given.set(keepers, host);
  const absent = seats.filter(({ number, badge }) => badge && !given.has(number)).map(({ number }) => number);
  const isBots = (seat: number) => game.seats.has(seat) && !absent.includes(seat);
  for (const member of members.all.filter((other) => !isPlaced(other))) {
    const free = [member.seat, ...SEATS].filter((seat) => !given.has(seat));
    given.set(free.find((seat) => !isBots(seat)) ?? (free[0] as number), member);
  }
  for (const [seat, member] of given) member.seat = seat;
  return { absent, bots: SEATS.filter((seat) => isBots(seat) && !given.has(seat)) };
}
