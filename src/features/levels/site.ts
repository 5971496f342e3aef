import type { TieredPoint } from "../../engine/core/point.ts";
import type { World } from "../../engine/runtime/world.ts";
import { firstFreeCell } from "../../engine/space/cells.ts";
import { type LevelDefinition, levels } from "./level.ts";
import { site } from "./site-component.ts";

export { site };

/** The level that a world was generated from. A test's room has none. */
export function levelOf({ root, game }: World): LevelDefinition | undefined {
  return game.content.all(levels).get(root.get(site)?.state.level ?? "");
}

/** Up to this many crew members take a level's starts in turn, even if there are fewer starts than that. */
const CREW_ON_STARTS = 6;

/** The places halfway between neighbouring starts, which are as clear as the starts themselves. */
function placesBetween(starts: readonly TieredPoint[]): TieredPoint[] {
  return starts.flatMap((a, index) =>
    starts
      .slice(index + 1)
      .filter((b) => a.tier === b.tier && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1)
      .map((b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, tier: a.tier })),
  );
}

/** Where the crew member with this index, counted from 0, enters a world. */
export function startPositionFor(world: World, index: number): TieredPoint {
  const starts = world.root.get(site)?.state.starts ?? [];
  const extra = index - Math.max(CREW_ON_STARTS, starts.length);
  const between = extra >= 0 ? placesBetween(starts)[extra] : undefined;
  return between ?? starts[index % starts.length] ?? firstFreeCell(world);
}
