// Jump point search (Harabor and Grastien, 2011), in the variant that cuts no corners.
import type { Point } from "../core/point.ts";
import { Heap } from "./heap.ts";

/** Cells that all cost the same to cross. Those beyond the edges must not be open. */
export interface Passability {
  readonly width: number;
  isOpen(x: number, y: number): boolean;
}

interface Visit extends Point {
  readonly cost: number;
  readonly previous: Visit | undefined;
}

/** The length of the shortest way between two cells with nothing between them. */
function octile(a: Point, b: Point): number {
  const across = Math.abs(b.x - a.x);
  const down = Math.abs(b.y - a.y);
  return Math.abs(across - down) + Math.SQRT2 * Math.min(across, down);
}

/** Whether a straight run has just passed the end of a wall on one side (1 or -1), where a route may turn. */
function opensAside(map: Passability, x: number, y: number, dx: number, dy: number, side: number): boolean {
  const asideX = x + dy * side;
  const asideY = y + dx * side;
  return !map.isOpen(asideX - dx, asideY - dy) && map.isOpen(asideX, asideY);
}

/** The number of steps to the next cell in a direction at which a route may turn or end; 0 if there is none. */
function jump(map: Passability, fromX: number, fromY: number, dx: number, dy: number, goal: Point): number {
  const diagonal = dx !== 0 && dy !== 0;
  for (let steps = 1, x = fromX + dx, y = fromY + dy; map.isOpen(x, y); steps++, x += dx, y += dy) {
    if (diagonal && !(map.isOpen(x - dx, y) && map.isOpen(x, y - dy))) break;
    if (x === goal.x && y === goal.y) return steps;
    const mayTurn = diagonal
      ? jump(map, x, y, dx, 0, goal) > 0 || jump(map, x, y, 0, dy, goal) > 0
      : opensAside(map, x, y, dx, dy, 1) || opensAside(map, x, y, dx, dy, -1);
    if (mayTurn) return steps;
  }
  return 0;
}

/** Calls `go` with each direction in which a shortest route may leave a cell, given how it came. */
function eachWayOn(map: Passability, { x, y, previous }: Visit, go: (dx: number, dy: number) => void): void {
  if (!previous) {
    for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) if (dx !== 0 || dy !== 0) go(dx, dy);
    return;
  }
  const dx = Math.sign(x - previous.x);
  const dy = Math.sign(y - previous.y);
  go(dx, dy);
  if (dx !== 0 && dy !== 0) {
    go(dx, 0);
    go(0, dy);
    return;
  }
  for (const side of [-1, 1]) {
    if (!opensAside(map, x, y, dx, dy, side)) continue;
    go((dy * side) | 0, (dx * side) | 0);
    go(dx + dy * side, dy + dx * side);
  }
}

/** Every cell on the way to a visit, with those that were jumped over. */
function cellsTo(end: Visit): Point[] {
  let { x, y } = end;
  const cells = [{ x, y }];
  for (let visit = end.previous; visit; visit = visit.previous) {
    while (x !== visit.x || y !== visit.y) {
      x += Math.sign(visit.x - x);
      y += Math.sign(visit.y - y);
      cells.push({ x, y });
    }
  }
  return cells.reverse();
}

/** The cells of a shortest route between two open cells, both included. A diagonal step costs √2. */
export function shortestRoute(map: Passability, start: Point, goal: Point): Point[] | undefined {
  const best = new Map<number, Visit>();
  const open = new Heap<Visit>();
  const offer = (x: number, y: number, cost: number, previous?: Visit) => {
    const index = y * map.width + x;
    // The same steps added in another order round differently, and that is no improvement.
    if (cost > (best.get(index)?.cost ?? Infinity) - 1e-9) return;
    const visit = { x, y, cost, previous };
    best.set(index, visit);
    open.push(visit, cost + octile(visit, goal));
  };
  offer(start.x, start.y, 0);
  for (let visit = open.pop(); visit; visit = open.pop()) {
    const { x, y, cost } = visit;
    if (x === goal.x && y === goal.y) return cellsTo(visit);
    if (best.get(y * map.width + x) !== visit) continue;
    eachWayOn(map, visit, (dx, dy) => {
      const steps = jump(map, x, y, dx, dy, goal);
      if (steps > 0) offer(x + dx * steps, y + dy * steps, cost + steps * Math.sqrt(dx * dx + dy * dy), visit);
    });
  }
  return undefined;
}
