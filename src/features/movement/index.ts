import type { Feature } from "../../script/feature.ts";
import { moveToAction, shove, turnToAction } from "./actions.ts";
import { approached, body, stepped } from "./body.ts";
import { groundFunctions } from "./ground.ts";
import { hazard, searches } from "./route.ts";

export const movementFeature: Feature = {
  components: [body, hazard],
  events: [stepped, approached],
  actions: [moveToAction, turnToAction, shove],
  parts: [searches],
  functions: groundFunctions,
};
