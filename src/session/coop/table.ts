// A room's whole logic, with no socket and no clock: the server hands it connections, bytes and ticks.
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { modeOf, modes, modesInOrder } from "../../features/modes/mode.ts";
import { say } from "../../features/signals/index.ts";
import type { Loaded, Loader } from "../../packs/load.ts";
import type { PackSource } from "../../packs/source.ts";
import type { Content } from "../../runtime/content.ts";
import { Fault } from "../../runtime/fault.ts";
import { commandFrom } from "../intent.ts";
import { Refusal } from "../saves/refusal.ts";
import { newGame } from "../start.ts";
import { changesBetween } from "../workbench/changes.ts";
import { Workbench } from "../workbench/workbench.ts";
import { Authority } from "./authority.ts";
import { reseat, Upload } from "./homecoming.ts";
import { type Member, Members } from "./members.ts";
import {
  type ChatLine,
  type Farewell,
  MOST_CHAT_CHARACTERS,
  MOST_NAME_CHARACTERS,
  type Notice,
  packJson,
  type Request,
} from "./messages.ts";
import type { Outbox } from "./outbox.ts";
import { checkedMessage, type Received, tidied } from "./requests.ts";
import { RIVALS, Rivals } from "./rivals.ts";
import type { Who } from "./transport.ts";

/** How long a seat is kept for someone who has dropped out, and a room for its last member. */
const GRACE_TICKS = 120 * TICKS_PER_SECOND;
/** How long one rival must wait for the other to come back, to leave without losing. */
const PATIENCE_TICKS = 15 * TICKS_PER_SECOND;
/** A snapshot is costly to send, so nobody gets them faster than this. */
const TICKS_PER_HEALING = TICKS_PER_SECOND;
const MOST_BANNED = 1000;

export class Table {
  private readonly outbox: Outbox;
  private readonly workbench: Workbench;
  private readonly first: Loaded;
  private readonly seed: number;
  private readonly members = new Members();
  private readonly banned = new Set<string>();
  /** Who has asked to be healed, from which tick, and when they last were. */
  private readonly mending = new Map<Member, { wanted: number | undefined; last: number }>();
  private authority: Authority | undefined;
  /** None unless its game is rated. One from a save never is, since a save can say anything. */
  private rivals: Rivals | undefined;
  private readonly upload = new Upload();
  private sittings: readonly number[] = [];
  private isPublic: boolean;
  private mode: string;
  private bots = 0;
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
    this.isPublic = isPublic;
    this.mode = this.modes[0] ?? "";
  }

  get deserted(): boolean {
    return this.ticksEmpty > GRACE_TICKS;
  }

  /** The same key again takes its seat back, from its older connection if need be. */
  admit(connection: string, { key, name }: Who, badge = ""): void {
    const { members, authority, outbox } = this;
    // A seat that a bot fills is taken last, with all that the bot has there.
    const [seat] = members.freeSeats.sort((a, b) => Number(this.isBot(a)) - Number(this.isBot(b)));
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
    this.mending.delete(member);
    this.tell(member, { packs: changesBetween(this.first.sources, this.workbench.loaded.sources) });
    // Nobody answers for what a bot has done with a seat.
    if (!this.isBot(member.seat)) this.rivals?.enter(member);
    authority?.seatPerson(member.seat, member.name, member.badge);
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
    this.authority?.seatBot(member.seat, member.name, member.badge);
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
    if (!authority || (this.ticksEmpty > 0 && !this.rivals?.isChanging)) return;
    const frame = authority.tick();
    for (const { connection } of members.connected) this.outbox.send(connection as string, frame);
    const result = this.rivals?.afterTick(authority.game);
    if (result) this.outbox.report(result);
    for (const [member, mend] of this.mending) {
      const heal =
        mend.wanted !== undefined &&
        authority.game.tick - mend.last >= TICKS_PER_HEALING &&
        authority.healing(mend.wanted);
      if (!heal) continue;
      this.mending.set(member, { wanted: undefined, last: authority.game.tick });
      this.tell(member, { heal });
    }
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
    if (!this.modes.includes(this.mode)) this.mode = this.modes[0] ?? "";
    this.tellAll({ packs: changesBetween(this.first.sources, sources) });
    this.announce();
  }

  /** Adds lines to everyone's chat. */
  post(lines: readonly ChatLine[]): void {
    for (const chat of lines) this.tellAll({ chat });
  }

  private get modes(): string[] {
    return modesInOrder(this.workbench.loaded.content as Content);
  }

  private isBot(seat: number): boolean {
    return this.authority?.botSeats.includes(seat) ?? false;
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
      this.mending.set(member, { wanted: message.mend, last: this.mending.get(member)?.last ?? -Infinity });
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
      if (this.rivals) this.dismissAbsent(PATIENCE_TICKS);
      this.dismiss(member, "left");
    }
    if ("seat" in request && !authority && !members.inSeat(request.seat)) member.seat = request.seat;
    if (member !== members.host) return;
    if ("isPublic" in request) this.isPublic = request.isPublic;
    if ("mode" in request && !authority && this.modes.includes(request.mode)) this.mode = request.mode;
    if ("bots" in request) this.bots = request.bots;
    if ("start" in request && !authority && members.connected.every((other) => other.ready || other === member))
      this.start();
    if ("start" in request) this.upload.forget();
    const unwanted = "kick" in request && members.inSeat(request.kick);
    // Or a host who was losing could be rid of the winner.
    const rivals = this.rivals ? members.all.slice(0, RIVALS) : [];
    if (unwanted && unwanted !== member && !rivals.includes(unwanted)) {
      if (this.banned.size < MOST_BANNED) this.banned.add(unwanted.key);
      this.dismiss(unwanted, "kicked");
    }
  }

  private start(): void {
    const { members, workbench } = this;
    const content = workbench.loaded.content as Content;
    const begin = { seed: this.seed, mode: this.mode };
    // Nobody is given a rated game that they are not there to play.
    if (content.get(modes, this.mode).rated) this.dismissAbsent(0);
    try {
      const saved = this.upload.open(members.host?.connection, content);
      const authority = new Authority(workbench, saved?.game ?? newGame(content, { ...begin, crew: [] }));
      const { absent = [], bots = [] } = saved ? reseat(members, saved) : {};
      for (const seat of absent) authority.vacate(seat);
      for (const seat of bots) authority.seatBot(seat, authority.game.seats.get(seat)?.name ?? "");
      for (const { seat, name, badge, connection } of members.all) {
        if (connection === undefined) authority.seatBot(seat, name, badge);
        else authority.seatPerson(seat, name, badge);
      }
      this.authority = authority;
      this.rivals = !saved && modeOf(authority.game)?.rated ? new Rivals() : undefined;
      for (const member of members.all) this.rivals?.enter(member);
      this.bots = Math.max(this.bots, bots.length);
      this.sittings = [...(saved?.sittings ?? []), this.seed];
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
    this.mending.delete(member);
    this.authority?.vacate(member.seat);
    this.rivals?.leave(member.seat);
    if (member.connection !== undefined) this.outbox.close(member.connection, reason);
    this.announce();
  }

  /** Brings the bots in the empty seats to the number that the host has asked for. */
  private fillWithBots(authority: Authority): void {
    const free = this.members.freeSeats.sort((a, b) => Number(this.isBot(b)) - Number(this.isBot(a)));
    const wanted = modeOf(authority.game)?.bots ? this.bots : 0;
    for (const [index, seat] of free.entries()) {
      if (index < wanted && !this.isBot(seat)) authority.seatBot(seat, `Bot ${seat}`);
      if (index >= wanted && this.isBot(seat)) authority.vacate(seat);
    }
  }

  private announce(): void {
    const { members, authority, bots, mode, isPublic } = this;
    const content = this.workbench.loaded.content as Content;
    const contentHash = content.hash;
    this.owesLobby = false;
    if (authority) this.fillWithBots(authority);
    const shared = {
      host: members.host?.seat ?? 0,
      members: members.all.map(({ seat, name, ready, connection }) => ({
        seat,
        name,
        ready,
        connected: connection !== undefined,
      })),
      contentHash,
      started: authority !== undefined,
      sittings: this.sittings,
      bots,
      mode,
      isPublic,
    };
    for (const member of members.connected) this.tell(member, { lobby: { ...shared, seat: member.seat } });
    const full = members.freeSeats.length === 0;
    this.outbox.list({
      host: members.host?.name ?? "",
      players: members.connected.length,
      isPublic,
      started: shared.started,
      full,
      contest: content.all(modes).get(mode)?.rated
        ? { mode, contentHash, badge: members.host?.badge ?? "" }
        : undefined,
    });
  }

  private tell({ connection }: Member, notice: Notice): void {
    if (connection !== undefined) this.outbox.send(connection, packJson(notice));
  }

  private tellAll(notice: Notice): void {
    for (const member of this.members.connected) this.tell(member, notice);
  }
}
