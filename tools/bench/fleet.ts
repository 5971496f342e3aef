// One very large level for benchmarks: generated levels moored side by side, with all that they hold.
import type { Point, TieredPoint } from "../../src/engine/core/point.ts";
import { agents, type Content } from "../../src/engine/runtime/content.ts";
import { faulted, Game } from "../../src/engine/runtime/game.ts";
import { announceAgent } from "../../src/engine/runtime/spawn.ts";
import { endTick } from "../../src/engine/runtime/tick.ts";
import { openWorld } from "../../src/engine/runtime/travel.ts";
import { spawnAt } from "../../src/engine/space/position.ts";
import { createCells, createLayoutAgents, generateLayout } from "../../src/features/levels/build.ts";
import type { LevelLayout, Placement } from "../../src/features/levels/generation/level-layout.ts";

export interface Fleet {
  readonly level: string;
  /** How many different ones there are. A larger fleet repeats them, so that it is larger and no different. */
  readonly designs: number;
  readonly abreast: number;
  readonly guards: number;
  readonly agents: number;
}

export const FREIGHTERS: Fleet = { level: "base:freighter", designs: 30, abreast: 6, guards: 500, agents: 10_000 };
export const ZONE: Fleet = { ...FREIGHTERS, level: "base:zone", designs: 1, abreast: 1 };

/** Each of these commands its whole level, so a level has only one. */
const SINGLE = ["base:alarm_hub", "base:last_light", "base:wild_haunting"];

/** Guards take the place of the levels' own, spread evenly over their patrol points. */
function moor(content: Content, fleet: Fleet, times: number): LevelLayout {
  const designs = Array.from({ length: fleet.designs }, (_, seed) =>
    generateLayout(content, fleet.level, seed, new Map()),
  );
  const [first] = designs as [LevelLayout];
  const [count, guards] = [fleet.designs * times, fleet.guards * times];
  const berth = {
    width: Math.max(...designs.map(({ width }) => width)),
    height: Math.max(...designs.map(({ height }) => height)),
  };
  const [width, height] = [fleet.abreast * berth.width, Math.ceil(count / fleet.abreast) * berth.height];
  const floors = first.floors.map((floor) => ({
    ...floor,
    tiles: new Array<string>(width * height).fill("base:space"),
  }));
  const moored = Array.from({ length: count }, (_, index) => {
    const design = designs[index % fleet.designs] as LevelLayout;
    const [left, top] = [(index % fleet.abreast) * berth.width, Math.floor(index / fleet.abreast) * berth.height];
    const shift = <T extends Point>(all: readonly T[]) =>
      all.map((one) => ({ ...one, x: one.x + left, y: one.y + top }));
    for (const [floor, { tiles }] of floors.entries()) {
      for (const [cell, tile] of (design.floors[floor]?.tiles ?? []).entries())
        tiles[(top + Math.floor(cell / design.width)) * width + left + (cell % design.width)] = tile;
    }
    return { rooms: shift(design.rooms), doors: shift(design.doors), placements: shift(design.placements) };
  });
  const isSingle = ({ source }: Placement) => "agent" in source && SINGLE.includes(source.agent);
  const placements = moored.flatMap((one, index) => one.placements.filter((put) => index === 0 || !isSingle(put)));
  const rounds = placements.filter(({ role }) => role === "patrol");
  const posts = Array.from({ length: guards }, (_, index): Placement & TieredPoint => {
    const point = rounds[Math.floor((index * rounds.length) / guards)] as Placement & TieredPoint;
    return { ...point, role: "guard", stream: "spawns", source: { table: "base:guards" }, blocks: true };
  });
  return {
    width,
    height,
    floors,
    relief: [],
    roomAgent: first.roomAgent,
    rooms: moored.flatMap((ship) => ship.rooms),
    doors: moored.flatMap((ship) => ship.doors),
    placements: [...placements.filter(({ role }) => role !== "guard"), ...posts],
    starts: rounds.map(({ x, y, tier }) => ({ x: x + 0.5, y: y + 0.5, tier })),
  };
}

/** The fleet, so many times over. Loose loot makes up the number of agents. Any fault ends the benchmark. */
export function fleetGame(
  content: Content,
  fleet: Fleet,
  times: number,
): { game: Game; spots: readonly TieredPoint[] } {
  const layout = moor(content, fleet, times);
  const game = new Game(content, 1);
  game.listen(faulted, (report) => {
    throw new Error(report);
  });
  const world = openWorld(game, "fleet", 1, (empty) => createCells(empty, layout));
  for (const agent of [game.campaign, world.root, ...createLayoutAgents(world, layout).fresh]) {
    game.runChain(() => announceAgent(agent));
    endTick(game);
  }
  const loot = content.get(agents, "base:credit_chip");
  while (world.agents.length < fleet.agents * times) {
    spawnAt(world, loot, layout.starts[world.agents.length % layout.starts.length] as TieredPoint);
    endTick(game);
  }
  return { game, spots: layout.starts };
}
