import type { FeatureView } from "../client/feature-view.ts";
import { boardsView } from "./boards/view/index.ts";
import { controlsView } from "./controls/view/index.ts";
import { doorsView } from "./doors/view.ts";
import { healthView } from "./health/view/index.ts";
import { hudView } from "./hud/view/index.ts";
import { interactionsView } from "./interactions/view.ts";
import { itemsView } from "./items/view.ts";
import { levelsView } from "./levels/view/index.ts";
import { looksView } from "./looks/view/index.ts";
import { menusView } from "./menus/view.ts";
import { movementView } from "./movement/view.ts";
import { sensesView } from "./senses/view/index.ts";
import { sidesView } from "./sides/view/index.ts";

/**
 * The features' views. What has the same `order` is drawn in the order of this list. `levelsView` comes first, because
 * its scene draws any world that no later view claims.
 */
export const featureViews: readonly FeatureView[] = [
  levelsView,
  looksView,
  boardsView,
  controlsView,
  doorsView,
  healthView,
  hudView,
  interactionsView,
  itemsView,
  menusView,
  movementView,
  sensesView,
  sidesView,
];
