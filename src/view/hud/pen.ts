import type Phaser from "phaser";
import { normal } from "../../core/angle.ts";
import { clamp, type Point } from "../../core/point.ts";
import { Recent } from "../recent.ts";
import { type Bitmap, bitmapOf, pictureOf } from "./bitmap.ts";
import { Ink } from "./ink.ts";
import type { Picture } from "./picture.ts";
import { type Corners, type Cutting, type Mark, Press, type Rect } from "./press.ts";
import { type PointerName, pointerOf, type SymbolName, symbolOf } from "./symbols.ts";
import { Typesetter } from "./typesetter.ts";

export type { Rect };

const APPEAR_MS = 160;
const DISSOLVE_MS = 240;
const WHITE = 0xffffff;
const POINTER_STEP = 7.5;
const SMALL_POINTER = 0.75;
const OPACITY_STEPS = 12;
const MOST_LINES = 8;
const KEPT_PICTURES = 300;
const EVEN: Corners = [1, 1, 1, 1];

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

export interface PictureStyle {
  readonly color?: number;
  /** Opacity is alpha-blended, because a thin shape that stays dithered cannot be read. */
  readonly opacity?: number;
  /** For a symbol or a pointer on the minimap. */
  readonly small?: boolean;
}

interface Kept extends Mark {
  readonly key: string;
  /** The map that holds this quad. */
  readonly among: Map<string, Kept>;
  /** Whether the quad has been drawn in this frame. */
  drawn: boolean;
  depth: number;
}

/** What was drawn in a part of one frame. */
export type Drawing = readonly Kept[];

function scaleOf({ size }: TextStyle): number {
  return size === "large" ? 2 : 1;
}

function fillOf(opacity: number): Picture {
  const white = bitmapOf(1, 1, () => WHITE);
  return pictureOf(white, opacity);
}

/**
 * The HUD's immediate-mode drawing API. Each frame, callers draw everything from back to front, with a key that
 * identifies each element across frames. A new element dithers in, and one that is no longer drawn dithers out where it
 * was.
 */
export class Pen {
  private readonly screen: Phaser.Scale.ScaleManager;
  private readonly press: Press;
  private readonly typesetter = new Typesetter();
  private readonly fills = { solid: fillOf(1), veil: fillOf(0.92), glass: fillOf(0.8) };
  /** Images by name, each at every opacity that has been requested. */
  private readonly pictures = new Recent<Picture[]>(KEPT_PICTURES);
  private readonly paintings = new Map<string, { canvas: HTMLCanvasElement; texture: Cutting["texture"] }>();
  /** An image and texts of different sizes may all share a key, so each kind has its own map. */
  private readonly marks: Record<NonNullable<TextStyle["size"]> | "picture", Map<string, Kept>> = {
    small: new Map(),
    normal: new Map(),
    large: new Map(),
    picture: new Map(),
  };
  private shown: Kept[] = [];
  private drawn: Kept[] = [];

  constructor(scene: Phaser.Scene) {
    this.screen = scene.scale;
    this.press = new Press(scene);
  }

  get width(): number {
    return this.screen.width;
  }

  get height(): number {
    return this.screen.height;
  }

  /** Measures a text without drawing it, so that its background can be drawn first. */
  measure(text: string, style: TextStyle = {}): Pick<Rect, "width" | "height"> {
    const { width, height } = this.lettering(text, style);
    return { width: width * scaleOf(style), height: height * scaleOf(style) };
  }

  text(key: string, text: string, at: Point, style: TextStyle = {}): Rect {
    const { color = Ink.text, size = "normal", anchor } = style;
    const picture = this.lettering(text, style);
    const width = picture.width * scaleOf(style);
    const height = picture.height * scaleOf(style);
    const rect = { x: at.x - width * (anchor?.[0] ?? 0), y: at.y - height * (anchor?.[1] ?? 0), width, height };
    return this.place(this.marks[size], key, picture, rect, color).rect;
  }

  box(key: string, rect: Rect, color: number, fill: keyof Pen["fills"] = "solid"): Rect {
    return this.place(this.marks.picture, key, this.fills[fill], rect, color).rect;
  }

  /** Draws a box whose density is interpolated between its corners. */
  wash(key: string, rect: Rect, color: number, corners: Corners): void {
    const mark = this.place(this.marks.picture, key, this.fills.glass, rect, color);
    mark.corners = corners;
    mark.presence = 1;
  }

  /** Draws the bitmap with this name, centred on `middle`. `make` is called only if the bitmap is not cached. */
  picture(key: string, name: string, make: () => Bitmap, middle: Point, style: PictureStyle = {}): Rect {
    const { color = WHITE, opacity = 1 } = style;
    const steps = Math.ceil(opacity * OPACITY_STEPS);
    const versions = this.pictures.get(name, () => []);
    const picture = versions[steps] ?? pictureOf(make(), steps / OPACITY_STEPS);
    versions[steps] = picture;
    const { width, height } = picture;
    const rect = { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
    return this.place(this.marks.picture, key, picture, rect, color).rect;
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
    const mark = this.marks.picture.get(name);
    if (mark && (old?.canvas.width !== width || old.canvas.height !== height)) mark.presence = 0;
    const canvas = keeps && old ? old.canvas : Object.assign(document.createElement("canvas"), { width, height });
    // Such a canvas is kept off the GPU, so it outlives a lost context, and Phaser restores the texture from it.
    work(canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D);
    this.paintings.set(name, { canvas, texture: this.press.textureOf(canvas, old?.texture) });
  }

  /**
   * Draws a region of an image that `paint` made. The whole image has its top left pixel at `corner`, and is rotated
   * about that point.
   */
  cutting(name: string, part: Rect, corner: Point, degrees: number): void {
    const texture = this.paintings.get(name)?.texture;
    if (texture) this.place(this.marks.picture, name, { texture, part, degrees }, { ...part, ...corner }, WHITE);
  }

  /** Returns everything that `work` draws, for `repeat`. */
  record(work: () => void): Drawing {
    const start = this.drawn.length;
    work();
    return this.drawn.slice(start);
  }

  /** Draws again what was drawn in the last frame. */
  repeat(drawing: Drawing): void {
    for (const mark of drawing) this.mention(mark);
  }

  endFrame(deltaMs: number): void {
    const { drawn } = this;
    const fading: Kept[] = [];
    for (const mark of this.shown) {
      if (mark.drawn) continue;
      mark.presence -= deltaMs / DISSOLVE_MS;
      if (mark.presence > 0) fading.push(mark);
      else mark.among.delete(mark.key);
    }
    for (const mark of drawn) {
      mark.presence = clamp(mark.presence + deltaMs / APPEAR_MS, 0, 1);
      mark.drawn = false;
    }
    for (const mark of fading) drawn.splice(mark.depth, 0, mark);
    this.shown = drawn;
    this.press.marks = drawn;
    this.drawn = [];
  }

  private lettering(text: string, style: TextStyle): Picture {
    const { size, wrap = this.width, plain, lines = MOST_LINES, anchor } = style;
    const font = size === "small" ? "small" : "normal";
    const align = anchor?.[0] ?? 0;
    return this.typesetter.set(text, { font, wrap: wrap / scaleOf(style), lines, outlined: !plain, align });
  }

  private place(among: Map<string, Kept>, key: string, shows: Mark["shows"], wanted: Rect, color: number): Kept {
    const { round } = Math;
    const rect = { x: round(wanted.x), y: round(wanted.y), width: round(wanted.width), height: round(wanted.height) };
    let mark = among.get(key);
    if (!mark) {
      mark = { key, among, shows, rect, color, presence: 0, corners: EVEN, drawn: false, depth: 0 };
      among.set(key, mark);
    }
    mark.shows = shows;
    mark.rect = rect;
    mark.color = color;
    this.mention(mark);
    return mark;
  }

  private mention(mark: Kept): void {
    if (mark.drawn) return;
    mark.drawn = true;
    mark.depth = this.drawn.push(mark) - 1;
  }
}
