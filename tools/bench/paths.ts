// The search that guards use, beside the A* of `pathfinding`, on the same cells.
import PF from "pathfinding";
import { distance, type Point } from "../../src/engine/core/point.ts";
import { CellFlag, type Grid } from "../../src/engine/space/grid.ts";
import { JumpPointSearch } from "../../src/engine/space/jump-point-search.ts";
import { NavLattice } from "../../src/engine/space/nav-lattice.ts";
import { Pathfinder } from "../../src/engine/space/pathfinder.ts";
import { baseContent } from "../base-content.ts";
import { GUARD_RADIUS, mapsIn, type PathMap, type Scenario, ships } from "./path-maps.ts";
import { percentile, race, rounded, timed } from "./race.ts";

/** Published lengths have six significant digits. */
const TOLERANCE = 1e-5;
const SCENARIOS_PER_TURN = 200;
/** A map is gone through again until the peer has spent this long on it. */
const ENOUGH_MS = 1500;
const WARM_UP_MS = 300;

/** Finds a path for each scenario, and gives their lengths and the milliseconds that finding them took. */
type Finder = (scenarios: readonly Scenario[]) => { lengths: number[]; took: number };

function lengthOf(path: readonly Point[] | undefined): number {
  return path?.length ? path.reduce((sum, cell, index) => sum + distance(path[index - 1] ?? cell, cell), 0) : Infinity;
}

function isSame(a: number, b: number): boolean {
  return a === b || Math.abs(a - b) <= TOLERANCE * Math.min(a, b);
}

function ourFinder({ rows }: PathMap): Finder {
  // A lattice has a closed rim, so the map lies one cell in.
  const lattice = new NavLattice((rows[0]?.length ?? 0) + 2, rows.length + 2);
  const inside = ({ x, y }: Point) => ({ x: x + 1, y: y + 1 });
  const whole = { left: 0, top: 0, right: lattice.width, bottom: lattice.height };
  lattice.update(whole, (x, y) => rows[y - 1]?.[x - 1] === true);
  const search = new JumpPointSearch(lattice);
  return (scenarios) => {
    let routes: (Point[] | undefined)[] = [];
    const took = timed(() => {
      routes = scenarios.map(({ start, goal }) => search.route(inside(start), inside(goal)));
    });
    return { lengths: routes.map(lengthOf), took };
  };
}

/** What the peer's search writes on a node. */
type Marked = PF.Node & { opened?: boolean; closed?: boolean; h?: number; parent?: PF.Node | undefined };

/** Rubs out a search's marks. The peer asks for a clone of the grid instead, whose garbage would slow it. */
function unmark(grid: PF.Grid, start: Point): void {
  const waiting: Marked[] = [grid.getNodeAt(start.x, start.y)];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (!node.opened) continue;
    node.opened = false;
    node.closed = false;
    node.h = 0;
    node.parent = undefined;
    waiting.push(...grid.getNeighbors(node, PF.DiagonalMovement.OnlyWhenNoObstacles));
  }
}

function peerFinder({ rows }: PathMap): Finder {
  const grid = new PF.Grid(rows.map((row) => row.map((open) => (open ? 0 : 1))));
  const finder = new PF.AStarFinder({
    heuristic: PF.Heuristic.octile,
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  });
  return (scenarios) => {
    let took = 0;
    const lengths = scenarios.map(({ start, goal }) => {
      let path: number[][] = [];
      took += timed(() => {
        path = finder.findPath(start.x, start.y, goal.x, goal.y, grid);
      });
      unmark(grid, start);
      return lengthOf(path.map(([x = 0, y = 0]) => ({ x, y })));
    });
    return { lengths, took };
  };
}

/** Both go through the scenarios by turns. */
function round(name: string, scenarios: readonly Scenario[], ours: Finder, peer: Finder) {
  const total = { ours: 0, peer: 0, optimal: 0 };
  for (let first = 0; first < scenarios.length; first += SCENARIOS_PER_TURN) {
    const turn = scenarios.slice(first, first + SCENARIOS_PER_TURN);
    const [found, expected] = [ours(turn), peer(turn)];
    total.ours += found.took;
    total.peer += expected.took;
    for (const [index, { published }] of turn.entries()) {
      const [length, peers] = [found.lengths[index] as number, expected.lengths[index] as number];
      if (!isSame(length, peers))
        throw new Error(
          `Scenario ${first + index + 1} of ${name} is ${length} long for us, and ${peers} for the peer.`,
        );
      if (isSame(length, published ?? peers)) total.optimal++;
    }
  }
  return total;
}

/** What a guard pays in all, with getting on and off the lattice and straightening, and what a crate costs to move. */
function inPlay(grid: Grid, scenarios: readonly Scenario[]) {
  const navigator = new Pathfinder(grid);
  const inMetres = ({ x, y }: Point) => ({ x: x / 2, y: y / 2 });
  const crates = scenarios.map(({ goal }) => ({ x: goal.x >> 1, y: goal.y >> 1 }));
  const free = crates.filter(({ x, y }) => grid.flagsAt(x, y) === 0);
  const { paths, edits } = race(15, {
    paths() {
      for (const { start, goal } of scenarios)
        navigator.path(inMetres(start), inMetres(goal), { radius: GUARD_RADIUS });
    },
    edits() {
      for (const { x, y } of free) for (const overlay of [CellFlag.solid, 0]) grid.edit({ x, y, overlay });
    },
  });
  return {
    wholePathMicroseconds: rounded((paths * 1000) / scenarios.length),
    editMicroseconds: rounded((edits * 1000) / (free.length * 2)),
  };
}

function measure(map: PathMap) {
  const { name, scenarios, grid } = map;
  const started = performance.now();
  const ours = ourFinder(map);
  const prepared = performance.now() - started;
  const peer = peerFinder(map);
  const roundsFor = (milliseconds: number, some: readonly Scenario[]) => {
    const rounds: ReturnType<typeof round>[] = [];
    do rounds.push(round(name, some, ours, peer));
    while (some.length > 0 && rounds.reduce((sum, each) => sum + each.peer, 0) < milliseconds);
    return rounds;
  };
  const stride = Math.ceil(scenarios.length / 50);
  roundsFor(
    WARM_UP_MS,
    scenarios.filter((_, index) => index % stride === 0),
  );
  const rounds = roundsFor(ENOUGH_MS, scenarios);
  const median = (of: "ours" | "peer") =>
    percentile(
      rounds.map((each) => each[of]),
      0.5,
    );
  return {
    name,
    scenarios: scenarios.length,
    optimal: Math.min(...rounds.map(({ optimal }) => optimal)),
    speedup: rounded(median("peer") / median("ours")),
    microseconds: rounded((median("ours") * 1000) / scenarios.length),
    peerMicroseconds: rounded((median("peer") * 1000) / scenarios.length),
    prepareMilliseconds: rounded(prepared),
    ...(grid && inPlay(grid, scenarios)),
  };
}

/** `folder` holds Moving AI maps. Without it, the maps are generated ships. */
export function benchPaths(folder: string | undefined) {
  return { maps: (folder === undefined ? ships(baseContent()) : mapsIn(folder)).map(measure) };
}
