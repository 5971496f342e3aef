import type { FeatureView } from "../../client/feature-view.ts";
import { drawGoals } from "../../client/hud/status-panels.ts";

export const contractsView: FeatureView = {
  hud: () => ({ panels: [{ slot: "top_left", draw: drawGoals }] }),
};
