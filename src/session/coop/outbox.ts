// The interface through which a `LockstepRoom` reaches sockets, the list of rooms and the ratings.
import type { Badges, Member } from "./members.ts";
import { type Farewell, type Notice, packJson } from "./messages.ts";
import type { Result } from "./rivals.ts";
import type { Contest } from "./transport.ts";

export interface Listing {
  readonly host: string;
  readonly players: number;
  readonly isPublic: boolean;
  readonly started: boolean;
  readonly full: boolean;
  /** If its mode is rated. The badges are the host's. */
  readonly contest?: (Contest & Badges) | undefined;
}

export interface Outbox {
  send(connection: string, bytes: Uint8Array): void;
  close(connection: string, reason: Farewell): void;
  /** Called whenever the listing may have changed. */
  list(listing: Listing): void;
  report(result: Result): void;
}

/** Members who are disconnected miss the message. */
export function tell(outbox: Outbox, members: readonly Member[], notice: Notice): void {
  for (const { connection } of members) if (connection !== undefined) outbox.send(connection, packJson(notice));
}
