import type { Rect } from "../../engine/core/cell-geometry.ts";
import { drawBar, MARGIN } from "./bars-and-keycaps.ts";
import type { TextStyle } from "./canvas/hud-canvas.ts";
import type { HudContext } from "./hud-context.ts";

const GAP = 2;
/** The fraction of the screen's width that text may take at a side. `MIDDLE_SHARE` is the same for the middle. */
export const SIDE_SHARE = 0.25;
const MIDDLE_SHARE = 0.44;

/** Where each slot starts, as fractions of the screen. The slots at the bottom grow upwards. */
const SLOT_ORIGINS = {
  top_left: [0, 0],
  top: [0.5, 0],
  top_right: [1, 0],
  center: [0.5, 0.68],
  bottom_left: [0, 1],
  bottom: [0.5, 1],
  bottom_right: [1, 1],
} as const;

export type HudSlot = keyof typeof SLOT_ORIGINS;

/** A vertical layout that stacks HUD elements in one of the screen's slots. */
export class HudColumn {
  readonly growsUp: boolean;
  private readonly across: number;
  private y: number;

  constructor(
    private readonly context: HudContext,
    slot: HudSlot,
  ) {
    const [across, down] = SLOT_ORIGINS[slot];
    this.across = across;
    this.growsUp = down === 1;
    this.y = MARGIN + down * (context.canvas.height - 2 * MARGIN);
  }

  /** Reserves the rectangle for the next element. */
  allocate(width: number, height: number): Rect {
    const x = Math.round(MARGIN + this.across * (this.context.canvas.width - 2 * MARGIN - width));
    const rect = { x, y: this.growsUp ? this.y - height : this.y, width, height };
    this.skip(height + GAP);
    this.context.occupied.push(rect);
    return rect;
  }

  /** The free pixels between the end of this column and the end of a column that grows towards it. */
  gapTo(other: HudColumn): number {
    return Math.abs(other.y - this.y);
  }

  skip(pixels: number): void {
    this.y += this.growsUp ? -pixels : pixels;
  }

  text(key: string, text: string, style: TextStyle): void {
    const { canvas } = this.context;
    const wrap = Math.floor(canvas.width * (this.across === 0.5 ? MIDDLE_SHARE : SIDE_SHARE));
    const laid = { ...style, wrap, anchor: [this.across, 0] } as const;
    const { width, height } = canvas.measure(text, laid);
    const { x, y } = this.allocate(width, height);
    canvas.text(key, text, { x: x + width * this.across, y }, laid);
  }

  bar(key: string, share: number, color: number, width: number, height: number): void {
    const { x, y } = this.allocate(width + 4, height + 6);
    drawBar(this.context.canvas, key, { x: x + 2, y: y + 2, width, height }, share, color);
  }

  /** Draws things so that they read from the top down, whichever way the column grows. */
  inOrder(things: readonly (() => void)[]): void {
    for (const draw of this.growsUp ? [...things].reverse() : things) draw();
  }
}
