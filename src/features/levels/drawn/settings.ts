// Reads the key `layout` of a hand-made level.

import type { TieredPoint } from "../../../engine/core/point.ts";
import { ContentError } from "../../../engine/script/content-error.ts";
import { readAll, type Scope } from "../../../engine/script/scope.ts";
import { listOf, mapOf, optional, record, required } from "../../../engine/script/shapes/record.ts";
import { definitionIn, nameIn, number, text } from "../../../engine/script/shapes/scalars.ts";
import { refine } from "../../../engine/script/shapes/shape.ts";
import { entriesOf, formatFileLine, type YamlNode } from "../../../engine/script/yaml-node.ts";
import { MAX_LEVEL_SIZE, MAX_TIER } from "../canvas/canvas.ts";
import { ownComponents } from "../canvas/own-components.ts";
import { rectBetween } from "../canvas/selection.ts";
import { turnedPlan } from "../canvas/stamp.ts";
import { readDrawnMap } from "../drawn-map.ts";
import { BUILT_IN_SYMBOLS, type Legend, legendMember } from "../legend.ts";
import { placedAgentFrom, placedAgentKeys } from "../placed-agent.ts";
import { hasMap, rooms } from "../prefabs.ts";
import { type SpotKinds, spotName } from "../spots.ts";

const cell = refine(
  listOf(number({ whole: true }), { least: 2, most: 3 }),
  ([x = 0, y = 0, tier = 0], { at }): TieredPoint => {
    if (Math.min(x, y) >= 0 && Math.max(x, y) < MAX_LEVEL_SIZE && Math.abs(tier) <= MAX_TIER) return { x, y, tier };
    throw new ContentError(
      at,
      `A cell's x and y are from 0 to ${MAX_LEVEL_SIZE - 1}, and its tier is from -${MAX_TIER} to ${MAX_TIER}.`,
    );
  },
);

const quarterTurn = { ...number(), schema: { enum: [0, 90, 180, 270] } };

const room = refine(
  record({
    room: required(definitionIn(rooms), "One of the `rooms`."),
    at: required(cell, "Its north-west corner, as `[x, y]` or `[x, y, tier]`."),
    to: optional(cell, "For an area: its south-east corner, which is included."),
    turned: optional(quarterTurn, "Degrees that its map is turned clockwise.", 0),
    door: optional(nameIn("agents"), "The agent for its doors, instead of the level's `door`. It may have a `lock`."),
    components: optional(
      ownComponents,
      "Components for the agent that stands for this room, with values as in `attach`.",
    ),
  }),
  ({ room: definition, at, to, turned, ...rest }, node) => {
    const plan = hasMap(definition) ? turnedPlan(definition, turned) : undefined;
    if (plan && to)
      throw new ContentError(
        node.keyAt,
        `\`${definition.id}\` has a map, which gives its size, so it takes no \`to\`.`,
      );
    if (!plan && !to)
      throw new ContentError(node.keyAt, `\`${definition.id}\` is an area, so it needs \`to\`, its south-east corner.`);
    const rect = plan ? { x: at.x, y: at.y, width: plan.width, height: plan.height } : rectBetween(at, to ?? at);
    if (Math.max(rect.x + rect.width, rect.y + rect.height) > MAX_LEVEL_SIZE)
      throw new ContentError(
        node.keyAt,
        `This room reaches beyond ${MAX_LEVEL_SIZE} cells, which is the size of the largest level.`,
      );
    return { ...rest, definition, plan, rect: { ...rect, tier: at.tier }, where: formatFileLine(node.keyAt) };
  },
);

const placedAgents = refine(
  mapOf(
    refine(
      record({ ...placedAgentKeys, at: required(cell, "Its cell, as `[x, y]` or `[x, y, tier]`.") }),
      (read, node) => ({ read, node }),
    ),
    { inWrittenOrder: true },
  ),
  (written, _, scope) =>
    readAll(scope, written, ([id, { read, node }]) => ({
      at: read.at,
      where: formatFileLine(node.keyAt),
      symbol: placedAgentFrom({ ...read, id }, id, node, scope),
    })),
);

/** A cell that the map leaves blank has no symbol. */
function readFloor(drawn: string, tier: number, legend: Legend, node: YamlNode, scope: Scope) {
  const { cells, ...size } = readDrawnMap(drawn, MAX_LEVEL_SIZE, node, scope, " ");
  const unknown = new Set<string>();
  const symbols = readAll(scope, cells, ({ character, at }) => {
    const symbol = BUILT_IN_SYMBOLS.get(character) ?? legend.get(character);
    if (symbol || character === " " || unknown.has(character)) return symbol;
    unknown.add(character);
    throw new ContentError(at, `\`${character}\` is not in this level's \`legend\`.`);
  });
  return { ...size, tier, symbols };
}

export function layoutShape(spotKinds: SpotKinds) {
  const spot = spotName(spotKinds);
  const written = record({
    map: optional(
      text,
      "The main floor: `#` wall, `.` floor, `+` a door, `*` a lamp, a space for outside, or a character of the legend.",
    ),
    above: optional(text, "A map of the floor above, tier 1."),
    below: optional(text, "A map of the floor below, tier -1."),
    legend: legendMember(spot),
    rooms: optional(
      mapOf(room, { inWrittenOrder: true }),
      "Rooms and areas, each by the id with which `placed()` finds it.",
      new Map(),
    ),
    agents: optional(placedAgents, "Agents, each by the id with which `placed()` finds it.", []),
    spots: optional(
      listOf(record({ spot: required(spot.shape, spot.about), at: required(cell, "Its cell.") })),
      "Spots, besides those of the legend.",
      [],
    ),
  });
  return refine(written, ({ below, map, above, legend, ...rest }, node, scope) => {
    const drawn = (["below", "map", "above"] as const).flatMap((key, index) => {
      const rows = { below, map, above }[key];
      return rows === undefined ? [] : [{ rows, tier: index - 1, node: entriesOf(node).get(key) as YamlNode }];
    });
    const floors = readAll(scope, drawn, (one) => readFloor(one.rows, one.tier, legend, one.node, scope));
    const rects = [
      ...floors.map((floor) => ({ ...floor, x: 0, y: 0 })),
      ...[...rest.rooms.values()].map(({ rect }) => rect),
    ];
    if (rects.length === 0) throw new ContentError(node.keyAt, "A `layout` needs a `map`, or some `rooms`.");
    const width = Math.max(...rects.map((rect) => rect.x + rect.width));
    const height = Math.max(...rects.map((rect) => rect.y + rect.height));
    return { ...rest, floors, width, height };
  });
}

export type DrawnLayout = ReturnType<ReturnType<typeof layoutShape>["from"]>;
