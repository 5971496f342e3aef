import type { FeatureView } from "../../../client/feature-view.ts";
import { LevelScene } from "./level-scene.ts";
import { HudMaps } from "./maps/hud-maps.ts";

/** The maps outlive each game, because the HUD's canvas keeps their images. */
const maps = new HudMaps();

export const levelsView: FeatureView = {
  scenes: (context) => (world, seat) => new LevelScene(context, world, seat),
  hud: () => ({
    layers: [maps],
    panels: [{ slot: "top_right", order: -1, draw: (context, column) => maps.drawMinimap(context, column) }],
  }),
};
