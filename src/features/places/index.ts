import type { Feature } from "../../script/feature.ts";
import { buildRoom, razeRoom } from "./construction.ts";
import { levelsSection } from "./level.ts";
import { roomsSection } from "./prefabs.ts";
import { room } from "./room.ts";
import { levelFunctions, setTile } from "./survey.ts";
import { tiles } from "./tiles.ts";

export const levelsFeature: Feature = {
  sections: [tiles, roomsSection, levelsSection],
  components: [room],
  functions: levelFunctions,
  actions: [setTile, buildRoom, razeRoom],
};
