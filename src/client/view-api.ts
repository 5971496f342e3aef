// `hulljack/api/view`: what a code mod's view may import, beside `hulljack/api`. It exists only in the browser.

/** The game's own instance of Phaser. */
export { default as Phaser } from "phaser";
export type { FeatureView } from "./feature-view.ts";
export type { HudContext } from "./hud/hud-context.ts";
export { HudDepth, type HudElements, type HudLayer, type HudPanel } from "./hud/hud-elements.ts";
export type { HudMarker } from "./hud/markers.ts";
export type { FeatureInput, InputContext } from "./input/feature-input.ts";
export type { WorldCanvas } from "./render/world-canvas.ts";
export type { WorldLayer } from "./render/world-layer.ts";
export type { SceneContext, SceneFactory, WorldScene } from "./render/world-scene.ts";
