import type { AssetStore } from "./assets/asset-store.ts";
import type { AudioOptions, AudioPlayer } from "./audio/audio-player.ts";
import type { HudElements, HudSetup } from "./hud/hud-elements.ts";
import type { FeatureInput, InputContext } from "./input/feature-input.ts";
import type { PartAssets } from "./render/gl/part-assets.ts";
import type { WorldLayer, WorldLayerContext } from "./render/world-layer.ts";
import type { SceneContext, SceneFactory } from "./render/world-scene.ts";

/**
 * The browser's side of a feature: what it draws and plays, and how it handles input. A view only reads the game.
 *
 * Each method creates objects that live for a stated time, so they can keep state of their own.
 */
export interface FeatureView {
  /** Called once, at start-up. A world is drawn by the last view in the list whose factory returns a scene for it. */
  scenes?(context: SceneContext): SceneFactory;
  /** Called whenever another world or floor is shown. The layers are drawn in every frame, after the scene. */
  worldLayers?(context: WorldLayerContext): WorldLayer[];
  /** The images and models that parts and tiles are drawn with. The last view in the list that has them supplies them. */
  readonly partAssets?: PartAssets;
  /** Called whenever the player starts to watch a game. */
  hud?(setup: HudSetup): HudElements;
  /** Called once, at start-up. `options` always holds the current values. */
  audio?(assets: AssetStore, options: Readonly<AudioOptions>): AudioPlayer;
  /** Called once, at start-up. */
  input?(context: InputContext): FeatureInput;
}
