import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { distance } from "../../../src/engine/core/point.ts";
import { fitsAlong } from "../../../src/engine/space/collision.ts";
import { pathAvoiding } from "../../../src/engine/space/detour.ts";
import { Pathfinder } from "../../../src/engine/space/pathfinder.ts";
import { at, gridOf } from "./maps.ts";

const radius = 0.3;
const SIDE = 12;
const middleOf = (cell) => at((cell % SIDE) + 0.5, Math.floor(cell / SIDE) + 0.5);
const gridFrom = (cells) => gridOf(...cells.join("").match(new RegExp(`.{${SIDE}}`, "g")));

test("it finds a way just when a search with every bar does, and crosses none", () => {
  const symbols = fc.array(fc.constantFrom(...".......#b"), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE });
  const outcomes = new Set();
  const property = fc.property(symbols, fc.nat(SIDE * SIDE - 1), fc.nat(SIDE * SIDE - 1), (drawn, start, end) => {
    const cells = drawn.map((symbol, cell) => (cell === start || cell === end ? "." : symbol));
    const [open, walled] = [".", "#"].map((bar) => gridFrom(cells.map((symbol) => symbol.replace("b", bar))));
    const barred = cells.flatMap((symbol, cell) => (symbol === "b" ? [middleOf(cell)] : []));
    const [from, to] = [middleOf(start), middleOf(end)];
    const bars = (metres) => barred.filter((bar) => distance(from, bar) <= metres);
    const path = pathAvoiding(new Pathfinder(open), from, to, { radius }, bars);
    expect(path?.at(-1)).toEqual(new Pathfinder(open).path(from, to, { radius, barred })?.at(-1));
    expect(path?.filter((stop, index) => !fitsAlong(walled, path[index - 1] ?? from, stop, radius)) ?? []).toEqual([]);
    outcomes.add(path === undefined);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(outcomes.size).toBe(2);
});

test("a bar that is beside the way costs no second search", () => {
  const navigator = new Pathfinder(gridOf("......", "......"));
  const search = vi.spyOn(navigator, "path");
  const path = pathAvoiding(navigator, at(0.5, 0.5), at(5.5, 0.5), { radius }, () => [at(2.5, 1.5)]);
  expect([path, search.mock.calls.length]).toEqual([[at(5.5, 0.5)], 1]);
});
