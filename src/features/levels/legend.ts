// Reads a `legend`, which says what the characters of a room's map stand for.

import { DIRECTIONS } from "../../engine/core/cell-geometry.ts";
import type { AgentDefinition } from "../../engine/runtime/agent.ts";
import { agents } from "../../engine/runtime/content.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import {
  mapOf,
  optional,
  type RecordMember,
  type RecordOf,
  record,
  shorthand,
} from "../../engine/script/shapes/record.ts";
import { definitionIn, nameIn, number, oneOf } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import type { YamlNode } from "../../engine/script/yaml-node.ts";
import { tileKinds } from "../../engine/space/cells.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { obstacle } from "../../engine/space/obstacle.ts";
import { lamp } from "../light/index.ts";
import { tables } from "../tables/table.ts";
import type { MapSymbol } from "./generation/prefab.ts";

export interface LegendSymbol extends MapSymbol {
  /** Whether the agent that this symbol places is a lamp. */
  readonly isLamp?: boolean;
}

export const BUILT_IN_SYMBOLS: ReadonlyMap<string, LegendSymbol> = new Map([
  ["#", { wall: true }],
  ["+", { wall: true, doorway: true }],
  [".", {}],
  ["*", { lamp: true }],
]);

/** Whether an agent with this definition would block its cell permanently. */
export function isSolid({ components }: AgentDefinition): boolean {
  const settings = components.get(obstacle)?.settings;
  return settings?.solid === true && !settings.gate;
}

export const tableOfAgents: Shape<string> = refine(nameIn(tables.name), (id, { at }, { linker }) => {
  const { of } = linker.get(tables, id, at);
  if (of !== agents.name) throw new ContentError(at, `\`${id}\` is a table of ${of}, and this wants one of agents.`);
  return id;
});

const COMPASS = ["east", "south", "west", "north"] as const;

const members = {
  agent: optional(definitionIn(agents), "What stands here."),
  table: optional(tableOfAgents, "Draw what stands here from this table."),
  chance: optional(number({ min: 0, max: 1 }), "How likely it is to be there.", 1),
  facing: optional(oneOf(COMPASS), "As the map is drawn. Left out, it faces away from the nearest wall."),
  tile: optional(definitionIn(tileKinds), "The kind of cell, instead of the level's floor."),
};

function symbolFrom(
  { agent, table, chance, facing, tile, spot }: RecordOf<typeof members> & Pick<MapSymbol, "spot">,
  node: YamlNode,
): LegendSymbol {
  if (agent && table) throw new ContentError(node.keyAt, "Give an `agent` or a `table`, not both.");
  const wall = tile !== undefined && (tile.flags & CellFlag.solid) !== 0;
  const blocks = agent !== undefined && isSolid(agent);
  if (spot && (wall || agent || table)) throw new ContentError(node.keyAt, "A `spot` must be empty floor.");
  return {
    wall,
    blocks,
    chance,
    spot,
    tile: tile?.id,
    source: agent ? { agent: agent.id } : table === undefined ? undefined : { table },
    facing: facing && DIRECTIONS[COMPASS.indexOf(facing)]?.facing,
    isLamp: chance === 1 && agent?.components.has(lamp),
  };
}

/** The shape of a legend. `spot` reads the key of that name in each entry. */
export function legendShape(spot: RecordMember<string | undefined>): Shape<ReadonlyMap<string, LegendSymbol>> {
  return mapOf(refine(shorthand("agent", record({ ...members, spot })), symbolFrom), {
    key(key, { keyAt }) {
      if ([...key].length !== 1)
        throw new ContentError(keyAt, `\`${key}\` must be one character, as it is on the map.`);
      if (BUILT_IN_SYMBOLS.has(key))
        throw new ContentError(keyAt, `\`${key}\` means the same on every map. Use another character.`);
      return key;
    },
  });
}
