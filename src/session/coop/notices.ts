// Validates what the server sends to a peer. A peer uses nothing from the network before it has been checked here.
import { MOST_SEATS } from "../../features/modes/index.ts";
import type { Content } from "../../runtime/content.ts";
import { Fault } from "../../runtime/fault.ts";
import { restore } from "../../runtime/restore.ts";
import type { Snapshot } from "../../runtime/snapshot.ts";
import { list, record, SNAPSHOT_SCHEMA, text, whole } from "../../runtime/snapshot-schema.ts";
import { CONTROLS_SCHEMA, INTENTS_SCHEMA } from "../intent-schema.ts";
import { HISTORY_SCHEMA } from "../saves/history.ts";
import { checkerOf } from "../schema.ts";
import { checkSoundness } from "../soundness.ts";
import { CHANGES_SCHEMA } from "../workbench/changes.ts";
import { CHARACTER_SCHEMA } from "./characters.ts";
import type { Frame, FrameCodec } from "./frames.ts";
import { EVENT_KINDS, type Notice, unpackJson } from "./messages.ts";
import { SAVE_LISTING_SCHEMA } from "./preview.ts";

/** The error for a message from the server that is invalid or corrupt. */
export class Garbled extends Fault {}

const boolean = { type: "boolean" };
/** Seat 0 means no player. */
const seat = { ...whole, minimum: 0, maximum: MOST_SEATS };
const count = { ...whole, minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER };

const claim = record({ badge: text, granted: boolean });
const lobby = record(
  {
    seat,
    host: seat,
    members: list(record({ seat, name: text, ready: boolean, connected: boolean }, { claim })),
    waiting: list(CHARACTER_SCHEMA),
    isKnown: boolean,
    bots: seat,
    mode: text,
    isPublic: boolean,
    started: boolean,
    history: HISTORY_SCHEMA,
    contentHash: text,
  },
  { save: SAVE_LISTING_SCHEMA },
);
const held = { type: "array", minItems: 2, maxItems: 2, items: [seat, CONTROLS_SCHEMA] };

/** A message's first key identifies its kind. */
const KINDS: readonly Record<string, object>[] = [
  { lobby },
  { chat: record({ seat, name: text, text }, { rating: record({ now: count, change: count }) }) },
  { event: record({ kind: { enum: EVENT_KINDS }, seat, name: text }) },
  { heard: count, again: boolean },
  { packs: CHANGES_SCHEMA },
  { begin: record({ seed: whole, mode: text }) },
  { resume: SNAPSHOT_SCHEMA, controls: list(held) },
  { probe: count, slack: count },
  { heal: SNAPSHOT_SCHEMA },
];
const CHECKS = new Map(
  KINDS.map((members) => [
    Object.keys(members)[0],
    checkerOf("message", { ...record(members), additionalProperties: false }),
  ]),
);
const checkIntents = checkerOf("frame", INTENTS_SCHEMA);

function decoded<T>(decode: () => T): T {
  try {
    return decode();
  } catch {
    throw new Garbled("the message was cut short, or changed");
  }
}

/** Throws `MalformedMessage`, as `checkedFrame` and `checkRestorable` do. */
export function checkedNotice(bytes: Uint8Array): Notice {
  const notice = decoded(() => unpackJson(bytes));
  const check = CHECKS.get(Object.keys(notice ?? {})[0]);
  const wrong = check ? check(notice) : "the message is of no known kind";
  if (wrong) throw new Garbled(wrong);
  return notice as Notice;
}

export function checkedFrame(bytes: Uint8Array, codec: FrameCodec): Frame {
  const frame = decoded(() => codec.unpack(bytes));
  const wrong = checkIntents(frame.intents);
  if (wrong) throw new Garbled(wrong);
  return frame;
}

/**
 * Tries the snapshot on a new game, because a failed restore would leave the player's own game half restored, and that
 * game could then be saved.
 */
export function checkRestorable(content: Content, snapshot: Snapshot): void {
  try {
    checkSoundness(snapshot);
    restore(content, snapshot);
  } catch (error) {
    throw error instanceof Fault ? new Garbled(`the room's game cannot be restored: ${error.message}`) : error;
  }
}
