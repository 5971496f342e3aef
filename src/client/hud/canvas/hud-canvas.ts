import type Phaser from "phaser";
import { normalizeDegrees } from "../../../engine/core/angle.ts";
import type { Rect, Size } from "../../../engine/core/cell-geometry.ts";
import { clamp, type Point } from "../../../engine/core/point.ts";
import { RecentCache } from "../../render/recent-cache.ts";
import { HudColor } from "../colors.ts";
import { type PointerName, pointerOf, type SymbolName, symbolOf } from "../symbols.ts";
import { type Bitmap, bitmapOf, imageOf } from "./bitmap.ts";
import type { HudImage } from "./hud-image.ts";
import { type CornerAlphas, type HudQuad, QuadBatch, type TextureRegion } from "./quad-batch.ts";
import { TextRenderer } from "./text-renderer.ts";

const APPEAR_MS = 160;
const DISSOLVE_MS = 240;
const WHITE = 0xffffff;
const POINTER_STEP = 7.5;
const SMALL_POINTER = 0.75;
const OPACITY_STEPS = 12;
const MAX_LINES = 8;
const IMAGE_CACHE_SIZE = 300;
const OPAQUE_CORNERS: CornerAlphas = [1, 1, 1, 1];

export interface TextStyle {
  readonly size?: "small" | "normal" | "large";
  readonly color?: number;
  /** The point of the text that lies at the given position: 0 is its left or top, and 1 its right or bottom. */
  readonly anchor?: readonly [x: number, y: number];
  readonly wrap?: number;
  /** The maximum number of lines. */
  readonly lines?: number;
  /** No outline, for text on a plate of its own. */
  readonly plain?: boolean;
}

export interface ImageStyle {
  readonly color?: number;
  /** Opacity is alpha-blended, because a thin shape that stays dithered cannot be read. */
  readonly opacity?: number;
  /** For a symbol or a pointer on the minimap. */
  readonly small?: boolean;
}

interface RetainedQuad extends HudQuad {
  readonly key: string;
  /** The map that holds this quad. */
  readonly owner: Map<string, RetainedQuad>;
  /** Whether the quad has been drawn in this frame. */
  drawn: boolean;
  depth: number;
}

/** What was drawn in a part of one frame. */
export type RecordedDrawing = readonly RetainedQuad[];

function scaleOf({ size }: TextStyle): number {
  return size === "large" ? 2 : 1;
}

function fillOf(opacity: number): HudImage {
  const white = bitmapOf(1, 1, () => WHITE);
  return imageOf(white, opacity);
}

/**
 * The HUD's immediate-mode drawing API. Each frame, callers draw everything from back to front, with a key that
 * identifies each element across frames. A new element dithers in, and one that is no longer drawn dithers out where it
 * was.
 */
export class HudCanvas {
  private readonly screen: Phaser.Scale.ScaleManager;
  private readonly batch: QuadBatch;
  private readonly textRenderer = new TextRenderer();
  private readonly fills = { solid: fillOf(1), veil: fillOf(0.92), glass: fillOf(0.8) };
  /** Images by name, each at every opacity that has been requested. */
  private readonly images = new RecentCache<HudImage[]>(IMAGE_CACHE_SIZE);
  private readonly paintings = new Map<string, { canvas: HTMLCanvasElement; texture: TextureRegion["texture"] }>();
  /** An image and texts of different sizes may all share a key, so each kind has its own map. */
  private readonly quads: Record<NonNullable<TextStyle["size"]> | "picture", Map<string, RetainedQuad>> = {
    small: new Map(),
    normal: new Map(),
    large: new Map(),
    picture: new Map(),
  };
  private shown: RetainedQuad[] = [];
  private drawn: RetainedQuad[] = [];

  constructor(scene: Phaser.Scene) {
    this.screen = scene.scale;
    this.batch = new QuadBatch(scene);
  }

  get width(): number {
    return this.screen.width;
  }

  get height(): number {
    return this.screen.height;
  }

  /** Measures a text without drawing it, so that its background can be drawn first. */
  measure(text: string, style: TextStyle = {}): Size {
    const { width, height } = this.textImage(text, style);
    return { width: width * scaleOf(style), height: height * scaleOf(style) };
  }

  text(key: string, text: string, at: Point, style: TextStyle = {}): Rect {
    const { color = HudColor.text, size = "normal", anchor } = style;
    const picture = this.textImage(text, style);
    const width = picture.width * scaleOf(style);
    const height = picture.height * scaleOf(style);
    const rect = { x: at.x - width * (anchor?.[0] ?? 0), y: at.y - height * (anchor?.[1] ?? 0), width, height };
    return this.place(this.quads[size], key, picture, rect, color).rect;
  }

  box(key: string, rect: Rect, color: number, fill: keyof HudCanvas["fills"] = "solid"): Rect {
    return this.place(this.quads.picture, key, this.fills[fill], rect, color).rect;
  }

  /** Draws a box whose density is interpolated between its corners. */
  gradient(key: string, rect: Rect, color: number, corners: CornerAlphas): void {
    const quad = this.place(this.quads.picture, key, this.fills.glass, rect, color);
    quad.corners = corners;
    quad.presence = 1;
  }

  /** Draws the bitmap with this name, centred on `middle`. `make` is called only if the bitmap is not cached. */
  image(key: string, name: string, make: () => Bitmap, middle: Point, style: ImageStyle = {}): Rect {
    const { color = WHITE, opacity = 1 } = style;
    const steps = Math.ceil(opacity * OPACITY_STEPS);
    const versions = this.images.get(name, () => []);
    const picture = versions[steps] ?? imageOf(make(), steps / OPACITY_STEPS);
    versions[steps] = picture;
    const { width, height } = picture;
    const rect = { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
    return this.place(this.quads.picture, key, picture, rect, color).rect;
  }

  symbol(key: string, name: SymbolName, middle: Point, style: ImageStyle): Rect {
    const dot = style.small ? 1 : 2;
    return this.image(key, `symbol/${name}/${dot}`, () => symbolOf(name, dot), middle, style);
  }

  pointer(key: string, name: PointerName, middle: Point, degrees: number, style: ImageStyle): Rect {
    const nearest = normalizeDegrees(Math.round(degrees / POINTER_STEP) * POINTER_STEP);
    const size = style.small ? SMALL_POINTER : 1;
    return this.image(key, `${name}/${nearest}/${size}`, () => pointerOf(name, nearest, size), middle, style);
  }

  /**
   * Paints the large image with this name, over its old pixels if `keeps` is true. The image dithers in again only if
   * its size has changed.
   */
  paint(
    name: string,
    width: number,
    height: number,
    keeps: boolean,
    work: (context: CanvasRenderingContext2D) => void,
  ): void {
    const old = this.paintings.get(name);
    const quad = this.quads.picture.get(name);
    if (quad && (old?.canvas.width !== width || old.canvas.height !== height)) quad.presence = 0;
    const canvas = keeps && old ? old.canvas : Object.assign(document.createElement("canvas"), { width, height });
    // Such a canvas is kept off the GPU, so it outlives a lost context, and Phaser restores the texture from it.
    work(canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D);
    this.paintings.set(name, { canvas, texture: this.batch.textureOf(canvas, old?.texture) });
  }

  /**
   * Draws a region of an image that `paint` made. The whole image has its top left pixel at `corner`, and is rotated
   * about that point.
   */
  cutting(name: string, part: Rect, corner: Point, degrees: number): void {
    const texture = this.paintings.get(name)?.texture;
    if (texture) this.place(this.quads.picture, name, { texture, part, degrees }, { ...part, ...corner }, WHITE);
  }

  /** Returns everything that `work` draws, for `repeat`. */
  record(work: () => void): RecordedDrawing {
    const start = this.drawn.length;
    work();
    return this.drawn.slice(start);
  }

  /** Draws again what was drawn in the last frame. */
  repeat(drawing: RecordedDrawing): void {
    for (const quad of drawing) this.markDrawn(quad);
  }

  endFrame(deltaMs: number): void {
    const { drawn } = this;
    const fading: RetainedQuad[] = [];
    for (const quad of this.shown) {
      if (quad.drawn) continue;
      quad.presence -= deltaMs / DISSOLVE_MS;
      if (quad.presence > 0) fading.push(quad);
      else quad.owner.delete(quad.key);
    }
    for (const quad of drawn) {
      quad.presence = clamp(quad.presence + deltaMs / APPEAR_MS, 0, 1);
      quad.drawn = false;
    }
    for (const quad of fading) drawn.splice(quad.depth, 0, quad);
    this.shown = drawn;
    this.batch.quads = drawn;
    this.drawn = [];
  }

  private textImage(text: string, style: TextStyle): HudImage {
    const { size, wrap = this.width, plain, lines = MAX_LINES, anchor } = style;
    const font = size === "small" ? "small" : "normal";
    const align = anchor?.[0] ?? 0;
    return this.textRenderer.render(text, { font, wrap: wrap / scaleOf(style), lines, outlined: !plain, align });
  }

  private place(
    owner: Map<string, RetainedQuad>,
    key: string,
    source: HudQuad["shows"],
    wanted: Rect,
    color: number,
  ): RetainedQuad {
    const { round } = Math;
    const rect = { x: round(wanted.x), y: round(wanted.y), width: round(wanted.width), height: round(wanted.height) };
    let quad = owner.get(key);
    if (!quad) {
      quad = { key, owner, shows: source, rect, color, presence: 0, corners: OPAQUE_CORNERS, drawn: false, depth: 0 };
      owner.set(key, quad);
    }
    quad.shows = source;
    quad.rect = rect;
    quad.color = color;
    this.markDrawn(quad);
    return quad;
  }

  private markDrawn(quad: RetainedQuad): void {
    if (quad.drawn) return;
    quad.drawn = true;
    quad.depth = this.drawn.push(quad) - 1;
  }
}
