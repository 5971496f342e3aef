// Validates what the server sends to a peer. A peer uses nothing from the network before it has been checked here.

import type { Content } from "../engine/runtime/content.ts";
import { MAX_SEATS } from "../engine/runtime/game.ts";
import { restoreGame } from "../engine/runtime/restore.ts";
import { ScriptError } from "../engine/runtime/script-error.ts";
import type { Snapshot } from "../engine/runtime/snapshot.ts";
import {
  arraySchema,
  integerSchema,
  objectSchema,
  SNAPSHOT_SCHEMA,
  stringSchema,
} from "../engine/runtime/snapshot-schema.ts";
import { CHANGES_SCHEMA } from "../session/dev/pack-changes.ts";
import { CONTROLS_SCHEMA, INTENTS_SCHEMA } from "../session/intent-schema.ts";
import { HISTORY_SCHEMA } from "../session/saves/history.ts";
import { checkerOf } from "../session/schema.ts";
import { validateSnapshot } from "../session/validate-snapshot.ts";
import { CHARACTER_SCHEMA } from "./characters.ts";
import type { FrameCodec, TickFrame } from "./frames.ts";
import { EVENT_KINDS, type ServerMessage, unpackJson } from "./messages.ts";
import { SAVE_LISTING_SCHEMA } from "./preview.ts";

/** The error for a message from the server that is invalid or corrupt. */
export class MalformedMessage extends ScriptError {}

const boolean = { type: "boolean" };
/** Seat 0 means no player. */
const seat = { ...integerSchema, minimum: 0, maximum: MAX_SEATS };
const count = { ...integerSchema, minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER };

const claim = objectSchema({ badge: stringSchema, granted: boolean });
const lobby = objectSchema(
  {
    seat,
    host: seat,
    members: arraySchema(objectSchema({ seat, name: stringSchema, ready: boolean, connected: boolean }, { claim })),
    waiting: arraySchema(CHARACTER_SCHEMA),
    isKnown: boolean,
    bots: seat,
    mode: stringSchema,
    isPublic: boolean,
    started: boolean,
    history: HISTORY_SCHEMA,
    contentHash: stringSchema,
  },
  { save: SAVE_LISTING_SCHEMA },
);
const held = { type: "array", minItems: 2, maxItems: 2, items: [seat, CONTROLS_SCHEMA] };

/** A message's first key identifies its kind. */
const KINDS: readonly Record<string, object>[] = [
  { lobby },
  {
    chat: objectSchema(
      { seat, name: stringSchema, text: stringSchema },
      { rating: objectSchema({ now: count, change: count }) },
    ),
  },
  { event: objectSchema({ kind: { enum: EVENT_KINDS }, seat, name: stringSchema }) },
  { heard: count, again: boolean },
  { packs: CHANGES_SCHEMA },
  { begin: objectSchema({ seed: integerSchema, mode: stringSchema }) },
  { resume: SNAPSHOT_SCHEMA, controls: arraySchema(held) },
  { probe: count, slack: count },
  { heal: SNAPSHOT_SCHEMA },
];
const CHECKS = new Map(
  KINDS.map((members) => [
    Object.keys(members)[0],
    checkerOf("message", { ...objectSchema(members), additionalProperties: false }),
  ]),
);
const checkIntents = checkerOf("frame", INTENTS_SCHEMA);

function decoded<T>(decode: () => T): T {
  try {
    return decode();
  } catch {
    throw new MalformedMessage("the message was cut short, or changed");
  }
}

/** Throws `MalformedMessage`, as `checkedFrame` and `checkRestorable` do. */
export function checkedServerMessage(bytes: Uint8Array): ServerMessage {
  const notice = decoded(() => unpackJson(bytes));
  const check = CHECKS.get(Object.keys(notice ?? {})[0]);
  const wrong = check ? check(notice) : "the message is of no known kind";
  if (wrong) throw new MalformedMessage(wrong);
  return notice as ServerMessage;
}

export function checkedFrame(bytes: Uint8Array, codec: FrameCodec): TickFrame {
  const frame = decoded(() => codec.unpack(bytes));
  const wrong = checkIntents(frame.intents);
  if (wrong) throw new MalformedMessage(wrong);
  return frame;
}

/**
 * Tries the snapshot on a new game, because a failed restore would leave the player's own game half restored, and that
 * game could then be saved.
 */
export function checkRestorable(content: Content, snapshot: Snapshot): void {
  try {
    validateSnapshot(snapshot);
    restoreGame(content, snapshot);
  } catch (error) {
    throw error instanceof ScriptError
      ? new MalformedMessage(`the room's game cannot be restored: ${error.message}`)
      : error;
  }
}
