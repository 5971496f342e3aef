import type { Content } from "../../../engine/runtime/content.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import { MalformedMessage } from "../../../net/check-server-messages.ts";
import type { LobbyRequest } from "../../../net/messages.ts";
import { Peer } from "../../../net/peer.ts";
import type { LadderRow } from "../../../net/transport.ts";
import type { SaveHistory } from "../../../session/saves/history.ts";
import type { SaveSummary } from "../../../session/saves/save.ts";
import type { App } from "../../app/app.ts";
import type { PackEntry } from "../../app/loaded-packs.ts";
import { OnlineMatch } from "../../app/online-match.ts";
import type { InputAction } from "../../input/actions.ts";
import { metadataOf } from "../../storage/mods/mod-metadata.ts";
import type { PlayerIdentity } from "../../storage/player-identity.ts";
import type { SaveSlots } from "../../storage/saves/save-slots.ts";
import type { SaveSlot } from "../../storage/saves/save-store.ts";
import { saveHeadlineOf } from "../saves/index.tsx";
import {
  friendAddresses,
  ladderOf,
  listRooms,
  lookUp,
  type PublicRoom,
  RoomConnection,
  RoomError,
} from "./room-connection.ts";
import { invitationTo, type LobbyMemory, memoryOf, rememberRoom, roomIn } from "./room-url.ts";
import { SaveChoice } from "./save-choice.ts";
import type { Invitation, OnlineFailure, RoomBrowserModel, RoomView } from "./view-model.ts";

interface JoinedRoom {
  readonly connection: RoomConnection;
  readonly peer: Peer;
  readonly links: readonly string[];
  reconnecting: boolean;
  readonly choice: SaveChoice;
}

/** The controller of the online screens. It hosts, finds, joins and leaves rooms, and starts a room's match. */
export class OnlineController implements RoomBrowserModel {
  /** Whether an online screen is shown: the room browser, or during a game, the lobby. */
  open = false;
  busy = false;
  failure: OnlineFailure | undefined;
  rooms: readonly PublicRoom[] = [];
  ladder: readonly LadderRow[] | undefined;
  invitation: (Invitation & { readonly volumes: readonly PackEntry[] }) | undefined;
  private readonly identity: PlayerIdentity;
  private room: JoinedRoom | undefined;
  private readonly app: App;
  private readonly slots: SaveSlots;

  constructor(app: App, slots: SaveSlots, identity: PlayerIdentity) {
    this.identity = identity;
    this.slots = slots;
    this.app = app;
  }

  get name(): string {
    return this.identity.who.name;
  }

  get content(): Content {
    return this.app.content;
  }

  /** The history of the room's game, if this page is in a room. */
  get history(): SaveHistory | undefined {
    return this.room?.peer.lobby?.history;
  }

  get view(): RoomView | undefined {
    const { room, app } = this;
    const lobby = room?.peer.lobby;
    if (!room || !lobby) return undefined;
    const { connection, links, reconnecting, peer, choice } = room;
    const { feed, unconfirmedChat, content } = peer;
    const ask = (request: LobbyRequest) => {
      if ("start" in request) choice.start();
      else peer.request(request);
      app.parts.onChange();
    };
    const keyOf = (action: InputAction) => app.parts.labels.code(app.bindings.codeOf(action));
    const headline = (summary: SaveSummary) => saveHeadlineOf({ summary }, content, app.parts.words);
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
  openRoomFromUrl(): void {
    const code = roomIn(location.href);
    if (!code) return;
    this.open = true;
    const memory = memoryOf(code);
    if (memory) this.runExclusive(() => this.rejoin(memory));
    else this.previewRoom(code);
  }

  show(open: boolean): void {
    this.open = open;
    this.ladder = undefined;
    this.invitation = undefined;
    this.failure = undefined;
    if (!this.room) rememberRoom(undefined);
    if (open && !this.room) this.refresh();
    if (!open && this.app.showing === "pause") this.app.back();
    this.app.parts.onChange();
  }

  rename(name: string): void {
    this.identity.rename(name);
    this.app.parts.onChange();
  }

  refresh(): void {
    this.runExclusive(async () => {
      this.rooms = await listRooms(location.href);
    });
  }

  host(): void {
    this.runExclusive(() => this.create(false));
  }

  /** If there is no room to join, this opens a public room for the next player who asks. */
  quickMatch(mode?: string): void {
    this.runExclusive(async () => {
      const contest = mode === undefined ? undefined : { mode, contentHash: this.content.hash };
      const code = await RoomConnection.quickMatch(location.href, this.identity.who, contest);
      await (code ? this.join(code, (await lookUp(location.href, code)).mods) : this.create(true));
      if (mode !== undefined) this.room?.peer.request(code ? { ready: true } : { mode });
    });
  }

  showLadder(shown: boolean): void {
    this.runExclusive(async () => {
      this.ladder = shown ? await ladderOf(location.href, this.identity.who, this.content.hash) : undefined;
    });
  }

  /** `typed` is a code or a whole link. */
  previewRoom(typed: string): void {
    const code = roomIn(typed) ?? typed;
    this.runExclusive(async () => {
      const { mods } = await lookUp(location.href, code);
      this.invitation = {
        code,
        mods: mods.filter(({ bundled }) => !bundled).map(({ source }) => metadataOf(source).name || source.root),
        displacesOwn: this.app.parts.loadedPacks.installed.some(({ bundled }) => !bundled),
        volumes: mods,
      };
    });
  }

  accept(): void {
    const { invitation } = this;
    if (invitation) this.runExclusive(() => this.join(invitation.code, invitation.volumes));
  }

  /** Gives up the seat. The app calls this whenever a match is quit. */
  leave(): void {
    if (!this.room) return;
    this.room.peer.request({ leave: true });
    this.room.connection.leave();
    this.room = undefined;
    this.app.parts.loadedPacks.heldByRoom = false;
    this.open = false;
    rememberRoom(undefined);
  }

  /** Opens the lobby during a game. Returns whether this page is in a room. */
  showCrew(): boolean {
    if (!this.room) return false;
    this.open = true;
    this.app.pause();
    return true;
  }

  /** The chosen save stays on the list, even if another tab has replaced or deleted it since. */
  private offeredSaves(chosen: SaveSlot | undefined): SaveSlot[] {
    const { all } = this.slots;
    return chosen && !all.some(({ key }) => key === chosen.key) ? [...all, chosen] : all;
  }

  private chooseSave({ connection: { code }, choice }: JoinedRoom, slot: SaveSlot | undefined): void {
    choice.choose(slot);
    rememberRoom(code, { lobby: code, save: slot?.key });
    this.app.parts.onChange();
  }

  private async rejoin({ lobby: code, save }: LobbyMemory): Promise<void> {
    const slot = this.slots.all.find(({ key }) => key === save);
    await this.join(code, (await lookUp(location.href, code)).mods, slot);
  }

  private async create(isPublic: boolean): Promise<void> {
    const { installed, playable } = this.app.parts.loadedPacks;
    const mods = installed.filter(({ source }) => playable.sources.includes(source));
    await this.enter(mods, () => RoomConnection.create(location.href, this.identity.who, { isPublic, mods }));
  }

  private join(code: string, mods: readonly PackEntry[], save?: SaveSlot): Promise<void> {
    return this.enter(mods, () => RoomConnection.join(location.href, code, this.identity.who), save);
  }

  /** The host's mods replace the player's own until the player quits. */
  private async enter(
    mods: readonly PackEntry[],
    connect: () => Promise<RoomConnection>,
    save?: SaveSlot,
  ): Promise<void> {
    const { loadedPacks, onChange } = this.app.parts;
    this.identity.save();
    const { pages, connection } = await this.reach(connect);
    this.app.useRoomMods(mods);
    const { code } = connection;
    const peer = new Peer(loadedPacks.loader, loadedPacks.playable, (bytes) => connection.send(bytes));
    const links = (pages.length > 0 ? pages : [location.href]).map((page) => invitationTo(code, page));
    const room: JoinedRoom = { connection, peer, links, reconnecting: false, choice: new SaveChoice(peer) };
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
    connection.onBytes((bytes) => this.room === room && this.onMessage(room, bytes));
  }

  /** The room's mods are settled from here on, so a mod that is added while connecting has to wait too. */
  private async reach(
    connect: () => Promise<RoomConnection>,
  ): Promise<{ pages: string[]; connection: RoomConnection }> {
    const { app } = this;
    app.parts.loadedPacks.heldByRoom = true;
    try {
      return { pages: await friendAddresses(location.href), connection: await connect() };
    } catch (error) {
      app.parts.loadedPacks.heldByRoom = false;
      // Quitting takes up the player's own mods again, with any that have waited.
      if (!app.match) app.quit();
      throw error;
    }
  }

  private onMessage({ connection, peer, choice }: JoinedRoom, bytes: Uint8Array): void {
    const { app } = this;
    try {
      peer.receive(bytes);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      this.end(
        error instanceof MalformedMessage ? { reason: "garbled", detail: error.message } : { reason: "content" },
      );
      return;
    }
    choice.show();
    // A player who was away for too long may come back to another seat.
    if (app.match?.seat === peer.seat) return;
    if (peer.game) {
      this.open = false;
      rememberRoom(connection.code);
      app.beginMatch(new OnlineMatch(peer, peer.game));
    }
    app.parts.onChange();
  }

  private end(failure: OnlineFailure): void {
    this.app.quit();
    this.open = true;
    this.failure = failure;
    this.app.parts.onChange();
  }

  /** Runs one request at a time, so that a double click creates only one room. */
  private async runExclusive(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.failure = undefined;
    this.app.parts.onChange();
    try {
      await work();
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      this.invitation = undefined;
      this.failure = { reason: error.reason, detail: error.message === error.reason ? undefined : error.message };
    } finally {
      this.busy = false;
      this.app.parts.onChange();
    }
  }
}
