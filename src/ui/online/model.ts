// What the co-op screens are given.
import type { Content } from "../../runtime/content.ts";
import type { ChatLine, LobbyView, Request } from "../../session/coop/messages.ts";
import type { Ending, PublicRoom, Rung } from "../../session/coop/transport.ts";

export interface Failure {
  /** Names its message in `view/text/en/`. */
  readonly reason: Ending | "content" | "garbled";
  readonly detail?: string | undefined;
}

export interface Invitation {
  readonly code: string;
  readonly mods: readonly string[];
}

export interface Doorway {
  readonly name: string;
  readonly busy: boolean;
  readonly failure: Failure | undefined;
  readonly rooms: readonly PublicRoom[];
  readonly invitation: Invitation | undefined;
  /** What a room would be hosted with. */
  readonly content: Content;
  readonly ladder: readonly Rung[] | undefined;
  show(open: boolean): void;
  rename(name: string): void;
  refresh(): void;
  host(): void;
  /** With a rated mode, it finds a rival. */
  quickMatch(mode?: string): void;
  showLadder(shown: boolean): void;
  lookAt(code: string): void;
  accept(): void;
}

export interface RoomView {
  readonly code: string;
  readonly links: readonly string[];
  readonly reconnecting: boolean;
  /** What is printed on the keys of these actions. */
  readonly keys: { readonly ping: string; readonly crew: string };
  readonly lobby: LobbyView;
  readonly chat: readonly ChatLine[];
  readonly content: Content;
  /** For a host: the headlines of the saves that the room could start from, and which is chosen, or -1. */
  readonly saves: { readonly headlines: readonly string[]; readonly chosen: number; choose(index: number): void };
  ask(request: Request): void;
}
