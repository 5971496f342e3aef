import type { Feature } from "../engine/script/feature.ts";
import { absenceFeature } from "./absence/index.ts";
import { boardsFeature } from "./boards/index.ts";
import { cameraFeature } from "./camera/index.ts";
import { constructionFeature } from "./construction/index.ts";
import { controlsFeature } from "./controls/index.ts";
import { doorsFeature } from "./doors/index.ts";
import { hasteFeature } from "./haste/index.ts";
import { healthFeature } from "./health/index.ts";
import { hudFeature } from "./hud/index.ts";
import { imagesFeature } from "./images/index.ts";
import { interactionsFeature } from "./interactions/index.ts";
import { itemsFeature } from "./items/index.ts";
import { levelsFeature } from "./levels/index.ts";
import { lightFeature } from "./light/index.ts";
import { locksFeature } from "./locks/index.ts";
import { looksFeature } from "./looks/index.ts";
import { memoryFeature } from "./memory/index.ts";
import { menusFeature } from "./menus/index.ts";
import { missilesFeature } from "./missiles/index.ts";
import { modelsFeature } from "./models/index.ts";
import { modesFeature } from "./modes/index.ts";
import { movementFeature } from "./movement/index.ts";
import { roomsFeature } from "./rooms/index.ts";
import { screensFeature } from "./screens/index.ts";
import { sensesFeature } from "./senses/index.ts";
import { sidesFeature } from "./sides/index.ts";
import { signalsFeature } from "./signals/index.ts";
import { tablesFeature } from "./tables/index.ts";
import { terrainFeature } from "./terrain/index.ts";
import { travelFeature } from "./travel/index.ts";
import { turnsFeature } from "./turns/index.ts";
import { visualsFeature } from "./visuals/index.ts";

/** The features that any game could use. Their views are listed in `views.ts`. */
export const features: readonly Feature[] = [
  absenceFeature,
  boardsFeature,
  cameraFeature,
  constructionFeature,
  controlsFeature,
  doorsFeature,
  hasteFeature,
  healthFeature,
  hudFeature,
  imagesFeature,
  interactionsFeature,
  itemsFeature,
  levelsFeature,
  lightFeature,
  locksFeature,
  looksFeature,
  memoryFeature,
  screensFeature,
  menusFeature,
  missilesFeature,
  modelsFeature,
  modesFeature,
  movementFeature,
  roomsFeature,
  sensesFeature,
  sidesFeature,
  signalsFeature,
  tablesFeature,
  terrainFeature,
  travelFeature,
  turnsFeature,
  visualsFeature,
];
