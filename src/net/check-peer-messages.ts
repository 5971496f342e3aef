// Validates what a peer sends to the server. The server uses nothing from the network before it has been checked here.

import { type Infer, Types } from "../engine/runtime/value.ts";
import { matchesType } from "../engine/runtime/value-checks.ts";
import { reclaim, stepIn, stepOut } from "../features/absence/index.ts";
import type { Controls } from "../features/controls/controls.ts";
import { join, leave } from "../features/modes/index.ts";
import { say } from "../features/signals/index.ts";
import { checkedControls } from "../session/intent.ts";
import { unpackControls } from "./frames.ts";
import {
  MAX_MESSAGE_BYTES,
  MessageKind,
  type PeerSyncMessage,
  peerSyncType,
  roomRequestType,
  unpackJson,
} from "./messages.ts";

export type RoomRequest = Infer<typeof roomRequestType>;

export type PeerMessage =
  | RoomRequest
  | PeerSyncMessage
  | { readonly piece: Uint8Array }
  | { readonly controls: Controls; readonly tick: number };

const jsonMessageType = Types.union(peerSyncType, roomRequestType);

/** Only the server may issue these commands, because it manages the seats and sanitises chat. */
const SERVER_ONLY_COMMANDS = [join, leave, stepIn, stepOut, reclaim, say].map(({ id }) => id);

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
    if (!matchesType(message, jsonMessageType)) return undefined;
    return "command" in message && SERVER_ONLY_COMMANDS.includes(message.command) ? undefined : message;
  } catch {
    return undefined;
  }
}
