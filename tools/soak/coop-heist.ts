// Six players on bad lines play one heist to its end. `coop.ts` runs this as a process, with the server's address.
import { once } from "node:events";
import { RoomConnection } from "../../src/client/screens/online/room-connection.ts";
import { TICKS_PER_SECOND } from "../../src/engine/core/time.ts";
import { playing } from "../../src/features/modes/mode.ts";
import { botHands } from "../coop/hands.ts";
import { begin, hashesOf, type Packs, Player, packsWith, until } from "../coop/player.ts";
import { startProxy } from "../coop/proxy.ts";

const MAX_HEIST_SECONDS = 20 * 60;
const SECONDS_PER_CUT = 20;

type Proxy = Awaited<ReturnType<typeof startProxy>>;

function resultFor({ peer }: Player) {
  return peer.game?.campaign.get(playing)?.state;
}

/** One freezes for five seconds of the game, one joins late, and each in turn has their line cut. */
async function playHeist(proxies: readonly Proxy[], players: Player[], packs: Packs): Promise<string> {
  const seatNext = async () => {
    const { address } = proxies[players.length] as Proxy;
    const who = { key: `key ${players.length}`, name: `Player ${players.length + 1}` };
    const connection = players[0]
      ? await RoomConnection.join(address, players[0].connection.code, who)
      : await RoomConnection.create(address, who, { isPublic: false, mods: [] });
    const player = new Player(connection, packs);
    player.hands = botHands(players.push(player));
    return player;
  };
  const host = await seatNext();
  const sleeper = await seatNext();
  while (players.length < proxies.length - 1) await seatNext();
  await begin(players);
  const isOver = () => resultFor(host)?.finished;
  const playOn = (seconds: number) => {
    const tick = host.tick + seconds * TICKS_PER_SECOND;
    return until("the game goes on", () => host.tick >= tick, seconds + 60);
  };

  await playOn(10);
  sleeper.frozen = true;
  await playOn(5);
  sleeper.frozen = false;
  await seatNext();
  for (let cuts = 0; !isOver(); cuts++) {
    if (host.tick > MAX_HEIST_SECONDS * TICKS_PER_SECOND) throw new Error("The heist did not end.");
    proxies[(cuts + 2) % proxies.length]?.cut();
    for (let second = 0; second < SECONDS_PER_CUT && !isOver(); second++) await playOn(1);
  }
  const { outcome } = resultFor(host) ?? {};
  for (const player of players) player.hands = () => [];

  const hashes = await hashesOf(players);
  const reports = players.flatMap(({ peer }) => peer.desyncs);
  if (reports.length > 0 || new Set(hashes).size > 1) throw new Error(`Desync: ${JSON.stringify({ hashes, reports })}`);
  const returns = players.flatMap(({ states }) => states).filter((state) => state === "connected").length;
  return `${outcome} in ${Math.round(host.tick / TICKS_PER_SECOND)} s, ${returns} reconnections, all at ${hashes[0]}`;
}

const [address = "", heist] = process.argv.slice(2);
const packs = packsWith();
// Loading is slow, so all wait for the last before any begins.
process.send?.("loaded");
await once(process, "message");
const proxies = await Promise.all(Array.from({ length: 6 }, () => startProxy(address)));
const players: Player[] = [];
try {
  console.log(`Heist ${heist}: ${await playHeist(proxies, players, packs)}`);
  process.exit(0);
} catch (error) {
  console.log(`Heist ${heist}: ${error} ${JSON.stringify(players.map(({ tick, states }) => [tick, states.at(-1)]))}`);
  process.exit(1);
}
