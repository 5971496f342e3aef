// The messages between the main thread, which has the sockets, and a worker thread, which runs the lockstep rooms.

import type { PackSource } from "../../engine/packs/pack-source.ts";
import type { ChatLine, RoomCloseReason } from "../../net/messages.ts";
import type { RoomListing } from "../../net/outbox.ts";
import type { RatedResult } from "../../net/rated-seats.ts";
import type { Badges } from "../../net/room-members.ts";
import type { PlayerCredentials } from "../../net/transport.ts";
import type { CompiledCode } from "../code-mods/compile.ts";

export interface WorkerData {
  /** The base game and the server's own mods. */
  readonly served: readonly PackSource[];
  /** The bundled packs that the host has enabled. */
  readonly bundled: readonly PackSource[];
  /** The host's mods, as JSON. */
  readonly mods: string;
  /** The code of the server's own mods. */
  readonly codeMods: readonly CompiledCode[];
}

export type ToRoomMessage =
  | { readonly kind: "open"; readonly seed: number; readonly isPublic: boolean }
  | { readonly kind: "admit"; readonly connection: string; readonly who: PlayerCredentials; readonly badges: Badges }
  | { readonly kind: "receive"; readonly connection: string; readonly bytes: Uint8Array }
  | { readonly kind: "drop"; readonly connection: string }
  | { readonly kind: "post"; readonly lines: readonly ChatLine[] }
  | { readonly kind: "end" };

export type ToWorkerMessage =
  (ToRoomMessage & { readonly code: string }) | { readonly kind: "reload"; readonly served: readonly PackSource[] };

export type FromRoomMessage =
  | { readonly kind: "send"; readonly connection: string; readonly bytes: Uint8Array }
  | { readonly kind: "close"; readonly connection: string; readonly reason: RoomCloseReason }
  | { readonly kind: "list"; readonly listing: RoomListing }
  | { readonly kind: "result"; readonly result: RatedResult }
  | { readonly kind: "ended" };

/** A worker posts a list of these after each tick. It posts even an empty list, which shows that it is not stuck. */
export type FromWorkerMessage =
  | (FromRoomMessage & { readonly code: string })
  | { readonly kind: "loaded"; readonly mods: string[] }
  /** The worker will not run the host's mods, and is about to exit. */
  | { readonly kind: "refused"; readonly reason: string };
