import type { BoardDesign } from "../../levels/board/design.ts";
import type { World } from "../../runtime/world.ts";
import type { Feature } from "../../script/feature.ts";
import { levelOf } from "../places/journey.ts";
import { boardFunctions } from "./functions.ts";
import { highlights } from "./highlights.ts";
import { piece } from "./piece.ts";

/** The settings of the board that a world was generated from, if its level is a board. */
export function boardOf(world: World): BoardDesign | undefined {
  const level = levelOf(world);
  return level && "board" in level ? level.board : undefined;
}

export const boardsFeature: Feature = { sections: [highlights], components: [piece], functions: boardFunctions };
