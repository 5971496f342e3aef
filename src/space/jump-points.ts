// Jump point search (Harabor and Grastien, 2011), in the variant that cuts no corners.
import type { Point } from "../core/point.ts";
import { AT_REST, type Lattice, LONGEST_RUN, STEP_X, STEP_Y, STRAIGHT_WAYS } from "./lattice.ts";

/** Step costs are integers, so that equal routes tie exactly. Their ratio is √2 to six places. */
const STRAIGHT = 3363;
const DIAGONAL = 4756;

/** A diagonal scan is queued again after this many steps, so that a short search in a wide hall stays local. */
const LONGEST_DIAGONAL = 32;

/** The open set is a ring of buckets indexed by rank, which is faster than a heap. One bucket spans about two steps. */
const BUCKET_BITS = 13;
/** The ring's size is enough because a node's rank exceeds its predecessor's by at most twice the cost between them. */
const BUCKETS =
  1 << (32 - Math.clz32(((2 * (LONGEST_DIAGONAL * DIAGONAL + LONGEST_RUN * STRAIGHT)) >> BUCKET_BITS) + 1));

/** A cell that was reached from the previous node by going diagonally, and then straight. */
interface Visit extends Point {
  readonly cost: number;
  /** A lower bound on the cost of a route through this node. */
  readonly rank: number;
  /** The direction of the last step into this node. */
  readonly came: number;
  readonly previous: Visit | undefined;
  readonly nextInBucket: Visit | undefined;
}

/** The octile distance: the cost of covering this offset with nothing in the way. */
function octile(across: number, down: number): number {
  const a = Math.abs(across);
  const b = Math.abs(down);
  return (a + b) * (DIAGONAL >> 1) + Math.abs(a - b) * (STRAIGHT - (DIAGONAL >> 1));
}

/** Where the way from `a` to `b` stops going diagonally. */
function elbow(a: Point, b: Point): Point {
  const steps = Math.min(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  return { x: b.x > a.x ? a.x + steps : a.x - steps, y: b.y > a.y ? a.y + steps : a.y - steps };
}

/** The straight direction that is nearest to going so far across and down. */
function straightWay(across: number, down: number): number {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 0 : 4;
  return down > 0 ? 2 : 6;
}

/** Whether nothing is in the way of going diagonally from `a`, and then straight to `b`. */
function isDirect(lattice: Lattice, a: Point, b: Point): boolean {
  const across = Math.abs(b.x - a.x);
  const down = Math.abs(b.y - a.y);
  const diagonal = b.y > a.y ? (b.x > a.x ? 1 : 3) : b.x > a.x ? 7 : 5;
  const straight = straightWay(b.x - a.x, b.y - a.y);
  let cell = a.y * lattice.width + a.x;
  for (let steps = 0; steps < Math.max(across, down); steps++) {
    const way = steps < Math.min(across, down) ? diagonal : straight;
    if (!(lattice.waysOn(cell, AT_REST) & (1 << way))) return false;
    cell += lattice.step(way);
  }
  return true;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function cornersTo(goal: Point, last: Visit): Point[] {
  const corners = [goal];
  for (let visit: Visit | undefined = last; visit; visit = visit.previous) {
    const corner = { x: visit.x, y: visit.y };
    corners.push(elbow(corner, corners[corners.length - 1] as Point), corner);
  }
  return corners.reverse();
}

/** A search for shortest routes on one lattice. It keeps only scratch memory between searches. */
export class JumpPointSearch {
  private readonly lattice: Lattice;
  /** The lowest cost found so far for each cell, offset by `costBase`. */
  private readonly costs: Float64Array;
  /**
   * Each search lowers this by more than any route can cost, so the values that earlier searches left in `costs` never
   * need clearing.
   */
  private floor = 0;
  private buckets: (Visit | undefined)[] = [];
  private waiting = 0;
  private goalX = 0;
  private goalY = 0;
  /** The cheapest route so far: its last node before the goal, and its cost. */
  private best: Visit | undefined;
  private bestCost = 0;

  constructor(lattice: Lattice) {
    this.lattice = lattice;
    this.costs = new Float64Array(lattice.width * lattice.height);
  }

  /**
   * A shortest route between two open cells, from first to last. Each cell is the same as the one before, or in a
   * straight or diagonal line from it. A diagonal step costs √2.
   */
  route(start: Point, goal: Point): Point[] | undefined {
    if (isDirect(this.lattice, start, goal)) return [start, elbow(start, goal), goal];
    if (isDirect(this.lattice, goal, start)) return [start, elbow(goal, start), goal];
    this.begin(goal);
    const { buckets } = this;
    // A point's fields are stored as doubles, which would slow all the arithmetic that follows.
    this.offer(start.x | 0, start.y | 0, 0, AT_REST, undefined);
    // A bucket is unordered, so the best route is certain only once its bucket is empty.
    let bucket = Math.floor(octile(goal.x - start.x, goal.y - start.y) / (1 << BUCKET_BITS));
    for (; this.waiting > 0 && bucket * (1 << BUCKET_BITS) < this.bestCost; bucket++) {
      const slot = bucket & (BUCKETS - 1);
      for (let visit = buckets[slot]; visit !== undefined; visit = buckets[slot]) {
        buckets[slot] = visit.nextInBucket;
        this.waiting--;
        if (visit.rank < this.bestCost) this.goOn(visit);
      }
    }
    return this.best && cornersTo(goal, this.best);
  }

  private begin(goal: Point): void {
    const dearest = this.costs.length * DIAGONAL;
    if (!Number.isSafeInteger(this.floor - dearest)) {
      this.costs.fill(0);
      this.floor = 0;
    }
    this.floor -= dearest;
    this.buckets = new Array(BUCKETS);
    this.waiting = 0;
    this.goalX = goal.x | 0;
    this.goalY = goal.y | 0;
    this.best = undefined;
    this.bestCost = dearest;
  }

  private goOn(visit: Visit): void {
    const { x, y, cost } = visit;
    const cell = y * this.lattice.width + x;
    if ((this.costs[cell] as number) < this.floor + cost) return;
    const ways = this.lattice.waysOn(cell, visit.came);
    this.goStraight(x, y, cost, ways, visit);
    for (let rest = ways & ~STRAIGHT_WAYS; rest !== 0; rest &= rest - 1) this.goDiagonally(visit, lowestBit(rest));
  }

  /** The cells along the diagonal are not queued. Only the jump points that can be reached straight from them are. */
  private goDiagonally(from: Visit, way: number): void {
    let { x, y, cost } = from;
    for (let steps = 1; ; steps++) {
      x += STEP_X[way] as number;
      y += STEP_Y[way] as number;
      cost += DIAGONAL;
      if (steps === LONGEST_DIAGONAL) break;
      const cell = y * this.lattice.width + x;
      if (!this.improves(cell, cost)) return;
      const ways = this.lattice.waysOn(cell, way);
      this.goStraight(x, y, cost, ways, from);
      if (!(ways & (1 << way))) return;
    }
    this.offer(x, y, cost, way, from);
  }

  private goStraight(x: number, y: number, cost: number, ways: number, from: Visit): void {
    if (x === this.goalX || y === this.goalY) this.tryForGoal(x, y, cost, from);
    const cell = y * this.lattice.width + x;
    for (let rest = ways & this.lattice.waysToTurns(cell); rest !== 0; rest &= rest - 1) {
      const way = lowestBit(rest);
      const steps = this.lattice.run(cell, way);
      const dx = STEP_X[way] as number;
      const dy = STEP_Y[way] as number;
      this.offer(x + dx * steps, y + dy * steps, cost + steps * STRAIGHT, way, from);
    }
  }

  /** Tries to reach the goal straight from a cell in its row or column. */
  private tryForGoal(x: number, y: number, cost: number, from: Visit): void {
    const steps = Math.abs(this.goalX - x) + Math.abs(this.goalY - y);
    const way = straightWay(this.goalX - x, this.goalY - y);
    if (steps > this.lattice.run(y * this.lattice.width + x, way) || cost + steps * STRAIGHT >= this.bestCost) return;
    this.best = from;
    this.bestCost = cost + steps * STRAIGHT;
  }

  private offer(x: number, y: number, cost: number, came: number, previous: Visit | undefined): void {
    if (!this.improves(y * this.lattice.width + x, cost)) return;
    const rank = cost + octile(this.goalX - x, this.goalY - y);
    const slot = (rank >> BUCKET_BITS) & (BUCKETS - 1);
    this.buckets[slot] = { x, y, cost, rank, came, previous, nextInBucket: this.buckets[slot] };
    this.waiting++;
  }

  private improves(cell: number, cost: number): boolean {
    if ((this.costs[cell] as number) <= this.floor + cost) return false;
    this.costs[cell] = this.floor + cost;
    return true;
  }
}
