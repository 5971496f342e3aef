import { ConnectedRegions } from "./connected-regions.ts";
import { CellFlag, type Grid } from "./grid.ts";
import { type LatticeBounds, NavLattice } from "./nav-lattice.ts";

/** Whether paths must go round a cell. They lead through a gate even while it is solid. */
export function blocksPaths(flags: number): boolean {
  return (flags & (CellFlag.solid | CellFlag.gate)) === CellFlag.solid;
}

/** The square of a radius in half metres, rounded up. Bodies with the same result fit in the same places. */
export function clearanceSize(radius: number): number {
  return Math.ceil(4 * radius * radius);
}

/** Along one axis, the half metres from point `nav` of the lattice to the nearest edge of grid cell `cell`. */
function navGap(nav: number, cell: number): number {
  return Math.max(0, cell * 2 - nav, nav - cell * 2 - 2);
}

/**
 * A map of where bodies of one size fit on a grid. Cell (i, j) of its lattice is the point (i / 2, j / 2), so the
 * middle of a one-metre doorway is a lattice point.
 */
export class ClearanceMap {
  readonly lattice: NavLattice;
  readonly regions: ConnectedRegions;
  /** The widest gap, in half metres, that is too narrow. */
  private readonly reach: number;
  /** For each cell of the lattice, how many blocked or barred cells of the grid are too near. */
  private readonly blockerCounts: Uint16Array;
  private barred: ReadonlySet<number> = new Set();

  constructor(
    private readonly grid: Grid,
    private readonly size: number,
  ) {
    this.reach = Math.floor(Math.sqrt(size - 1));
    this.lattice = new NavLattice(grid.width * 2 + 1, grid.height * 2 + 1);
    this.regions = new ConnectedRegions(this.lattice);
    this.blockerCounts = new Uint16Array(this.lattice.width * this.lattice.height);
    for (let y = -1; y <= grid.height; y++) {
      for (let x = -1; x <= grid.width; x++) if (blocksPaths(grid.flagsAt(x, y))) this.adjustBlockerCounts(x, y, 1);
    }
    this.updateLattice({ left: 0, top: 0, right: this.lattice.width, bottom: this.lattice.height });
  }

  /** Call this when a cell of the grid starts or stops blocking paths. */
  setBlocked(x: number, y: number, blocked: boolean): void {
    const box = this.adjustBlockerCounts(x, y, blocked ? 1 : -1);
    this.updateLattice(box);
    this.regions.invalidate(box);
  }

  /**
   * Also treats these grid cells, given by index, as blocked. They replace the previous set, and only the difference
   * costs work.
   */
  setBarred(cells: ReadonlySet<number>): void {
    const { width } = this.grid;
    for (const cell of this.barred)
      if (!cells.has(cell)) this.setBlocked(cell % width, Math.floor(cell / width), false);
    for (const cell of cells) if (!this.barred.has(cell)) this.setBlocked(cell % width, Math.floor(cell / width), true);
    this.barred = cells;
  }

  private adjustBlockerCounts(x: number, y: number, change: number): LatticeBounds {
    const { blockerCounts, reach, size } = this;
    const { width, height } = this.lattice;
    const left = Math.max(0, x * 2 - reach);
    const top = Math.max(0, y * 2 - reach);
    const right = Math.min(width - 1, x * 2 + 2 + reach);
    const bottom = Math.min(height - 1, y * 2 + 2 + reach);
    for (let j = top; j <= bottom; j++) {
      const down = navGap(j, y);
      for (let i = left; i <= right; i++) {
        const across = navGap(i, x);
        if (across * across + down * down < size)
          blockerCounts[j * width + i] = (blockerCounts[j * width + i] as number) + change;
      }
    }
    return { left, top, right, bottom };
  }

  private updateLattice(box: LatticeBounds): void {
    this.lattice.update(box, (i, j) => this.blockerCounts[j * this.lattice.width + i] === 0);
  }
}
