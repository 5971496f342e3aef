/** Bit flags for what a cell blocks. A cell has the flags of its tile kind, plus those of the obstacles on it. */
export const CellFlag = {
  /** Stops bodies. */
  solid: 1,
  /** Stops sight and shots. */
  opaque: 2,
  /** Stops sound and shots. A sealed gate only muffles sound. */
  sealed: 4,
  /** Opens for those who may pass, so paths lead through it even while it is solid. */
  gate: 8,
  /** Stops sight and nothing else, as smoke does. */
  hazy: 16,
} as const;

/** The flags that block line of sight. */
export const BLOCKS_SIGHT = CellFlag.opaque | CellFlag.hazy;

export interface TileKind {
  readonly id: string;
  readonly flags: number;
}

/** One square metre. `height` is how far its top stands above its floor. */
export interface Cell {
  readonly kind: TileKind;
  readonly height: number;
}

/** Changes a cell, or the flags that the obstacles on it add. */
export interface GridEdit {
  readonly x: number;
  readonly y: number;
  readonly cell?: Cell;
  readonly overlay?: number;
}

/** Called for each edited cell, with the flags that the cell had before. */
export type GridWatcher = (edit: GridEdit, flagsBefore: number) => void;

/** The part of a grid that collision and ray casts need, so that they also work on a walker's own view of the grid. */
export type CollisionGrid = Pick<Grid, "width" | "height" | "flagsAt">;

const OUT_OF_BOUNDS_FLAGS = CellFlag.solid | CellFlag.opaque | CellFlag.sealed;

/** The grid of cells for one floor. Cell (x, y) covers the metres from x to x + 1, and from y to y + 1. */
export class Grid {
  readonly height: number;
  private readonly overlays: Uint8Array;
  private readonly flags: Uint8Array;
  private readonly watchers = new Set<GridWatcher>();

  /** `cells` is in row order, and the grid takes ownership of the array. */
  constructor(
    readonly width: number,
    private readonly cells: Cell[],
  ) {
    this.height = cells.length / width;
    this.overlays = new Uint8Array(cells.length);
    this.flags = new Uint8Array(cells.length);
    for (let index = 0; index < cells.length; index++) this.flags[index] = (cells[index] as Cell).kind.flags;
  }

  /** `contains`, `cellAt` and `flagsAt` take integer coordinates. */
  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  cellAt(x: number, y: number): Cell | undefined {
    return this.contains(x, y) ? this.cells[y * this.width + x] : undefined;
  }

  flagsAt(x: number, y: number): number {
    return this.contains(x, y) ? (this.flags[y * this.width + x] as number) : OUT_OF_BOUNDS_FLAGS;
  }

  /** The only way to change a grid. Data that is derived from cells stays up to date by calling `watch`. */
  edit(edit: GridEdit): void {
    const cell = this.cellAt(edit.x, edit.y);
    if (!cell) return;
    const index = edit.y * this.width + edit.x;
    const before = this.flagsAt(edit.x, edit.y);
    const after = edit.cell ?? cell;
    const overlay = edit.overlay ?? (this.overlays[index] as number);
    this.cells[index] = after;
    this.overlays[index] = overlay;
    this.flags[index] = after.kind.flags | overlay;
    for (const watcher of this.watchers) watcher(edit, before);
  }

  /** Returns a function that removes the watcher. */
  watch(watcher: GridWatcher): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}
