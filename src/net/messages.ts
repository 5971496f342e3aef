// The messages between peers and their `LockstepRoom`. Frames and controls are binary (see frames.ts), and the rest are
// JSON.

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import type { Json } from "../engine/core/hash.ts";
import type { Snapshot } from "../engine/runtime/snapshot.ts";
import type { Controls } from "../features/controls/controls.ts";
import { decompress } from "../session/decompress.ts";
import type { PackChange } from "../session/dev/pack-changes.ts";
import type { SaveHistory } from "../session/saves/history.ts";
import type { Character } from "./characters.ts";
import type { Claim } from "./claims.ts";
import type { SharedSaveInfo } from "./preview.ts";

/** Increase this with any change to these messages. */
export const PROTOCOL_VERSION = 4;
/** The size limit for a message from a peer to the server. */
export const MAX_MESSAGE_BYTES = 2048;
/** The size limit for a save that a host starts a room from. */
export const MAX_UPLOAD_BYTES = 256 * 1024;
export const MAX_NAME_CHARACTERS = 16;
export const MAX_CHAT_CHARACTERS = 200;

/** A message's first byte. */
export const MessageKind = { json: 0, deflated: 1, controls: 2, frame: 3, save: 4 } as const;

/** Why a room has closed a player's connection. */
export type RoomCloseReason = "full" | "kicked" | "replaced" | "left" | "malformed" | "broken";

export interface LobbyView {
  /** The seat of the player who receives this view. */
  readonly seat: number;
  readonly host: number;
  readonly members: readonly {
    readonly seat: number;
    readonly name: string;
    readonly ready: boolean;
    readonly connected: boolean;
    readonly claim?: Claim | undefined;
  }[];
  /** The save that the host has chosen, or that the game started from. */
  readonly save?: SharedSaveInfo | undefined;
  /** The characters whose players are not in the room. */
  readonly waiting: readonly Character[];
  /** Whether the game or the chosen save had a character for the one who is told this. */
  readonly isKnown: boolean;
  /** How many empty seats bots are to fill. */
  readonly bots: number;
  readonly mode: string;
  readonly isPublic: boolean;
  readonly started: boolean;
  /** The history of the room's game, which ends with this room's session. It is empty until the game starts. */
  readonly history: SaveHistory;
  /** The content that a peer has loaded must have this hash. */
  readonly contentHash: string;
}

/**
 * Only the host's `start`, `bots`, `mode`, `isPublic`, `kick` and `answer` count. A seat is also a colour. `claim` is the
 * badge of a waiting character, or empty to withdraw a claim, and `answer` is the seat of the member who made a claim.
 */
export type LobbyRequest =
  | { readonly ready: boolean }
  | { readonly start: true }
  | { readonly bots: number }
  | { readonly mode: string }
  | { readonly isPublic: boolean }
  | { readonly seat: number }
  | { readonly kick: number }
  | { readonly claim: string }
  | { readonly answer: number; readonly badge: string; readonly granted: boolean }
  | { readonly say: string }
  | { readonly leave: true };

/**
 * The messages that a `Peer` sends by itself: a command, a latency probe, or a request for a resync (`mend`). `tick` is
 * the tick that the message is stamped with.
 */
export type PeerSyncMessage =
  | { readonly command: string; readonly fields: { readonly [name: string]: Json }; readonly tick: number }
  | { readonly probe: number; readonly tick: number }
  | { readonly mend: number }
  /** The sender's line of chat with this number, from 1. */
  | { readonly line: number; readonly text: string }
  /** The pieces that the host has just sent are the preview of a save. With no pieces, the host has chosen no save. */
  | { readonly preview: true };

export interface ChatLine {
  readonly seat: number;
  readonly name: string;
  readonly text: string;
  /** Sent in place of text after a rated result, with this player's new rating. */
  readonly rating?: { readonly now: number; readonly change: number };
}

export const EVENT_KINDS = ["joined", "dropped", "returned", "left", "kicked", "host", "granted", "refused"] as const;

/** Something that has happened to a member. Each page puts it into its own player's language. */
export interface RoomEvent {
  readonly kind: (typeof EVENT_KINDS)[number];
  readonly seat: number;
  readonly name: string;
}

export type ServerMessage =
  | { readonly lobby: LobbyView }
  | { readonly chat: ChatLine }
  | { readonly event: RoomEvent }
  /** How many of this peer's lines of chat the room has. `again` asks for the rest, after connecting. */
  | { readonly heard: number; readonly again: boolean }
  /**
   * How the packs differ from those that the room was created with. If they differ, this arrives before the game does.
   */
  | { readonly packs: readonly PackChange[] }
  /** Starts a new game. Each peer generates the level for itself. */
  | { readonly begin: { readonly seed: number; readonly mode: string } }
  | { readonly resume: Snapshot; readonly controls: readonly (readonly [number, Controls])[] }
  /** The answer to a probe. `slack` is how many ticks early the probe arrived. */
  | { readonly probe: number; readonly slack: number }
  | { readonly heal: Snapshot };

const MIN_DEFLATE_BYTES = 4096;
/** This is enough for the snapshot of a game that has the most agents allowed. */
const MAX_UNPACKED_BYTES = 256 * 1024 * 1024;

export function packJson(message: ServerMessage | LobbyRequest | PeerSyncMessage): Uint8Array {
  const text = strToU8(JSON.stringify(message));
  const body = text.length < MIN_DEFLATE_BYTES ? text : deflateSync(text, { level: 1 });
  const bytes = new Uint8Array(body.length + 1);
  bytes[0] = body === text ? MessageKind.json : MessageKind.deflated;
  bytes.set(body, 1);
  return bytes;
}

/** Throws if the message is not JSON, or is too large. */
export function unpackJson(bytes: Uint8Array): unknown {
  const body = bytes.subarray(1);
  const text = bytes[0] === MessageKind.deflated ? decompress(body, new Inflate(), MAX_UNPACKED_BYTES) : body;
  if (!text) throw new RangeError("the message is too large");
  return JSON.parse(strFromU8(text));
}
