import { expect, test } from "vitest";
import { spatialMixOf } from "../../../src/client/audio/spatial-audio.ts";
import { VoiceLimiter } from "../../../src/client/audio/voice-limiter.ts";
import { cells } from "../../../src/engine/space/cells.ts";
import { Floors } from "../../../src/engine/space/floors.ts";
import { gridOf, openGrid } from "../../engine/space/maps.ts";

const at = (x, y, tier = 0) => ({ x, y, tier });
const worldOf = (...grids) => {
  const floors = new Floors(grids.map((grid, tier) => ({ tier, rise: tier * 2, grid })));
  return { resource: (wanted) => (wanted === cells ? floors : wanted.create()) };
};

test("a sound fades with distance, to nothing", () => {
  const gains = [1, 15.25, 30].map(
    (metres) => spatialMixOf(worldOf(openGrid(40)), at(1, 1), 0, at(1 + metres, 1)).gain,
  );
  expect(gains).toEqual([1, 0.25, 0]);
});

test("a shut door muffles a sound, and an open one does not", () => {
  const through = (row: string) => spatialMixOf(worldOf(gridOf(row)), at(0.5, 0.5), 0, at(2.5, 0.5));
  expect(through(".D.")).toMatchObject({ gain: 0.5, muffled: true });
  expect(through(".d.")).toMatchObject({ gain: 1, muffled: false });
});

test("what is on the next floor is heard faintly, and muffled", () => {
  const { gain, muffled } = spatialMixOf(worldOf(openGrid(9), openGrid(9)), at(1, 1), 0, at(1, 1, 1));
  expect([gain > 0, gain < 0.5, muffled]).toEqual([true, true, true]);
});

test("what is to the east is on the right until the camera turns", () => {
  const pans = [0, 90, 180].map((heading) => spatialMixOf(worldOf(openGrid(40)), at(1, 1), heading, at(20, 1)).pan);
  expect(pans).toEqual([0.8, expect.closeTo(0), -0.8]);
});

test("many of one sound at once are played as one", () => {
  const crowd = new VoiceLimiter();
  expect(Array.from({ length: 30 }, () => crowd.admit("ricochet", 1, 0, 0.1)).filter(Boolean)).toHaveLength(1);
  expect([crowd.admit("shot", 1, 0, 0.1), crowd.admit("ricochet", 1, 0.07, 0.1)]).toEqual([true, true]);
});

test("a far shot does not silence a near one", () => {
  const crowd = new VoiceLimiter();
  expect([0.1, 1, 0.1].map((gain) => crowd.admit("shot", gain, 0, 0.1))).toEqual([true, true, false]);
});
