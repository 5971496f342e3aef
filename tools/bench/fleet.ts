// One very large level for benchmarks: generated freighters moored side by side, with all that they hold.
import type { Point, Spot } from "../../src/core/point.ts";
import { furnish, layCells, planLevel } from "../../src/features/places/build.ts";
import type { Layout, Placement } from "../../src/levels/layout.ts";
import { agents, type Content } from "../../src/runtime/content.ts";
import { faulted, Game } from "../../src/runtime/game.ts";
import { announce } from "../../src/runtime/spawn.ts";
import { endTick } from "../../src/runtime/tick.ts";
import { openWorld } from "../../src/runtime/travel.ts";
import { spawnAt } from "../../src/space/position.ts";

export interface FleetSize {
  readonly ships: number;
  readonly guards: number;
  readonly agents: number;
}

export const FLEET: FleetSize = { ships: 30, guards: 500, agents: 10_000 };

/** Larger fleets repeat these ships, so that they are larger and no different. */
const DESIGNS = 30;
const ABREAST = 6;

/** `guards` take the place of the ships' own, spread evenly over their patrol points. */
function moor(content: Content, ships: number, guards: number): Layout {
  const designs = Array.from({ length: DESIGNS }, (_, seed) => planLevel(content, "base:freighter", seed, new Map()));
  const berth = {
    width: Math.max(...designs.map(({ width }) => width)),
    height: Math.max(...designs.map(({ height }) => height)),
  };
  const [width, height] = [ABREAST * berth.width, Math.ceil(ships / ABREAST) * berth.height];
  const tiles = new Array<string>(width * height).fill("base:space");
  const moored = Array.from({ length: ships }, (_, index) => {
    const ship = designs[index % DESIGNS] as Layout;
    const [left, top] = [(index % ABREAST) * berth.width, Math.floor(index / ABREAST) * berth.height];
    const shift = <T extends Point>(all: readonly T[]) =>
      all.map((one) => ({ ...one, x: one.x + left, y: one.y + top }));
    for (const [cell, tile] of (ship.floors[0]?.tiles ?? []).entries())
      tiles[(top + Math.floor(cell / ship.width)) * width + left + (cell % ship.width)] = tile;
    return { rooms: shift(ship.rooms), doors: shift(ship.doors), placements: shift(ship.placements) };
  });
  // A hub commands every door of its level, so a level has only one.
  const isHub = ({ source }: Placement) => "agent" in source && source.agent === "base:alarm_hub";
  const placements = moored.flatMap((ship, index) => ship.placements.filter((one) => index === 0 || !isHub(one)));
  const rounds = placements.filter(({ role }) => role === "patrol");
  const posts = Array.from({ length: guards }, (_, index): Placement & Spot => {
    const point = rounds[Math.floor((index * rounds.length) / guards)] as Placement & Spot;
    return { ...point, role: "guard", source: { table: "base:guards" }, blocks: true };
  });
  return {
    width,
    height,
    floors: [{ tier: 0, rise: 0, tiles }],
    relief: [],
    roomAgent: (designs[0] as Layout).roomAgent,
    rooms: moored.flatMap((ship) => ship.rooms),
    doors: moored.flatMap((ship) => ship.doors),
    placements: [...placements.filter(({ role }) => role !== "guard"), ...posts],
    starts: rounds.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5, tier: 0 })),
  };
}

/** Loose loot makes up the number of agents. Any fault ends the benchmark. */
export function fleetGame(content: Content, size: FleetSize): { game: Game; spots: readonly Spot[] } {
  const layout = moor(content, size.ships, size.guards);
  const game = new Game(content, 1);
  game.listen(faulted, (report) => {
    throw new Error(report);
  });
  const world = openWorld(game, "fleet", 1, (empty) => layCells(empty, layout));
  for (const agent of [game.campaign, world.root, ...furnish(world, layout).fresh]) {
    game.chain(() => announce(agent));
    endTick(game);
  }
  const loot = content.get(agents, "base:credit_chip");
  while (world.agents.length < size.agents) {
    spawnAt(world, loot, layout.starts[world.agents.length % layout.starts.length] as Spot);
    endTick(game);
  }
  return { game, spots: layout.starts };
}
