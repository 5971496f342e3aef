import type { FeatureView } from "../../../client/feature-view.ts";
import { LevelScene } from "../../../client/render/level-scene.ts";

export const levelsView: FeatureView = {
  scenes: (context) => (world, seat) => new LevelScene(context, world, seat),
};
