import { setTimeout as sleep } from "node:timers/promises";
import { Connection } from "../../src/client/online/connection.ts";
import { goalsIn } from "../../src/features/contracts/job.ts";
import { botHands, type Hands } from "../coop/hands.ts";
import { begin, type Packs, Player, packsWith, until } from "../coop/player.ts";
import { startServer } from "../coop/server.ts";

/** The players' simulations all run on this thread, and must keep up. */
const ROOMS = 4;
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

async function crewAboard(address: string, packs: Packs): Promise<Player[]> {
  const who = (seat: number) => ({ key: `key ${seat}`, name: `Player ${seat}` });
  const first = await Connection.create(address, who(1), { isPublic: false, mods: [] });
  const crew = [new Player(first, packs)];
  for (let seat = 2; seat <= 6; seat++)
    crew.push(new Player(await Connection.join(address, first.code, who(seat)), packs));
  for (const [index, player] of crew.entries()) player.hands = restless(index + 1);
  await begin(crew);
  await until("the crew is aboard", () => crew.every(({ peer }) => peer.game && goalsIn(peer.game.world).length > 0));
  return crew;
}

/** Crews of six fight through the middle job on a real server. Its time counts the sockets' thread and the worker. */
export async function benchRooms() {
  const server = await startServer();
  const packs = packsWith();
  const players: Player[] = [];
  try {
    // The first room also pays for the worker and its content, so memory is counted from there.
    players.push(...(await crewAboard(server.address, packs)));
    const withOne = await server.memory();
    const others = Array.from({ length: ROOMS - 1 }, () => crewAboard(server.address, packs));
    players.push(...(await Promise.all(others)).flat());
    await sleep(WARMING_SECONDS * 1000);
    const [before, started] = [await server.cpuSeconds(), performance.now()];
    for (const { counts } of players) Object.assign(counts, { up: 0, down: 0, steps: 0 });
    await sleep(SECONDS * 1000);
    const [after, seconds] = [await server.cpuSeconds(), (performance.now() - started) / 1000];
    const rates = (of: keyof Player["counts"]) => players.map(({ counts }) => Math.round(counts[of] / seconds));
    const traffic = {
      mostBytesPerSecondUp: Math.max(...rates("up")),
      mostBytesPerSecondDown: Math.max(...rates("down")),
      leastStepsPerSecond: Math.min(...rates("steps")),
    };
    const withAll = await server.memory();
    const perRoom = (of: "live" | "resident") => Math.round((withAll[of] - withOne[of]) / (ROOMS - 1) / MEGABYTE);
    return {
      ...traffic,
      roomsPerCore: Math.round((ROOMS * seconds) / (after - before)),
      liveMegabytesPerRoom: perRoom("live"),
      residentMegabytesPerRoom: perRoom("resident"),
      residentMegabytesWithOneRoom: Math.round(withOne.resident / MEGABYTE),
    };
  } finally {
    for (const player of players) player.leave();
    server.stop();
  }
}
