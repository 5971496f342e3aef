// The way into a room and out again: hosting, invitations, and the line that a room's game runs on.

import type { Content } from "../../runtime/content.ts";
import { Fault } from "../../runtime/fault.ts";
import { MOST_UPLOAD_BYTES, type Request } from "../../session/coop/messages.ts";
import { Garbled } from "../../session/coop/notices.ts";
import { Peer } from "../../session/coop/peer.ts";
import type { Rung } from "../../session/coop/transport.ts";
import type { History } from "../../session/saves/history.ts";
import type { Doorway, Failure, Invitation, RoomView } from "../../ui/online/model.ts";
import type { Action } from "../../view/input/actions.ts";
import type { Volume } from "../library.ts";
import { labelOf } from "../mods/label.ts";
import { headlineOf } from "../saves/screens.tsx";
import type { Slots } from "../saves/slots.ts";
import type { Slot } from "../saves/store.ts";
import type { Shell } from "../shell.ts";
import { Connection, friendAddresses, ladderOf, listRooms, lookUp, type PublicRoom, RoomError } from "./connection.ts";
import type { Identity } from "./identity.ts";
import { SharedMatch } from "./shared.ts";

const ROOM = "room";

function addressWith(code: string | undefined, page: string): string {
  const url = new URL(page);
  if (code) url.searchParams.set(ROOM, code);
  else url.searchParams.delete(ROOM);
  return url.href;
}

interface Room {
  readonly connection: Connection;
  readonly peer: Peer;
  readonly links: readonly string[];
  reconnecting: boolean;
  /** The save that this page has chosen to start it from. */
  save?: Slot | undefined;
}

export class Coop implements Doorway {
  /** Whether its page is shown: the way in, or during a game, the room. */
  open = false;
  busy = false;
  failure: Failure | undefined;
  rooms: readonly PublicRoom[] = [];
  ladder: readonly Rung[] | undefined;
  invitation: (Invitation & { readonly volumes: readonly Volume[] }) | undefined;
  private readonly identity: Identity;
  private room: Room | undefined;
  private readonly shell: Shell;
  private readonly slots: Slots;

  constructor(shell: Shell, slots: Slots, identity: Identity) {
    this.identity = identity;
    this.slots = slots;
    this.shell = shell;
  }

  get name(): string {
    return this.identity.who.name;
  }

  get content(): Content {
    return this.shell.content;
  }

  /** The history of the room's game, if this page is in a room. */
  get history(): History | undefined {
    return this.room?.peer.lobby?.history;
  }

  get view(): RoomView | undefined {
    const { room, shell } = this;
    if (!room?.peer.lobby) return undefined;
    const { connection, links, reconnecting, peer } = room;
    const { lobby, chat, content } = peer;
    const ask = (request: Request) => {
      const isAwaited = lobby?.members.some(({ seat, ready, connected }) => connected && !ready && seat !== lobby.seat);
      if (!("start" in request && room.save)) peer.ask(request);
      else if (!isAwaited) peer.startFrom(room.save.bytes);
    };
    const keyOf = (action: Action) => shell.parts.labels.code(shell.bindings.codeOf(action));
    const keys = { ping: keyOf("ping"), crew: keyOf("crew") };
    const offered = lobby?.started
      ? []
      : this.slots.all.filter(({ bytes }) => bytes.length > 0 && bytes.length <= MOST_UPLOAD_BYTES);
    const saves = {
      headlines: offered.map((slot) => headlineOf(slot, content, shell.parts.words)),
      chosen: offered.findIndex(({ key }) => key === room.save?.key),
      choose: (index: number) => {
        room.save = offered[index];
        shell.parts.onChange();
      },
    };
    return lobby && { code: connection.code, saves, keys, links, reconnecting, lobby, chat, content, ask };
  }

  /** A link, or a page that was loaded again in a room, leads to its invitation. */
  followLink(): void {
    const code = new URLSearchParams(location.search).get(ROOM);
    if (!code) return;
    this.open = true;
    this.lookAt(code);
  }

  show(open: boolean): void {
    this.open = open;
    this.ladder = undefined;
    this.invitation = undefined;
    this.failure = undefined;
    if (!this.room) this.rememberRoom(undefined);
    if (open && !this.room) this.refresh();
    if (!open && this.shell.showing === "pause") this.shell.back();
    this.shell.parts.onChange();
  }

  rename(name: string): void {
    this.identity.rename(name);
    this.shell.parts.onChange();
  }

  refresh(): void {
    this.attempt(async () => {
      this.rooms = await listRooms(location.href);
    });
  }

  host(): void {
    this.attempt(() => this.create(false));
  }

  /** With nobody to join, it opens a public room for the next who asks. */
  quickMatch(mode?: string): void {
    this.attempt(async () => {
      const contest = mode === undefined ? undefined : { mode, contentHash: this.content.hash };
      const code = await Connection.quickMatch(location.href, this.identity.who, contest);
      await (code ? this.join(code, (await lookUp(location.href, code)).mods) : this.create(true));
      if (mode !== undefined) this.room?.peer.ask(code ? { ready: true } : { mode });
    });
  }

  showLadder(shown: boolean): void {
    this.attempt(async () => {
      this.ladder = shown ? await ladderOf(location.href, this.identity.who, this.content.hash) : undefined;
    });
  }

  /** `typed` is a code or a whole link. */
  lookAt(typed: string): void {
    const code = new URLSearchParams(typed.split("?")[1]).get(ROOM) ?? typed;
    this.attempt(async () => {
      const { mods } = await lookUp(location.href, code);
      this.invitation = {
        code,
        mods: mods.filter(({ bundled }) => !bundled).map(({ source }) => labelOf(source).name || source.root),
        volumes: mods,
      };
    });
  }

  accept(): void {
    const { invitation } = this;
    if (invitation) this.attempt(() => this.join(invitation.code, invitation.volumes));
  }

  /** Gives up the seat. The shell calls this whenever it has quit. */
  leave(): void {
    if (!this.room) return;
    this.room.peer.ask({ leave: true });
    this.room.connection.leave();
    this.room = undefined;
    this.open = false;
    this.rememberRoom(undefined);
  }

  /** In mid-game. Says whether there is a room to show. */
  showCrew(): boolean {
    if (!this.room) return false;
    this.open = true;
    this.shell.pause();
    return true;
  }

  private async create(isPublic: boolean): Promise<void> {
    const { installed, playable } = this.shell.parts.library;
    const mods = installed.filter(({ source }) => playable.sources.includes(source));
    await this.enter(mods, () => Connection.create(location.href, this.identity.who, { isPublic, mods }));
  }

  private join(code: string, mods: readonly Volume[]): Promise<void> {
    return this.enter(mods, () => Connection.join(location.href, code, this.identity.who));
  }

  /** The host's mods stand in for the player's own until the shell quits. */
  private async enter(mods: readonly Volume[], connect: () => Promise<Connection>): Promise<void> {
    const { library, onChange } = this.shell.parts;
    this.identity.save();
    const pages = await friendAddresses(location.href);
    const connection = await connect();
    this.shell.borrow(mods);
    const peer = new Peer(library.loader, library.playable, (bytes) => connection.send(bytes));
    const here = new URL(location.pathname, location.href).href;
    const links = (pages.length > 0 ? pages : [here]).map((page) => addressWith(connection.code, page));
    const room: Room = { connection, peer, links, reconnecting: false };
    this.room = room;
    this.invitation = undefined;
    this.rememberRoom(connection.code);
    connection.onState((state) => {
      room.reconnecting = state === "reconnecting";
      if (typeof state === "object") this.end({ reason: state.ended });
      onChange();
    });
    connection.onBytes((bytes) => this.room === room && this.hear(peer, bytes));
  }

  private hear(peer: Peer, bytes: Uint8Array): void {
    const { shell } = this;
    try {
      peer.receive(bytes);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.end(error instanceof Garbled ? { reason: "garbled", detail: error.message } : { reason: "content" });
      return;
    }
    // One who was away for too long may come back to another seat.
    if (shell.match?.seat === peer.seat) return;
    if (peer.game) {
      this.open = false;
      shell.begin(new SharedMatch(peer, peer.game));
    }
    shell.parts.onChange();
  }

  private end(failure: Failure): void {
    this.shell.quit();
    this.open = true;
    this.failure = failure;
    this.shell.parts.onChange();
  }

  private rememberRoom(code: string | undefined): void {
    history.replaceState(null, "", addressWith(code, location.href));
  }

  /** One thing at a time, so that a double click makes one room. */
  private async attempt(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.failure = undefined;
    this.shell.parts.onChange();
    try {
      await work();
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      this.invitation = undefined;
      this.failure = { reason: error.reason, detail: error.message === error.reason ? undefined : error.message };
    } finally {
      this.busy = false;
      this.shell.parts.onChange();
    }
  }
}
