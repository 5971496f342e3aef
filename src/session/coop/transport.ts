// What the server and a page agree on beneath the room's own messages.
import { version } from "../../../package.json";
import type { PackSource } from "../../packs/source.ts";
import { type Farewell, PROTOCOL } from "./messages.ts";

/** Every request about rooms carries it, as `?version=`. */
export const VERSION = `${version}-${PROTOCOL}`;

/** The kinds of message on a socket. A page cannot see pings, so the server's pulse tells it that the line is alive. */
export const Channel = { table: 0, pulse: 1 } as const;
export const PULSE_MS = 2000;

/** A socket that is closed with this code has an `Ending` as its reason, and is not to be opened again. */
export const CLOSED_FOR_GOOD = 4100;

export type Ending = Farewell | "version" | "unknown" | "lost" | "busy";

/** Why a room could not be made, found or joined. */
export class RoomError extends Error {
  readonly reason: Ending;

  constructor(reason: Ending, detail: string = reason) {
    super(detail);
    this.reason = reason;
  }
}

export const MAX_EARLIER_KEYS = 32;

export interface Who {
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
  readonly started: boolean;
  /** The ids of the host's mods. */
  readonly mods: string[];
}

/** What two players must have in common to be matched in a rated mode. */
export interface Contest {
  readonly mode: string;
  readonly contentHash: string;
}

/** A line of a ladder. */
export interface Rung {
  readonly rank: number;
  readonly name: string;
  readonly rating: number;
  readonly wins: number;
  readonly losses: number;
  /** It is that of the player who asked. */
  readonly own: boolean;
}

/** An upload is this as one line of JSON, and then every pack's audio files, end to end. */
export interface UploadHeader {
  readonly sources: readonly PackSource[];
  readonly audioSizes: readonly number[];
}
