import type { World } from "../../engine/runtime/world.ts";
import type { WorldCanvas } from "./world-canvas.ts";
import type { WorldScene } from "./world-scene.ts";

/** What a view is given when another world or floor is shown. */
export interface WorldLayerContext {
  readonly world: World;
  readonly scene: WorldScene;
}

/** Something that a feature draws in the 3D world, on top of the scene. */
export interface WorldLayer {
  /** Draws one frame. `seconds` is the time since the last frame, and is 0 while the game is paused. */
  draw(canvas: WorldCanvas, seconds: number): void;
  /** Called when the layer's world or floor is no longer shown. */
  destroy?(): void;
}
