import type { TieredPoint } from "../../engine/core/point.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import type { World } from "../../engine/runtime/world.ts";
import { firstFreeCell } from "../../engine/space/cells.ts";
import { type LevelDefinition, levels } from "./level.ts";

export const site = defineComponent("site", {
  about: "On `world`: which level this is.",
  state: {
    level: field.ref("levels", "The level.", { readOnly: true }),
    seed: field.number("The seed that it was made from.", { readOnly: true }),
    starts: field.list(field.point("Where the crew arrives.")),
  },
});

/** The level that a world was generated from. A test's room has none. */
export function levelOf({ root, game }: World): LevelDefinition | undefined {
  return game.content.all(levels).get(root.get(site)?.state.level ?? "");
}

/** Where the crew member with this index, counted from 0, enters a world. */
export function startPositionFor(world: World, index: number): TieredPoint {
  const starts = world.root.get(site)?.state.starts ?? [];
  return starts[index % starts.length] ?? firstFreeCell(world);
}
