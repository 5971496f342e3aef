import type { Feature } from "../../script/feature.ts";
import { buildRoom, razeRoom } from "./construction.ts";
import { levelsSection } from "./level.ts";
import { roomsSection } from "./prefabs.ts";
import { room } from "./room.ts";
import { setTile, surveyFunctions } from "./survey.ts";
import { tiles } from "./tiles.ts";

export const placesFeature: Feature = {
  sections: [tiles, roomsSection, levelsSection],
  components: [room],
  functions: surveyFunctions,
  actions: [setTile, buildRoom, razeRoom],
};
