import { createHash, randomInt } from "node:crypto";
import { type Client, Room } from "@colyseus/core";
import { allBadges, type Badges } from "../../session/coop/members.ts";
import type { Listing } from "../../session/coop/outbox.ts";
import type { Result } from "../../session/coop/rivals.ts";
import { Channel, PULSE_MS, type Who } from "../../session/coop/transport.ts";
import type { Ratings } from "../ratings/ratings.ts";
import type { Place } from "./halls.ts";
import type { Limits } from "./limits.ts";
import { Line } from "./line.ts";
import type { TableNews } from "./orders.ts";

const MOST_BARRED = 256;

/** What every server process can read about a room. It is never sent to a page in full. */
export interface RoomFacts {
  readonly listing?: Listing;
  readonly hash: string | undefined;
  readonly mods: string[];
  readonly bundled: string[];
  /** The fingerprints of the keys of players who were kicked. */
  readonly barred: readonly string[];
}

export interface RoomOptions {
  readonly code: string;
  readonly isPublic: boolean;
  readonly hash: string | undefined;
  readonly place: Place;
  readonly limits: Limits;
  readonly ratings: Ratings;
  onEnd(): void;
}

export function fingerprintOf({ key }: Pick<Who, "key">): string {
  return createHash("sha256").update(key).digest("base64url");
}

export function badgesOf(who: Who): Badges {
  return { badge: fingerprintOf(who), earlierBadges: (who.earlierKeys ?? []).map((key) => fingerprintOf({ key })) };
}

/** A Colyseus room that relays messages between its players' sockets and a `LockstepRoom` in a worker thread. */
export class TableRoom extends Room<object, RoomFacts> {
  override autoDispose = false;
  override patchRate = 0;
  private readonly players = new Map<string, { readonly line: Line; readonly who: Who }>();
  private pulse: NodeJS.Timeout | undefined;
  private isOver = false;
  declare private options: RoomOptions;

  override async onCreate(options: RoomOptions): Promise<void> {
    const { code, isPublic, hash, place } = options;
    this.options = options;
    this.roomId = code;
    // A `PlayerSocket` has already read the message, but Colyseus drops a client whose message has no handler.
    this.onMessage(Channel.table, () => {});
    await this.setMetadata({ hash, mods: place.mods, bundled: place.bundled, barred: [] });
    place.onNews((news) => this.heed(news));
    place.order({ kind: "open", seed: randomInt(2 ** 31), isPublic });
    this.pulse = setInterval(() => {
      for (const { line } of this.players.values()) line.pulse();
    }, PULSE_MS);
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

  override onJoin(client: Client, who: Who): void {
    const { place, limits } = this.options;
    const connection = client.sessionId;
    const line = new Line(client, limits, {
      joined: () => place.order({ kind: "admit", connection, who, badges: badgesOf(who) }),
      received: (bytes) => place.order({ kind: "receive", connection, bytes }),
      closed: () => {
        this.players.delete(connection);
        place.order({ kind: "drop", connection });
      },
    });
    this.players.set(connection, { line, who });
  }

  override onDispose(): void {
    clearInterval(this.pulse);
    this.options.place.leave();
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

  private heed(news: TableNews): void {
    const player = "connection" in news ? this.players.get(news.connection) : undefined;
    if (news.kind === "send") player?.line.send(news.bytes);
    else if (news.kind === "list") this.announce({ listing: news.listing });
    else if (news.kind === "result") void this.rate(news.result);
    else if (news.kind === "ended") void this.end();
    else if (player) {
      if (news.reason === "kicked")
        this.announce({ barred: [...this.metadata.barred, ...allBadges(badgesOf(player.who))].slice(-MOST_BARRED) });
      player.line.close(news.reason);
    }
  }

  private async rate(result: Result): Promise<void> {
    const { ratings, place } = this.options;
    const lines = await ratings.record(result).catch((error: Error) => {
      console.error(`A result was not rated: ${error.message}`);
      return [{ seat: 0, name: "", text: "The server could not rate this result." }];
    });
    place.order({ kind: "post", lines });
  }

  private announce(changes: Partial<RoomFacts>): void {
    this.setMetadata(changes).catch(console.error);
  }
}
