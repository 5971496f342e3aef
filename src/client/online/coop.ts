import type { Content } from "../../runtime/content.ts";
import { Fault } from "../../runtime/fault.ts";
import type { Request } from "../../session/coop/messages.ts";
import { Garbled } from "../../session/coop/notices.ts";
import { Peer } from "../../session/coop/peer.ts";
import type { Rung } from "../../session/coop/transport.ts";
import type { History } from "../../session/saves/history.ts";
import type { Summary } from "../../session/saves/save.ts";
import type { Doorway, Failure, Invitation, RoomView } from "../../ui/online/model.ts";
import type { Action } from "../../view/input/actions.ts";
import type { Volume } from "../library.ts";
import { labelOf } from "../mods/label.ts";
import { headlineOf } from "../saves/screens.tsx";
import type { Slots } from "../saves/slots.ts";
import type { Slot } from "../saves/store.ts";
import type { Shell } from "../shell.ts";
import { invitationTo, type LobbyMemory, memoryOf, rememberRoom, roomIn } from "./address.ts";
import { Connection, friendAddresses, ladderOf, listRooms, lookUp, type PublicRoom, RoomError } from "./connection.ts";
import type { Identity } from "./identity.ts";
import { SaveChoice } from "./save-choice.ts";
import { SharedMatch } from "./shared.ts";

interface Room {
  readonly connection: Connection;
  readonly peer: Peer;
  readonly links: readonly string[];
  reconnecting: boolean;
  readonly choice: SaveChoice;
}

/** The controller of the online screens. It hosts, finds, joins and leaves rooms, and starts a room's match. */
export class Coop implements Doorway {
  /** Whether an online screen is shown: the room browser, or during a game, the lobby. */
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
    const lobby = room?.peer.lobby;
    if (!room || !lobby) return undefined;
    const { connection, links, reconnecting, peer, choice } = room;
    const { feed, unconfirmedChat, content } = peer;
    const ask = (request: Request) => {
      if ("start" in request) choice.start();
      else peer.ask(request);
      shell.parts.onChange();
    };
    const keyOf = (action: Action) => shell.parts.labels.code(shell.bindings.codeOf(action));
    const headline = (summary: Summary) => headlineOf({ summary }, content, shell.parts.words);
    const offered = lobby.started ? [] : this.offeredSaves(choice.slot);
    const saves = {
      headlines: offered.map(({ summary }) => headline(summary)),
      chosen: offered.findIndex(({ key }) => key === choice.slot?.key),
      refusal: choice.refusal,
      choose: (index: number) => this.chooseSave(room, offered[index]),
    };
    return {
      code: connection.code,
      keys: { ping: keyOf("ping"), crew: keyOf("crew") },
      saveHeadline: lobby.save && headline(lobby.save.summary),
      unsent: reconnecting ? unconfirmedChat : [],
      ...{ saves, links, reconnecting, lobby, feed, content, ask },
    };
  }

  /** A link leads to its invitation, as does a page that was loaded again in a game. In a lobby, it goes straight back. */
  followLink(): void {
    const code = roomIn(location.href);
    if (!code) return;
    this.open = true;
    const memory = memoryOf(code);
    if (memory) this.attempt(() => this.rejoin(memory));
    else this.lookAt(code);
  }

  show(open: boolean): void {
    this.open = open;
    this.ladder = undefined;
    this.invitation = undefined;
    this.failure = undefined;
    if (!this.room) rememberRoom(undefined);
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

  /** If there is no room to join, this opens a public room for the next player who asks. */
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
    const code = roomIn(typed) ?? typed;
    this.attempt(async () => {
      const { mods } = await lookUp(location.href, code);
      this.invitation = {
        code,
        mods: mods.filter(({ bundled }) => !bundled).map(({ source }) => labelOf(source).name || source.root),
        displacesOwn: this.shell.parts.library.installed.some(({ bundled }) => !bundled),
        volumes: mods,
      };
    });
  }

  accept(): void {
    const { invitation } = this;
    if (invitation) this.attempt(() => this.join(invitation.code, invitation.volumes));
  }

  /** Gives up the seat. The app calls this whenever a match is quit. */
  leave(): void {
    if (!this.room) return;
    this.room.peer.ask({ leave: true });
    this.room.connection.leave();
    this.room = undefined;
    this.shell.parts.library.heldByRoom = false;
    this.open = false;
    rememberRoom(undefined);
  }

  /** Opens the lobby during a game. Returns whether this page is in a room. */
  showCrew(): boolean {
    if (!this.room) return false;
    this.open = true;
    this.shell.pause();
    return true;
  }

  /** The chosen save stays on the list, even if another tab has replaced or deleted it since. */
  private offeredSaves(chosen: Slot | undefined): Slot[] {
    const { all } = this.slots;
    return chosen && !all.some(({ key }) => key === chosen.key) ? [...all, chosen] : all;
  }

  private chooseSave({ connection: { code }, choice }: Room, slot: Slot | undefined): void {
    choice.choose(slot);
    rememberRoom(code, { lobby: code, save: slot?.key });
    this.shell.parts.onChange();
  }

  private async rejoin({ lobby: code, save }: LobbyMemory): Promise<void> {
    const slot = this.slots.all.find(({ key }) => key === save);
    await this.join(code, (await lookUp(location.href, code)).mods, slot);
  }

  private async create(isPublic: boolean): Promise<void> {
    const { installed, playable } = this.shell.parts.library;
    const mods = installed.filter(({ source }) => playable.sources.includes(source));
    await this.enter(mods, () => Connection.create(location.href, this.identity.who, { isPublic, mods }));
  }

  private join(code: string, mods: readonly Volume[], save?: Slot): Promise<void> {
    return this.enter(mods, () => Connection.join(location.href, code, this.identity.who), save);
  }

  /** The host's mods replace the player's own until the player quits. */
  private async enter(mods: readonly Volume[], connect: () => Promise<Connection>, save?: Slot): Promise<void> {
    const { library, onChange } = this.shell.parts;
    this.identity.save();
    const { pages, connection } = await this.reach(connect);
    this.shell.borrow(mods);
    const { code } = connection;
    const peer = new Peer(library.loader, library.playable, (bytes) => connection.send(bytes));
    const links = (pages.length > 0 ? pages : [location.href]).map((page) => invitationTo(code, page));
    const room: Room = { connection, peer, links, reconnecting: false, choice: new SaveChoice(peer) };
    room.choice.choose(save);
    this.room = room;
    this.invitation = undefined;
    rememberRoom(code, { lobby: code, save: room.choice.slot?.key });
    connection.onState((state) => {
      room.reconnecting = state === "reconnecting";
      if (state === "connected") room.choice.reconnected();
      if (typeof state === "object") this.end({ reason: state.ended });
      onChange();
    });
    connection.onBytes((bytes) => this.room === room && this.hear(room, bytes));
  }

  /** The room's mods are settled from here on, so a mod that is added while connecting has to wait too. */
  private async reach(connect: () => Promise<Connection>): Promise<{ pages: string[]; connection: Connection }> {
    const { shell } = this;
    shell.parts.library.heldByRoom = true;
    try {
      return { pages: await friendAddresses(location.href), connection: await connect() };
    } catch (error) {
      shell.parts.library.heldByRoom = false;
      // Quitting takes up the player's own mods again, with any that have waited.
      if (!shell.match) shell.quit();
      throw error;
    }
  }

  private hear({ connection, peer, choice }: Room, bytes: Uint8Array): void {
    const { shell } = this;
    try {
      peer.receive(bytes);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.end(error instanceof Garbled ? { reason: "garbled", detail: error.message } : { reason: "content" });
      return;
    }
    choice.show();
    // A player who was away for too long may come back to another seat.
    if (shell.match?.seat === peer.seat) return;
    if (peer.game) {
      this.open = false;
      rememberRoom(connection.code);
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

  /** Runs one request at a time, so that a double click creates only one room. */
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
