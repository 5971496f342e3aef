import type { FeatureView } from "../client/feature-view.ts";
import { contractsView } from "./contracts/view.ts";

/** The views of the features that know this game is a heist. */
export const heistViews: readonly FeatureView[] = [contractsView];
