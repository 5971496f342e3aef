// Validates what a peer sends to the server. The server uses nothing from the network before it has been checked here.

import { MAX_SEATS } from "../engine/runtime/game.ts";
import { reclaim, stepIn, stepOut } from "../features/absence/index.ts";
import type { Controls } from "../features/controls/controls.ts";
import { join, leave } from "../features/modes/index.ts";
import { say } from "../features/signals/index.ts";
import { checkedControls } from "../session/intent.ts";
import { unpackControls } from "./frames.ts";
import {
  type LobbyRequest,
  MAX_CHAT_CHARACTERS,
  MAX_MESSAGE_BYTES,
  MessageKind,
  type PeerSyncMessage,
  unpackJson,
} from "./messages.ts";

/** A peer sends what its player says as a numbered line. */
export type TableRequest = Exclude<LobbyRequest, { readonly say: string }>;

export type PeerMessage =
  | TableRequest
  | PeerSyncMessage
  | { readonly piece: Uint8Array }
  | { readonly controls: Controls; readonly tick: number };

type Check = (value: unknown) => boolean;

const isBoolean: Check = (value) => typeof value === "boolean";
const isTrue: Check = (value) => value === true;
const isText: Check = (value) => typeof value === "string" && value.length <= MAX_CHAT_CHARACTERS;
const isSeat: Check = (value) => Number.isInteger(value) && (value as number) >= 1 && (value as number) <= MAX_SEATS;
/** JSON parses `1e999` as infinity, which would be passed on to the peers as null. */
const isField: Check = (value) => typeof value === "string" || isBoolean(value) || Number.isFinite(value);
const isFlat: Check = (value) => typeof value === "object" && value !== null && Object.values(value).every(isField);
/** Only the server may issue these commands, because it manages the seats and sanitises chat. */
const isServerOnlyCommand: Check = (id) =>
  [join, leave, stepIn, stepOut, reclaim, say].some((command) => command.id === id);

/** The keys of each kind of message, with a check for each value. */
const FORMS: readonly Readonly<Record<string, Check>>[] = [
  { ready: isBoolean },
  { start: isTrue },
  { bots: (value) => value === 0 || isSeat(value) },
  { mode: isText },
  { isPublic: isBoolean },
  { seat: isSeat },
  { kick: isSeat },
  { claim: isText },
  { answer: isSeat, badge: isText, granted: isBoolean },
  { line: Number.isSafeInteger, text: isText },
  { preview: isTrue },
  { leave: isTrue },
  { command: (id) => isText(id) && !isServerOnlyCommand(id), fields: isFlat, tick: Number.isSafeInteger },
  { probe: Number.isSafeInteger, tick: Number.isSafeInteger },
  { mend: Number.isSafeInteger },
];

function hasForm(message: Record<string, unknown>): boolean {
  const keys = Object.keys(message);
  return FORMS.some(
    (form) =>
      keys.length === Object.keys(form).length &&
      keys.every((key) => Object.hasOwn(form, key) && form[key]?.(message[key])),
  );
}

/** Returns undefined if the message is malformed in any way. */
export function checkedPeerMessage(bytes: Uint8Array): PeerMessage | undefined {
  if (bytes.length > MAX_MESSAGE_BYTES) return undefined;
  if (bytes[0] === MessageKind.save) return bytes.length > 1 ? { piece: bytes.subarray(1) } : undefined;
  try {
    if (bytes[0] === MessageKind.controls) {
      const { tick, controls } = unpackControls(bytes);
      return checkedControls(controls) && { tick, controls };
    }
    const message = bytes[0] === MessageKind.json ? unpackJson(bytes) : undefined;
    return typeof message === "object" && message && hasForm({ ...message }) ? (message as PeerMessage) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Makes a player's text safe to show to others: one line, with no characters that control a terminal or the direction
 * of text.
 */
export function sanitiseText(text: string, maxLength: number): string {
  return [...text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\s]+/gu, " ").trim()].slice(0, maxLength).join("");
}
