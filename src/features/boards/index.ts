import type { World } from "../../engine/runtime/world.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { settingsOf } from "../levels/level.ts";
import { levelOf } from "../levels/site.ts";
import { boardFunctions } from "./functions.ts";
import { boardGenerator } from "./generator/index.ts";
import type { BoardDesign } from "./generator/settings.ts";
import { highlights, highlightsOf } from "./highlights.ts";
import { piece } from "./piece.ts";

/** The settings of the board that a world was generated from, if its level is a board. */
export function boardOf(world: World): BoardDesign | undefined {
  return settingsOf(levelOf(world), boardGenerator)?.board;
}

export const boardsFeature: Feature = {
  sections: [highlights],
  components: [piece],
  functions: boardFunctions,
  generators: [boardGenerator],
  evaluateDisplay: (_, players) => players.forEach(highlightsOf),
};
