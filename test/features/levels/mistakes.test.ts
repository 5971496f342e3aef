import { expect, test } from "vitest";
import { tryLevels } from "../../../src/cli/trial-levels.ts";
import { generateLayout } from "../../../src/features/levels/build.ts";
import { contentOf, problemsOf } from "../../support.ts";

test("tiles and doors that would spoil the walk through a level are refused as it loads", () => {
  const problems = problemsOf(`patches:
  levels:
    derelict: { below: { stairs: { rail: floor, well: wall } } }
    courier: { door: locker }
    zone:
      land:
        tiles: { trail: boulder, edge: turf }
        buildings: { barn: { door: red_door } }`);
  expect(problems.sort()).toEqual([
    "3: This must be a tile that is open, which `base:wall` is not.",
    "3: This must be a tile that is solid, which `base:floor` is not.",
    "4: `base:locker` is solid and never opens, so it would seal its room.",
    "7: This must be a tile that is open, which `base:boulder` is not.",
    "7: This must be a tile that is solid, which `base:turf` is not.",
    "8: `base:red_door` has a `lock`, and no key is placed for this door.",
  ]);
});

test("`check` tries each level, and says where and why one cannot be made", () => {
  const content = contentOf(`levels:
  small: { extends: zone, land: { width: 100, height: 100 } }
  tall: { extends: zone, land: { buildings: { house: { upstairs: { rooms: lander } } } } }
  stony:
    extends: zone
    land:
      width: 140
      height: 100
      cover: { a_rocks: { share: 1, density: 1 } }
      buildings: { bunker_head: $remove, house: $remove, barn: $remove }`);
  expect(tryLevels(content).map(({ line, message }) => [line, message])).toEqual([
    [
      2,
      expect.stringMatching(
        /no place in its half of the land for a `bunker_head`, of \d+ by \d+ m with what is `below` it/,
      ),
    ],
    [4, expect.stringContaining("is bare and can be reached, to strew")],
    [3, expect.stringContaining("to be `upstairs` of one that size")],
  ]);
});

test("any ship can be a lower deck, and there it has no way out", () => {
  const content = contentOf(`levels:
  tall: { extends: freighter, below: { level: courier, stairs: { agent: stairs, rail: banister, well: stairwell } } }`);
  for (const seed of [1, 2, 3]) {
    const { placements } = generateLayout(content, "mod:tall", seed, new Map());
    const tiersOf = (wanted) => placements.filter(({ role }) => role === wanted).map(({ tier }) => tier);
    expect([tiersOf("exit"), tiersOf("stairs")]).toEqual([[0], [-1]]);
  }
});
