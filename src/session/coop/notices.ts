// Checks what a table has sent. Nothing from the network is used before it has been through here.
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

/** The table has sent what no table would. */
export class Garbled extends Fault {}

const boolean = { type: "boolean" };
/** 0 is nobody's. */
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

/** The first key tells its kind. */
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

/** These three throw `Garbled`. */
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

/** It is tried on a new game, since a restore that fails would leave the player's own in pieces, to be saved. */
export function checkRestorable(content: Content, snapshot: Snapshot): void {
  try {
    checkSoundness(snapshot);
    restore(content, snapshot);
  } catch (error) {
    throw error instanceof Fault ? new Garbled(`the room's game cannot be restored: ${error.message}`) : error;
  }
}
