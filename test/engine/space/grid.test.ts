import { describe, expect, it } from "vitest";
import { CellFlag } from "../../../src/engine/space/grid.ts";
import { cellOf, gridOf, WALL } from "./maps.ts";

describe("a grid", () => {
  it("reads its cells row by row", () => {
    const grid = gridOf("..c", "#..");
    expect([grid.width, grid.height]).toEqual([3, 2]);
    expect([grid.cellAt(2, 0)?.kind.id, grid.cellAt(0, 1)?.kind.id]).toEqual(["c", "#"]);
  });

  it("is walled in on every side", () => {
    const grid = gridOf("..", "..");
    expect([grid.flagsAt(-1, 1), grid.flagsAt(2, 0), grid.flagsAt(0, -1), grid.flagsAt(0, 2)]).toEqual(
      Array(4).fill(WALL),
    );
    expect(grid.cellAt(2, 0)).toBeUndefined();
  });

  it("keeps a cell's kind and its overlay apart", () => {
    const grid = gridOf("c");
    grid.edit({ x: 0, y: 0, overlay: CellFlag.opaque });
    expect(grid.flagsAt(0, 0)).toBe(CellFlag.solid | CellFlag.opaque);
    grid.edit({ x: 0, y: 0, cell: cellOf("d") });
    expect(grid.flagsAt(0, 0)).toBe(CellFlag.gate | CellFlag.opaque);
    grid.edit({ x: 0, y: 0, overlay: 0 });
    expect(grid.flagsAt(0, 0)).toBe(CellFlag.gate);
  });

  it("tells a watcher of each edit inside it, until the watching stops", () => {
    const grid = gridOf("c.");
    const told: number[][] = [];
    const stop = grid.watch(({ x, y }, before) => told.push([x, before, grid.flagsAt(x, y)]));
    grid.edit({ x: 0, y: 0, cell: cellOf("#") });
    grid.edit({ x: 2, y: 0, cell: cellOf(".") });
    stop();
    grid.edit({ x: 1, y: 0, cell: cellOf("#") });
    expect(told).toEqual([[0, CellFlag.solid, WALL]]);
  });
});
