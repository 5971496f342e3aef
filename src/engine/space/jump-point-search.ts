// Jump point search (Harabor and Grastien, 2011), in the variant that cuts no corners.
import type { Point } from "../core/point.ts";
import { MAX_RUN_LENGTH, type NavLattice, NO_DIRECTION, STEP_X, STEP_Y, STRAIGHT_DIRECTIONS } from "./nav-lattice.ts";

/** Step costs are integers, so that equal routes tie exactly. Their ratio is √2 to six places. */
const STRAIGHT_COST = 3363;
const DIAGONAL_COST = 4756;

/** A diagonal scan is queued again after this many steps, so that a short search in a wide hall stays local. */
const MAX_DIAGONAL_STEPS = 32;

/** The open set is a ring of buckets indexed by rank, which is faster than a heap. One bucket spans about two steps. */
const BUCKET_BITS = 13;
/** The ring's size is enough because a node's rank exceeds its predecessor's by at most twice the cost between them. */
const BUCKETS =
  1 <<
  (32 - Math.clz32(((2 * (MAX_DIAGONAL_STEPS * DIAGONAL_COST + MAX_RUN_LENGTH * STRAIGHT_COST)) >> BUCKET_BITS) + 1));

/** A cell that was reached from the previous node by going diagonally, and then straight. */
interface SearchNode extends Point {
  readonly cost: number;
  /** A lower bound on the cost of a route through this node. */
  readonly rank: number;
  /** The direction of the last step into this node. */
  readonly direction: number;
  readonly previous: SearchNode | undefined;
  readonly nextInBucket: SearchNode | undefined;
}

/** The octile distance: the cost of covering this offset with nothing in the way. */
function octile(across: number, down: number): number {
  const a = Math.abs(across);
  const b = Math.abs(down);
  return (a + b) * (DIAGONAL_COST >> 1) + Math.abs(a - b) * (STRAIGHT_COST - (DIAGONAL_COST >> 1));
}

/** Where the way from `a` to `b` stops going diagonally. */
function elbow(a: Point, b: Point): Point {
  const steps = Math.min(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  return { x: b.x > a.x ? a.x + steps : a.x - steps, y: b.y > a.y ? a.y + steps : a.y - steps };
}

/** The straight direction that is nearest to going so far across and down. */
function straightDirection(across: number, down: number): number {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 0 : 4;
  return down > 0 ? 2 : 6;
}

/** Whether nothing is in the way of going diagonally from `a`, and then straight to `b`. */
function isDirect(lattice: NavLattice, a: Point, b: Point): boolean {
  const across = Math.abs(b.x - a.x);
  const down = Math.abs(b.y - a.y);
  const diagonal = b.y > a.y ? (b.x > a.x ? 1 : 3) : b.x > a.x ? 7 : 5;
  const straight = straightDirection(b.x - a.x, b.y - a.y);
  let cell = a.y * lattice.width + a.x;
  for (let steps = 0; steps < Math.max(across, down); steps++) {
    const way = steps < Math.min(across, down) ? diagonal : straight;
    if (!(lattice.successors(cell, NO_DIRECTION) & (1 << way))) return false;
    cell += lattice.step(way);
  }
  return true;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function cornersTo(goal: Point, last: SearchNode): Point[] {
  const corners = [goal];
  for (let node: SearchNode | undefined = last; node; node = node.previous) {
    const corner = { x: node.x, y: node.y };
    corners.push(elbow(corner, corners[corners.length - 1] as Point), corner);
  }
  return corners.reverse();
}

/** A search for shortest routes on one lattice. It keeps only scratch memory between searches. */
export class JumpPointSearch {
  /** The lowest cost found so far for each cell, offset by `costBase`. */
  private readonly costs: Float64Array;
  /**
   * Each search lowers this by more than any route can cost, so the values that earlier searches left in `costs` never
   * need clearing.
   */
  private costBase = 0;
  private buckets: (SearchNode | undefined)[] = [];
  private queuedCount = 0;
  private goalX = 0;
  private goalY = 0;
  /** The cheapest route so far: its last node before the goal, and its cost. */
  private best: SearchNode | undefined;
  private bestCost = 0;

  constructor(private readonly lattice: NavLattice) {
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
    this.enqueue(start.x | 0, start.y | 0, 0, NO_DIRECTION, undefined);
    // A bucket is unordered, so the best route is certain only once its bucket is empty.
    let bucket = Math.floor(octile(goal.x - start.x, goal.y - start.y) / (1 << BUCKET_BITS));
    for (; this.queuedCount > 0 && bucket * (1 << BUCKET_BITS) < this.bestCost; bucket++) {
      const slot = bucket & (BUCKETS - 1);
      for (let node = buckets[slot]; node !== undefined; node = buckets[slot]) {
        buckets[slot] = node.nextInBucket;
        this.queuedCount--;
        if (node.rank < this.bestCost) this.expand(node);
      }
    }
    return this.best && cornersTo(goal, this.best);
  }

  private begin(goal: Point): void {
    const dearest = this.costs.length * DIAGONAL_COST;
    if (!Number.isSafeInteger(this.costBase - dearest)) {
      this.costs.fill(0);
      this.costBase = 0;
    }
    this.costBase -= dearest;
    this.buckets = new Array(BUCKETS);
    this.queuedCount = 0;
    this.goalX = goal.x | 0;
    this.goalY = goal.y | 0;
    this.best = undefined;
    this.bestCost = dearest;
  }

  private expand(node: SearchNode): void {
    const { x, y, cost } = node;
    const cell = y * this.lattice.width + x;
    if ((this.costs[cell] as number) < this.costBase + cost) return;
    const ways = this.lattice.successors(cell, node.direction);
    this.goStraight(x, y, cost, ways, node);
    for (let rest = ways & ~STRAIGHT_DIRECTIONS; rest !== 0; rest &= rest - 1) this.goDiagonally(node, lowestBit(rest));
  }

  /** The cells along the diagonal are not queued. Only the jump points that can be reached straight from them are. */
  private goDiagonally(from: SearchNode, way: number): void {
    let { x, y, cost } = from;
    for (let steps = 1; ; steps++) {
      x += STEP_X[way] as number;
      y += STEP_Y[way] as number;
      cost += DIAGONAL_COST;
      if (steps === MAX_DIAGONAL_STEPS) break;
      const cell = y * this.lattice.width + x;
      if (!this.improves(cell, cost)) return;
      const ways = this.lattice.successors(cell, way);
      this.goStraight(x, y, cost, ways, from);
      if (!(ways & (1 << way))) return;
    }
    this.enqueue(x, y, cost, way, from);
  }

  private goStraight(x: number, y: number, cost: number, ways: number, from: SearchNode): void {
    if (x === this.goalX || y === this.goalY) this.tryForGoal(x, y, cost, from);
    const cell = y * this.lattice.width + x;
    for (let rest = ways & this.lattice.directionsToJumpPoints(cell); rest !== 0; rest &= rest - 1) {
      const way = lowestBit(rest);
      const steps = this.lattice.runLength(cell, way);
      const dx = STEP_X[way] as number;
      const dy = STEP_Y[way] as number;
      this.enqueue(x + dx * steps, y + dy * steps, cost + steps * STRAIGHT_COST, way, from);
    }
  }

  /** Tries to reach the goal straight from a cell in its row or column. */
  private tryForGoal(x: number, y: number, cost: number, from: SearchNode): void {
    const steps = Math.abs(this.goalX - x) + Math.abs(this.goalY - y);
    const way = straightDirection(this.goalX - x, this.goalY - y);
    if (
      steps > this.lattice.runLength(y * this.lattice.width + x, way) ||
      cost + steps * STRAIGHT_COST >= this.bestCost
    )
      return;
    this.best = from;
    this.bestCost = cost + steps * STRAIGHT_COST;
  }

  private enqueue(x: number, y: number, cost: number, direction: number, previous: SearchNode | undefined): void {
    if (!this.improves(y * this.lattice.width + x, cost)) return;
    const rank = cost + octile(this.goalX - x, this.goalY - y);
    const slot = (rank >> BUCKET_BITS) & (BUCKETS - 1);
    this.buckets[slot] = { x, y, cost, rank, direction, previous, nextInBucket: this.buckets[slot] };
    this.queuedCount++;
  }

  private improves(cell: number, cost: number): boolean {
    if ((this.costs[cell] as number) <= this.costBase + cost) return false;
    this.costs[cell] = this.costBase + cost;
    return true;
  }
}
