import type { Feature } from "../../engine/script/feature.ts";
import { levelsSection } from "./level.ts";
import { roomsSection } from "./prefabs.ts";
import { roomGenerator } from "./room-generator.ts";
import { site } from "./site.ts";

export const levelsFeature: Feature = {
  sections: [roomsSection, levelsSection],
  components: [site],
  generators: [roomGenerator],
  spots: { start: "The crew starts here." },
};
