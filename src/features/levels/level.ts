// The section `levels`.

import { agents, type SectionKey } from "../../engine/runtime/content.ts";
import { type Phrase, Types } from "../../engine/runtime/value.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import type { Section } from "../../engine/script/feature.ts";
import { optional, record, required } from "../../engine/script/shapes/record.ts";
import { boolean, definitionIn, nameIn, number, oneOf, phrase } from "../../engine/script/shapes/scalars.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { entriesOf, type SourceLocation } from "../../engine/script/yaml-node.ts";
import type { GroundDesign } from "../../heist/ground/design.ts";
import { land } from "../../heist/ground/settings.ts";
import type { ShipDesign } from "../../heist/ships/design.ts";
import { shipSettings } from "../../heist/ships/settings.ts";
import type { BoardDesign } from "../boards/generator/design.ts";
import { board } from "../boards/generator/settings.ts";
import type { LevelKit } from "./generation/level-draft.ts";
import type { Prefab } from "./generation/prefab.ts";
import { rooms } from "./prefabs.ts";
import { room } from "./room.ts";
import { openTile, solidTile } from "./walkability-shapes.ts";

export type RoomsLevel = ShipDesign | GroundDesign | (LevelKit & { readonly room: Prefab });

export type LevelDefinition = (RoomsLevel | { readonly board: BoardDesign }) & {
  readonly name: Phrase;
  readonly risk: number;
  readonly at: SourceLocation;
  /** Whether the level's world is stored, and not discarded, when the crew leaves. */
  readonly stays: boolean;
};

export const levels: SectionKey<LevelDefinition> = { name: "levels" };

const tiles = record({
  space: required(nameIn("tiles"), "Outside."),
  floor: required(openTile, "A map's `.`."),
  wall: required(solidTile, "A map's `#`."),
});

const roomAgent = refine(definitionIn(agents), ({ id, components }, { at }) => {
  if (!components.has(room))
    throw new ContentError(at, `\`${id}\` cannot stand for a room without the component \`room\`.`);
  return id;
});

const standardAgents = record({
  room: required(roomAgent, "Stands for each room."),
  lamp: required(nameIn("agents"), "Lights the rooms that name no lamp."),
  exit: optional(nameIn("agents"), "Lies where the crew starts."),
});

const written = record({
  name: required(phrase, "What players call it."),
  risk: optional(number({ min: 0 }), "How hard it is, for tables and rules to go by.", 1),
  stays: optional(boolean, "Its world is stored when the crew leaves, and not discarded.", false),
  generator: required(
    oneOf(["room", "ship", "ground", "board"]),
    "`room` makes it of one room, `ship` of many inside a hull, `ground` of buildings on open land, and `board` of a few cells for a game of turns.",
  ),
  tiles: optional(tiles, "For all but `board`: the tiles that its rooms are built of."),
  agents: optional(standardAgents, "For all but `board`: the agents that its rooms need."),
  board: optional(board, "For `board`: its land, and what is on it."),
  room: optional(definitionIn(rooms), "For `room`: the room that is the whole level."),
  land: optional(land, "For `ground`: what is out of doors."),
  patrol_point: optional(
    nameIn("agents"),
    "For `ship` and `ground`: put in every room but the entrance, and over open land.",
  ),
  depth: optional(number({ min: 0.5, max: 16 }), "For `ship` and `ground`: metres down to the floor below.", 2.6),
  ...shipSettings,
});

const GENERATOR_KEYS = {
  room: ["tiles", "agents", "room"],
  ship: ["tiles", "agents", "patrol_point", "depth", ...Object.keys(shipSettings)],
  ground: ["tiles", "agents", "patrol_point", "depth", "land"],
  board: ["board"],
};

export const levelsSection: Section<LevelDefinition> = {
  ...levels,
  about: "Places to go: a generator and its settings.",
  readable: { name: Types.phrase, risk: Types.number },
  shape: refine(written, ({ generator, room: only, land: outdoors, board: field, ...rest }, node): LevelDefinition => {
    const given = entriesOf(node);
    const stray = Object.values(GENERATOR_KEYS)
      .flat()
      .find((key) => given.has(key) && !GENERATOR_KEYS[generator].includes(key));
    if (stray)
      throw new ContentError((given.get(stray) ?? node).keyAt, `The generator \`${generator}\` has no \`${stray}\`.`);
    const needed = <T>(key: string, value: T | undefined): T => {
      if (value === undefined) throw new ContentError(node.keyAt, `The generator \`${generator}\` needs \`${key}\`.`);
      return value;
    };
    const at = node.keyAt;
    if (generator === "board") return { ...rest, at, board: needed("board", field) };
    const read = { ...rest, at, tiles: needed("tiles", rest.tiles), agents: needed("agents", rest.agents) };
    if (generator === "room") return { ...read, room: needed("room", only) };
    if (generator === "ground") return { ...read, land: needed("land", outdoors) };
    return {
      ...read,
      rooms: needed("rooms", read.rooms),
      door: needed("door", read.door),
      hull: needed("hull", read.hull),
    };
  }),
};
