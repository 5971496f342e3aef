import { type Signal, signal } from "@preact/signals";
import type { Content } from "../../../engine/runtime/content.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import { MalformedMessage } from "../../../net/check-server-messages.ts";
import type { LobbyRequest } from "../../../net/messages.ts";
import { Peer } from "../../../net/peer.ts";
import { type LadderRow, type PublicRoom, RoomError } from "../../../net/transport.ts";
import { gameOptionsOf, optionsKeyOf } from "../../../session/option-choices.ts";
import type { SaveHistory } from "../../../session/saves/history.ts";
import type { App } from "../../app/app.ts";
import { isPersonal, type PackEntry } from "../../app/loaded-packs.ts";
import { OnlineMatch } from "../../app/online-match.ts";
import { Revision } from "../../app/revision.ts";
import { metadataOf } from "../../storage/mods/mod-metadata.ts";
import type { PlayerIdentity } from "../../storage/player-identity.ts";
import type { SaveSlots } from "../../storage/saves/save-slots.ts";
import type { SaveSlot } from "../../storage/saves/save-store.ts";
import { saveHeadlineOf } from "../saves/index.tsx";
import { personalModsInRoom, rootsForRoom, shareableMods } from "./personal-mods.ts";
import { fetchLadder, friendAddresses, listRooms, lookUpRoom } from "./room-api.ts";
import { RoomConnection } from "./room-connection.ts";
import { invitationTo, type LobbyMemory, memoryOf, rememberRoom, roomIn } from "./room-url.ts";
import { SaveChoice } from "./save-choice.ts";
import type { Invitation, OnlineFailure, RoomBrowserModel, RoomView, ShareableMod } from "./view-model.ts";

type OnlineHost = Pick<
  App,
  | "screens"
  | "ticks"
  | "loadedPacks"
  | "content"
  | "ownOptions"
  | "match"
  | "keyLabelOf"
  | "useRoomMods"
  | "usePersonalMods"
  | "beginMatch"
  | "back"
  | "quit"
>;

interface JoinedRoom {
  readonly connection: RoomConnection;
  readonly peer: Peer;
  readonly links: readonly string[];
  reconnecting: boolean;
  readonly choice: SaveChoice;
}

/** The controller of the online screens. It hosts, finds, joins and leaves rooms, and starts a room's match. */
export class OnlineController implements RoomBrowserModel {
  readonly name: Signal<string>;
  readonly busy = signal(false);
  readonly failure = signal<OnlineFailure>();
  readonly rooms = signal<readonly PublicRoom[]>([]);
  readonly ladder = signal<readonly LadderRow[]>();
  readonly invitation = signal<Invitation & { readonly packs: readonly PackEntry[] }>();
  /** The roots of the personal mods that the player has chosen to share with the rooms that they host. */
  private readonly sharedRoots = signal<readonly string[]>([]);
  /** Stands for `room`, which changes with each message. During a match, the ticks do instead. */
  private readonly revision = new Revision();
  private room: JoinedRoom | undefined;

  constructor(
    private readonly app: OnlineHost,
    private readonly slots: SaveSlots,
    private readonly identity: PlayerIdentity,
  ) {
    this.name = signal(identity.who.name);
  }

  get content(): Content {
    return this.app.content;
  }

  get shareable(): ShareableMod[] {
    return shareableMods(this.app.loadedPacks, this.content, this.sharedRoots.value);
  }

  /** The history of the room's game, if this page is in a room. */
  get history(): SaveHistory | undefined {
    return this.room?.peer.lobby?.history;
  }

  get view(): RoomView | undefined {
    const { room, app } = this;
    this.revision.track();
    const lobby = room?.peer.lobby;
    if (!room || !lobby) return undefined;
    app.ticks.track();
    const { connection, links, reconnecting, peer, choice } = room;
    const { feed, unconfirmedChat, content } = peer;
    const ask = (request: LobbyRequest) => {
      if ("start" in request) choice.start();
      else peer.request(request);
      this.revision.bump();
    };
    const offered = lobby.started ? [] : this.offeredSaves(choice.slot);
    const saves = {
      headlines: offered.map(({ summary }) => saveHeadlineOf(summary, content)),
      chosen: offered.findIndex(({ key }) => key === choice.slot?.key),
      refusal: choice.refusal,
      choose: (index: number) => this.chooseSave(room, offered[index]),
    };
    return {
      code: connection.code,
      keys: { ping: app.keyLabelOf("ping"), crew: app.keyLabelOf("crew") },
      saveHeadline: lobby.save && saveHeadlineOf(lobby.save.summary, content),
      unsent: reconnecting ? unconfirmedChat : [],
      saves,
      personalMods: personalModsInRoom(app.loadedPacks, app.content),
      links,
      reconnecting,
      lobby,
      feed,
      content,
      ask,
      chooseOptions: (choices) => peer.chooseOptions(choices),
    };
  }

  /** Shows the invitation to the room in the page's URL. A page that was reloaded in a lobby rejoins without asking. */
  openRoomFromUrl(): void {
    const code = roomIn(location.href);
    if (!code) return;
    this.app.screens.set("online", true);
    const memory = memoryOf(code);
    if (memory) this.runExclusive(() => this.rejoin(memory));
    else this.previewRoom(code);
  }

  show(open: boolean): void {
    this.app.screens.set("online", open);
    this.ladder.value = undefined;
    this.invitation.value = undefined;
    this.failure.value = undefined;
    if (!this.room) rememberRoom(undefined);
    if (open && !this.room) this.refresh();
    if (!open && this.app.screens.showing === "pause") this.app.back();
  }

  rename(name: string): void {
    this.identity.rename(name);
    this.name.value = name;
  }

  refresh(): void {
    this.runExclusive(async () => {
      this.rooms.value = await listRooms(location.href);
    });
  }

  share(root: string, isShared: boolean): void {
    const others = this.sharedRoots.value.filter((each) => each !== root);
    this.sharedRoots.value = isShared ? [...others, root] : others;
  }

  host(): void {
    this.runExclusive(() => this.create(false, this.sharedRoots.value));
  }

  /** If there is no room to join, this opens a public room for the next player who asks. */
  quickMatch(mode?: string): void {
    this.runExclusive(async () => {
      const contest = mode === undefined ? undefined : { mode, contentHash: this.content.hash };
      const code = await RoomConnection.quickMatch(location.href, this.identity.who, contest, this.optionsKey);
      await (code ? this.join(code, (await lookUpRoom(location.href, code)).mods) : this.create(true));
      if (mode !== undefined) this.room?.peer.request(code ? { ready: true } : { mode });
    });
  }

  showLadder(shown: boolean): void {
    this.runExclusive(async () => {
      this.ladder.value = shown ? await fetchLadder(location.href, this.identity.who, this.content.hash) : undefined;
    });
  }

  /** `typed` is a code or a whole link. */
  previewRoom(typed: string): void {
    const code = roomIn(typed) ?? typed;
    this.runExclusive(async () => {
      const { mods } = await lookUpRoom(location.href, code);
      this.invitation.value = {
        code,
        mods: mods.filter(({ bundled }) => !bundled).map(({ source }) => metadataOf(source).name || source.root),
        displacesOwn: this.app.loadedPacks.installed.some((mod) => !mod.bundled && !isPersonal(mod)),
        packs: mods,
      };
    });
  }

  accept(): void {
    const invitation = this.invitation.value;
    if (invitation) this.runExclusive(() => this.join(invitation.code, invitation.packs));
  }

  /** Gives up the seat. The app calls this whenever a match is quit. */
  leave(): void {
    if (!this.room) return;
    this.room.peer.request({ leave: true });
    this.room.connection.leave();
    this.room = undefined;
    this.app.loadedPacks.heldByRoom = false;
    this.app.screens.close("online");
    rememberRoom(undefined);
  }

  /** A quick match is played without the player's own mods, so their options do not count. */
  private get optionsKey(): string {
    const { installed, playable } = this.app.loadedPacks;
    const ownRoots = installed.filter(({ bundled }) => !bundled).map(({ source }) => source.root);
    const own = playable.packs.filter(({ source }) => ownRoots.includes(source.root)).map(({ id }) => id);
    return optionsKeyOf(playable.content, (pack) => !own.includes(pack));
  }

  /** The chosen save stays on the list, even if another tab has replaced or deleted it since. */
  private offeredSaves(chosen: SaveSlot | undefined): SaveSlot[] {
    const { all } = this.slots;
    return chosen && !all.some(({ key }) => key === chosen.key) ? [...all, chosen] : all;
  }

  private chooseSave({ connection: { code }, choice, peer }: JoinedRoom, slot: SaveSlot | undefined): void {
    const { loadedPacks, ownOptions } = this.app;
    choice.choose(slot);
    loadedPacks.useOptions(ownOptions.all, choice.options);
    peer.chooseOptions(gameOptionsOf(loadedPacks.playable.content));
    rememberRoom(code, { lobby: code, save: slot?.key });
    this.revision.bump();
  }

  private async rejoin({ lobby: code, save }: LobbyMemory): Promise<void> {
    const slot = this.slots.all.find(({ key }) => key === save);
    await this.join(code, (await lookUpRoom(location.href, code)).mods, slot);
  }

  /** A personal mod goes to the room only if its root is among `sharedRoots`, or a shared one depends on it. */
  private async create(isPublic: boolean, sharedRoots: readonly string[] = []): Promise<void> {
    const { installed, playable } = this.app.loadedPacks;
    const roots = rootsForRoom(playable.packs, sharedRoots);
    const mods = installed.filter(({ source }) => roots.has(source.root));
    await this.enter(mods, () => RoomConnection.create(location.href, this.identity.who, { isPublic: false, mods }));
    // The room becomes public only once it has the host's options, so that quick match never sees it with others.
    this.room?.peer.chooseOptions(gameOptionsOf(playable.content));
    if (isPublic) this.room?.peer.request({ isPublic });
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
    const { loadedPacks } = this.app;
    this.identity.save();
    const { pages, connection } = await this.reach(connect);
    this.app.useRoomMods(mods);
    const { code } = connection;
    const peer = new Peer(loadedPacks.matchLoader, loadedPacks.playable, (bytes) => connection.send(bytes));
    const links = (pages.length > 0 ? pages : [location.href]).map((page) => invitationTo(code, page));
    const room: JoinedRoom = { connection, peer, links, reconnecting: false, choice: new SaveChoice(peer) };
    room.choice.choose(save);
    this.room = room;
    this.invitation.value = undefined;
    rememberRoom(code, { lobby: code, save: room.choice.slot?.key });
    connection.onState((state) => {
      room.reconnecting = state === "reconnecting";
      if (state === "connected") room.choice.reconnected();
      if (typeof state === "object") this.end({ reason: state.ended });
      this.revision.bump();
    });
    connection.onBytes((bytes) => this.room === room && this.onMessage(room, bytes));
  }

  /** The room's mods are settled from here on, so a mod that is added while connecting has to wait too. */
  private async reach(
    connect: () => Promise<RoomConnection>,
  ): Promise<{ pages: string[]; connection: RoomConnection }> {
    const { app } = this;
    app.loadedPacks.heldByRoom = true;
    try {
      return { pages: await friendAddresses(location.href), connection: await connect() };
    } catch (error) {
      app.loadedPacks.heldByRoom = false;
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
      app.screens.close("online", "options");
      rememberRoom(connection.code);
      app.beginMatch(new OnlineMatch(peer, peer.game));
      // The player may have turned a personal mod on or off in the lobby.
      app.usePersonalMods();
    } else if (peer.lobby && !app.match) app.screens.set("online", true);
    this.revision.bump();
  }

  private end(failure: OnlineFailure): void {
    this.app.quit();
    this.app.screens.set("online", true);
    this.failure.value = failure;
  }

  /** Runs one request at a time, so that a double click creates only one room. */
  private async runExclusive(work: () => Promise<void>): Promise<void> {
    if (this.busy.value) return;
    this.busy.value = true;
    this.failure.value = undefined;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      this.invitation.value = undefined;
      this.failure.value = { reason: error.reason, detail: error.message === error.reason ? undefined : error.message };
    } finally {
      this.busy.value = false;
    }
  }
}
