// A player with no screen, on a real connection.
import { setTimeout as sleep } from "node:timers/promises";
import type { ConnectionState, RoomConnection } from "../../src/client/screens/online/room-connection.ts";
import { TICKS_PER_SECOND } from "../../src/engine/core/time.ts";
import type { LoadResult, PackLoader } from "../../src/engine/packs/pack-loader.ts";
import type { PackSource } from "../../src/engine/packs/pack-source.ts";
import { loadSkippingBrokenMods } from "../../src/engine/packs/partial-load.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { Peer } from "../../src/net/peer.ts";
import { readPacks } from "../../src/server/packs.ts";
import { toPublicSources } from "../../src/server/public-sources.ts";
import { runAtFixedRate } from "../../src/server/rooms/fixed-rate.ts";
import { gameLoader } from "../../src/session/loader.ts";
import type { Hands } from "./hands.ts";

export interface Packs {
  readonly loader: PackLoader;
  readonly loaded: LoadResult;
}

/** As a page would have them: the base game under the name that it is served by, and then these. */
export function packsWith(mods: readonly PackSource[] = []): Packs {
  const loader = gameLoader();
  return { loader, loaded: loadSkippingBrokenMods(loader, [...toPublicSources(readPacks([])), ...mods]).loaded };
}

export class Player {
  readonly connection: RoomConnection;
  readonly peer: Peer;
  readonly states: ConnectionState[] = [];
  /** Bytes of payload each way. */
  readonly counts = { up: 0, down: 0 };
  hands: Hands = () => [];
  /** While it is, it takes no steps. */
  frozen = false;
  private readonly stopClock: () => void;

  constructor(connection: RoomConnection, { loader, loaded }: Packs) {
    this.connection = connection;
    this.peer = new Peer(loader, loaded, (bytes) => {
      this.counts.up += bytes.length;
      connection.send(bytes);
    });
    connection.onBytes((bytes) => {
      this.counts.down += bytes.length;
      this.peer.receive(bytes);
    });
    connection.onState((state) => this.states.push(state));
    this.stopClock = runAtFixedRate(1000 / TICKS_PER_SECOND, () => {
      if (!this.peer.game || this.frozen) return;
      this.peer.step(this.hands(this.peer.game, this.peer.predictedBody));
    });
  }

  get tick(): number {
    return this.peer.game?.tick ?? 0;
  }

  leave(): void {
    this.stopClock();
    this.connection.leave();
  }
}

/** Throws if it has not come true in that time. */
export async function until(what: string, isTrue: () => unknown, seconds = 50): Promise<void> {
  const deadline = performance.now() + seconds * 1000;
  while (!(await isTrue())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(10);
  }
}

/** The first of them is the host. */
export async function begin(players: readonly Player[], mode = "base:heist"): Promise<void> {
  const host = players[0]?.peer;
  host?.request({ mode });
  for (const { peer } of players) peer.request({ ready: true });
  await until("all are ready", () => host?.lobby?.members.filter(({ ready }) => ready).length === players.length);
  host?.request({ start: true });
  await until("all have begun", () => players.every(({ tick }) => tick > 0));
}

/** Each one's own hash of its game, at a tick that all of them are seen at. */
export async function hashesOf(players: readonly Player[]): Promise<string[]> {
  const seen = new Map<number, Map<Player, string>>();
  const isShared = (hashes: Map<Player, string>) => hashes.size === players.length;
  await until("all are seen at one tick", () => {
    for (const player of players) {
      const { game } = player.peer;
      const hashes = seen.get(player.tick) ?? new Map<Player, string>();
      if (game && !hashes.has(player)) seen.set(game.tick, hashes.set(player, hashGame(game)));
    }
    return [...seen.values()].some(isShared);
  });
  return [...([...seen.values()].find(isShared)?.values() ?? [])];
}
