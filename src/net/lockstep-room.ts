import { sanitiseText } from "../engine/core/sanitise-text.ts";
import { TICKS_PER_SECOND } from "../engine/core/time.ts";
import type { LoadResult, PackLoader } from "../engine/packs/pack-loader.ts";
import type { PackSource } from "../engine/packs/pack-source.ts";
import type { Content } from "../engine/runtime/content.ts";
import { ScriptError } from "../engine/runtime/script-error.ts";
import { DevSession } from "../session/dev/dev-session.ts";
import { changesBetween } from "../session/dev/pack-changes.ts";
import { newGame } from "../session/new-game.ts";
import { continueHistory } from "../session/saves/history.ts";
import { SaveOpenError } from "../session/saves/save-open-error.ts";
import { Authority } from "./authority.ts";
import { charactersIn, claimable } from "./characters.ts";
import { checkedPeerMessage, type PeerMessage, type RoomRequest } from "./check-peer-messages.ts";
import { Lobby } from "./lobby.ts";
import { type ChatLine, MAX_NAME_CHARACTERS, type ServerMessage } from "./messages.ts";
import { type RoomOutbox, sendToMembers } from "./outbox.ts";
import { checkedPreview } from "./preview.ts";
import { RATED_PLAYERS } from "./rated-seats.ts";
import { ResyncQueue } from "./resync-queue.ts";
import { RoomChat } from "./room-chat.ts";
import { type Badges, type RoomMember, RoomMembers } from "./room-members.ts";
import { checkedChoices, RoomOptions } from "./room-options.ts";
import { SaveUpload } from "./save-upload.ts";
import { Seating } from "./seating.ts";
import type { PlayerCredentials } from "./transport.ts";

/** How long a seat is kept for a player who has disconnected, and how long an empty room is kept. */
const GRACE_TICKS = 120 * TICKS_PER_SECOND;
/** How long a rated player must wait for a disconnected opponent before they can leave without losing. */
const FORFEIT_TICKS = 15 * TICKS_PER_SECOND;
const NO_BADGES: Badges = { badge: "", earlierBadges: [] };

/**
 * The server's end of a lockstep room. It handles players' joining, leaving and requests, and broadcasts a frame for
 * each tick. It has no socket and no clock: the server passes it connections, bytes and ticks.
 */
export class LockstepRoom {
  private readonly devSession: DevSession;
  private readonly initialPacks: LoadResult;
  private readonly seed: number;
  private readonly members = new RoomMembers();
  private readonly resyncQueue = new ResyncQueue();
  private readonly upload = new SaveUpload();
  private readonly lobby: Lobby;
  private readonly chat: RoomChat;
  private readonly options: RoomOptions;
  /** The connection of a host who has asked to start, while the start waits for their options to be loaded. */
  private starter: string | undefined;
  /** `authority` and `seating` are created when the game starts. */
  private authority: Authority | undefined;
  private seating: Seating | undefined;
  private ticksEmpty = 0;
  /** The host as it was last announced. */
  private host: RoomMember | undefined;
  private hasHadMembers = false;
  /**
   * Requests are answered with at most one lobby update in a tick, so that a flood of requests is not passed on to
   * everyone.
   */
  private isLobbyDirty = false;

  constructor(
    { loader, loaded, seed, isPublic }: { loader: PackLoader; loaded: LoadResult; seed: number; isPublic: boolean },
    private readonly outbox: RoomOutbox,
  ) {
    this.devSession = new DevSession(loader, loaded);
    this.initialPacks = loaded;
    this.seed = seed;
    this.lobby = new Lobby(() => this.content, isPublic);
    this.options = new RoomOptions(loader, loaded);
    this.chat = new RoomChat(this.members, outbox);
  }

  /** A room that everyone has left is over at once, unless a rival's leaving has yet to be judged. */
  get isAbandoned(): boolean {
    const allHaveLeft = this.hasHadMembers && this.members.all.length === 0 && !this.seating?.ratedSeats?.isChanging;
    return allHaveLeft || this.ticksEmpty > GRACE_TICKS;
  }

  /**
   * Admits a player. A key that is already known takes its seat back, replacing its older connection if there is one.
   */
  admit(connection: string, { key, earlierKeys = [], name }: PlayerCredentials, badges: Badges = NO_BADGES): void {
    const { members, authority, seating, outbox } = this;
    const credentials = { key, earlierKeys, ...badges };
    const known = members.knownBy(credentials);
    // A member may share an earlier key with a page that was kicked, and is not banned for that.
    const isBanned = known?.key !== key && members.isBanned(credentials);
    const { seats } = this.lobby;
    const [seat] = members.all.length < seats ? (seating?.freeSeats ?? members.freeSeats(seats)) : [];
    const member = isBanned ? undefined : (known ?? (seat === undefined ? undefined : members.add(credentials, seat)));
    if (!member) {
      outbox.close(connection, isBanned ? "kicked" : "full");
      return;
    }
    const older = member.connection;
    Object.assign(member, credentials, {
      connection,
      ticksAway: 0,
      name: sanitiseText(name, MAX_NAME_CHARACTERS) || `Player ${member.seat}`,
    });
    this.hasHadMembers = true;
    if (older !== undefined) outbox.close(older, "replaced");
    else this.chat.report(known ? "returned" : "joined", member);
    this.resyncQueue.forget(member);
    this.sendTo(member, { packs: changesBetween(this.initialPacks.sources, this.devSession.loaded.sources) });
    this.chat.greet(member);
    seating?.enter(member, !known);
    this.broadcastLobby();
    if (authority) this.sendTo(member, authority.resumeMessage());
  }

  receive(connection: string, bytes: Uint8Array): void {
    const member = this.members.withConnection(connection);
    const message = member && checkedPeerMessage(bytes);
    if (!member || (message && this.handleMessage(member, message))) return;
    this.drop(connection);
    this.outbox.close(connection, "malformed");
  }

  drop(connection: string): void {
    const member = this.members.withConnection(connection);
    if (!member) return;
    member.connection = undefined;
    this.seating?.substituteBot(member);
    this.chat.report("dropped", member);
    this.broadcastLobby();
  }

  /** Call this forty times a second, even before the game has started. */
  tick(): void {
    this.useOptions(this.options.tick());
    const { members, authority } = this;
    this.ticksEmpty = members.connected.length > 0 ? 0 : this.ticksEmpty + 1;
    for (const member of members.all) if (member.connection === undefined) member.ticksAway++;
    this.removeAbsent(GRACE_TICKS + 1);
    if (this.isLobbyDirty || this.host !== members.host) this.broadcastLobby();
    // The game pauses while nobody is connected, so that the crew is not left to the guards. But a rated player's
    // leaving must still be judged.
    if (!authority || (this.ticksEmpty > 0 && !this.seating?.ratedSeats?.isChanging)) return;
    const { isReseating } = authority;
    const frame = authority.tick();
    for (const { connection } of members.connected) this.outbox.send(connection as string, frame);
    if (isReseating) {
      this.lobby.claims.offer(claimable(charactersIn(authority.game), members.all), members.all);
      this.isLobbyDirty = true;
    }
    const result = this.seating?.ratedSeats?.afterTick(authority.game);
    if (result) this.outbox.reportResult(result);
    for (const [member, heal] of this.resyncQueue.takeDue(authority)) this.sendTo(member, { heal });
  }

  /** Changed packs reach everyone on the same tick. Changes that do not load are ignored. */
  reload(sources: readonly PackSource[]): void {
    const { devSession, authority } = this;
    const plain = devSession.loader.load(sources);
    if (!plain.content) return;
    const loaded = this.options.loadOnto(plain);
    if (authority) authority.reload(loaded.sources);
    else this.useInLobby(loaded);
  }

  /** Adds lines to everyone's chat. */
  postChat(lines: readonly ChatLine[]): void {
    for (const line of lines) this.chat.post(line);
  }

  private get content(): Content {
    return this.devSession.loaded.content as Content;
  }

  private useInLobby(loaded: LoadResult): void {
    this.devSession.loaded = loaded;
    this.lobby.ensureValidMode();
    this.sendToAll({ packs: changesBetween(this.initialPacks.sources, loaded.sources) });
    this.broadcastLobby();
  }

  /** `loaded` is the packs with the host's latest options, if they have just been loaded. */
  private useOptions(loaded: LoadResult | undefined): void {
    const { members, starter } = this;
    if (loaded && loaded.contentHash !== this.content.hash) {
      // A rival has agreed only to the options that the room had, and each set of options has its own ladder.
      if (this.lobby.isRated) for (const member of members.all) member.ready = false;
      if (members.host && members.all.length > 1) this.chat.report("options", members.host);
      this.useInLobby(loaded);
    }
    if (starter === undefined || this.options.isPending) return;
    this.starter = undefined;
    const host = members.withConnection(starter);
    if (host) this.handleLobbyRequest(host, { start: true });
  }

  /** Returns whether the sender may stay connected. Every intent is applied to the sender's own seat. */
  private handleMessage(member: RoomMember, message: PeerMessage): boolean {
    const { authority } = this;
    const { seat } = member;
    // A host who goes on choosing has withdrawn a start that was waiting, and the save that came with it.
    if (member.connection === this.starter && ("piece" in message || "preview" in message)) {
      this.starter = undefined;
      this.upload.clear();
    }
    if ("piece" in message)
      return !!authority || member !== this.members.host || this.upload.add(member.connection, message.piece);
    if ("probe" in message) {
      if (authority) this.sendTo(member, { probe: message.probe, slack: message.tick - authority.game.tick });
    } else if ("tick" in message) {
      const { tick, ...intent } = message;
      return authority?.queueIntent({ seat, ...intent }, tick) ?? true;
    } else if ("mend" in message) {
      this.resyncQueue.request(member, message.mend);
    } else if ("line" in message) {
      return this.chat.hear(member, message, authority);
    } else if ("preview" in message) {
      return !!authority || member !== this.members.host || this.takePreview(member);
    } else if ("options" in message) {
      return !!authority || member !== this.members.host || this.takeOptions(member);
    } else {
      this.isLobbyDirty = true;
      this.handleLobbyRequest(member, message);
    }
    return true;
  }

  /** Says whether what the host sent was well formed. */
  private takePreview(host: RoomMember): boolean {
    const bytes = this.upload.take(host.connection);
    this.lobby.save = bytes && checkedPreview(bytes);
    this.lobby.settleClaims(this.members);
    this.isLobbyDirty = true;
    return !bytes || this.lobby.save !== undefined;
  }

  /** Says whether what the host sent was well formed. */
  private takeOptions(host: RoomMember): boolean {
    const bytes = this.upload.take(host.connection);
    const choices = bytes && checkedChoices(bytes);
    if (choices) this.options.choose(choices);
    this.useOptions(this.options.loadIfDue());
    return choices !== undefined;
  }

  private handleLobbyRequest(member: RoomMember, request: RoomRequest): void {
    const { members, authority } = this;
    if ("ready" in request) member.ready = request.ready;
    if ("leave" in request) {
      // An opponent who has already closed the page counts as having left first.
      if (this.seating?.ratedSeats) this.removeAbsent(FORFEIT_TICKS);
      this.removeMember(member, "left");
    }
    if ("seat" in request && !authority && members.freeSeats(this.lobby.seats).includes(request.seat))
      member.seat = request.seat;
    if ("claim" in request) this.lobby.claims.ask(member, request.claim);
    if (member !== members.host) return;
    if ("claim" in request) this.answer(member, request.claim, true);
    if ("answer" in request) this.answer(members.inSeat(request.answer), request.badge, request.granted);
    this.lobby.choose(request);
    if ("start" in request && this.options.isPending) {
      this.starter = member.connection;
      return;
    }
    if ("start" in request && !authority && members.connected.every((other) => other.ready || other === member))
      this.start();
    if ("start" in request) this.upload.clear();
    const unwanted = "kick" in request && members.inSeat(request.kick);
    // Rated players cannot be kicked, or a host who was losing could remove the winner.
    const rivals = this.seating?.ratedSeats ? members.all.slice(0, RATED_PLAYERS) : [];
    if (unwanted && unwanted !== member && !rivals.includes(unwanted)) {
      members.ban(unwanted);
      this.removeMember(unwanted, "kicked");
    }
  }

  /** The host's answer names the character, so it cannot agree to a claim that was changed while it was on its way. */
  private answer(claimant: RoomMember | undefined, badge: string, granted: boolean): void {
    const { claims } = this.lobby;
    const claim = claimant && claims.of(claimant);
    if (!claimant || claim?.badge !== badge || (claim.granted && granted)) return;
    const refused = granted ? claims.grant(claimant, badge) : [claimant];
    for (const member of refused) {
      claims.forget(member);
      this.chat.report("refused", member);
    }
    const character = claims.grantedTo(claimant);
    if (!character) return;
    this.chat.report("granted", claimant);
    // Before the game, the claim is carried out at the start.
    if (!this.seating) return;
    this.seating.hand(claimant, character);
    claims.fulfil(claimant);
  }

  private start(): void {
    const { members, lobby, content, seed } = this;
    const begin = { seed, mode: lobby.mode };
    // The first check spares the room an attempt at opening the save. The second is of the save itself.
    if (lobby.save && this.refuseIfOverfull()) return;
    try {
      const saved = this.upload.open(members.host?.connection, content);
      lobby.save = saved?.preview;
      // Disconnected members are removed, so that nobody is entered in a rated game that they are not there to play.
      if (lobby.isRated) this.removeAbsent(0);
      if (this.refuseIfOverfull()) return;
      lobby.settleClaims(members);
      const authority = new Authority(this.devSession, saved?.game ?? newGame(content, { ...begin, crew: [] }));
      this.seating = new Seating(authority, members, saved, lobby.claims);
      this.authority = authority;
      const history = continueHistory({ history: saved?.history ?? [], tick: authority.game.tick }, `room-${seed}`);
      lobby.start(history, this.seating.savedBots);
      this.broadcastLobby();
      this.sendToAll(saved ? authority.resumeMessage() : { begin });
    } catch (error) {
      if (!(error instanceof ScriptError || error instanceof SaveOpenError)) throw error;
      const text = error instanceof ScriptError ? error.report : `The save was refused: ${error.message}.`;
      this.chat.post({ seat: 0, name: "", text });
    }
  }

  /** Returns whether the room has more members than the chosen mode has seats, and says so in the chat if it has. */
  private refuseIfOverfull(): boolean {
    const [players, { seats }] = [this.members.all.length, this.lobby];
    const text = `The room has ${players} players, and this mode takes at most ${seats}.`;
    if (players > seats) this.chat.post({ seat: 0, name: "", text });
    return players > seats;
  }

  /** Removes the members who have been disconnected for at least `ticks` ticks. */
  private removeAbsent(ticks: number): void {
    for (const member of this.members.all)
      if (member.connection === undefined && member.ticksAway >= ticks) this.removeMember(member, "left");
  }

  private removeMember(member: RoomMember, reason: "left" | "kicked"): void {
    this.members.remove(member);
    this.resyncQueue.forget(member);
    this.seating?.leave(member);
    if (member.connection !== undefined) this.outbox.close(member.connection, reason);
    this.chat.report(reason, member);
    this.broadcastLobby();
  }

  private broadcastLobby(): void {
    this.isLobbyDirty = false;
    this.followHost();
    this.seating?.fillWithBots(this.lobby.bots);
    this.lobby.broadcast(this.members, this.outbox);
  }

  private followHost(): void {
    const [before, host] = [this.host, this.members.host];
    this.host = host;
    if (!before || !host || host === before) return;
    // Only the last host's page has the save that it had chosen.
    if (!this.authority) this.lobby.save = undefined;
    this.chat.report("host", host);
  }

  private sendTo(member: RoomMember, message: ServerMessage): void {
    sendToMembers(this.outbox, [member], message);
  }

  private sendToAll(message: ServerMessage): void {
    sendToMembers(this.outbox, this.members.all, message);
  }
}
