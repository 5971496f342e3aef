// The messages between peers and their `LockstepRoom`. Frames and controls are binary (see frames.ts), and the rest are
// JSON.

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import type { Json } from "../engine/core/hash.ts";
import { snapshotType } from "../engine/runtime/saved-types.ts";
import { type Infer, Types } from "../engine/runtime/value.ts";
import { uncheckedControlsType } from "../features/controls/intent.ts";
import { MAX_SEATS } from "../features/modes/seats.ts";
import { decompress } from "../session/decompress.ts";
import { packChangesType } from "../session/dev/pack-changes.ts";
import { historyType } from "../session/saves/history.ts";
import { summaryType } from "../session/saves/save.ts";

/** Increase this with any change to these messages. */
export const PROTOCOL_VERSION = 6;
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

const { boolean, exactRecord, finite, integer, integerIn, list, literal, map, record, text, textUpTo, tuple, union } =
  Types;
const seat = integerIn(1, MAX_SEATS);
/** A seat or a number of seats, where 0 means none. */
const seatOrNone = integerIn(0, MAX_SEATS);
const safeInteger = integerIn(Number.MIN_SAFE_INTEGER);
const shortText = textUpTo(MAX_CHAT_CHARACTERS);

/** A character of a saved game. */
export const characterType = record({
  /** The badge that the game knows its player by. It is empty for a bot, and for a game that was only played alone. */
  badge: text,
  /** The name of its last player, if the game recorded one. */
  name: text,
  /** 0 while the character waits. */
  seat: integer,
  /** The definitions of a few things that it carries, to tell it from the others. */
  carries: list(text),
});

/** A member's request for the character with this badge. It is `granted` once the host has agreed. */
export const claimType = record({ badge: text, granted: boolean });

/**
 * The part of a save's preview that every player is shown. `missing` has the names of the mods that the save was played
 * with, and that the room lacks.
 */
export const sharedSaveMembers = { summary: summaryType, missing: list(text) };

export type LobbyView = Infer<typeof lobbyViewType>;
const lobbyViewType = record(
  {
    /** The seat of the player who receives this view. */
    seat: seatOrNone,
    host: seatOrNone,
    members: list(record({ seat: seatOrNone, name: text, ready: boolean, connected: boolean }, { claim: claimType })),
    /** The characters whose players are not in the room. */
    waiting: list(characterType),
    /** Whether the game or the chosen save had a character for the player who receives this view. */
    isKnown: boolean,
    /** How many empty seats bots are to fill. */
    bots: seatOrNone,
    mode: text,
    /** How many seats that mode has. */
    seats: seat,
    isPublic: boolean,
    started: boolean,
    /** The history of the room's game, which ends with this room's session. It is empty until the game starts. */
    history: historyType,
    /** The content that a peer has loaded must have this hash. */
    contentHash: text,
  },
  /** The save that the host has chosen, or that the game started from. */
  { save: record(sharedSaveMembers) },
);

/**
 * Only the host's `start`, `bots`, `mode`, `isPublic`, `kick` and `answer` count. A seat is also a colour. `claim` is the
 * badge of a waiting character, or empty to withdraw a claim, and `answer` is the seat of the member who made a claim.
 */
export const roomRequestType = union(
  exactRecord({ ready: boolean }),
  exactRecord({ start: literal(true) }),
  exactRecord({ bots: seatOrNone }),
  exactRecord({ mode: shortText }),
  exactRecord({ isPublic: boolean }),
  exactRecord({ seat }),
  exactRecord({ kick: seat }),
  exactRecord({ claim: shortText }),
  exactRecord({ answer: seat, badge: shortText, granted: boolean }),
  exactRecord({ leave: literal(true) }),
);

/** What a player may ask of a `Peer`. The peer sends `say` on as a numbered `line`, and the rest unchanged. */
export type LobbyRequest = Infer<typeof roomRequestType> | { readonly say: string };

/**
 * The messages that a `Peer` sends by itself: a command, a latency probe, or a request for a resync (`mend`). `tick` is
 * the tick that the message is stamped with.
 */
export type PeerSyncMessage = Infer<typeof peerSyncType>;
export const peerSyncType = union(
  exactRecord({
    command: shortText,
    fields: map<Json>(union(text, boolean, finite)),
    tick: safeInteger,
  }),
  exactRecord({ probe: safeInteger, tick: safeInteger }),
  exactRecord({ mend: safeInteger }),
  /** The sender's line of chat with this number, from 1. */
  exactRecord({ line: safeInteger, text: shortText }),
  /** The pieces that the host has just sent are the preview of a save. With no pieces, the host has chosen no save. */
  exactRecord({ preview: literal(true) }),
  /** The pieces that the host has just sent are values for game options, by full name. */
  exactRecord({ options: literal(true) }),
);

/** After a rated result, `rating` is sent in place of text, with this player's new rating. */
export type ChatLine = Infer<typeof chatLineType>;
const chatLineType = record(
  { seat: seatOrNone, name: text, text },
  { rating: record({ now: safeInteger, change: safeInteger }) },
);

export const EVENT_KINDS = [
  "joined",
  "dropped",
  "returned",
  "left",
  "kicked",
  "host",
  "granted",
  "refused",
  "options",
] as const;

/** Something that has happened to a member. Each page puts it into its own player's language. */
export type RoomEvent = Infer<typeof roomEventType>;
const roomEventType = record({
  kind: literal(...EVENT_KINDS),
  seat: seatOrNone,
  name: text,
});

export type ServerMessage = Infer<typeof serverMessageType>;
export const serverMessageType = union(
  exactRecord({ lobby: lobbyViewType }),
  exactRecord({ chat: chatLineType }),
  exactRecord({ event: roomEventType }),
  /** How many of this peer's lines of chat the room has. `again` asks for the rest, after connecting. */
  exactRecord({ heard: safeInteger, again: boolean }),
  /**
   * How the packs differ from those that the room was created with. If they differ, this arrives before the game does.
   */
  exactRecord({ packs: packChangesType }),
  /** Starts a new game. Each peer generates the level for itself. */
  exactRecord({ begin: record({ seed: integer, mode: text }) }),
  exactRecord({ resume: snapshotType, controls: list(tuple(seatOrNone, uncheckedControlsType)) }),
  /** The answer to a probe. `slack` is how many ticks early the probe arrived. */
  exactRecord({ probe: safeInteger, slack: safeInteger }),
  exactRecord({ heal: snapshotType }),
);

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
