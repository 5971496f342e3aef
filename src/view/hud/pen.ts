// Each frame, the HUD says what is on screen, back to front. What is new appears by dither, and what is
// no longer mentioned dissolves where it was. A key tells a thing from one frame to the next.
import type Phaser from "phaser";
import { normal } from "../../core/angle.ts";
import { clamp, type Point } from "../../core/point.ts";
import { FONTS, STAND_IN } from "../text/fonts.ts";
import { type Bitmap, bitmapOf, canvasOf, cssOf, OUTLINE } from "./bitmap.ts";
import { DITHER_NODE, DitherBatch } from "./dither.ts";
import { Ink } from "./ink.ts";
import { type PointerName, pointerOf, type SymbolName, symbolOf } from "./symbols.ts";

const APPEAR_MS = 160;
const DISSOLVE_MS = 240;
const WHITE = 0xffffff;
const POINTER_STEP = 7.5;
const SMALL_POINTER = 0.75;
const OPACITY_STEPS = 12;
const OPACITIES = { solid: 1, veil: 0.92, glass: 0.8 };
/** Text from a mod could otherwise outgrow a texture. */
const MOST_CHARACTERS = 400;
const MOST_LINES = 8;

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export interface TextStyle {
  readonly size?: "small" | "normal" | "large";
  readonly color?: number;
  /** Which part of it lies at the place: 0 is its left or top, and 1 its right or bottom. */
  readonly anchor?: readonly [x: number, y: number];
  readonly wrap?: number;
  /** Any after these are left off. */
  readonly lines?: number;
  /** No outline, for text on a plate of its own. */
  readonly plain?: boolean;
}

export interface PictureStyle {
  readonly color?: number;
  /** It blends, since a thin shape that is dithered for long cannot be read. */
  readonly opacity?: number;
  /** For a symbol or a pointer on the minimap. */
  readonly small?: boolean;
}

type Drawn = Phaser.GameObjects.Text | Phaser.GameObjects.Image;

interface Mark<T extends Drawn> {
  readonly object: T;
  /** From 0 to 1: how much of it has appeared. */
  presence: number;
  /** What has been done with it in this frame. A text that is only measured is kept, unseen. */
  use: "none" | "measured" | "drawn";
  /** How dense it is at its top left, top right, bottom left and bottom right. */
  corners: readonly [number, number, number, number];
}

export class Pen {
  private readonly scene: Phaser.Scene;
  private readonly texts = new Map<string, Mark<Phaser.GameObjects.Text>>();
  private readonly images = new Map<string, Mark<Phaser.GameObjects.Image>>();
  private depth = 0;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    const { renderNodes } = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    if (!renderNodes.hasNode(DITHER_NODE)) renderNodes.addNodeConstructor(DITHER_NODE, DitherBatch);
    const white = bitmapOf(1, 1, () => WHITE);
    for (const [fill, opacity] of Object.entries(OPACITIES)) scene.textures.addCanvas(fill, canvasOf(white, opacity));
  }

  get width(): number {
    return this.scene.scale.width;
  }

  get height(): number {
    return this.scene.scale.height;
  }

  /** Readies a text and gives its size, so that what lies behind it can be drawn first. */
  measure(key: string, text: string, style: TextStyle = {}): Pick<Rect, "width" | "height"> {
    const mark = this.textMark(key, text, style);
    if (mark.use === "none") mark.use = "measured";
    const { displayWidth, displayHeight } = mark.object;
    return { width: displayWidth, height: displayHeight };
  }

  text(key: string, text: string, at: Point, style: TextStyle = {}): Rect {
    const { color = Ink.text, anchor: [across, down] = [0, 0] } = style;
    const mark = this.textMark(key, text, style);
    const { displayWidth: width, displayHeight: height } = mark.object;
    return this.place(mark, { x: at.x - width * across, y: at.y - height * down, width, height }, color);
  }

  box(key: string, rect: Rect, color: number, fill: keyof typeof OPACITIES = "solid"): Rect {
    const mark = this.imageMark(key, fill);
    const placed = this.place(mark, rect, color);
    mark.object.setDisplaySize(placed.width, placed.height);
    return placed;
  }

  /** A box that thins out between its corners. */
  wash(key: string, rect: Rect, color: number, corners: Mark<Drawn>["corners"]): void {
    this.box(key, rect, color, "glass");
    Object.assign(this.imageMark(key, "glass"), { corners, presence: 1 });
  }

  /** Draws the bitmap with this name about a middle. `make` is called only if the name is new. */
  picture(key: string, name: string, make: () => Bitmap, middle: Point, style: PictureStyle = {}): Rect {
    const { color = WHITE, opacity = 1 } = style;
    const steps = Math.ceil(opacity * OPACITY_STEPS);
    const [texture, { textures }] = [`${name}/${steps}`, this.scene];
    if (!textures.exists(texture)) textures.addCanvas(texture, canvasOf(make(), steps / OPACITY_STEPS));
    const mark = this.imageMark(key, texture);
    const { width, height } = mark.object;
    return this.place(mark, { x: middle.x - width / 2, y: middle.y - height / 2, width, height }, color);
  }

  symbol(key: string, name: SymbolName, middle: Point, style: PictureStyle): Rect {
    const dot = style.small ? 1 : 2;
    return this.picture(key, `symbol/${name}/${dot}`, () => symbolOf(name, dot), middle, style);
  }

  pointer(key: string, name: PointerName, middle: Point, degrees: number, style: PictureStyle): Rect {
    const nearest = normal(Math.round(degrees / POINTER_STEP) * POINTER_STEP);
    const size = style.small ? SMALL_POINTER : 1;
    return this.picture(key, `${name}/${nearest}/${size}`, () => pointerOf(name, nearest, size), middle, style);
  }

  /** Paints the large picture with this name afresh. If its size is the same, it does not appear again. */
  paint(name: string, width: number, height: number, work: (context: CanvasRenderingContext2D) => void): void {
    const { textures } = this.scene;
    let texture = textures.exists(name) ? (textures.get(name) as Phaser.Textures.CanvasTexture) : null;
    if (texture?.width !== width || texture.height !== height) {
      this.images.get(name)?.object.destroy();
      this.images.delete(name);
      if (texture) textures.remove(name);
      texture = textures.createCanvas(name, width, height);
    }
    if (!texture) return;
    texture.context.clearRect(0, 0, width, height);
    work(texture.context);
    texture.refresh();
  }

  /** Draws a part of what `paint` made. The whole has its first pixel at `corner`, and is turned about that. */
  cutting(name: string, part: Rect, corner: Point, degrees: number): void {
    const mark = this.imageMark(name, name);
    const [x, y] = [Math.max(0, part.x), Math.max(0, part.y)];
    mark.object.setAngle(degrees).setCrop(x, y, part.x + part.width - x, part.y + part.height - y);
    this.place(mark, { ...part, ...corner }, WHITE);
  }

  endFrame(deltaMs: number): void {
    for (const marks of [this.texts, this.images]) {
      for (const [key, mark] of marks) {
        const { use, corners } = mark;
        const presence = clamp(mark.presence + deltaMs / (use === "drawn" ? APPEAR_MS : -DISSOLVE_MS), 0, 1);
        mark.object.setAlpha(...corners.map((density) => density * presence));
        mark.presence = presence;
        mark.use = "none";
        if (presence > 0 || use !== "none") continue;
        mark.object.destroy();
        marks.delete(key);
      }
    }
    this.depth = 0;
  }

  private place(mark: Mark<Drawn>, wanted: Rect, color: number): Rect {
    const [x, y] = [Math.round(wanted.x), Math.round(wanted.y)];
    mark.use = "drawn";
    mark.object
      .setPosition(x, y)
      .setTint(color)
      .setDepth(this.depth++);
    return { x, y, width: Math.round(wanted.width), height: Math.round(wanted.height) };
  }

  private mark<T extends Drawn>(marks: Map<string, Mark<T>>, key: string, make: () => T): Mark<T> {
    const known = marks.get(key);
    if (known) return known;
    const mark: Mark<T> = { object: make(), presence: 0, use: "none", corners: [1, 1, 1, 1] };
    mark.object.setOrigin(0).setRenderNodeRole("BatchHandler", DITHER_NODE);
    marks.set(key, mark);
    return mark;
  }

  private imageMark(key: string, texture: string): Mark<Phaser.GameObjects.Image> {
    const mark = this.mark(this.images, key, () => this.scene.add.image(0, 0, texture));
    if (mark.object.texture.key !== texture) mark.object.setTexture(texture);
    return mark;
  }

  private textMark(key: string, text: string, style: TextStyle): Mark<Phaser.GameObjects.Text> {
    const { size = "normal", wrap = this.width, plain = false, lines = MOST_LINES, anchor } = style;
    const { family, size: pixels, ascent, descent } = FONTS[size === "small" ? "small" : "normal"];
    const scale = size === "large" ? 2 : 1;
    const mark = this.mark(this.texts, `${key}/${size}`, () =>
      this.scene.add.text(0, 0, "", {
        fontFamily: `"${family}", "${STAND_IN}", sans-serif`,
        fontSize: `${pixels}px`,
        metrics: { ascent, descent, fontSize: ascent + descent },
        stroke: cssOf(OUTLINE),
        strokeThickness: plain ? 0 : 4,
        lineSpacing: plain ? 0 : -4,
        align: anchor?.[0] === 0.5 ? "center" : "left",
        maxLines: lines,
      }),
    );
    const { object } = mark;
    if (object.style.wordWrapWidth !== wrap / scale) object.setWordWrapWidth(wrap / scale);
    object.setText(text.slice(0, MOST_CHARACTERS)).setScale(scale);
    return mark;
  }
}
