import type { Feature } from "../../engine/script/feature.ts";
import { buildRoom, razeRoom } from "../construction/index.ts";
import { tiles } from "../terrain/tiles.ts";
import { levelFunctions, setTile } from "./functions.ts";
import { levelsSection } from "./level.ts";
import { roomsSection } from "./prefabs.ts";
import { room } from "./room.ts";
import { roomGenerator } from "./room-generator.ts";

export const levelsFeature: Feature = {
  sections: [tiles, roomsSection, levelsSection],
  components: [room],
  generators: [roomGenerator],
  functions: levelFunctions,
  actions: [setTile, buildRoom, razeRoom],
};
