import { expect, test } from "vitest";
import { OUTLINE_COLOR } from "../../src/client/hud/canvas/bitmap.ts";
import { ICON_PIXELS, iconOf } from "../../src/features/looks/view/item-icon.ts";

const cube = (side: number, color: number, up = 0) =>
  ({ size: [side, side, side], at: [0, 0, up], color, glow: false }) as const;
const colorsOf = (...boxes: ReturnType<typeof cube>[]) =>
  new Set(iconOf(boxes).pixels.filter((pixel) => pixel && pixel !== OUTLINE_COLOR));

test("an icon fills its square whatever the size of the thing", () => {
  expect(iconOf([cube(0.125, 0x808080)])).toEqual(iconOf([cube(4, 0x808080)]));
  expect(iconOf([cube(1, 0x808080)])).toMatchObject({ width: ICON_PIXELS, height: ICON_PIXELS });
});

test("a box shows three faces, and hides one that is inside it", () => {
  expect(colorsOf(cube(1, 0x800000), cube(0.5, 0x000080, 0.2)).size).toBe(3);
  expect(colorsOf(cube(1, 0x800000), cube(0.5, 0x000080, 1)).size).toBe(6);
});

test("a thing with no look still has an icon", () => {
  expect(colorsOf().size).toBe(3);
});
