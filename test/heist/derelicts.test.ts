// A sample of `npm run soak -- wilds ships`, and the words that creatures are written in.
import { expect, test } from "vitest";
import { agents, events } from "../../src/engine/runtime/content.ts";
import { emit } from "../../src/engine/runtime/dispatch.ts";
import { agentsOf } from "../../src/engine/runtime/game.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { restoreGame } from "../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../src/engine/runtime/snapshot.ts";
import { copyPositionOf, spawnAt } from "../../src/engine/space/position.ts";
import { generateLayout } from "../../src/features/levels/build.ts";
import { chatLines } from "../../src/features/signals/index.ts";
import { defaultJob, simulate } from "../../src/session/simulate.ts";
import { raid } from "../../tools/soak/wilds.ts";
import { build, canBeWon } from "../features/levels/walk.ts";
import { Room } from "../net/room.ts";
import { contentOf, failuresOf, runTicks } from "../support.ts";

const content = contentOf();
const SEEDS = [1, 2, 3, 4];

test("derelicts can be walked all through, and branch more than ships do", () => {
  const loopsIn = (level) =>
    SEEDS.map((seed) => generateLayout(content, level, seed, new Map())).reduce(
      (sum, { doors, rooms }) => sum + doors.length - rooms.length + 1,
      0,
    );
  for (const seed of SEEDS)
    expect(canBeWon(build(content, generateLayout(content, "base:derelict", seed, new Map()), seed))).toBe(true);
  expect(loopsIn("base:derelict")).toBeLessThan(loopsIn("base:freighter") / 2);
});

test("careful bots meet every creature of a derelict, and get out with the scrap", () => {
  const runs = SEEDS.map((seed) => raid(content, "base:derelict_job", 1 + (seed % 2), seed));
  expect(runs.flatMap(({ troubles }) => troubles)).toEqual([]);
  expect(runs.map(({ outcome }) => outcome)).toContain("extracted");
  expect(new Set(runs.flatMap(({ met }) => [...met])).size).toBe(5);
});

test("a wreck that is full of creatures goes on the same after a restore", () => {
  const job = { ...defaultJob(content), contract: "base:derelict_job", seed: 2, crew: 2, style: "sneak", ticks: 2000 };
  const { game } = simulate(content, job);
  expect(game.world.ofKind("base:beast").length).toBeGreaterThan(2);
  const copy = restoreGame(content, JSON.parse(JSON.stringify(takeSnapshot(game))));
  for (const each of [game, copy]) runTicks(each, 400);
  expect(hashGame(copy)).toBe(hashGame(game));
});

test("in co-op an echo puts one player's line in the other's chat, under the first one's name", () => {
  const room = new Room(`
events: { provoked: {} }
patches: { components: { mimicry: { on: { provoked: { do: [{ call: mimic_call }] } } } } }
`);
  const [ann, bo] = room.started("Ann", "Bo");
  const games = [room.table.authority.game, ann.peer.game, bo.peer.game];
  room.run(1);
  const at = copyPositionOf(agentsOf(games[0], 1)[0]);
  const echoes = games.map(({ world, content: own }) =>
    spawnAt(world, own.get(agents, "base:echo"), { ...at, x: at.x + 4 }),
  );
  ann.peer.request({ say: "Come here" });
  room.run(10);
  const heard = [];
  games[0].listen(chatLines, (line) => heard.push(line));
  for (const echo of echoes) emit(echo, echo.world.game.content.get(events, "mod:provoked"));
  expect(heard).toEqual([{ from: 1, to: 2, text: "Come here" }]);
  expect([ann, bo].map(({ peer }) => peer.chat.map(({ name, text }) => `${name}: ${text}`))).toEqual([
    ["Ann: Come here"],
    ["Ann: Come here", "Ann: Come here"],
  ]);
});

test("keenness, `stash_spots` and `sum`", () => {
  const failures = failuresOf(`
components:
  counts: { state: { n: 0 }, on: { heard: { do: [{ set: { this.n: this.n + 1 } }] } } }
tests:
  keen_ears_hear_further_round_a_corner_too:
    map: |
      #########
      #n#.a...#
      #...b..c#
      #########
    agents:
      n: {}
      a: { components: { counts: {}, hearing: {} } }
      b: { components: { counts: {}, hearing: { keenness: 2 } } }
      c: { components: { counts: {}, hearing: { keenness: 2 } } }
    steps:
      - noise: { at: n, reach: 3 }
      - expect: a.counts.n == 0 and b.counts.n == 1 and c.counts.n == 0
  the_best_stash_is_a_dead_end_and_none_is_by_a_door:
    map: |
      ######
      #a...d
      #....#
      ###.##
      ######
    agents: { a: {}, d: door }
    steps:
      - expect: stash_spots(a, 8)[0] == point(3.5, 3.5) and size(stash_spots(a, 8)) == 4
      - expect: not contains(stash_spots(a, 8), point(4.5, 1.5))
  sums:
    steps:
      - expect: sum([1, 2, 3], it * 2) == 12 and sum(players(), 1) == 0`);
  expect(failures).toEqual({});
});
