import { clamp, type Point } from "../../core/point.ts";
import { grown } from "../../levels/cells.ts";
import { OUTLINE } from "./bitmap.ts";
import { Ink } from "./ink.ts";
import type { Pen, Rect } from "./pen.ts";

export const MARGIN = 18;
export const KEYCAP_HEIGHT = 20;
const MOST_LETTERS = 6;

export function isWithin(inner: Rect, { x, y, width, height }: Rect): boolean {
  return inner.x >= x && inner.y >= y && inner.x + inner.width <= x + width && inner.y + inner.height <= y + height;
}

export function drawBar(pen: Pen, key: string, rect: Rect, share: number, color: number): void {
  pen.box(`${key}/rim`, grown(rect, 2), OUTLINE);
  pen.box(`${key}/well`, rect, Ink.line);
  pen.box(`${key}/fill`, { ...rect, width: Math.ceil(rect.width * clamp(share, 0, 1)) }, color);
}

const KEYCAP_TEXT = { size: "small", plain: true, color: Ink.dark, anchor: [0.5, 0] } as const;

/** A key's name that is wider than a slot is reduced to its initials. */
export function shortened(label: string): string {
  return label.length > MOST_LETTERS ? label.replace(/(\S)\S*\s*/g, "$1").toUpperCase() : label;
}

export function keycapWidth(pen: Pen, label: string): number {
  return Math.max(KEYCAP_HEIGHT, pen.measure(label, KEYCAP_TEXT).width + 10);
}

/** `at` is the keycap's top left corner. */
export function drawKeycap(pen: Pen, key: string, label: string, at: Point, color: number = Ink.text): Rect {
  const rect = { ...at, width: keycapWidth(pen, label), height: KEYCAP_HEIGHT };
  pen.box(`${key}/rim`, grown(rect, 1), OUTLINE);
  pen.box(`${key}/side`, rect, Ink.line);
  pen.box(`${key}/cap`, { ...rect, height: KEYCAP_HEIGHT - 3 }, color);
  pen.text(key, label, { x: at.x + rect.width / 2, y: at.y }, KEYCAP_TEXT);
  return rect;
}
