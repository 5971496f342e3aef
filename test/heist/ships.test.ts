import { describe, expect, test } from "vitest";
import { contains } from "../../src/engine/core/cell-geometry.ts";
import { distance } from "../../src/engine/core/point.ts";
import { gridOf } from "../../src/engine/space/cells.ts";
import { CellFlag } from "../../src/engine/space/grid.ts";
import { copyPositionOf, moveTo } from "../../src/engine/space/position.ts";
import { generateLayout } from "../../src/features/levels/build.ts";
import type { PlacementRequests } from "../../src/features/levels/generation/level-layout.ts";
import { type LevelLayout, layoutHash } from "../../src/features/levels/generation/level-layout.ts";
import { key } from "../../src/features/locks/index.ts";
import { graphHash } from "../features/levels/graph.ts";
import { build, canBeWon, walk } from "../features/levels/walk.ts";
import { contentOf } from "../support.ts";

const base = contentOf();
const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);
const NOTHING: PlacementRequests = new Map();

function prizesIn(tags: string[], agent = "base:item"): PlacementRequests {
  return new Map(tags.map((room) => [room, { agent, room, role: "prize" }]));
}

function withRole(layout: LevelLayout, role: string) {
  return layout.placements.filter((placement) => placement.role === role);
}

describe.each([
  ["base:courier", 5],
  ["base:freighter", 9],
  ["base:cruiser", 11],
])("%s", (level, guards) => {
  const wanted = prizesIn(["secure", "bridge", "lab", "engine"]);
  const ships = () => SEEDS.map((seed) => build(base, generateLayout(base, level, seed, wanted), seed));
  const untouched = ships();

  test("a walk of the built grid reaches every prize, every patrol point and the airlock", () => {
    for (const ship of untouched) {
      expect(canBeWon(ship)).toBe(true);
      const reached = walk(ship.world, ship.layout.starts[0]);
      expect(ship.world.ofKind("base:patrol_point").map(copyPositionOf).every(reached)).toBe(true);
    }
  });

  test("the walk fails when the keycard is moved behind its own door", () => {
    for (const ship of ships()) {
      const [card] = ship.world.having(key).filter((agent) => agent.need(key).settings.code === "red");
      moveTo(card, copyPositionOf(ship.placed.get("secure")));
      expect(canBeWon(ship)).toBe(false);
    }
  });

  test("a door has a wall on each side, and faces along the way through", () => {
    for (const { world, layout } of untouched) {
      const solid = (x: number, y: number) => Boolean(gridOf(world, 0).flagsAt(x, y) & CellFlag.solid);
      for (const { x, y, facing } of layout.doors) {
        const [dx, dy] = facing % 180 === 0 ? [1, 0] : [0, 1];
        const sides = [-1, 1].map((side) => gridOf(world, 0).cellAt(x + dy * side, y + dx * side).kind.id);
        expect(sides).toEqual(["base:wall", "base:wall"]);
        expect([solid(x + dx, y + dy), solid(x - dx, y - dy)]).toEqual([false, false]);
      }
    }
  });

  test("guards start more than 8 m from the airlock's room, and every other room has a patrol point", () => {
    for (const { layout } of untouched) {
      const entrance = layout.rooms.find((room) => contains(room, layout.starts[0]));
      expect(withRole(layout, "guard")).toHaveLength(guards);
      for (const guard of withRole(layout, "guard")) {
        const x = Math.max(entrance.x, Math.min(entrance.x + entrance.width - 1, guard.x));
        const y = Math.max(entrance.y, Math.min(entrance.y + entrance.height - 1, guard.y));
        expect(distance(guard, { x, y })).toBeGreaterThan(8);
      }
      const patrolled = layout.rooms.filter((room) => withRole(layout, "patrol").some((at) => contains(room, at)));
      expect(patrolled).toEqual(layout.rooms.filter((room) => room !== entrance));
    }
  });

  test("it has loops, and six different starts", () => {
    for (const { layout } of untouched) {
      expect(layout.doors.length).toBeGreaterThan(layout.rooms.length);
      expect(new Set(layout.starts.map(({ x, y }) => `${x} ${y}`)).size).toBe(6);
    }
  });
});

describe("one seed, one ship", () => {
  const plan = (content, seed: number, wanted = NOTHING) => generateLayout(content, "base:freighter", seed, wanted);

  test("a seed gives the same ship again, and other seeds give other graphs", () => {
    expect(plan(contentOf(), 3)).toEqual(plan(base, 3));
    expect(new Set(SEEDS.map((seed) => graphHash(plan(base, seed)))).size).toBe(SEEDS.length);
  });

  test("graphs are compared up to relabelling", () => {
    const hash = (...pairs: [number, number][]) =>
      graphHash({ rooms: [0, 1, 2, 3], doors: pairs.map((between) => ({ between })) });
    expect(hash([0, 1], [1, 2], [2, 3])).toBe(hash([2, 0], [3, 1], [0, 3]));
    expect(hash([0, 1], [1, 2], [2, 3])).not.toBe(hash([0, 1], [0, 2], [0, 3]));
  });

  test("changing loot and guard tables moves nothing, even when the loot is solid", () => {
    const modded = contentOf(`
patches:
  tables:
    floor_loot: { entries: { locker: { weight: 1000 } } }
    vault_loot: { entries: { locker: { weight: 1000 } } }
    guards: { entries: { item: { weight: 1000 } } }`);
    const wanted = prizesIn(["secure"]);
    for (const seed of SEEDS) {
      const ship = build(modded, plan(modded, seed, wanted), seed);
      const plain = build(base, plan(base, seed, wanted), seed);
      expect(ship.layout).toEqual(plain.layout);
      expect(ship.world.ofKind("base:locker").length).toBeGreaterThan(plain.world.ofKind("base:locker").length);
      expect(canBeWon(ship)).toBe(true);
    }
  });

  test("changing the loot changes no guard", () => {
    const modded = contentOf("patches: { tables: { floor_loot: { entries: { more: { table: vault_loot } } } } }");
    const crew = (content) => build(content, plan(content, 1), 1).world.ofKind("base:guard");
    expect(crew(modded).map(({ definition }) => definition.id)).toEqual(
      crew(base).map(({ definition }) => definition.id),
    );
  });

  test("a contract's prizes move no wall, even solid ones", () => {
    const solid = prizesIn(["secure", "bridge", "nook"], "base:locker");
    for (const seed of SEEDS) expect(layoutHash(plan(base, seed, solid))).toBe(layoutHash(plan(base, seed)));
  });

  test("a prize that wants a tag which the level lacks brings its room", () => {
    for (const seed of SEEDS) {
      const layout = generateLayout(base, "base:courier", seed, prizesIn(["armoury"]));
      const armoury = layout.rooms.find(({ prefab }) => prefab === "base:armoury");
      expect(contains(armoury, withRole(layout, "prize")[0])).toBe(true);
      expect(canBeWon(build(base, layout, seed))).toBe(true);
    }
  });

  test("a level that cannot be made says why", () => {
    expect(() => plan(base, 1, prizesIn(["pool"]))).toThrow(/base:freighter.*no room with the tag `pool`/);
    const tangled = contentOf("patches: { levels: { freighter: { loops: 50 } } }");
    expect(() => plan(tangled, 1)).toThrow(/do not make 50 loops/);
  });
});
