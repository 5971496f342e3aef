// `hulljack/api/view`: what a code mod's view may import, beside `hulljack/api`. It exists only in the browser.

/** The game's own instance of Phaser. */
export { default as Phaser } from "phaser";
export type { FeatureView } from "./feature-view.ts";
export type { HudElements, HudPanel } from "./hud/hud-elements.ts";
export type { WorldCanvas } from "./render/world-canvas.ts";
export type { WorldLayer } from "./render/world-layer.ts";
export type { WorldScene } from "./render/world-scene.ts";
