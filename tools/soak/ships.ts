// Many seeds of each level: all must be winnable, and nearly all ships different.

import type { Content } from "../../src/engine/runtime/content.ts";
import { generateLayout } from "../../src/features/levels/build.ts";
import type { PlacementRequests } from "../../src/features/levels/generation/level-layout.ts";
import { readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { graphHash } from "../../test/features/levels/graph.ts";
import { build, canBeWon } from "../../test/features/levels/walk.ts";

const SEEDS = 1000;
const MIN_GRAPHS = 900;
const PRIZES: PlacementRequests = new Map(
  ["secure", "bridge", "lab", "engine"].map((room) => [room, { agent: "base:item", room, role: "prize" }]),
);

/** Its buildings stand apart, so its graph of rooms says little of how it varies. */
const ZONE = "base:zone";

const LEVELS = new Map<string, PlacementRequests>([
  ["base:courier", PRIZES],
  ["base:freighter", PRIZES],
  ["base:cruiser", PRIZES],
  ["base:derelict", new Map()],
  [ZONE, new Map()],
]);

function soak(content: Content, level: string, prizes: PlacementRequests): boolean {
  const graphs = new Set<string>();
  const times: number[] = [];
  const lost: number[] = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const began = performance.now();
    const layout = generateLayout(content, level, seed, prizes);
    times.push(performance.now() - began);
    graphs.add(graphHash(layout));
    if (!canBeWon(build(content, layout, seed))) lost.push(seed);
  }
  times.sort((a, b) => a - b);
  const time = (share: number) => times[Math.floor(SEEDS * share)]?.toFixed(1);
  console.log(
    `${level}: ${SEEDS} seeds, ${graphs.size} room graphs, ${SEEDS - lost.length} winnable;`,
    `planned in ${time(0.5)} ms (median), ${time(0.99)} ms (99th percentile)`,
  );
  if (lost.length > 0) console.log(`These seeds cannot be won: ${lost.join(", ")}`);
  return (graphs.size >= MIN_GRAPHS || level === ZONE) && lost.length === 0;
}

export async function soakShips(): Promise<boolean> {
  const { content } = gameLoader().load(readPacks([]));
  if (!content) throw new Error("The base game does not load. Run `hulljack check`.");
  return [...LEVELS].map(([level, prizes]) => soak(content, level, prizes)).every(Boolean);
}
