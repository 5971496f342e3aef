import type { FeatureView } from "../client/feature-view.ts";
import { boardsView } from "./boards/view/index.ts";
import { levelsView } from "./levels/view/index.ts";

/** The features' views. `levelsView` comes first, because its scene draws any world that no later view claims. */
export const featureViews: readonly FeatureView[] = [levelsView, boardsView];
