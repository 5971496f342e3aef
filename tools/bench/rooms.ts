import { setTimeout as sleep } from "node:timers/promises";
import { RoomConnection } from "../../src/client/screens/online/room-connection.ts";
import { job } from "../../src/heist/contracts/job.ts";
import { Extra } from "../coop/extra.ts";
import { botHands, type Hands } from "../coop/hands.ts";
import { type Packs, Player, packsWith, until } from "../coop/player.ts";
import { startServer } from "../coop/server.ts";

/** Each crew's simulation and bots run on this thread, and must keep up. */
const ROOMS = 20;
/** Until then, much of the server's time goes to compiling its code. */
const WARMING_SECONDS = 10;
const SECONDS = 30;
const MEGABYTE = 1024 * 1024;

/** A bot's aim often rests. A hand on a mouse may change it in every tick, which costs the most. */
function restless(seat: number): Hands {
  const hands = botHands(seat);
  let steps = 0;
  return (game, ghost) =>
    hands(game, ghost).map((intent) => {
      if (!("controls" in intent) || ++steps % 2 === 0) return intent;
      const { aimX, aimY, moveX } = intent.controls;
      const tremor = aimX || aimY ? { aimX: aimX + 20, aimY: aimY + 20 } : { moveX: moveX + (moveX > 0 ? -1 : 1) };
      return { seat, controls: { ...intent.controls, ...tremor } };
    });
}

interface Crew {
  readonly host: Player;
  readonly guests: readonly Extra[];
}

async function crewAboard(address: string, packs: Packs): Promise<Crew> {
  const who = (seat: number) => ({ key: `key ${seat}`, name: `Player ${seat}` });
  const host = new Player(await RoomConnection.create(address, who(1), { isPublic: false, mods: [] }), packs);
  const { peer } = host;
  const guests: Extra[] = [];
  for (let seat = 2; seat <= 6; seat++)
    guests.push(new Extra(await RoomConnection.join(address, host.connection.code, who(seat)), seat, restless(seat)));
  const hands = restless(1);
  host.hands = (game, ghost) => {
    for (const guest of guests) guest.step(game, peer.nextTick);
    return hands(game, ghost);
  };
  peer.request({ mode: "base:heist" });
  await until("all are ready", () => peer.lobby?.members.filter(({ ready }) => ready).length === guests.length);
  peer.request({ start: true });
  await until("the crew is aboard", () => isAboard(host));
  return { host, guests };
}

function isAboard({ peer: { game } }: Player): boolean {
  return game?.world.root.has(job) ?? false;
}

/** Crews of six fight through the middle job on a real server. Its time counts all of its threads. */
export async function benchRooms() {
  const server = await startServer();
  const packs = packsWith();
  const crews: Crew[] = [];
  try {
    // The first room also pays for the worker and its content, so memory is counted from there.
    crews.push(await crewAboard(server.address, packs));
    const withOne = await server.memory();
    crews.push(...(await Promise.all(Array.from({ length: ROOMS - 1 }, () => crewAboard(server.address, packs)))));
    await sleep(WARMING_SECONDS * 1000);
    const counts = crews.flatMap(({ host, guests }) => [host, ...guests].map((player) => player.counts));
    const firstTicks = crews.map(({ host }) => host.tick);
    const [before, started] = [await server.cpuSeconds(), performance.now()];
    for (const count of counts) Object.assign(count, { up: 0, down: 0 });
    await sleep(SECONDS * 1000);
    const [after, seconds] = [await server.cpuSeconds(), (performance.now() - started) / 1000];
    const perSecond = (amount: number) => Math.round(amount / seconds);
    const played = {
      mostBytesPerSecondUp: perSecond(Math.max(...counts.map(({ up }) => up))),
      mostBytesPerSecondDown: perSecond(Math.max(...counts.map(({ down }) => down))),
      leastTicksPerSecond: perSecond(Math.min(...crews.map(({ host }, index) => host.tick - (firstTicks[index] ?? 0)))),
      stillAboard: crews.filter(({ host }) => isAboard(host)).length,
    };
    const withAll = await server.memory();
    const perRoom = (of: "live" | "resident") => Math.round((withAll[of] - withOne[of]) / (ROOMS - 1) / MEGABYTE);
    return {
      rooms: ROOMS,
      ...played,
      roomsPerCore: Math.round((ROOMS * seconds) / (after - before)),
      liveMegabytesPerRoom: perRoom("live"),
      residentMegabytesPerRoom: perRoom("resident"),
      residentMegabytesWithOneRoom: Math.round(withOne.resident / MEGABYTE),
    };
  } finally {
    for (const { host, guests } of crews) {
      host.leave();
      for (const { connection } of guests) connection.leave();
    }
    server.stop();
  }
}
