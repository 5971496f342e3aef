import type { Content } from "../engine/runtime/content.ts";
import { modes, modesInOrder } from "../features/modes/mode.ts";
import { DEFAULT_SEATS } from "../features/modes/seats.ts";
import { optionsKeyOf } from "../session/option-choices.ts";
import type { SaveHistory } from "../session/saves/history.ts";
import { claimable, recognised } from "./characters.ts";
import { CharacterClaims } from "./claims.ts";
import type { LobbyRequest } from "./messages.ts";
import { type RoomOutbox, sendToMembers } from "./outbox.ts";
import type { SavePreview } from "./preview.ts";
import type { RoomMembers } from "./room-members.ts";

/**
 * The server's record of what a room's host has chosen: the mode, the number of bots and whether the room is public. It
 * sends the lobby's state to the members and to the list of rooms.
 */
export class Lobby {
  /** The mode of a new game. */
  mode = "";
  /** The save that the host has chosen, or that the game started from. */
  save: SavePreview | undefined;
  readonly claims = new CharacterClaims();
  /** How many empty seats bots are to fill. */
  bots = 0;
  /** The history of the room's game. It is empty until the game starts. */
  private history: SaveHistory = [];

  constructor(
    private readonly content: () => Content,
    private isPublic: boolean,
  ) {
    this.ensureValidMode();
  }

  get isRated(): boolean {
    return !this.save && (this.content().all(modes).get(this.mode)?.rated ?? false);
  }

  /** How many seats the mode of the chosen save, or else the chosen mode, has. */
  get seats(): number {
    const mode = this.save?.summary.mode ?? this.mode;
    return this.content().all(modes).get(mode)?.seats ?? DEFAULT_SEATS;
  }

  private get started(): boolean {
    return this.history.length > 0;
  }

  /** Applies a request. Call it only for the host's requests. */
  choose(request: LobbyRequest): void {
    if ("isPublic" in request) this.isPublic = request.isPublic;
    if ("mode" in request && !this.started && this.offers(request.mode)) this.mode = request.mode;
    if ("bots" in request) this.bots = request.bots;
  }

  /** Before the game, the characters on offer are those of the chosen save that no member's keys lead to. */
  settleClaims({ all }: RoomMembers): void {
    if (!this.started) this.claims.offer(claimable(this.save?.characters ?? [], all), all);
  }

  /** Falls back on the first mode, if the content lacks the chosen one. */
  ensureValidMode(): void {
    if (!this.offers(this.mode)) this.mode = modesInOrder(this.content())[0] ?? "";
  }

  /** Bots that came with a save stay, even if the host had asked for fewer. */
  start(history: SaveHistory, bots: number): void {
    this.history = history;
    this.bots = Math.max(this.bots, bots);
  }

  broadcast(room: RoomMembers, outbox: RoomOutbox): void {
    this.settleClaims(room);
    const { all, connected, host } = room;
    const { bots, isPublic, started, history, claims, seats } = this;
    const contentHash = this.content().hash;
    const save = this.save && { summary: this.save.summary, missing: this.save.missing };
    const mode = save?.summary.mode ?? this.mode;
    const members = all.map((member) => {
      const { seat, name, ready, connection } = member;
      return { seat, name, ready, connected: connection !== undefined, claim: claims.of(member) };
    });
    const choices = { bots, mode, seats, save, isPublic };
    const shared = {
      host: host?.seat ?? 0,
      members,
      waiting: claims.offered,
      contentHash,
      started,
      history,
      ...choices,
    };
    const known = recognised(this.save?.characters ?? [], all);
    for (const member of connected) {
      const isKnown = started ? member.isKnown : known.has(member);
      sendToMembers(outbox, [member], { lobby: { ...shared, seat: member.seat, isKnown } });
    }
    outbox.updateListing({
      host: host?.name ?? "",
      players: connected.length,
      seats,
      isPublic,
      started,
      full: all.length >= seats,
      optionsKey: optionsKeyOf(this.content()),
      contest: this.isRated
        ? { mode, contentHash, badge: host?.badge ?? "", earlierBadges: host?.earlierBadges ?? [] }
        : undefined,
    });
  }

  private offers(mode: string): boolean {
    return modesInOrder(this.content()).includes(mode);
  }
}
