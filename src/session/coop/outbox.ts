// How a table reaches the world outside it.
import type { Farewell } from "./messages.ts";

export interface Listing {
  readonly host: string;
  readonly players: number;
  readonly isPublic: boolean;
  readonly started: boolean;
  readonly full: boolean;
}

export interface Outbox {
  send(connection: string, bytes: Uint8Array): void;
  close(connection: string, reason: Farewell): void;
  /** Told whenever it may have changed. */
  list(listing: Listing): void;
}
