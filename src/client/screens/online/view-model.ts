// The data and operations that the online screens use.
import type { ReadonlySignal } from "@preact/signals";
import type { Content } from "../../../engine/runtime/content.ts";
import type { LobbyRequest, LobbyView } from "../../../net/messages.ts";
import type { FeedLine } from "../../../net/peer.ts";
import type { DisconnectReason, LadderRow, PublicRoom } from "../../../net/transport.ts";
import type { OptionChoices } from "../../../session/option-choices.ts";
import type { SaveOpenError } from "../../../session/saves/save-open-error.ts";

export interface OnlineFailure {
  /** Selects a message in `client/i18n/en/`. */
  readonly reason: DisconnectReason | "content" | "garbled";
  readonly detail?: string | undefined;
}

export interface Invitation {
  readonly code: string;
  readonly mods: readonly string[];
  /** Whether the player has mods on, which the room will not use. */
  readonly displacesOwn: boolean;
}

export interface RoomBrowserModel {
  readonly name: ReadonlySignal<string>;
  readonly busy: ReadonlySignal<boolean>;
  readonly failure: ReadonlySignal<OnlineFailure | undefined>;
  readonly rooms: ReadonlySignal<readonly PublicRoom[]>;
  readonly invitation: ReadonlySignal<Invitation | undefined>;
  /** The content that a new room would be hosted with. */
  readonly content: Content;
  readonly ladder: ReadonlySignal<readonly LadderRow[] | undefined>;
  show(open: boolean): void;
  rename(name: string): void;
  refresh(): void;
  host(): void;
  /** Given a rated mode, this finds an opponent. */
  quickMatch(mode?: string): void;
  showLadder(shown: boolean): void;
  previewRoom(code: string): void;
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
  ask(request: LobbyRequest): void;
  /** For the host, before the game. */
  chooseOptions(choices: OptionChoices): void;
}

/** The saves that a host can choose from. */
export interface SavePicker {
  readonly headlines: readonly string[];
  /** An index into `headlines`, or -1 for a new game. */
  readonly chosen: number;
  /** Why the room cannot start from the chosen one. */
  readonly refusal: SaveOpenError | undefined;
  choose(index: number): void;
}

export interface RoomProps {
  readonly room: RoomView;
}
