// Judges a level by the world that was built from it. It shares no code with the generator's own check.
import type { TieredPoint } from "../../../src/engine/core/point.ts";
import type { Agent } from "../../../src/engine/runtime/agent.ts";
import { startComponent as startUp } from "../../../src/engine/runtime/attach.ts";
import type { Content } from "../../../src/engine/runtime/content.ts";
import { Game } from "../../../src/engine/runtime/game.ts";
import { openWorld } from "../../../src/engine/runtime/travel.ts";
import type { World } from "../../../src/engine/runtime/world.ts";
import { floorsOf } from "../../../src/engine/space/cells.ts";
import { CellFlag } from "../../../src/engine/space/grid.ts";
import { copyPositionOf } from "../../../src/engine/space/position.ts";
import { stairFlights } from "../../../src/engine/space/stair-flights.ts";
import { stairs } from "../../../src/engine/space/stairs.ts";
import { createCells, createLayoutAgents } from "../../../src/features/levels/build.ts";
import type { LevelLayout } from "../../../src/features/levels/generation/level-layout.ts";
import { key, lock } from "../../../src/features/locks/index.ts";

export interface Built {
  readonly layout: LevelLayout;
  readonly world: World;
  readonly placed: ReadonlyMap<string, Agent>;
}

export function build(content: Content, layout: LevelLayout, seed: number): Built {
  const world = openWorld(new Game(content, seed), "ship", seed, (empty) => createCells(empty, layout));
  const { placed } = createLayoutAgents(world, layout);
  for (const agent of world.having(stairs)) startUp(agent.need(stairs) as never);
  return { layout, world, placed };
}

/** Walks everywhere it can, picking up keys on the way. Gives a test of whether a point was reached. */
export function walk(world: World, start: TieredPoint): (spot: TieredPoint) => boolean {
  const floors = floorsOf(world);
  const { width, height } = floors;
  const cellOf = ({ x, y, tier }: TieredPoint) => (tier * height + Math.floor(y)) * width + Math.floor(x);
  const locks = new Map(
    world.having(lock).map((door) => [cellOf(copyPositionOf(door)), door.need(lock).settings.code]),
  );
  const codes = new Set<string>();
  let seen = new Set<number>();
  for (let held = -1; held < codes.size; ) {
    held = codes.size;
    seen = new Set([cellOf(start)]);
    const waiting = [start];
    for (const { x, y, tier: from } of waiting) {
      for (const step of [
        { x: x - 1, y },
        { x: x + 1, y },
        { x, y: y - 1 },
        { x, y: y + 1 },
      ]) {
        const next = {
          x: step.x,
          y: step.y,
          tier: world.resource(stairFlights).tierAt({ x: step.x, y: step.y, tier: from }),
        };
        const flags = [from, next.tier].reduce(
          (all, tier) => all | floors.gridOf(tier).flagsAt(Math.floor(step.x), Math.floor(step.y)),
          0,
        );
        const code = locks.get(cellOf(next));
        const isOpen = !(flags & CellFlag.solid) || (flags & CellFlag.gate && (code === undefined || codes.has(code)));
        if (isOpen && !seen.has(cellOf(next))) waiting.push(next);
        if (isOpen) seen.add(cellOf(next));
      }
    }
    for (const card of world.having(key))
      if (seen.has(cellOf(copyPositionOf(card)))) codes.add(card.need(key).settings.code);
  }
  return (point) => seen.has(cellOf(point));
}

/** From where the crew starts, every prize, all the scrap and the airlock can be walked to. */
export function canBeWon({ layout, world, placed }: Built): boolean {
  const [start] = layout.starts;
  const exits = world.ofKind("base:airlock");
  const prizes = [...placed.values(), ...world.ofKind("base:scrap")];
  if (!start || exits.length === 0 || prizes.length === 0) return false;
  return [...layout.starts, ...[...prizes, ...exits].map(copyPositionOf)].every(walk(world, start));
}
