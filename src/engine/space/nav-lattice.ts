// Precomputed tables for jump point search, as in JPS+ (Harabor and Grastien, 2014).

/** A direction is an index into these. The even ones are straight, and each odd one lies between its neighbours. */
export const STEP_X = Int8Array.of(1, 1, 0, -1, -1, -1, 0, 1);
export const STEP_Y = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);
export const STRAIGHT_DIRECTIONS = 0b01010101;

/** Used as the incoming direction of a route's first cell. */
export const NO_DIRECTION = 8;

/** A straight run is cut off after this many cells, which bounds how far the effect of an edit reaches. */
export const MAX_RUN_LENGTH = 100;

/** A rectangle of lattice cells, with inclusive bounds. */
export interface LatticeBounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The directions in which a shortest route may go on, as bits. `around` has a bit for each open neighbour. */
function successorDirections(came: number, around: number): number {
  const isOpen = (direction: number) => (around & (1 << (direction & 7))) !== 0;
  const mayStep = (way: number) => isOpen(way) && (way % 2 === 0 || (isOpen(way - 1) && isOpen(way + 1)));
  const bits = (ways: number[]) => ways.filter(mayStep).reduce((all, way) => all | (1 << (way & 7)), 0);
  if (came === NO_DIRECTION) return bits([...STEP_X.keys()]);
  if (came % 2 === 1) return bits([came - 1, came, came + 1]);
  // A straight run turns only round the end of a wall. Any other turn could have been made sooner.
  const turns = [-1, 1].filter((side) => !isOpen(came + side * 3));
  return bits([came, ...turns.flatMap((side) => [came + side, came + side * 2])]);
}

const SUCCESSOR_DIRECTIONS = Uint8Array.from({ length: (NO_DIRECTION + 1) * 256 }, (_, index) =>
  successorDirections(index >> 8, index & 255),
);

/**
 * A navigation grid of open and closed cells, which stores how far a route can run straight from each. A cell's index
 * is `y * width + x`. The outermost cells are always closed, so no step from an open cell leaves the lattice.
 */
export class NavLattice {
  private readonly open: Uint8Array;
  private readonly openNeighbours: Uint8Array;
  /** Four run lengths for each cell, one for each straight direction. */
  private readonly runs: Uint8Array;
  private readonly turns: Uint8Array;

  /** Every cell starts closed. */
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.open = new Uint8Array(width * height);
    this.openNeighbours = new Uint8Array(width * height);
    this.runs = new Uint8Array(width * height * 4);
    this.turns = new Uint8Array(width * height);
  }

  isOpen(cell: number): boolean {
    return this.open[cell] === 1;
  }

  /** The change in a cell's index for one step in a direction. */
  step(way: number): number {
    return (STEP_Y[way] as number) * this.width + (STEP_X[way] as number);
  }

  /** The directions, as bits, in which a shortest route may leave an open cell, given the one in which it came. */
  successors(cell: number, came: number): number {
    return SUCCESSOR_DIRECTIONS[(came << 8) | (this.openNeighbours[cell] as number)] as number;
  }

  /** The steps in a straight direction to the next cell where a route may turn or must stop. */
  runLength(cell: number, way: number): number {
    return this.runs[cell * 4 + (way >> 1)] as number;
  }

  /** The straight directions, as bits, whose runs do not come to a dead end. */
  directionsToJumpPoints(cell: number): number {
    return this.turns[cell] as number;
  }

  /** Calls `canTransition` again for each cell in the box, and updates the affected runs. */
  update(box: LatticeBounds, isOpen: (x: number, y: number) => boolean): void {
    const { width, open } = this;
    const asked = this.inside(box, 0);
    for (let y = asked.top; y <= asked.bottom; y++) {
      for (let x = asked.left; x <= asked.right; x++) open[y * width + x] = isOpen(x, y) ? 1 : 0;
    }
    const { left, top, right, bottom } = this.inside(box, 1);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) this.updateNeighbours(y * width + x);
    }
    for (let y = top; y <= bottom; y++) {
      this.measureRuns(y * width + right, 0, right - left + 1);
      this.measureRuns(y * width + left, 4, right - left + 1);
    }
    for (let x = left; x <= right; x++) {
      this.measureRuns(bottom * width + x, 2, bottom - top + 1);
      this.measureRuns(top * width + x, 6, bottom - top + 1);
    }
  }

  private inside({ left, top, right, bottom }: LatticeBounds, margin: number): LatticeBounds {
    return {
      left: Math.max(1, left - margin),
      top: Math.max(1, top - margin),
      right: Math.min(this.width - 2, right + margin),
      bottom: Math.min(this.height - 2, bottom + margin),
    };
  }

  private updateNeighbours(cell: number): void {
    if (!this.isOpen(cell)) return;
    let around = 0;
    for (let way = 0; way < 8; way++) around |= (this.open[cell + this.step(way)] as number) << way;
    this.openNeighbours[cell] = around;
  }

  /**
   * Recomputes runs backwards along a direction for `count` cells, and then continues for as long as they keep
   * changing.
   */
  private measureRuns(last: number, way: number, count: number): void {
    const step = this.step(way);
    for (let cell = last, left = count; left > 0 || this.isOpen(cell); cell -= step, left--) {
      if (!this.isOpen(cell)) continue;
      if (!this.measureRun(cell, way) && left <= 0) return;
    }
  }

  /** Derives a cell's run from that of the next cell, and returns whether it changed. */
  private measureRun(cell: number, way: number): boolean {
    const next = cell + this.step(way);
    const bit = 1 << way;
    let run = 0;
    let turns = false;
    if (this.isOpen(next)) {
      const ways = this.successors(next, way);
      const goesOn = ways === bit;
      run = goesOn ? Math.min(MAX_RUN_LENGTH, this.runLength(next, way) + 1) : 1;
      turns = goesOn ? run === MAX_RUN_LENGTH || (this.directionsToJumpPoints(next) & bit) !== 0 : ways !== 0;
    }
    const all = turns ? this.directionsToJumpPoints(cell) | bit : this.directionsToJumpPoints(cell) & ~bit;
    if (run === this.runLength(cell, way) && all === this.directionsToJumpPoints(cell)) return false;
    this.runs[cell * 4 + (way >> 1)] = run;
    this.turns[cell] = all;
    return true;
  }
}
