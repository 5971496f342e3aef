import type { Feature } from "../../engine/script/feature.ts";
import { moveToAction, shove, turnToAction } from "./actions.ts";
import { approached, body, stepped } from "./body.ts";
import { flight, thrust } from "./flight.ts";
import { glide } from "./glide.ts";
import { hazard, pathSearchQueue } from "./route.ts";
import { spotFunctions } from "./spots.ts";
import { collided, vehicle } from "./vehicle.ts";

export const movementFeature: Feature = {
  components: [body, flight, hazard, vehicle],
  events: [stepped, approached, collided],
  actions: [moveToAction, turnToAction, shove, glide, thrust],
  resources: [pathSearchQueue],
  functions: spotFunctions,
};
