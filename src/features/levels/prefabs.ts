// The section `rooms`.

import type { SectionKey } from "../../engine/runtime/content.ts";
import { type Phrase, Types } from "../../engine/runtime/value.ts";
import { ContentError, didYouMean } from "../../engine/script/content-error.ts";
import { impliedName } from "../../engine/script/expressions/template.ts";
import type { Feature, Section } from "../../engine/script/feature.ts";
import { readAll, type Scope } from "../../engine/script/scope.ts";
import { listOf, optional, record, required } from "../../engine/script/shapes/record.ts";
import { color, nameIn, number, oneOf, phrase, text } from "../../engine/script/shapes/scalars.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { entriesOf, type SourceLocation, type YamlNode } from "../../engine/script/yaml-node.ts";
import { readDrawnMap } from "./drawn-map.ts";
import { orientationsOf, type Prefab, type PrefabGrid } from "./generation/prefab.ts";
import { BUILT_IN_SYMBOLS, type LegendSymbol, legendShape } from "./legend.ts";

export interface RoomDefinition extends Prefab {
  readonly name: Phrase;
  /** The colour of the room's floor. */
  readonly color: number;
  /** The size of the map as it was drawn, before any rotation. */
  readonly width: number;
  readonly height: number;
}

export const rooms: SectionKey<RoomDefinition> = { name: "rooms" };

/** After all rooms have been read, reports a tag that no room visible to its pack has. */
function checkTag(tag: string, at: SourceLocation, { linker }: Scope): void {
  linker.later(() => {
    const ids = linker.names.visible(rooms.name, at.pack).map((name) => linker.names.find(rooms.name, name, at.pack));
    // If two packs have a room of the same name, neither can be resolved from here, and either might have the tag.
    if (ids.includes(undefined)) return;
    const tags = ids.flatMap((id) => linker.get(rooms, id as string, at).tags);
    if (!tags.includes(tag)) throw new ContentError(at, `No room has the tag \`${tag}\`.${didYouMean(tag, tags)}`);
  });
}

export const roomTag = refine(text, (tag, { at }, scope) => {
  checkTag(tag, at, scope);
  return tag;
});

/** Checks a key of a YAML map whose keys are room tags. */
export function tagKey(tag: string, { keyAt }: YamlNode, scope: Scope): string {
  checkTag(tag, keyAt, scope);
  return tag;
}

const MAX_ROOM_SIZE = 64;

function readMap(
  map: string,
  symbols: ReadonlyMap<string, LegendSymbol>,
  node: YamlNode,
  scope: Scope,
): PrefabGrid<LegendSymbol> {
  const { cells, ...size } = readDrawnMap(map, MAX_ROOM_SIZE, node, scope);
  const squares = readAll(scope, cells, ({ character, x, y, at }) => {
    const symbol = BUILT_IN_SYMBOLS.get(character) ?? symbols.get(character);
    const edges = Number(x === 0 || x === size.width - 1) + Number(y === 0 || y === size.height - 1);
    if (!symbol) throw new ContentError(at, `\`${character}\` is not in this room's \`legend\`.`);
    if (symbol.doorway && edges !== 1)
      throw new ContentError(at, "A `+` must be in the outer wall, and not at a corner.");
    if (!symbol.wall && edges > 0) throw new ContentError(at, `\`${character}\` leaves a hole in the outer wall.`);
    return symbol;
  });
  if (!squares.some(({ doorway }) => doorway)) {
    throw new ContentError(node.keyAt, "This map has no `+`. Put one in the outer wall wherever a door may go.");
  }
  return { ...size, squares };
}

const members = {
  name: optional(phrase, "What players call it."),
  tags: optional(listOf(text), "Levels and contracts ask for rooms by these.", []),
  weight: optional(number({ min: 0 }), "Its share among the rooms with the same tag.", 1),
  color: optional(color, "The colour of its floor.", 0x66708c),
  lamp: optional(nameIn("agents"), "What hangs at each `*`, instead of the level's lamp."),
  map: required(text, "`#` wall, `.` floor, `+` a door may go here, `*` a lamp, or a character of the legend."),
};

export function roomsSection(features: readonly Feature[]): Section<RoomDefinition> {
  const spots = features.flatMap((feature) => Object.entries(feature.spots ?? {}));
  const spot = optional(
    oneOf(spots.map(([name]) => name)),
    spots.map(([name, about]) => `\`${name}\`: ${about}`).join(" "),
  );
  const legend = optional(
    legendShape(spot),
    "What the map's other characters stand for: an agent's name, or more.",
    new Map(),
  );
  return {
    ...rooms,
    about: "Furnished rooms, which generators turn, mirror and join into levels.",
    readable: { name: Types.phrase, width: Types.number, height: Types.number },
    shape: refine(record({ ...members, legend }), ({ name, map, legend: symbols, ...rest }, node, scope) => {
      const mapNode = entriesOf(node).get("map") ?? node;
      const drawn = readMap(map, symbols, mapNode, scope);
      const orientations = orientationsOf(drawn);
      if (!orientations[0].squares.some(({ doorway }) => doorway)) {
        throw new ContentError(mapNode.keyAt, "Every `+` of this map has a wall or something solid just inside it.");
      }
      return {
        ...rest,
        orientations,
        width: drawn.width,
        height: drawn.height,
        id: scope.id,
        name: name ?? impliedName(rooms.name, node, scope),
        lit: drawn.squares.some(({ lamp, isLamp }) => lamp || isLamp),
      };
    }),
  };
}
