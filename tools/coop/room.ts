// A table and its peers in one process, joined by lines that delay but keep order, as TCP does.

import { LockstepRoom } from "../../src/net/lockstep-room.ts";
import type { RoomCloseReason } from "../../src/net/messages.ts";
import { Peer } from "../../src/net/peer.ts";
import type { RatedResult } from "../../src/net/rated-seats.ts";
import type { Hands } from "./hands.ts";
import type { Packs } from "./player.ts";

type Line = { readonly bytes: Uint8Array; readonly due: number }[];

export interface Guest {
  readonly name: string;
  /** What its keys and badges are made from, the current one first. */
  readonly identities: readonly string[];
  readonly peer: Peer;
  /** That of its connection. */
  id: string;
  up: Line;
  down: Line;
  hands: Hands;
  /** While it is, nothing reaches it. */
  held: boolean;
  closed?: RoomCloseReason;
}

export class Room {
  now = 0;
  /** One way, in ticks. */
  delay = () => 0;
  readonly table: LockstepRoom;
  readonly packs: Packs;
  readonly results: RatedResult[] = [];
  /** By connection. */
  private readonly guests = new Map<string, Guest>();
  private connections = 0;

  constructor(packs: Packs, seed = 7) {
    this.packs = packs;
    this.table = new LockstepRoom(
      { ...packs, seed, isPublic: false },
      {
        send: (id, bytes) => this.post(this.guests.get(id)?.down, bytes),
        close: (id, closed) => Object.assign(this.guests.get(id) ?? {}, { closed }),
        updateListing: () => {},
        reportResult: (result) => this.results.push(result),
      },
    );
  }

  /** A page that has just been opened. */
  join(name: string, identities: readonly string[] = [name]): Guest {
    const peer = new Peer(this.packs.loader, this.packs.loaded, (bytes) => this.post(guest.up, bytes));
    const guest: Guest = { name, identities, peer, id: "", up: [], down: [], hands: () => [], held: false };
    this.connect(guest);
    this.run(8);
    return guest;
  }

  connect(guest: Guest): void {
    Object.assign(guest, { id: String(this.connections++), up: [], down: [], closed: undefined });
    const [key = "", ...earlierKeys] = guest.identities.map((identity) => `key of ${identity}`);
    const [badge = "", ...earlierBadges] = guest.identities.map((identity) => `badge of ${identity}`);
    this.guests.set(guest.id, guest);
    this.table.admit(guest.id, { key, earlierKeys, name: guest.name }, { badge, earlierBadges });
  }

  /** What is on its way is lost. */
  cut({ id }: Guest): void {
    this.guests.delete(id);
    this.table.drop(id);
  }

  /** The first is the host. */
  started(...names: string[]): Guest[] {
    return this.startedIn("base:heist", ...names);
  }

  startedIn(mode: string, ...names: string[]): Guest[] {
    const guests = names.map((name) => this.join(name));
    guests[0]?.peer.request({ mode });
    for (const { peer } of guests) peer.request({ ready: true });
    this.run(10);
    guests[0]?.peer.request({ start: true });
    this.run(80);
    return guests;
  }

  run(ticks: number, each = () => {}): void {
    for (const end = this.now + ticks; this.now < end; this.now++) {
      for (const { id, up } of this.guests.values())
        for (const bytes of this.arrived(up)) this.table.receive(id, bytes);
      this.table.tick();
      for (const { peer, down, held, closed, hands } of this.guests.values()) {
        if (!held) for (const bytes of this.arrived(down)) peer.receive(bytes);
        if (peer.game && !closed) peer.step(hands(peer.game, peer.predictedBody));
      }
      each();
    }
  }

  private post(line: Line | undefined, bytes: Uint8Array): void {
    line?.push({ bytes, due: this.now + this.delay() });
  }

  private arrived(line: Line): Uint8Array[] {
    const late = line.findIndex(({ due }) => due > this.now);
    return line.splice(0, late < 0 ? line.length : late).map(({ bytes }) => bytes);
  }
}
