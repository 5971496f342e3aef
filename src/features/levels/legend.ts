// Reads a `legend`, which says what the characters of a map stand for.

import { ContentError } from "../../engine/script/content-error.ts";
import { readAll } from "../../engine/script/scope.ts";
import { mapOf, optional, type RecordMember, record, shorthand } from "../../engine/script/shapes/record.ts";
import { definitionIn } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { tileKinds } from "../../engine/space/cells.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { type PlacedAgent, placedAgentFrom, placedAgentKeys, placementId } from "./placed-agent.ts";

export type Legend = ReadonlyMap<string, PlacedAgent>;

export const BUILT_IN_SYMBOLS: Legend = new Map([
  ["#", { wall: true }],
  ["+", { wall: true, doorway: true }],
  [".", {}],
  ["*", { lamp: true }],
]);

/** The key `legend`, of a room, a board or a hand-made level. `spot` reads the key of that name in each entry. */
export function legendMember(spot: { shape: Shape<string>; about: string }): RecordMember<Legend> {
  const entry = record({
    ...placedAgentKeys,
    id: optional(placementId, "The name by which `placed()` finds the agent."),
    tile: optional(definitionIn(tileKinds), "The kind of cell, instead of the level's floor."),
    spot: optional(spot.shape, spot.about),
  });
  const entries = mapOf(
    refine(shorthand("agent", entry), (read, node) => ({ read, node })),
    {
      key(key, { keyAt }) {
        if ([...key].length !== 1)
          throw new ContentError(keyAt, `\`${key}\` must be one character, as it is on the map.`);
        if (BUILT_IN_SYMBOLS.has(key))
          throw new ContentError(keyAt, `\`${key}\` means the same on every map. Use another character.`);
        return key;
      },
    },
  );
  const legend = refine(entries, (written, _, scope) => {
    const symbols = readAll(scope, written, ([character, { read, node }]): [string, PlacedAgent] => {
      const placed = placedAgentFrom(read, `legend_${character.codePointAt(0)}`, node, scope);
      const wall = read.tile !== undefined && (read.tile.flags & CellFlag.solid) !== 0;
      if (read.spot && (wall || placed.source)) throw new ContentError(node.keyAt, "A `spot` must be empty floor.");
      return [character, { ...placed, wall, spot: read.spot, tile: read.tile?.id }];
    });
    return new Map(symbols);
  });
  return optional<Legend>(legend, "What the map's other characters stand for: an agent's name, or more.", new Map());
}
