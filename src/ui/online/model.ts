// The data and operations that the online screens use.
import type { Content } from "../../runtime/content.ts";
import type { LobbyView, Request } from "../../session/coop/messages.ts";
import type { FeedLine } from "../../session/coop/peer.ts";
import type { Ending, PublicRoom, Rung } from "../../session/coop/transport.ts";
import type { Refusal } from "../../session/saves/refusal.ts";
import type { Words } from "../../view/text/words.ts";

export interface Failure {
  /** Selects a message in `client/i18n/en/`. */
  readonly reason: Ending | "content" | "garbled";
  readonly detail?: string | undefined;
}

export interface Invitation {
  readonly code: string;
  readonly mods: readonly string[];
  /** Whether the player has mods on, which the room will not use. */
  readonly displacesOwn: boolean;
}

export interface Doorway {
  readonly name: string;
  readonly busy: boolean;
  readonly failure: Failure | undefined;
  readonly rooms: readonly PublicRoom[];
  readonly invitation: Invitation | undefined;
  /** The content that a new room would be hosted with. */
  readonly content: Content;
  readonly ladder: readonly Rung[] | undefined;
  show(open: boolean): void;
  rename(name: string): void;
  refresh(): void;
  host(): void;
  /** Given a rated mode, this finds an opponent. */
  quickMatch(mode?: string): void;
  showLadder(shown: boolean): void;
  lookAt(code: string): void;
  accept(): void;
}

export interface RoomView {
  readonly code: string;
  readonly links: readonly string[];
  readonly reconnecting: boolean;
  /** The labels of the keys for these actions. */
  readonly keys: { readonly ping: string; readonly crew: string };
  readonly lobby: LobbyView;
  readonly feed: readonly FeedLine[];
  /** The player's lines of chat that wait for the connection to come back. */
  readonly unsent: readonly string[];
  readonly content: Content;
  /** The headline of `lobby.save`. */
  readonly saveHeadline: string | undefined;
  readonly saves: SavePicker;
  ask(request: Request): void;
}

/** The saves that a host can choose from. */
export interface SavePicker {
  readonly headlines: readonly string[];
  /** An index into `headlines`, or -1 for a new game. */
  readonly chosen: number;
  /** Why the room cannot start from the chosen one. */
  readonly refusal: Refusal | undefined;
  choose(index: number): void;
}

export interface RoomProps {
  readonly room: RoomView;
  readonly words: Words;
}
