import type { HudLine } from "../../features/hud/index.ts";
import type { Rect, TextStyle } from "./pen.ts";
import type { Sheet } from "./sheet.ts";
import { drawBar, MARGIN } from "./widgets.ts";

const GAP = 2;
/** The fraction of the screen's width that text may take at a side. `MIDDLE_SHARE` is the same for the middle. */
export const SIDE_SHARE = 0.25;
const MIDDLE_SHARE = 0.44;

/** Where each slot starts, as fractions of the screen. The slots at the bottom grow upwards. */
const STARTS: Record<HudLine["slot"], readonly [across: number, down: number]> = {
  top_left: [0, 0],
  top: [0.5, 0],
  top_right: [1, 0],
  center: [0.5, 0.68],
  bottom_left: [0, 1],
  bottom: [0.5, 1],
  bottom_right: [1, 1],
};

/** A vertical layout that stacks HUD elements in one of the screen's slots. */
export class Column {
  readonly rising: boolean;
  private readonly sheet: Sheet;
  private readonly across: number;
  private y: number;

  constructor(sheet: Sheet, slot: HudLine["slot"]) {
    const [across, down] = STARTS[slot];
    this.sheet = sheet;
    this.across = across;
    this.rising = down === 1;
    this.y = MARGIN + down * (sheet.pen.height - 2 * MARGIN);
  }

  /** Reserves the rectangle for the next element. */
  next(width: number, height: number): Rect {
    const x = Math.round(MARGIN + this.across * (this.sheet.pen.width - 2 * MARGIN - width));
    const rect = { x, y: this.rising ? this.y - height : this.y, width, height };
    this.skip(height + GAP);
    this.sheet.taken.push(rect);
    return rect;
  }

  /** The free pixels between the end of this column and the end of a column that grows towards it. */
  roomBefore(other: Column): number {
    return Math.abs(other.y - this.y);
  }

  skip(pixels: number): void {
    this.y += this.rising ? -pixels : pixels;
  }

  text(key: string, text: string, style: TextStyle): void {
    const { pen } = this.sheet;
    const wrap = Math.floor(pen.width * (this.across === 0.5 ? MIDDLE_SHARE : SIDE_SHARE));
    const laid = { ...style, wrap, anchor: [this.across, 0] } as const;
    const { width, height } = pen.measure(text, laid);
    const { x, y } = this.next(width, height);
    pen.text(key, text, { x: x + width * this.across, y }, laid);
  }

  bar(key: string, share: number, color: number, width: number, height: number): void {
    const { x, y } = this.next(width + 4, height + 6);
    drawBar(this.sheet.pen, key, { x: x + 2, y: y + 2, width, height }, share, color);
  }

  /** Draws things so that they read from the top down, whichever way the column grows. */
  inOrder(things: readonly (() => void)[]): void {
    for (const draw of this.rising ? [...things].reverse() : things) draw();
  }
}
