// Two canvases, one over the other, so that lowering the stage's resolution leaves the HUD's text crisp.
import Phaser from "phaser";
import type { Settings } from "../ui/settings.ts";
import { Trouble } from "../ui/trouble.tsx";
import { type Size, sizesFor } from "./sizes.ts";

/** Its canvas only ever shows one opaque picture, which fills it. */
const STAGE = { clearBeforeRender: false, antialiasGL: false };

function hasWebGL(): boolean {
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** Input and sound have layers of their own, so Phaser's are off. */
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

function roomIn(parent: HTMLElement): Size {
  return { width: parent.clientWidth, height: parent.clientHeight };
}

export class Display {
  readonly stage: Phaser.Scene;
  readonly hud: Phaser.Scene;
  /** In CSS pixels: the window, less what a panel beside the game takes. */
  room: Size;
  private readonly screens: HTMLElement;
  private readonly renderers: readonly Phaser.Renderer.WebGL.WebGLRenderer[];
  private fitted = "";

  private constructor(stage: Phaser.Scene, hud: Phaser.Scene, parent: HTMLElement, screens: HTMLElement) {
    this.room = roomIn(parent);
    // Asking in each frame would have the browser lay the page out.
    new ResizeObserver(() => {
      this.room = roomIn(parent);
    }).observe(parent);
    this.stage = stage;
    this.hud = hud;
    this.screens = screens;
    this.renderers = [stage, hud].map(({ renderer }) => renderer as Phaser.Renderer.WebGL.WebGLRenderer);
  }

  /** The stage's frames start first, so the HUD always follows the camera of the same frame. */
  static async open(parent: HTMLElement, screens: HTMLElement, quality: Settings["quality"]): Promise<Display> {
    if (!hasWebGL()) throw new Trouble("webgl");
    const sizes = sizesFor(roomIn(parent), devicePixelRatio, quality);
    try {
      const stage = await openScene(parent, sizes.stage, STAGE);
      const hud = await openScene(parent, sizes.hud, { transparent: true, pixelArt: true });
      return new Display(stage, hud, parent, screens);
    } catch (error) {
      // Phaser needs extensions too, and a browser may refuse a second context.
      throw new Trouble("webgl", String(error));
    }
  }

  /** Whether the browser has taken either WebGL context away. Phaser hears of that a moment after it has happened. */
  get lost(): boolean {
    return this.renderers.some(({ contextLost, gl }) => contextLost || gl.isContextLost());
  }

  /** Calls this whenever a context goes or comes back. */
  onLossOrReturn(listener: () => void): void {
    const { LOSE_WEBGL, RESTORE_WEBGL } = Phaser.Renderer.Events;
    for (const renderer of this.renderers) renderer.on(LOSE_WEBGL, listener).on(RESTORE_WEBGL, listener);
  }

  /** Follows the window's size and density. It is cheap when nothing has changed. */
  fit(quality: Settings["quality"], textSize: number): void {
    const { room } = this;
    const wanted = [room.width, room.height, devicePixelRatio, quality, textSize].join();
    if (wanted === this.fitted) return;
    this.fitted = wanted;
    const { stage, hud, zoom, crisp } = sizesFor(room, devicePixelRatio, quality, textSize);
    resize(this.stage, stage, room, "auto");
    resize(this.hud, hud, { width: hud.width * zoom, height: hud.height * zoom }, crisp ? "pixelated" : "auto");
    this.screens.style.zoom = String(zoom);
  }

  /** Calls these before each frame of the stage and of the HUD, with the milliseconds since the last, unless `lost`. */
  onFrame(drawStage: (deltaMs: number) => void, drawHud: (deltaMs: number) => void): void {
    // Phaser's own delta is smoothed, and capped far below the length of a slow frame.
    this.stage.events.on(Phaser.Scenes.Events.UPDATE, () => this.lost || drawStage(this.stage.game.loop.rawDelta));
    this.hud.events.on(Phaser.Scenes.Events.UPDATE, () => this.lost || drawHud(this.hud.game.loop.rawDelta));
  }
}
