import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { RoomListing } from "../../net/outbox.ts";
import { isOnePlayer } from "../../net/rated-seats.ts";
import { allBadges, type Badges } from "../../net/room-members.ts";
import {
  type LadderRow,
  type PlayerCredentials,
  type PublicRoom,
  type RatedMatchKey,
  RoomError,
} from "../../net/transport.ts";
import type { Ratings } from "../ratings/ratings.ts";
import type { Claims } from "./claims.ts";
import type { ServerLimits } from "./limits.ts";
import { pairPlayer, type WaitingRoom } from "./pairing.ts";
import { Quota } from "./rate-limits.ts";
import { badgesOf, RelayRoom, type RelayRoomOptions, type RoomMetadata } from "./relay-room.ts";
import { SOURCES_PART } from "./request-bodies.ts";
import { newRoomCode, normaliseRoomCode } from "./room-codes.ts";
import type { RoomWorkerPool } from "./room-worker-pool.ts";
import type { UploadedModStore } from "./uploaded-mod-store.ts";

const ROOM_NAME = "table";
const MAX_LISTED = 100;

interface CachedRoom extends IRoomCache {
  metadata: RoomMetadata | undefined;
}

/** Reserves a seat, and returns all that `colyseus.js` needs to open its socket. */
async function reserveSeat(room: CachedRoom, who: PlayerCredentials): Promise<object> {
  const { sessionId } = await matchMaker.reserveSeatFor(room, who).catch(() => Promise.reject(new RoomError("lost")));
  const { name, roomId, processId, publicAddress } = room;
  return { sessionId, room: { name, roomId, processId, publicAddress } };
}

async function findRoom(typed: string): Promise<CachedRoom> {
  const room = await matchMaker.getRoomById(normaliseRoomCode(typed));
  if (!room) throw new RoomError("unknown", "No room has this code.");
  return room;
}

/** Lists the public rooms. Rooms that have not started come first, and then the fullest. */
async function publicRooms(): Promise<(RoomMetadata & RoomListing & { code: string })[]> {
  const rooms: CachedRoom[] = await matchMaker.query({ name: ROOM_NAME });
  return rooms
    .flatMap(({ roomId, metadata }) => (metadata?.listing ? { ...metadata, ...metadata.listing, code: roomId } : []))
    .filter(({ isPublic, players }) => isPublic && players > 0)
    .sort((a, b) => Number(a.started) - Number(b.started) || b.players - a.players);
}

async function roomsOpenTo(player: Badges): ReturnType<typeof publicRooms> {
  return (await publicRooms()).filter(
    ({ full, barred }) => !full && !allBadges(player).some((badge) => barred.includes(badge)),
  );
}

/** The rooms in which another player waits alone for the same rated mode and content. */
async function waitingFor(player: Badges, wanted: RatedMatchKey): Promise<(WaitingRoom & Badges)[]> {
  return (await roomsOpenTo(player)).flatMap(({ code, contest, started, players }) => {
    const isAlike = contest?.mode === wanted.mode && contest.contentHash === wanted.contentHash;
    return isAlike && !started && players === 1 && !isOnePlayer(contest, player) ? { code, ...contest } : [];
  });
}

/** The service that creates, finds and lists rooms, in this process and in any others that share its Redis. */
export class Matchmaking {
  private readonly rooms: Quota;
  /** Who made each of this process's rooms, by its code, oldest first. */
  private readonly makers = new Map<string, { readonly caller: string; readonly badges: Badges }>();

  constructor(
    private readonly workers: RoomWorkerPool,
    private readonly store: UploadedModStore,
    private readonly limits: ServerLimits,
    private readonly players: Quota,
    private readonly ratings: Ratings,
    private readonly claims: Claims,
  ) {
    this.rooms = new Quota(limits.rooms, limits.roomsPerAddress);
    matchMaker.defineRoomType(ROOM_NAME, RelayRoom);
  }

  /** Creates a room that runs in this process. */
  async create(
    caller: string,
    who: PlayerCredentials,
    isPublic: boolean,
    hash: string | undefined,
    bundled: readonly string[],
  ): Promise<object> {
    this.checkSpace(caller);
    const badges = badgesOf(who);
    if (!this.rooms.hasSpace(caller)) await this.closeAbandoned(caller, badges);
    const giveBack = this.rooms.take(caller);
    if (!giveBack) throw new RoomError("busy", "The server has as many rooms as it may, in all or for your address.");
    const letGo = hash ? this.store.retain(hash) : undefined;
    const code = newRoomCode();
    this.makers.set(code, { caller, badges });
    const onEnd = () => {
      this.makers.delete(code);
      giveBack();
      letGo?.();
    };
    const enter = async () =>
      this.workers.addRoom(code, hash, hash ? String(await this.store.get(hash, SOURCES_PART)) : "[]", bundled);
    const handle = await enter().catch((error) => {
      onEnd();
      throw error;
    });
    const options: RelayRoomOptions = {
      code,
      isPublic,
      hash,
      handle,
      limits: this.limits,
      ratings: this.ratings,
      onEnd,
    };
    return reserveSeat(await matchMaker.handleCreateRoom(ROOM_NAME, options), who);
  }

  async join(caller: string, code: string, who: PlayerCredentials): Promise<object> {
    const room = await findRoom(code);
    if (room.processId === matchMaker.processId) this.checkSpace(caller);
    return reserveSeat(room, who);
  }

  async modsOf(code: string): Promise<Partial<Pick<RoomMetadata, "hash" | "bundled">>> {
    const { metadata } = await findRoom(code);
    return metadata ? { hash: metadata.hash, bundled: metadata.bundled } : {};
  }

  async list(): Promise<PublicRoom[]> {
    const rooms = (await publicRooms()).slice(0, MAX_LISTED);
    return rooms.map(({ code, host, players, seats, started, mods }) => ({
      code,
      host,
      players,
      seats,
      started,
      mods,
    }));
  }

  /**
   * Returns the code of a room to join, if there is one. For a rated mode, it is the room of the waiting player whose
   * rating is nearest. The room has the player's own game options: a rated match's content hash covers them, and
   * `optionsKey` stands for them in any other.
   */
  async quickMatch(
    who: PlayerCredentials,
    wanted: RatedMatchKey | undefined,
    optionsKey: string,
    hasLeft: () => boolean,
  ): Promise<string | undefined> {
    const player = badgesOf(who);
    if (!wanted)
      return (await roomsOpenTo(player)).find((room) => !room.hash && !room.contest && room.optionsKey === optionsKey)
        ?.code;
    const ratingOf = await this.ratings.lookupFor(wanted.contentHash);
    const gap = (host: Badges) => Math.abs(ratingOf(host) - ratingOf(player));
    const nearestFirst = async () => (await waitingFor(player, wanted)).sort((a, b) => gap(a) - gap(b));
    return pairPlayer(this.claims, player.badge, wanted, nearestFirst, hasLeft);
  }

  ladder(who: PlayerCredentials, contentHash: string): Promise<LadderRow[]> {
    return this.ratings.ladder(contentHash, badgesOf(who));
  }

  /**
   * A room waits a while for players who only closed their pages, and must not keep its maker from hosting again.
   * A game in progress is closed only for the player who made it, since others may share the address.
   */
  private async closeAbandoned(caller: string, badges: Badges): Promise<void> {
    for (const [code, maker] of this.makers) {
      const room = matchMaker.getLocalRoomById(code);
      if (maker.caller !== caller || !(room instanceof RelayRoom) || !room.isAbandoned) continue;
      if (!room.metadata.listing?.started || isOnePlayer(maker.badges, badges)) return room.end();
    }
  }

  /**
   * Checks the player quota early, because the socket would be refused later, and a page cannot read why a socket was
   * refused.
   */
  private checkSpace(caller: string): void {
    if (!this.players.hasSpace(caller))
      throw new RoomError("busy", "The server has as many players as it may, in all or from your address.");
  }
}
