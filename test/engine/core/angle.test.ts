import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  angleDifference,
  bearing,
  cos,
  normalizeDegrees,
  pointAhead,
  sin,
  turnToward,
} from "../../../src/engine/core/angle.ts";

const SEEDED = { seed: 7, numRuns: 1000 };
const RADIANS = Math.PI / 180;
const ORIGIN = { x: 0, y: 0 };

/** Doubles crowd round zero, where the edge cases are; the thousandths cover the rest evenly. */
const anyNumber = fc.oneof(
  fc.double({ min: -1000, max: 1000, noNaN: true }),
  fc.integer({ min: -1e6, max: 1e6 }).map((thousandths) => thousandths / 1000),
);

describe("trigonometry", () => {
  it("gives the sines and cosines that the engine does", () => {
    fc.assert(
      fc.property(anyNumber, (degrees) => {
        expect(sin(degrees)).toBeCloseTo(Math.sin(degrees * RADIANS), 9);
        expect(cos(degrees)).toBeCloseTo(Math.cos(degrees * RADIANS), 9);
      }),
      SEEDED,
    );
  });

  it("gives the bearings that the engine does", () => {
    fc.assert(
      fc.property(anyNumber, anyNumber, (x, y) => {
        fc.pre(x !== 0 || y !== 0);
        const degrees = bearing(ORIGIN, { x, y });
        expect(angleDifference(degrees, Math.atan2(y, x) / RADIANS)).toBeCloseTo(0, 9);
        expect(degrees >= 0 && degrees < 360).toBe(true);
      }),
      SEEDED,
    );
  });

  it("is exact at the points of the compass", () => {
    const compass = [0, 90, 180, 270];
    const points = compass.map((degrees) => pointAhead({ x: 5, y: 5 }, degrees, 2));
    expect(points.map(({ x, y }) => `${x},${y}`)).toEqual(["7,5", "5,7", "3,5", "5,3"]);
    expect(points.map((point) => bearing({ x: 5, y: 5 }, point))).toEqual(compass);
  });

  it("gives east as the bearing from a point to itself", () => {
    expect(bearing(ORIGIN, ORIGIN)).toBe(0);
  });
});

describe("a direction", () => {
  it("is brought to between 0 and 360", () => {
    expect([-90, 360, 725, -1e-20].map(normalizeDegrees)).toEqual([270, 0, 5, 0]);
  });

  it("turns the short way round, and no further than it may", () => {
    expect([angleDifference(350, 10), angleDifference(10, 350)]).toEqual([20, -20]);
    expect([turnToward(350, 20, 15), turnToward(350, 20, 90)]).toEqual([5, 20]);
  });
});
