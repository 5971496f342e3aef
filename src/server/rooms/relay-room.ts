import { createHash, randomInt } from "node:crypto";
import { type Client, Room } from "@colyseus/core";
import type { RoomListing } from "../../net/outbox.ts";
import type { RatedResult } from "../../net/rated-seats.ts";
import { allBadges, type Badges } from "../../net/room-members.ts";
import { HEARTBEAT_MS, type PlayerCredentials, SocketChannel } from "../../net/transport.ts";
import type { Ratings } from "../ratings/ratings.ts";
import type { ServerLimits } from "./limits.ts";
import { PlayerSocket } from "./player-socket.ts";
import type { RoomHandle } from "./room-worker-pool.ts";
import type { FromRoomMessage } from "./worker-messages.ts";

const MAX_BARRED = 256;

/** What every server process can read about a room. It is never sent to a page in full. */
export interface RoomMetadata {
  readonly listing?: RoomListing;
  readonly hash: string | undefined;
  readonly mods: string[];
  readonly bundled: string[];
  /** The fingerprints of the keys of players who were kicked. */
  readonly barred: readonly string[];
}

export interface RelayRoomOptions {
  readonly code: string;
  readonly isPublic: boolean;
  readonly hash: string | undefined;
  readonly handle: RoomHandle;
  readonly limits: ServerLimits;
  readonly ratings: Ratings;
  onEnd(): void;
}

export function fingerprintOf({ key }: Pick<PlayerCredentials, "key">): string {
  return createHash("sha256").update(key).digest("base64url");
}

export function badgesOf(who: PlayerCredentials): Badges {
  return { badge: fingerprintOf(who), earlierBadges: (who.earlierKeys ?? []).map((key) => fingerprintOf({ key })) };
}

/** A Colyseus room that relays messages between its players' sockets and a `LockstepRoom` in a worker thread. */
export class RelayRoom extends Room<object, RoomMetadata> {
  override autoDispose = false;
  override patchRate = 0;
  private readonly players = new Map<string, { readonly line: PlayerSocket; readonly who: PlayerCredentials }>();
  private heartbeatTimer: NodeJS.Timeout | undefined;
  private isOver = false;
  declare private options: RelayRoomOptions;

  override async onCreate(options: RelayRoomOptions): Promise<void> {
    const { code, isPublic, hash, handle } = options;
    this.options = options;
    this.roomId = code;
    // A `PlayerSocket` has already read the message, but Colyseus drops a client whose message has no handler.
    this.onMessage(SocketChannel.table, () => {});
    await this.setMetadata({ hash, mods: handle.mods, bundled: handle.bundled, barred: [] });
    handle.onMessage((message) => this.handleWorkerMessage(message));
    handle.send({ kind: "open", seed: randomInt(2 ** 31), isPublic });
    this.heartbeatTimer = setInterval(() => {
      for (const { line } of this.players.values()) line.heartbeat();
    }, HEARTBEAT_MS);
  }

  /** Whether players have been here, and none is connected now. */
  get isAbandoned(): boolean {
    return this.metadata.listing !== undefined && this.players.size === 0;
  }

  /**
   * Colyseus honours a reservation even after `disconnect`, and a player who used it would keep the ended room open.
   */
  override hasReservedSeat(sessionId: string): boolean {
    return !this.isOver && super.hasReservedSeat(sessionId);
  }

  override onJoin(client: Client, who: PlayerCredentials): void {
    const { handle, limits } = this.options;
    const connection = client.sessionId;
    const line = new PlayerSocket(client, limits, {
      joined: () => handle.send({ kind: "admit", connection, who, badges: badgesOf(who) }),
      received: (bytes) => handle.send({ kind: "receive", connection, bytes }),
      closed: () => {
        this.players.delete(connection);
        handle.send({ kind: "drop", connection });
      },
    });
    this.players.set(connection, { line, who });
  }

  override onDispose(): void {
    clearInterval(this.heartbeatTimer);
    this.options.handle.release();
    this.options.onEnd();
  }

  override onBeforeShutdown(): void {
    void this.end();
  }

  /** Resolves once `onEnd` has been called. */
  async end(): Promise<void> {
    this.isOver = true;
    for (const { line } of this.players.values()) line.close("lost");
    await this.disconnect();
  }

  private handleWorkerMessage(message: FromRoomMessage): void {
    const player = "connection" in message ? this.players.get(message.connection) : undefined;
    if (message.kind === "send") player?.line.send(message.bytes);
    else if (message.kind === "list") this.updateMetadata({ listing: message.listing });
    else if (message.kind === "result") void this.recordResult(message.result);
    else if (message.kind === "ended") void this.end();
    else if (player) {
      if (message.reason === "kicked")
        this.updateMetadata({
          barred: [...this.metadata.barred, ...allBadges(badgesOf(player.who))].slice(-MAX_BARRED),
        });
      player.line.close(message.reason);
    }
  }

  private async recordResult(result: RatedResult): Promise<void> {
    const { ratings, handle } = this.options;
    const lines = await ratings.record(result).catch((error: Error) => {
      console.error(`A result was not rated: ${error.message}`);
      return [{ seat: 0, name: "", text: "The server could not rate this result." }];
    });
    handle.send({ kind: "post", lines });
  }

  private updateMetadata(changes: Partial<RoomMetadata>): void {
    this.setMetadata(changes).catch(console.error);
  }
}
