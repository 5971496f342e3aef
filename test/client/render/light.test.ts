import { expect, test } from "vitest";
import { EYE_OPTICS } from "../../../src/client/render/lighting/crew-vision.ts";
import { distanceToBounds, EMPTY_BOUNDS } from "../../../src/client/render/lighting/floor-bounds.ts";
import { LAMP_OPTICS, LIGHT_SCALE, storedLight } from "../../../src/client/render/lighting/light-area.ts";
import { disc } from "../../../src/client/render/lighting/paint-batch.ts";
import { visibilityPolygonOf } from "../../../src/client/render/lighting/visibility-polygon.ts";
import { WallLightMap } from "../../../src/client/render/lighting/wall-light-map.ts";
import { distance } from "../../../src/engine/core/point.ts";
import { attach } from "../../../src/engine/runtime/attach.ts";
import { Game } from "../../../src/engine/runtime/game.ts";
import { openWorld } from "../../../src/engine/runtime/travel.ts";
import { darkOutside } from "../../../src/features/light/index.ts";
import { daylightOf } from "../../../src/features/light/view/daylight.ts";
import { lightLevelAt } from "../../../src/features/light/view/light-level.ts";
import { StaticLightCache } from "../../../src/features/light/view/static-light-cache.ts";
import { boxShadowOf } from "../../../src/features/looks/view/agents/box-shadow.ts";
import { at, cellOf, gridOf, openGrid } from "../../engine/space/maps.ts";
import { contentOf } from "../../support.ts";

const MIDDLES = [at(2.5, 2.5), at(6.5, 2.5), at(10.5, 2.5)] as const;

function threeRooms() {
  const grid = gridOf("#############", "#...#...#...#", "#...D...#...#", "#...#...#...#", "#############");
  const bakery = new StaticLightCache(grid);
  const bake = () => MIDDLES.map((middle) => bakery.bake(middle, disc(middle, 9), 0xffffff, 1));
  /** For each repaint, whether it takes in each room's middle. */
  const repaints = () => {
    const all: boolean[][] = [];
    bakery.paint({
      repaint: (_layer, _brush, area) => all.push(MIDDLES.map((middle) => distanceToBounds(area, middle) === 0)),
    });
    return all;
  };
  return { grid, bakery, bake, repaints };
}

test("still lamps are painted once, and one that goes out repaints only its own room", () => {
  const { bakery, bake, repaints } = threeRooms();
  bake();
  expect(repaints()).toEqual([[true, true, true]]);
  bake();
  expect(repaints()).toEqual([]);
  bakery.remove(MIDDLES[1]);
  expect(repaints()).toEqual([[false, true, false]]);
});

test("a door that opens bakes only the lamps on its two sides again", () => {
  const { grid, bakery, bake, repaints } = threeRooms();
  const before = bake();
  repaints();
  grid.edit({ x: 4, y: 2, cell: cellOf("d") });
  bakery.cellChanged(at(4, 2));
  expect(bake().map((shine, index) => shine === before[index])).toEqual([false, false, true]);
  expect(repaints()).toEqual([[true, true, false]]);
});

test("every colour of lamp stores the same level, so that dark looks dark under any", () => {
  for (const color of [0xffffff, 0xff0000, 0x2fe6cf, 0]) {
    expect(storedLight(color).reduce((sum, channel) => sum + channel)).toBeCloseTo(LIGHT_SCALE);
  }
});

test("a wall between a lit room and a dark one is lit only when it is seen from the lit one", () => {
  const { grid } = threeRooms();
  const wallFrom = (room: 0 | 1) => {
    const blocks = new WallLightMap(grid, () => false);
    blocks.updateVisibility([visibilityPolygonOf(grid, disc(MIDDLES[room], 18), EYE_OPTICS)], 1);
    blocks.addLight(
      {
        polygon: visibilityPolygonOf(grid, disc(MIDDLES[0], 9), LAMP_OPTICS),
        color: 0xff0000,
        strength: 1,
      },
      lightLevelAt,
    );
    return blocks.pixels[4 * (grid.width + 4)];
  };
  expect(wallFrom(0)).toBeGreaterThan(100);
  expect(wallFrom(1)).toBe(0);
});

const BODY = { x: 5.5, y: 5.5, facing: 30, length: 0.5, breadth: 0.6, height: 1 };

test("a body's shadow points away from the lamp, and is longer the further that is", () => {
  const [near, far] = [4.5, 2.5].map((x) => boxShadowOf(openGrid(12), at(x, 5.5), BODY));
  expect(far?.beam.facing).toBe(0);
  expect(far?.corners.map(({ y }) => Math.sign(y - BODY.y))).toEqual([1, 1, -1, -1]);
  expect(far?.corners[1].x).toBeGreaterThan((near?.corners[1].x ?? Infinity) + 1);
  expect(boxShadowOf(openGrid(12), BODY, BODY)).toBeUndefined();
});

test("a body's shadow does not come out on the far side of a wall", () => {
  const grid = gridOf(...Array<string>(12).fill("......#....."));
  const { corners = [] } = boxShadowOf(grid, at(0.5, 5.5), BODY) ?? {};
  expect(corners.map((corner) => corner.x < 7 && distance(corner, BODY) > 0.2)).toEqual([true, true, true, true]);
});

test("ground outside the rooms is painted as lit, unless the world has `dark_outside`", () => {
  const world = openWorld(new Game(contentOf(), 1), "cave", 1, () => {});
  const floor = { world, grid: gridOf("####", "#..#", "####"), tier: 0 };
  expect(daylightOf(floor).area).toEqual({ left: 1, right: 3, top: 1, bottom: 2 });
  attach(world.root, darkOutside);
  expect(daylightOf(floor).area).toEqual(EMPTY_BOUNDS);
});
