import type { Size } from "../../engine/core/cell-geometry.ts";
import { Types } from "../../engine/runtime/value.ts";
import { defineFunction, type FunctionType } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { floorsOf } from "../../engine/space/cells.ts";
import { canvasOf } from "./canvas/canvas-world.ts";
import { exploredGround } from "./explored-ground.ts";
import { levelsSection } from "./level.ts";
import { placement, placementFunctions } from "./placement.ts";
import { roomsSection } from "./prefabs.ts";
import { roomGenerator } from "./room-generator.ts";
import { cellActions } from "./scripted/cell-actions.ts";
import { placingActions } from "./scripted/placing-actions.ts";
import { generatorsSection } from "./scripted/section.ts";
import { site } from "./site-component.ts";

function sizeFunction(side: keyof Size, direction: string): FunctionType {
  return defineFunction(`level_${side}`, {
    about: `The number of cells from ${direction}, in this level or in the one that is being made.`,
    takes: [],
    gives: Types.number,
    run: ({ world }) => (canvasOf(world) ?? floorsOf(world))[side],
  });
}

export const levelsFeature: Feature = {
  sections: [roomsSection, levelsSection, generatorsSection],
  components: [site, placement, exploredGround],
  actions: [...cellActions, ...placingActions],
  functions: [...placementFunctions, sizeFunction("width", "west to east"), sizeFunction("height", "north to south")],
  generators: [roomGenerator],
  spots: {
    start: "The crew starts here.",
    exit: {
      about: "In a hand-made or scripted level, the exit lies here and not at the start.",
      symbol: "E",
      color: 0x5cf06e,
    },
    guard: { about: "A guard is posted here.", symbol: "g", color: 0xff5566 },
  },
};
