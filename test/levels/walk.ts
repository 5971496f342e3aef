// Judges a ship by the world that was built from it. It shares no code with the generator's own check.
import type { Point } from "../../src/core/point.ts";
import { key, lock } from "../../src/features/doors/index.ts";
import { furnish, type Layout, layCells } from "../../src/features/places/build.ts";
import type { Agent } from "../../src/runtime/agent.ts";
import type { Content } from "../../src/runtime/content.ts";
import { Game } from "../../src/runtime/game.ts";
import { openWorld } from "../../src/runtime/travel.ts";
import type { World } from "../../src/runtime/world.ts";
import { gridOf } from "../../src/space/cells.ts";
import { Flag } from "../../src/space/grid.ts";
import { placeOf } from "../../src/space/position.ts";

export interface Built {
  readonly layout: Layout;
  readonly world: World;
  readonly placed: ReadonlyMap<string, Agent>;
}

export function build(content: Content, layout: Layout, seed: number): Built {
  const world = openWorld(new Game(content, seed), "ship", seed, (empty) => layCells(empty, layout));
  return { layout, world, placed: furnish(world, layout).placed };
}

/** Walks everywhere it can, picking up keys on the way. Gives a test of whether a point was reached. */
export function walk(world: World, start: Point): (point: Point) => boolean {
  const grid = gridOf(world);
  const cellOf = ({ x, y }: Point) => Math.floor(y) * grid.width + Math.floor(x);
  const locks = new Map(world.having(lock).map((door) => [cellOf(placeOf(door)), door.need(lock).settings.code]));
  const codes = new Set<string>();
  let seen = new Set<number>();
  for (let held = -1; held < codes.size; ) {
    held = codes.size;
    seen = new Set([cellOf(start)]);
    for (const cell of seen) {
      for (const next of [cell - 1, cell + 1, cell - grid.width, cell + grid.width]) {
        const flags = grid.flagsAt(next % grid.width, Math.floor(next / grid.width));
        const code = locks.get(next);
        if (!(flags & Flag.solid) || (flags & Flag.gate && (code === undefined || codes.has(code)))) seen.add(next);
      }
    }
    for (const card of world.having(key)) if (seen.has(cellOf(placeOf(card)))) codes.add(card.need(key).settings.code);
  }
  return (point) => seen.has(cellOf(point));
}

/** From where the crew starts, every prize, all the scrap and the airlock can be walked to. */
export function canBeWon({ layout, world, placed }: Built): boolean {
  const [start] = layout.starts;
  const exits = world.ofKind("base:airlock");
  const prizes = [...placed.values(), ...world.ofKind("base:scrap")];
  if (!start || exits.length === 0 || prizes.length === 0) return false;
  return [...layout.starts, ...[...prizes, ...exits].map(placeOf)].every(walk(world, start));
}
