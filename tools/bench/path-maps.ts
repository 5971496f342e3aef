// Maps to find paths on: Moving AI's files, or generated ships.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Point } from "../../src/engine/core/point.ts";
import { Random } from "../../src/engine/core/random.ts";
import type { Content } from "../../src/engine/runtime/content.ts";
import { gridOf } from "../../src/engine/space/cells.ts";
import { ClearanceMap, clearanceSize } from "../../src/engine/space/clearance.ts";
import type { Grid } from "../../src/engine/space/grid.ts";
import { generateLayout } from "../../src/features/levels/build.ts";
import { build } from "../../test/features/levels/walk.ts";

export const GUARD_RADIUS = 0.3;
const SHIPS = ["courier", "freighter", "cruiser"];
const SCENARIOS_PER_SHIP = 300;

export interface Scenario {
  readonly start: Point;
  readonly goal: Point;
  /** The shortest length, where one is published. */
  readonly published?: number;
}

export interface PathMap {
  readonly name: string;
  /** Whether each cell is floor, row by row. */
  readonly rows: readonly (readonly boolean[])[];
  readonly scenarios: readonly Scenario[];
  /** The level whose lattice the rows are, if there is one. */
  readonly grid?: Grid;
}

function linesOf(file: string): string[] {
  return readFileSync(file, "utf8").trim().split(/\r?\n/);
}

function readMap(folder: string, name: string): PathMap {
  const file = join(folder, `${name}.map`);
  const lines = linesOf(file);
  const rows = lines.slice(lines.indexOf("map") + 1).map((line) => [...line].map((cell) => ".GS".includes(cell)));
  const [, ...listed] = linesOf(`${file}.scen`).filter((line) => line.trim());
  const scenarios = listed.map((line) => {
    const [x = -1, y = -1, goalX = -1, goalY = -1, published = -1] = line.trim().split(/\s+/).slice(-5).map(Number);
    if (!(rows[y]?.[x] && rows[goalY]?.[goalX] && published >= 0))
      throw new Error(`${file}.scen has a line that is no scenario between two floor cells: ${line}`);
    return { start: { x, y }, goal: { x: goalX, y: goalY }, published };
  });
  return { name, rows, scenarios };
}

/** Each `NAME.map` that has a `NAME.map.scen`. */
export function mapsIn(folder: string): PathMap[] {
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  const names = files.filter((file) => file.endsWith(".map") && files.includes(`${file}.scen`));
  if (names.length === 0) throw new Error(`There is no NAME.map with a NAME.map.scen in ${folder}.`);
  return names.map((file) => readMap(folder, file.slice(0, -".map".length)));
}

/** A furnished ship of each size as a guard finds it, with walks between random places. */
export function ships(content: Content): PathMap[] {
  return SHIPS.map((name) => {
    const layout = generateLayout(content, `base:${name}`, 1, new Map());
    const grid = gridOf(build(content, layout, 1).world, 0);
    const { lattice, regions } = new ClearanceMap(grid, clearanceSize(GUARD_RADIUS));
    const rows = Array.from({ length: lattice.height }, (_, y) =>
      Array.from({ length: lattice.width }, (_, x) => lattice.isOpen(y * lattice.width + x)),
    );
    const { x, y } = layout.starts[0] as Point;
    const airlock = { x: Math.round(x * 2), y: Math.round(y * 2) };
    const aboard = rows.flatMap((row, y) =>
      row.flatMap((open, x) => (open && regions.areConnected(airlock, { x, y }) ? { x, y } : [])),
    );
    const random = Random.stream(1, name);
    const anywhere = () => aboard[random.below(aboard.length)] as Point;
    const scenarios = Array.from({ length: SCENARIOS_PER_SHIP }, () => ({ start: anywhere(), goal: anywhere() }));
    return { name, rows, scenarios, grid };
  });
}
