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

/** One of the player's personal mods, which they can send to a room that they host. */
export interface ShareableMod {
  readonly root: string;
  readonly name: string;
  readonly isShared: boolean;
}

/** The names of the personal mods that concern a player in a room. */
export interface PersonalModsInRoom {
  /** Those that only this player has. */
  readonly own: readonly string[];
  /** Those that came with the room, so that everyone has them. */
  readonly shared: readonly string[];
  /** The player's own that do not fit the room's content. */
  readonly leftOut: readonly string[];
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
  readonly shareable: readonly ShareableMod[];
  share(root: string, isShared: boolean): void;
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
  readonly personalMods: PersonalModsInRoom;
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
