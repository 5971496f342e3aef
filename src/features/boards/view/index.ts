import type { FeatureView } from "../../../client/feature-view.ts";
import { boardOf } from "../index.ts";
import { BoardCamera } from "./board-camera.ts";
import { BoardControls } from "./board-controls.ts";
import { BOARD_HUD } from "./board-hud.ts";
import { BoardScene } from "./board-scene.ts";
import { BoardShading } from "./board-shading.ts";

export const boardsView: FeatureView = {
  scenes(context) {
    // The camera outlives each scene, so that it keeps its pitch from one board to the next.
    const camera = new BoardCamera(context.surface.camera, context.cameraShake);
    const shading = new BoardShading(context.surface.webgl);
    return (world, seat) => {
      const design = boardOf(world);
      return design && new BoardScene(context, camera, shading, world, seat, design);
    };
  },
  hud: () => BOARD_HUD,
  input: (context) => new BoardControls(context),
};
