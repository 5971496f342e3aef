import { grown, type Rect } from "../../engine/core/cell-geometry.ts";
import { clamp, type Point } from "../../engine/core/point.ts";
import { OUTLINE_COLOR } from "./canvas/bitmap.ts";
import type { HudCanvas } from "./canvas/hud-canvas.ts";
import { HudColor } from "./colors.ts";

export const MARGIN = 18;
export const KEYCAP_HEIGHT = 20;
const MAX_LETTERS = 6;

export function drawBar(canvas: HudCanvas, key: string, rect: Rect, share: number, color: number): void {
  canvas.box(`${key}/rim`, grown(rect, 2), OUTLINE_COLOR);
  canvas.box(`${key}/well`, rect, HudColor.line);
  canvas.box(`${key}/fill`, { ...rect, width: Math.ceil(rect.width * clamp(share, 0, 1)) }, color);
}

const KEYCAP_TEXT = { size: "small", plain: true, color: HudColor.dark, anchor: [0.5, 0] } as const;

/** A key's name that is wider than a slot is reduced to its initials. */
export function abbreviateKey(label: string): string {
  return label.length > MAX_LETTERS ? label.replace(/(\S)\S*\s*/g, "$1").toUpperCase() : label;
}

export function keycapWidth(canvas: HudCanvas, label: string): number {
  return Math.max(KEYCAP_HEIGHT, canvas.measure(label, KEYCAP_TEXT).width + 10);
}

/** `at` is the keycap's top left corner. */
export function drawKeycap(
  canvas: HudCanvas,
  key: string,
  label: string,
  at: Point,
  color: number = HudColor.text,
): Rect {
  const rect = { ...at, width: keycapWidth(canvas, label), height: KEYCAP_HEIGHT };
  canvas.box(`${key}/rim`, grown(rect, 1), OUTLINE_COLOR);
  canvas.box(`${key}/side`, rect, HudColor.line);
  canvas.box(`${key}/cap`, { ...rect, height: KEYCAP_HEIGHT - 3 }, color);
  canvas.text(key, label, { x: at.x + rect.width / 2, y: at.y }, KEYCAP_TEXT);
  return rect;
}
