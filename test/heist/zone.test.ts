// Floors, as the Zone has them. `npm run soak -- wilds ships` tries many more seeds.
import { expect, test } from "vitest";
import { pointAhead } from "../../src/engine/core/angle.ts";
import { distance } from "../../src/engine/core/point.ts";
import { agents } from "../../src/engine/runtime/content.ts";
import { agentsOf } from "../../src/engine/runtime/game.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { restoreGame } from "../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../src/engine/runtime/snapshot.ts";
import { floorsOf } from "../../src/engine/space/cells.ts";
import { copyPositionOf, moveTo, position, spawnAt } from "../../src/engine/space/position.ts";
import { stairs } from "../../src/engine/space/stairs.ts";
import { controlsFrom } from "../../src/features/controls/controls.ts";
import { health } from "../../src/features/health/index.ts";
import { generateLayout } from "../../src/features/levels/build.ts";
import { pathFor } from "../../src/features/movement/route.ts";
import { inView } from "../../src/features/senses/sight.ts";
import { defaultJob, simulate } from "../../src/session/simulate.ts";
import { build, canBeWon } from "../features/levels/walk.ts";
import { Room } from "../net/room.ts";
import { contentOf, runTicks } from "../support.ts";

const content = contentOf(`
levels:
  plain: { extends: zone, land: { ravine: $remove, strewn: { washed_up: $remove } } }
agents:
  watcher: { extends: crew, components: { sight: { angle: 360, range: 30 } } }
  biter: { extends: usher, components: { sight: { angle: 360, range: 30 } } }`);
const zone = (seed) => build(content, generateLayout(content, "base:zone", seed, new Map()), seed);
const put = (world, id, at) => spawnAt(world, content.get(agents, id), at);

/** The middles of the cells of one kind on a floor. */
function spotsOf(world, tier, id) {
  const grid = floorsOf(world).gridOf(tier);
  return Array.from({ length: grid.width * grid.height }, (_, cell) => ({
    x: (cell % grid.width) + 0.5,
    y: Math.floor(cell / grid.width) + 0.5,
    tier,
  })).filter(({ x, y }) => grid.cellAt(Math.floor(x), Math.floor(y)).kind.id === id);
}

/** The middle of the bridge, and the ravine's bed beneath it. */
function crossing(world) {
  const planks = spotsOf(world, 0, "base:planks");
  const over = planks[planks.length >> 1];
  return { over, under: { ...over, tier: -1 } };
}

test.each([1, 2])("in the Zone of seed %d, all the scrap on all three floors can be walked to", (seed) => {
  const built = zone(seed);
  expect(canBeWon(built)).toBe(true);
  expect(new Set(built.world.ofKind("base:scrap").map((scrap) => copyPositionOf(scrap).tier))).toEqual(
    new Set([-1, 0, 1]),
  );
});

test("land with no ravine can be walked all over too", () => {
  const built = build(content, generateLayout(content, "mod:plain", 1, new Map()), 1);
  expect([canBeWon(built), spotsOf(built.world, 0, "base:planks")]).toEqual([true, []]);
});

test("two who are over and under the bridge neither see nor touch each other, and on one floor they do", () => {
  const { world } = zone(1);
  const { over, under } = crossing(world);
  const [above, below] = [put(world, "mod:watcher", over), put(world, "mod:biter", under)];
  const meeting = () => {
    runTicks(world.game, 80);
    return [
      inView(above, copyPositionOf(below)),
      inView(below, copyPositionOf(above)),
      above.need(health).state.current < 100,
    ];
  };
  expect(floorsOf(world).gridOf(-1).cellAt(Math.floor(under.x), Math.floor(under.y)).kind.id).toBe("base:gravel");
  expect(meeting()).toEqual([false, false, false]);
  expect(copyPositionOf(above)).toEqual(over);
  moveTo(below, over);
  expect(meeting()).toEqual([true, true, true]);
});

test("a small body takes the bridge and goes indoors, while one of four metres goes down through the ravine", () => {
  const { world, layout } = zone(1);
  const { over } = crossing(world);
  const [near, far] = [-13, 13].map((metres) => ({ ...over, x: over.x + metres }));
  const [small, huge] = ["base:magpie", "base:snuffer"].map((id) => put(world, id, near));
  const ways = [small, huge].map((body) => pathFor(body, far));
  expect(ways.map((path) => path.at(-1))).toEqual([far, far]);
  expect(ways.map((path) => path.some(({ tier }) => tier === -1))).toEqual([false, true]);
  const attic = layout.placements.find(({ tier, role }) => tier === 1 && role === "patrol");
  const upstairs = { x: attic.x + 0.5, y: attic.y + 0.5, tier: 1 };
  expect([small, huge].map((body) => pathFor(body, upstairs)?.at(-1))).toEqual([upstairs, undefined]);
});

test("a raid on the Zone goes on the same after a restore", () => {
  const job = { ...defaultJob(content), contract: "base:zone_job", seed: 2, crew: 2, style: "sneak", ticks: 1200 };
  const { game, faults } = simulate(content, job);
  const copy = restoreGame(content, JSON.parse(JSON.stringify(takeSnapshot(game))));
  for (const each of [game, copy]) runTicks(each, 200);
  expect([hashGame(copy), faults]).toEqual([hashGame(game), []]);
});

test.each(["zone_job", "derelict_job"])("in co-op, %s has stairs that are climbed with no jump", (contract) => {
  const room = new Room(`
components:
  outing:
    on:
      set_out: { every: 500ms, when: "not has(world, 'job')", do: [{ embark: { contract: ${contract}, seed: 1 } }] }
      arrived: { scope: world, do: [{ find: { having: stairs, then: [{ teleport: { agent: "players()[0]", to: result } }] } }] }
patches: { modes: { heist: { rules: { outing: {} } } } }`);
  room.delay = () => 3;
  const [ann, bo] = room.started("Ann", "Bo");
  const seenByBo = () => copyPositionOf(agentsOf(bo.peer.game, ann.peer.seat)[0]);
  const foot = bo.peer.game.world.having(stairs).find((one) => distance(copyPositionOf(one), seenByBo()) < 0.1);
  const { tier, facing } = foot.need(position).state;
  const corrections = [];
  const tierAfter = (heading) => {
    ann.hands = () => [{ seat: 1, controls: controlsFrom(pointAhead({ x: 0, y: 0 }, heading, 1), undefined, 0) }];
    room.run(100, () => corrections.push(ann.peer.correction));
    return [ann.peer.predictedBody.at.tier, seenByBo().tier];
  };
  expect([tierAfter(facing), tierAfter(facing + 180)]).toEqual([
    [tier + 1, tier + 1],
    [tier, tier],
  ]);
  expect([corrections.filter((metres) => metres >= 0.1), ann.peer.desyncs, bo.peer.desyncs]).toEqual([[], [], []]);
});
