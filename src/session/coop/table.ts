// A room's comings, goings and requests, with no socket and no clock: the server hands it connections, bytes and ticks.
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { say } from "../../features/signals/index.ts";
import type { Loaded, Loader } from "../../packs/load.ts";
import type { PackSource } from "../../packs/source.ts";
import type { Content } from "../../runtime/content.ts";
import { Fault } from "../../runtime/fault.ts";
import { commandFrom } from "../intent.ts";
import { continued } from "../saves/history.ts";
import { Refusal } from "../saves/refusal.ts";
import { newGame } from "../start.ts";
import { changesBetween } from "../workbench/changes.ts";
import { Workbench } from "../workbench/workbench.ts";
import { Authority } from "./authority.ts";
import { Healer } from "./healer.ts";
import { Upload } from "./homecoming.ts";
import { Lobby } from "./lobby.ts";
import { type Member, Members } from "./members.ts";
import {
  type ChatLine,
  type Farewell,
  MOST_CHAT_CHARACTERS,
  MOST_NAME_CHARACTERS,
  type Notice,
  type Request,
} from "./messages.ts";
import { type Outbox, tell } from "./outbox.ts";
import { checkedMessage, type Received, tidied } from "./requests.ts";
import { RIVALS } from "./rivals.ts";
import { Seating } from "./seating.ts";
import type { Who } from "./transport.ts";

/** How long a seat is kept for someone who has dropped out, and a room for its last member. */
const GRACE_TICKS = 120 * TICKS_PER_SECOND;
/** How long one rival must wait for the other to come back, to leave without losing. */
const PATIENCE_TICKS = 15 * TICKS_PER_SECOND;
const MOST_BANNED = 1000;

export class Table {
  private readonly outbox: Outbox;
  private readonly workbench: Workbench;
  private readonly first: Loaded;
  private readonly seed: number;
  private readonly members = new Members();
  private readonly banned = new Set<string>();
  private readonly healer = new Healer();
  private readonly upload = new Upload();
  private readonly lobby: Lobby;
  /** These two come with the game. */
  private authority: Authority | undefined;
  private seating: Seating | undefined;
  private ticksEmpty = 0;
  /** Requests are answered with one lobby a tick, so that a flood of them is not passed on to everyone. */
  private owesLobby = false;

  constructor(
    { loader, loaded, seed, isPublic }: { loader: Loader; loaded: Loaded; seed: number; isPublic: boolean },
    outbox: Outbox,
  ) {
    this.outbox = outbox;
    this.workbench = new Workbench(loader, loaded);
    this.first = loaded;
    this.seed = seed;
    this.lobby = new Lobby(() => this.content, isPublic);
  }

  get deserted(): boolean {
    return this.ticksEmpty > GRACE_TICKS;
  }

  /** The same key again takes its seat back, from its older connection if need be. */
  admit(connection: string, { key, name }: Who, badge = ""): void {
    const { members, authority, seating, outbox } = this;
    const [seat] = (seating ?? members).freeSeats;
    const member = this.banned.has(key)
      ? undefined
      : (members.withKey(key) ?? (seat === undefined ? undefined : members.add(key, badge, seat)));
    if (!member) {
      outbox.close(connection, this.banned.has(key) ? "kicked" : "full");
      return;
    }
    const older = member.connection;
    Object.assign(member, {
      connection,
      ticksAway: 0,
      name: tidied(name, MOST_NAME_CHARACTERS) || `Player ${member.seat}`,
    });
    if (older !== undefined) outbox.close(older, "replaced");
    this.healer.forget(member);
    this.tell(member, { packs: changesBetween(this.first.sources, this.workbench.loaded.sources) });
    seating?.enter(member);
    this.announce();
    if (authority) this.tell(member, authority.resumption());
  }

  receive(connection: string, bytes: Uint8Array): void {
    const member = this.members.on(connection);
    const message = member && checkedMessage(bytes);
    if (!member || (message && this.heed(member, message))) return;
    this.drop(connection);
    this.outbox.close(connection, "malformed");
  }

  drop(connection: string): void {
    const member = this.members.on(connection);
    if (!member) return;
    member.connection = undefined;
    this.seating?.mind(member);
    this.announce();
  }

  /** Forty times a second, in the lobby too. */
  tick(): void {
    const { members, authority } = this;
    this.ticksEmpty = members.connected.length > 0 ? 0 : this.ticksEmpty + 1;
    for (const member of members.all) if (member.connection === undefined) member.ticksAway++;
    this.dismissAbsent(GRACE_TICKS + 1);
    if (this.owesLobby) this.announce();
    // With nobody there, the crew is not left to the guards. But a rival's leaving must still be judged.
    if (!authority || (this.ticksEmpty > 0 && !this.seating?.rivals?.isChanging)) return;
    const frame = authority.tick();
    for (const { connection } of members.connected) this.outbox.send(connection as string, frame);
    const result = this.seating?.rivals?.afterTick(authority.game);
    if (result) this.outbox.report(result);
    for (const [member, heal] of this.healer.takeDue(authority)) this.tell(member, { heal });
  }

  /** Changed packs reach everyone on the same tick. Those that do not load are ignored. */
  reload(sources: readonly PackSource[]): void {
    const { workbench, authority } = this;
    const loaded = workbench.loader.load(sources);
    if (!loaded.content) return;
    if (authority) {
      authority.reload(sources);
      return;
    }
    workbench.loaded = loaded;
    this.lobby.settleMode();
    this.tellAll({ packs: changesBetween(this.first.sources, sources) });
    this.announce();
  }

  /** Adds lines to everyone's chat. */
  post(lines: readonly ChatLine[]): void {
    for (const chat of lines) this.tellAll({ chat });
  }

  private get content(): Content {
    return this.workbench.loaded.content as Content;
  }

  /** Says whether the sender may stay. Every intent is for the sender's own seat. */
  private heed(member: Member, message: Received): boolean {
    const { authority } = this;
    const { seat } = member;
    if ("piece" in message)
      return !!authority || member !== this.members.host || this.upload.add(member.connection, message.piece);
    if ("probe" in message) {
      if (authority) this.tell(member, { probe: message.probe, slack: message.tick - authority.game.tick });
    } else if ("tick" in message) {
      const { tick, ...intent } = message;
      return authority?.post({ seat, ...intent }, tick) ?? true;
    } else if ("mend" in message) {
      this.healer.ask(member, message.mend);
    } else if ("say" in message) {
      const text = tidied(message.say, MOST_CHAT_CHARACTERS);
      // In a game, content decides who hears it.
      if (text && !authority) this.tellAll({ chat: { seat, name: member.name, text } });
      return (text ? authority?.post(commandFrom(seat, say, { text }), 0) : undefined) ?? true;
    } else {
      this.owesLobby = true;
      this.grant(member, message);
    }
    return true;
  }

  private grant(member: Member, request: Request): void {
    const { members, authority } = this;
    if ("ready" in request) member.ready = request.ready;
    if ("leave" in request) {
      // A rival who has closed the page left first.
      if (this.seating?.rivals) this.dismissAbsent(PATIENCE_TICKS);
      this.dismiss(member, "left");
    }
    if ("seat" in request && !authority && !members.inSeat(request.seat)) member.seat = request.seat;
    if (member !== members.host) return;
    this.lobby.choose(request);
    if ("start" in request && !authority && members.connected.every((other) => other.ready || other === member))
      this.start();
    if ("start" in request) this.upload.forget();
    const unwanted = "kick" in request && members.inSeat(request.kick);
    // Or a host who was losing could be rid of the winner.
    const rivals = this.seating?.rivals ? members.all.slice(0, RIVALS) : [];
    if (unwanted && unwanted !== member && !rivals.includes(unwanted)) {
      if (this.banned.size < MOST_BANNED) this.banned.add(unwanted.key);
      this.dismiss(unwanted, "kicked");
    }
  }

  private start(): void {
    const { members, lobby, content, seed } = this;
    const begin = { seed, mode: lobby.mode };
    // Nobody is given a rated game that they are not there to play.
    if (lobby.isRated) this.dismissAbsent(0);
    try {
      const saved = this.upload.open(members.host?.connection, content);
      const authority = new Authority(this.workbench, saved?.game ?? newGame(content, { ...begin, crew: [] }));
      this.seating = new Seating(authority, members, saved);
      this.authority = authority;
      const history = continued({ history: saved?.history ?? [], tick: authority.game.tick }, `room-${seed}`);
      lobby.start(history, this.seating.savedBots);
      this.announce();
      this.tellAll(saved ? authority.resumption() : { begin });
    } catch (error) {
      if (!(error instanceof Fault || error instanceof Refusal)) throw error;
      const text = error instanceof Fault ? error.report : `The save was refused: ${error.message}.`;
      this.tellAll({ chat: { seat: 0, name: "", text } });
    }
  }

  /** Those who have been away for at least so many ticks. */
  private dismissAbsent(ticks: number): void {
    for (const member of this.members.all)
      if (member.connection === undefined && member.ticksAway >= ticks) this.dismiss(member, "left");
  }

  private dismiss(member: Member, reason: Farewell): void {
    this.members.remove(member);
    this.healer.forget(member);
    this.seating?.leave(member);
    if (member.connection !== undefined) this.outbox.close(member.connection, reason);
    this.announce();
  }

  private announce(): void {
    this.owesLobby = false;
    this.seating?.fillWithBots(this.lobby.bots);
    this.lobby.announce(this.members, this.outbox);
  }

  private tell(member: Member, notice: Notice): void {
    tell(this.outbox, [member], notice);
  }

  private tellAll(notice: Notice): void {
    tell(this.outbox, this.members.all, notice);
  }
}
