// The transport-level constants and types that the server and a page share, beneath a room's own messages.
import { version } from "../../package.json";
import type { PackSource } from "../engine/packs/pack-source.ts";
import { PROTOCOL_VERSION, type RoomCloseReason } from "./messages.ts";

/** Every HTTP request about rooms carries this as `?version=`. */
export const TRANSPORT_VERSION = `${version}-${PROTOCOL_VERSION}`;

/**
 * The kinds of message on a socket: `table` carries the room's messages, and `pulse` is the server's heartbeat. A page
 * cannot see WebSocket pings, so the heartbeat tells it that the connection is alive.
 */
export const SocketChannel = { table: 0, pulse: 1 } as const;
export const HEARTBEAT_MS = 2000;

/** A socket that is closed with this code has a `DisconnectReason` as its reason, and must not be reopened. */
export const FINAL_CLOSE_CODE = 4100;

export type DisconnectReason = RoomCloseReason | "version" | "unknown" | "lost" | "busy";

/** The error that says why a room could not be created, found or joined. */
export class RoomError extends Error {
  constructor(
    readonly reason: DisconnectReason,
    detail: string = reason,
  ) {
    super(detail);
  }
}

export const MAX_EARLIER_KEYS = 32;

export interface PlayerCredentials {
  /** A secret of up to 128 characters, which gives a player their seat back. */
  readonly key: string;
  /** Keys that this player has used in other browsers or at other addresses. A save may know the player by one of them. */
  readonly earlierKeys?: readonly string[];
  readonly name: string;
}

export interface PublicRoom {
  readonly code: string;
  readonly host: string;
  readonly players: number;
  readonly seats: number;
  readonly started: boolean;
  /** The ids of the host's mods. */
  readonly mods: string[];
}

/** What two players must have in common to be matched in a rated mode. */
export interface RatedMatchKey {
  readonly mode: string;
  readonly contentHash: string;
}

/** One row of a ratings ladder. */
export interface LadderRow {
  readonly rank: number;
  readonly name: string;
  readonly rating: number;
  readonly wins: number;
  readonly losses: number;
  /** Whether this is the row of the player who asked. */
  readonly own: boolean;
}

/** A mod upload is this header as one line of JSON, followed by the files of every pack's `assets`, end to end. */
export interface UploadHeader {
  readonly sources: readonly PackSource[];
  readonly assetSizes: readonly number[];
}
