import Phaser from "phaser";
import type { Size } from "../../engine/core/cell-geometry.ts";
import { UserFacingError } from "../app/user-facing-error.ts";
import type { PlayerSettings } from "../storage/settings.ts";
import { canvasSizesFor } from "./canvas-sizes.ts";
import type { Renderer } from "./gl/phaser-types.ts";
import { FLOAT_TEXTURES } from "./gl/table-texture.ts";

/** The world's canvas only ever shows one opaque image that fills it, so it needs no clearing or antialiasing. */
const WORLD_RENDER_CONFIG = { clearBeforeRender: false, antialiasGL: false };

function hasWebGL(): boolean {
  const context = document.createElement("canvas").getContext("webgl");
  const hasFloatTextures = Boolean(context?.getExtension(FLOAT_TEXTURES));
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return hasFloatTextures;
}

/** The client handles input and audio itself, so Phaser's are turned off. */
function openScene(parent: HTMLElement, size: Size, render: Phaser.Types.Core.RenderConfig): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      parent,
      ...size,
      render,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      scene: {
        create(this: Phaser.Scene) {
          resolve(this);
        },
      },
    });
  });
}

function resize({ scale, game }: Phaser.Scene, size: Size, shown: Size, rendering: string): void {
  if (scale.width !== size.width || scale.height !== size.height) scale.resize(size.width, size.height);
  Object.assign(game.canvas.style, {
    width: `${shown.width}px`,
    height: `${shown.height}px`,
    imageRendering: rendering,
  });
}

function sizeOf(parent: HTMLElement): Size {
  return { width: parent.clientWidth, height: parent.clientHeight };
}

/**
 * The page's two stacked WebGL canvases, one for the world and one for the HUD. Lowering the world's resolution leaves
 * the HUD's text crisp.
 */
export class Display {
  /** The size in CSS pixels: the window, minus any panel beside the game. */
  size: Size;
  private readonly renderers: readonly Renderer[];
  private fitted = "";

  private constructor(
    readonly world: Phaser.Scene,
    readonly hud: Phaser.Scene,
    parent: HTMLElement,
    private readonly screens: HTMLElement,
  ) {
    this.size = sizeOf(parent);
    // Reading the size in each frame would force the browser to lay out the page.
    new ResizeObserver(() => {
      this.size = sizeOf(parent);
    }).observe(parent);
    this.renderers = [world, hud].map(({ renderer }) => renderer as Renderer);
  }

  /** The world's game loop starts first, so the HUD always follows the camera of the same frame. */
  static async open(parent: HTMLElement, screens: HTMLElement, quality: PlayerSettings["quality"]): Promise<Display> {
    if (!hasWebGL()) throw new UserFacingError("webgl");
    const sizes = canvasSizesFor(sizeOf(parent), devicePixelRatio, quality);
    try {
      const world = await openScene(parent, sizes.world, WORLD_RENDER_CONFIG);
      const hud = await openScene(parent, sizes.hud, { transparent: true, pixelArt: true });
      return new Display(world, hud, parent, screens);
    } catch (error) {
      // Phaser needs extensions too, and a browser may refuse a second context.
      throw new UserFacingError("webgl", String(error));
    }
  }

  /** Whether either WebGL context is lost. Phaser learns of a loss a moment late, so the contexts are asked too. */
  get isContextLost(): boolean {
    return this.renderers.some(({ contextLost, gl }) => contextLost || gl.isContextLost());
  }

  /** Calls `listener` whenever a WebGL context is lost or restored. */
  onContextChange(listener: () => void): void {
    const { LOSE_WEBGL, RESTORE_WEBGL } = Phaser.Renderer.Events;
    for (const renderer of this.renderers) renderer.on(LOSE_WEBGL, listener).on(RESTORE_WEBGL, listener);
  }

  /** Resizes the canvases for the window's size and pixel density. It is cheap when nothing has changed. */
  fit(quality: PlayerSettings["quality"], textSize: number): void {
    const { size } = this;
    const wanted = [size.width, size.height, devicePixelRatio, quality, textSize].join();
    if (wanted === this.fitted) return;
    this.fitted = wanted;
    const { world, hud, zoom, crisp } = canvasSizesFor(size, devicePixelRatio, quality, textSize);
    resize(this.world, world, size, "auto");
    resize(this.hud, hud, { width: hud.width * zoom, height: hud.height * zoom }, crisp ? "pixelated" : "auto");
    this.screens.style.zoom = String(zoom);
  }

  /**
   * Calls the callbacks before each frame of the world and of the HUD, with the milliseconds since the last frame.
   * Neither is called while a context is lost.
   */
  onFrame(drawWorld: (deltaMs: number) => void, drawHud: (deltaMs: number) => void): void {
    // Phaser's own delta is smoothed, and capped far below the length of a slow frame.
    this.world.events.on(
      Phaser.Scenes.Events.UPDATE,
      () => this.isContextLost || drawWorld(this.world.game.loop.rawDelta),
    );
    this.hud.events.on(Phaser.Scenes.Events.UPDATE, () => this.isContextLost || drawHud(this.hud.game.loop.rawDelta));
  }
}
