// Makes, finds and lists rooms, in this process and in any others that share its Redis.
import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { Listing } from "../../session/coop/outbox.ts";
import { type Contest, type PublicRoom, RoomError, type Rung, type Who } from "../../session/coop/transport.ts";
import type { Ratings } from "../ratings/ratings.ts";
import { Quota } from "./allowance.ts";
import { SOURCES } from "./bodies.ts";
import type { Claims } from "./claims.ts";
import { codeFrom, newCode } from "./codes.ts";
import type { Halls } from "./halls.ts";
import type { Limits } from "./limits.ts";
import type { ModStore } from "./mod-store.ts";
import { pair, type Waiting } from "./pairing.ts";
import { fingerprintOf, type RoomFacts, type RoomOptions, TableRoom } from "./room.ts";

const ROOM_NAME = "table";
const MOST_LISTED = 100;

interface Listed extends IRoomCache {
  metadata: RoomFacts | undefined;
}

/** All that `colyseus.js` needs to open its socket. */
async function reserveSeat(room: Listed, who: Who): Promise<object> {
  const { sessionId } = await matchMaker.reserveSeatFor(room, who).catch(() => Promise.reject(new RoomError("lost")));
  const { name, roomId, processId, publicAddress } = room;
  return { sessionId, room: { name, roomId, processId, publicAddress } };
}

async function find(typed: string): Promise<Listed> {
  const room = await matchMaker.getRoomById(codeFrom(typed));
  if (!room) throw new RoomError("unknown", "No room has this code.");
  return room;
}

/** Those that have not started come first, and then the fullest. */
async function publicRooms(): Promise<(RoomFacts & Listing & { code: string })[]> {
  const rooms: Listed[] = await matchMaker.query({ name: ROOM_NAME });
  return rooms
    .flatMap(({ roomId, metadata }) => (metadata?.listing ? { ...metadata, ...metadata.listing, code: roomId } : []))
    .filter(({ isPublic, players }) => isPublic && players > 0)
    .sort((a, b) => Number(a.started) - Number(b.started) || b.players - a.players);
}

async function roomsOpenTo(player: string): ReturnType<typeof publicRooms> {
  return (await publicRooms()).filter(({ full, barred }) => !full && !barred.includes(player));
}

/** The rooms in which someone else waits alone for that contest. */
async function waitingFor(player: string, wanted: Contest): Promise<Waiting[]> {
  return (await roomsOpenTo(player)).flatMap(({ code, contest, started, players }) => {
    const isAlike = contest?.mode === wanted.mode && contest.contentHash === wanted.contentHash;
    return isAlike && !started && players === 1 && contest.badge !== player ? { code, badge: contest.badge } : [];
  });
}

export class Matchmaking {
  private readonly halls: Halls;
  private readonly store: ModStore;
  private readonly limits: Limits;
  private readonly rooms: Quota;
  private readonly players: Quota;
  private readonly ratings: Ratings;
  private readonly claims: Claims;

  constructor(halls: Halls, store: ModStore, limits: Limits, players: Quota, ratings: Ratings, claims: Claims) {
    this.claims = claims;
    this.ratings = ratings;
    this.players = players;
    this.halls = halls;
    this.store = store;
    this.limits = limits;
    this.rooms = new Quota(limits.rooms, limits.roomsPerAddress);
    matchMaker.defineRoomType(ROOM_NAME, TableRoom);
  }

  /** The room runs in this process. */
  async create(
    caller: string,
    who: Who,
    isPublic: boolean,
    hash: string | undefined,
    bundled: readonly string[],
  ): Promise<object> {
    this.checkSpace(caller);
    const giveBack = this.rooms.take(caller);
    if (!giveBack) throw new RoomError("busy", "The server has as many rooms as it may, in all or for your address.");
    const letGo = hash ? this.store.hold(hash) : undefined;
    const onEnd = () => {
      giveBack();
      letGo?.();
    };
    const code = newCode();
    const enter = async () =>
      this.halls.enter(code, hash, hash ? String(await this.store.get(hash, SOURCES)) : "[]", bundled);
    const place = await enter().catch((error) => {
      onEnd();
      throw error;
    });
    const options: RoomOptions = { code, isPublic, hash, place, limits: this.limits, ratings: this.ratings, onEnd };
    return reserveSeat(await matchMaker.handleCreateRoom(ROOM_NAME, options), who);
  }

  async join(caller: string, code: string, who: Who): Promise<object> {
    const room = await find(code);
    if (room.processId === matchMaker.processId) this.checkSpace(caller);
    return reserveSeat(room, who);
  }

  async modsOf(code: string): Promise<Partial<Pick<RoomFacts, "hash" | "bundled">>> {
    const { metadata } = await find(code);
    return metadata ? { hash: metadata.hash, bundled: metadata.bundled } : {};
  }

  async list(): Promise<PublicRoom[]> {
    const rooms = (await publicRooms()).slice(0, MOST_LISTED);
    return rooms.map(({ code, host, players, started, mods }) => ({ code, host, players, started, mods }));
  }

  /** For a contest, it is the room of the one waiting player whose rating is nearest. */
  async quickMatch(who: Who, wanted: Contest | undefined, hasLeft: () => boolean): Promise<string | undefined> {
    const player = fingerprintOf(who);
    if (!wanted) return (await roomsOpenTo(player)).find(({ hash, contest }) => !hash && !contest)?.code;
    const ratingOf = await this.ratings.under(wanted.contentHash);
    const gap = ({ badge }: Waiting) => Math.abs(ratingOf(badge) - ratingOf(player));
    const nearestFirst = async () => (await waitingFor(player, wanted)).sort((a, b) => gap(a) - gap(b));
    return pair(this.claims, player, wanted, nearestFirst, hasLeft);
  }

  ladder(who: Who, contentHash: string): Promise<Rung[]> {
    return this.ratings.ladder(contentHash, fingerprintOf(who));
  }

  /** Its socket would be refused, and a page cannot read why a socket was. */
  private checkSpace(caller: string): void {
    if (!this.players.hasSpace(caller))
      throw new RoomError("busy", "The server has as many players as it may, in all or from your address.");
  }
}
