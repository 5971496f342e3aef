// A table and its peers, joined by lines that delay but keep order, as TCP does.
import { Peer } from "../../../src/session/coop/peer.ts";
import { Table } from "../../../src/session/coop/table.ts";
import { gameLoader } from "../../../src/session/loader.ts";
import { load } from "../../support.ts";

const loader = gameLoader();

export class Room {
  now = 0;
  /** One way, in ticks. */
  delay = () => 0;
  guests = new Map();

  constructor(...mods) {
    this.loaded = load(...mods);
    this.table = new Table(
      { loader, loaded: this.loaded, seed: 7, isPublic: false },
      {
        send: (id, bytes) => this.post(this.guests.get(id).down, bytes),
        close: (id, reason) => Object.assign(this.guests.get(id), { closed: reason }),
        list: () => {},
      },
    );
  }

  post(line, bytes) {
    line.push({ bytes, due: this.now + this.delay() });
  }

  join(name) {
    const guest = { id: String(this.guests.size), up: [], down: [], hands: () => [], held: false };
    guest.peer = new Peer(loader, this.loaded, (bytes) => this.post(guest.up, bytes));
    this.guests.set(guest.id, guest);
    this.table.admit(guest.id, { key: `key of ${name}`, name }, `badge of ${name}`);
    this.run(8);
    return guest;
  }

  started(...names) {
    const guests = names.map((name) => this.join(name));
    guests[0].peer.ask({ mode: "base:heist" });
    for (const { peer } of guests) peer.ask({ ready: true });
    this.run(10);
    guests[0].peer.ask({ start: true });
    this.run(80);
    return guests;
  }

  run(ticks, each = () => {}) {
    for (const end = this.now + ticks; this.now < end; this.now++) {
      for (const { id, up } of this.guests.values())
        while (up[0]?.due <= this.now) this.table.receive(id, up.shift().bytes);
      this.table.tick();
      for (const { peer, down, held, closed, hands } of this.guests.values()) {
        while (!held && down[0]?.due <= this.now) peer.receive(down.shift().bytes);
        if (peer.game && !closed) peer.step(hands(peer.game, peer.ghost));
      }
      each();
    }
  }
}
