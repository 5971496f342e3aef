// The keys that all generators share if they build levels out of rooms.
import { agents } from "../../engine/runtime/content.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { optional, type RecordOf, record, required } from "../../engine/script/shapes/record.ts";
import { definitionIn, nameIn } from "../../engine/script/shapes/scalars.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { room } from "../rooms/room.ts";
import type { LevelGenerator } from "./generator.ts";
import { openTile, solidTile } from "./walkability-shapes.ts";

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

export const kitKeys = {
  tiles: required(tiles, "The tiles that its rooms are built of."),
  agents: required(standardAgents, "The agents that its rooms need."),
};

/** The tiles and agents that a level's rooms are built with. */
export type LevelKit = RecordOf<typeof kitKeys>;

/** The tiles and agents of a level's rooms, or undefined if the level is not made of rooms. */
export function kitOf({ generator, settings }: { generator: LevelGenerator; settings: object }): LevelKit | undefined {
  const { tiles, agents } = generator.keys;
  return tiles === kitKeys.tiles && agents === kitKeys.agents ? (settings as LevelKit) : undefined;
}
