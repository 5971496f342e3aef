// The section `rooms`.

import type { SectionKey } from "../../engine/runtime/content.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { type Phrase, Types } from "../../engine/runtime/value.ts";
import { ContentError, didYouMean, MissingNameError } from "../../engine/script/content-error.ts";
import { impliedName } from "../../engine/script/expressions/template.ts";
import type { Feature, Section } from "../../engine/script/feature.ts";
import { readAll, type Scope } from "../../engine/script/scope.ts";
import { listOf, optional, record } from "../../engine/script/shapes/record.ts";
import { boolean, color, nameIn, number, phrase, text } from "../../engine/script/shapes/scalars.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { entriesOf, type SourceLocation, type YamlNode } from "../../engine/script/yaml-node.ts";
import { readDrawnMap } from "./drawn-map.ts";
import { orientationsOf, type Prefab, type PrefabGrid } from "./generation/prefab.ts";
import { BUILT_IN_SYMBOLS, type Legend, legendMember } from "./legend.ts";
import type { PlacedAgent } from "./placed-agent.ts";
import { spotKindsOf, spotName } from "./spots.ts";

export interface RoomDefinition extends Omit<Prefab, "orientations"> {
  /** An area has no map, and so has no orientations. */
  readonly orientations: Prefab["orientations"] | undefined;
  readonly name: Phrase;
  /** The colour of the room's floor. An area may leave its tiles their own colours. */
  readonly color: number | undefined;
  /** The size of the map as it was drawn, before any rotation. */
  readonly width: number;
  readonly height: number;
}

export const rooms: SectionKey<RoomDefinition> = { name: "rooms" };

export function hasMap(room: RoomDefinition): room is RoomDefinition & Prefab {
  return room.orientations !== undefined;
}

export function requireMap(room: RoomDefinition): Prefab {
  if (hasMap(room)) return room;
  throw new ScriptError(`\`${room.id}\` is an area, which has no map to build from`);
}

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
const FLOOR_COLOR = 0x66708c;

function readMap(map: string, symbols: Legend, node: YamlNode, scope: Scope): PrefabGrid<PlacedAgent> {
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
  color: optional(color, "The colour of its floor."),
  area: optional(
    boolean,
    "It has no map. A level or a generator gives its name and tags to a rectangle of cells.",
    false,
  ),
  lamp: optional(nameIn("agents"), "What hangs at each `*`, instead of the level's lamp."),
  map: optional(text, "`#` wall, `.` floor, `+` a door may go here, `*` a lamp, or a character of the legend."),
};

export function roomsSection(features: readonly Feature[]): Section<RoomDefinition> {
  const legend = legendMember(spotName(spotKindsOf(features)));
  return {
    ...rooms,
    about: "Furnished rooms, which generators turn, mirror and join into levels, and named areas.",
    readable: { name: Types.phrase, width: Types.number, height: Types.number },
    shape: refine(record({ ...members, legend }), (read, node, scope): RoomDefinition => {
      const { map, area, legend: symbols, ...rest } = read;
      const named = { ...rest, id: scope.id, name: read.name ?? impliedName(rooms.name, node, scope) };
      const mapNode = entriesOf(node).get("map") ?? node;
      if (area && map !== undefined) throw new ContentError(mapNode.keyAt, "An `area` has no `map`.");
      if (area) return { ...named, orientations: undefined, width: 0, height: 0, lit: false };
      if (map === undefined)
        throw new MissingNameError(node.keyAt, "map", "A room needs a `map`, or else `area: true`.");
      const drawn = readMap(map, symbols, mapNode, scope);
      const orientations = orientationsOf(drawn);
      if (!orientations[0].squares.some(({ doorway }) => doorway)) {
        throw new ContentError(mapNode.keyAt, "Every `+` of this map has a wall or something solid just inside it.");
      }
      return {
        ...named,
        color: read.color ?? FLOOR_COLOR,
        orientations,
        width: drawn.width,
        height: drawn.height,
        lit: drawn.squares.some(({ lamp, isLamp }) => lamp || isLamp),
      };
    }),
  };
}
