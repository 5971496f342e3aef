import fc from "fast-check";
import { expect, test } from "vitest";
import { contrastOf, readableOn } from "../../src/client/screens/layout/contrast.ts";

test("any colour of text is made readable on any background, and is kept if it already is", () => {
  expect(contrastOf(0x000000, 0xffffff)).toBeCloseTo(21);
  expect(readableOn(0x000000, 0xffe27a)).toBe(0xffe27a);
  const color = fc.integer({ min: 0, max: 0xffffff });
  fc.assert(
    fc.property(color, color, (background, text) => contrastOf(background, readableOn(background, text)) >= 4.5),
    { seed: 1, numRuns: 2000 },
  );
});
