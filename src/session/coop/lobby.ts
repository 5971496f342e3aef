// What a room's host has chosen, and how the room looks from inside and in the list of rooms.
import { modes, modesInOrder } from "../../features/modes/mode.ts";
import type { Content } from "../../runtime/content.ts";
import type { History } from "../saves/history.ts";
import type { Members } from "./members.ts";
import type { Request } from "./messages.ts";
import { type Outbox, tell } from "./outbox.ts";

export class Lobby {
  mode = "";
  /** How many empty seats bots are to fill. */
  bots = 0;
  private isPublic: boolean;
  /** The history of the room's game. It is empty until the game starts. */
  private history: History = [];
  private readonly content: () => Content;

  constructor(content: () => Content, isPublic: boolean) {
    this.content = content;
    this.isPublic = isPublic;
    this.settleMode();
  }

  get isRated(): boolean {
    return this.content().all(modes).get(this.mode)?.rated ?? false;
  }

  private get started(): boolean {
    return this.history.length > 0;
  }

  /** Only for the host's requests. */
  choose(request: Request): void {
    if ("isPublic" in request) this.isPublic = request.isPublic;
    if ("mode" in request && !this.started && this.offers(request.mode)) this.mode = request.mode;
    if ("bots" in request) this.bots = request.bots;
  }

  /** Falls back on the first mode, if the content lacks the chosen one. */
  settleMode(): void {
    if (!this.offers(this.mode)) this.mode = modesInOrder(this.content())[0] ?? "";
  }

  /** The bots that a save has brought stay, however few the host had asked for. */
  start(history: History, bots: number): void {
    this.history = history;
    this.bots = Math.max(this.bots, bots);
  }

  announce({ all, connected, host, freeSeats }: Members, outbox: Outbox): void {
    const { bots, mode, isPublic, started, history } = this;
    const contentHash = this.content().hash;
    const members = all.map(({ seat, name, ready, connection }) => ({
      seat,
      name,
      ready,
      connected: connection !== undefined,
    }));
    const shared = { host: host?.seat ?? 0, members, contentHash, started, history, bots, mode, isPublic };
    for (const member of connected) tell(outbox, [member], { lobby: { ...shared, seat: member.seat } });
    outbox.list({
      host: host?.name ?? "",
      players: connected.length,
      isPublic,
      started,
      full: freeSeats.length === 0,
      contest: this.isRated ? { mode, contentHash, badge: host?.badge ?? "" } : undefined,
    });
  }

  private offers(mode: string): boolean {
    return modesInOrder(this.content()).includes(mode);
  }
}
