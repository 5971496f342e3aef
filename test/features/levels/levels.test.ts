import { describe, expect, test } from "vitest";
import { pointAhead } from "../../../src/engine/core/angle.ts";
import { cellAt, contains } from "../../../src/engine/core/cell-geometry.ts";
import { distance } from "../../../src/engine/core/point.ts";
import { copyPositionOf } from "../../../src/engine/space/position.ts";
import { generateLayout } from "../../../src/features/levels/build.ts";
import { rooms } from "../../../src/features/levels/prefabs.ts";
import { room, roomAt } from "../../../src/features/rooms/room.ts";
import { contentOf, load, problemsOf } from "../../support.ts";
import { build, canBeWon } from "./walk.ts";

/** The map's first row is line 5. */
function snackBar(rows: string[], legend = "{ s: vending_machine, c: { table: crate_loot } }"): string {
  const map = rows.map((row) => `      ${row}`);
  return ["rooms:", "  snack_bar:", "    tags: [quarters]", "    map: |", ...map, `    legend: ${legend}`].join("\n");
}

const SNACK_BAR = ["##+###", "#s..c+", "######"];

describe("rooms", () => {
  test("a mod's room shows up in ships with no patch, turned, lit and furnished", () => {
    const content = contentOf(snackBar(SNACK_BAR));
    const widths = [];
    for (let seed = 1; seed <= 30; seed++) {
      const wanted = new Map([["prize", { agent: "base:item", room: "quarters", role: "prize" }]]);
      const ship = build(content, generateLayout(content, "base:freighter", seed, wanted), seed);
      expect(canBeWon(ship)).toBe(true);
      const bar = ship.layout.rooms.find(({ prefab }) => prefab === "mod:snack_bar");
      if (!bar) continue;
      widths.push(bar.width);
      for (const id of ["base:vending_machine", "base:lamp"]) {
        expect(ship.world.ofKind(id).some((agent) => contains(bar, copyPositionOf(agent)))).toBe(true);
      }
    }
    expect(widths.length).toBeGreaterThan(8);
    expect(new Set(widths)).toEqual(new Set([3, 6]));
  });

  test("a facing turns and mirrors with its room", () => {
    const content = contentOf(
      snackBar(
        ["#+####", "#.ct.#", "#.s..#", "######"],
        "{ c: { agent: chair, facing: east }, s: { agent: sofa, facing: north }, t: sink }",
      ),
    );
    for (const plan of content.get(rooms, "mod:snack_bar").orientations) {
      const indexOf = (agent: string) => plan.squares.findIndex(({ source }) => source?.agent === agent);
      const faced = (agent: string) => pointAhead(cellAt(plan, indexOf(agent)), plan.squares[indexOf(agent)].facing, 1);
      expect(distance(faced("base:chair"), cellAt(plan, indexOf("base:sink")))).toBeCloseTo(0);
      expect(distance(faced("base:sofa"), cellAt(plan, indexOf("base:chair")))).toBeCloseTo(0);
    }
  });

  test("a solid draw is left out where it would bar the way", () => {
    const content = contentOf(`${snackBar(["#######", "+.c.c.#", "#...###", "#######"], "{ c: { table: heavy } }")}
tables: { heavy: { entries: { locker: {} } } }
levels: { bar: { extends: dock, room: snack_bar } }`);
    const { world } = build(content, generateLayout(content, "mod:bar", 1, new Map()), 1);
    expect(world.ofKind("base:locker").map(copyPositionOf)).toEqual([{ x: 2.5, y: 1.5, tier: 0 }]);
  });

  test.each([
    ["a ragged row", ["##+###", "#s..c", "######"], /^6: This row is 5 characters long/],
    ["an unknown letter", ["##+###", "#s.z.#", "######"], /^6: `z` is not in this room's `legend`/],
    ["no +", ["######", "#s...#", "######"], /^4: This map has no `\+`/],
    ["a + inside", ["##+###", "#s.+.#", "######"], /^6: A `\+` must be in the outer wall/],
    ["a + at a corner", ["##+###", "#s...#", "#####+"], /^7: .*not at a corner/],
    ["a hole", ["##+###", "#s...#", "###.##"], /^7: `\.` leaves a hole/],
    ["a blocked +", ["#+####", "#s...#", "######"], /^4: Every `\+` .* something solid/],
    ["no inside", ["#+#", "###"], /^4: A map is 3 to 64 cells/],
  ])("%s is one problem, on its line", (_, rows, problem) => {
    expect(problemsOf(snackBar(rows))).toEqual([expect.stringMatching(problem)]);
  });

  test("a mistake in a map has its file and column", () => {
    expect(load(snackBar(["##+###", "#s.z.#", "######"])).problems).toMatchObject([{ file: "mod/a.yaml", column: 10 }]);
  });

  test.each([
    ["{ s: vending_machin }", /Did you mean `vending_machine`/],
    ["{ s: { table: contract_board } }", /table of contracts/],
    ["{ s: { agent: crate, table: crate_loot } }", /not both/],
    ["{ s: { agent: crate, spot: prize } }", /empty floor/],
    ["{ ss: crate }", /one character/],
    ["{ .: crate }", /same on every map/],
  ])("the legend %s is refused", (legend, problem) => {
    expect(problemsOf(snackBar(["##+###", "#s...#", "######"], legend))).toEqual([expect.stringMatching(problem)]);
  });
});

describe("levels", () => {
  test.each([
    ["rooms: { quartres: {} }", /No room has the tag `quartres`. Did you mean `quarters`/],
    ["rooms: { airlock: $remove }", /exactly one room with `at: entrance`/],
    ["rooms: { engine: $remove, bridge: $remove, corridor: $remove }", /a room at `keel`/],
    ["rooms: { lab: { count: 60 } }", /60 rooms at most/],
    ["rooms: { secure: { lock: { key: blue_keycard } } }", /the code `red`/],
    ["rooms: { secure: { lock: { door: door } } }", /has no `lock`/],
    ["rooms: { secure: { at: keel } }", /Only a `side` room can be locked/],
    ["agents: { room: lamp }", /without the component `room`/],
    ["room: dock", /`ship` has no `room`/],
    ["hull: $remove", /`ship` needs `hull`/],
  ])("%s is refused", (settings, problem) => {
    const problems = problemsOf(`levels: { barge: { extends: courier, ${settings} } }`);
    expect(problems).toEqual([expect.stringMatching(problem)]);
  });

  test("the dock is one room, with the board near the starts and no airlock", () => {
    const content = contentOf();
    const { world, layout } = build(content, generateLayout(content, "base:dock", 1, new Map()), 1);
    const [board] = world.ofKind("base:contract_board");
    expect(distance(copyPositionOf(board), layout.starts[0])).toBe(3);
    expect(world.ofKind("base:airlock")).toEqual([]);
    expect(roomAt(world, layout.starts[0]).need(room).state.prefab).toBe("base:dock");
    expect(roomAt(world, { x: -1, y: 0, tier: 0 })).toBeUndefined();
  });
});
