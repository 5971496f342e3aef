// Validates what the server sends to a peer. A peer uses nothing from the network before it has been checked here.

import type { Content } from "../engine/runtime/content.ts";
import { restoreGame } from "../engine/runtime/restore.ts";
import { ScriptError } from "../engine/runtime/script-error.ts";
import type { Snapshot } from "../engine/runtime/snapshot.ts";
import { Types, type ValueType } from "../engine/runtime/value.ts";
import { mismatchOf } from "../engine/runtime/value-checks.ts";
import { intentType } from "../session/intent.ts";
import { validateSnapshot } from "../session/validate-snapshot.ts";
import type { FrameCodec, TickFrame } from "./frames.ts";
import { type ServerMessage, serverMessageType, unpackJson } from "./messages.ts";

/** The error for a message from the server that is invalid or corrupt. */
export class MalformedMessage extends ScriptError {}

const intentsType = Types.list(intentType);

function checked<T>(subject: string, value: unknown, type: ValueType<T>): T {
  const mismatch = mismatchOf(value, type);
  if (mismatch) throw new MalformedMessage(subject + mismatch);
  return value as T;
}

function decoded<T>(decode: () => T): T {
  try {
    return decode();
  } catch {
    throw new MalformedMessage("the message was cut short, or changed");
  }
}

/** Throws `MalformedMessage`, as `checkedFrame` and `checkRestorable` do. */
export function checkedServerMessage(bytes: Uint8Array): ServerMessage {
  const message = decoded(() => unpackJson(bytes));
  return checked("message", message, serverMessageType);
}

export function checkedFrame(bytes: Uint8Array, codec: FrameCodec): TickFrame {
  const frame = decoded(() => codec.unpack(bytes));
  checked("frame", frame.intents, intentsType);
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
