// The interface through which a `LockstepRoom` reaches sockets, the list of rooms and the ratings.

import { packJson, type RoomCloseReason, type ServerMessage } from "./messages.ts";
import type { RatedResult } from "./rated-seats.ts";
import type { Badges, RoomMember } from "./room-members.ts";
import type { RatedMatchKey } from "./transport.ts";

export interface RoomListing {
  readonly host: string;
  readonly players: number;
  readonly seats: number;
  readonly isPublic: boolean;
  readonly started: boolean;
  readonly full: boolean;
  /** Identifies the game options that differ from their defaults. */
  readonly optionsKey: string;
  /** If its mode is rated. The badges are the host's. */
  readonly contest?: (RatedMatchKey & Badges) | undefined;
}

export interface RoomOutbox {
  send(connection: string, bytes: Uint8Array): void;
  close(connection: string, reason: RoomCloseReason): void;
  /** Called whenever the listing may have changed. */
  updateListing(listing: RoomListing): void;
  reportResult(result: RatedResult): void;
}

/** Members who are disconnected miss the message. */
export function sendToMembers(outbox: RoomOutbox, members: readonly RoomMember[], notice: ServerMessage): void {
  const bytes = packJson(notice);
  for (const { connection } of members) if (connection !== undefined) outbox.send(connection, bytes);
}
