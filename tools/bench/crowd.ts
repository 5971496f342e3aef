import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { TieredPoint } from "../../src/engine/core/point.ts";
import { agents, type Content } from "../../src/engine/runtime/content.ts";
import type { Game } from "../../src/engine/runtime/game.ts";
import { endTick, tick } from "../../src/engine/runtime/tick.ts";
import { behaviour } from "../../src/engine/script/behaviours/component.ts";
import { spawnAt } from "../../src/engine/space/position.ts";
import { health } from "../../src/features/health/index.ts";
import { type Fleet, fleetGame } from "./fleet.ts";
import { percentile, rounded, timed } from "./race.ts";

const INTRUDERS = 6;
const WARM_TICKS = 400;
const TURNS = 10;
const TICKS_PER_TURN = 200;
/** A machine's speed drifts, and one run of the small size is over too soon to stand beside the large. */
const SMALL_RUNS_EACH_SIDE = 4;
const IDLE_KINDS = ["base:crate", "base:credit_chip", "base:chair", "base:pistol", "base:locker"];
const IDLE_AGENTS = 90_000;

/** Intruders who cannot die keep some of its guards fighting. */
export function crowdGame(content: Content, fleet: Fleet, times = 1): Game {
  const { game, spots } = fleetGame(content, fleet, times);
  for (let index = 0; index < INTRUDERS * times; index++) {
    const spot = spots[Math.floor(((index + 0.5) * spots.length) / (INTRUDERS * times))] as TieredPoint;
    spawnAt(game.world, content.get(agents, "base:crew"), spot).need(health).state.current = Number.MAX_SAFE_INTEGER;
  }
  for (let passed = 0; passed < WARM_TICKS; passed++) tick(game);
  return game;
}

function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
}

function heapBytes(): number {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

/** They lie beyond the level, where no guard looks into them. Gives the bytes that each takes. */
function addIdlers({ world, content }: Game): number {
  const before = heapBytes();
  for (let index = 0; index < IDLE_AGENTS; index++) {
    const definition = content.get(agents, IDLE_KINDS[index % IDLE_KINDS.length] as string);
    spawnAt(world, definition, { x: -30 - (index % 300), y: Math.floor(index / 300), tier: 0 });
    endTick(world.game);
  }
  return (heapBytes() - before) / IDLE_AGENTS;
}

/** The milliseconds of each tick of each game. They take turns, so that a busy machine slows them alike. */
function timeTicks(games: readonly Game[]): number[][] {
  // What building them left behind is no part of a tick's cost.
  collectGarbage();
  const laps = games.map((game) => ({ game, times: [] as number[] }));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { game, times } of laps)
      for (let passed = 0; passed < TICKS_PER_TURN; passed++) times.push(timed(() => tick(game)));
  }
  return laps.map(({ times }) => times);
}

function meanOf(times: readonly number[] = []): number {
  return times.reduce((sum, time) => sum + time) / times.length;
}

function timeAlone(content: Content, fleet: Fleet, size: number) {
  const game = crowdGame(content, fleet, size);
  const times = timeTicks([game]).flat();
  const minds = game.world.having(behaviour).filter((agent) => !agent.need(behaviour).state.stopped).length;
  return { agents: game.world.agents.length, minds, times };
}

function pooled(runs: readonly ReturnType<typeof timeAlone>[]) {
  const times = runs.flatMap((run) => run.times);
  const [meanMs, p99Ms] = [rounded(meanOf(times)), rounded(percentile(times, 0.99))];
  return { agents: runs[0]?.agents, minds: runs[0]?.minds, meanMs, p99Ms };
}

function timeIdlers(content: Content, fleet: Fleet) {
  const [plain, padded] = [crowdGame(content, fleet), crowdGame(content, fleet)];
  const bytesEach = Math.round(addIdlers(padded));
  const [without, among] = timeTicks([plain, padded]);
  return { agents: IDLE_AGENTS, bytesEach, slowdown: rounded(meanOf(among) / meanOf(without)) };
}

/** Each size has the heap to itself, since a collection costs more in a larger one. The idlers warm the code for both. */
export function benchCrowd(content: Content, fleet: Fleet) {
  const smallRuns = () => Array.from({ length: SMALL_RUNS_EACH_SIDE }, () => timeAlone(content, fleet, 1));
  const idle = timeIdlers(content, fleet);
  const [before, large, after] = [smallRuns(), pooled([timeAlone(content, fleet, 10)]), smallRuns()];
  const small = pooled([...before, ...after]);
  const growth = { mean: rounded(large.meanMs / small.meanMs), p99: rounded(large.p99Ms / small.p99Ms) };
  return { small, large, growth, idle };
}
