// Operations on a floor's regions, which are the groups of cells that can be walked between.

import type { Tile } from "../../../engine/space/cells.ts";
import { type Canvas, type CanvasFloor, CellMark } from "./canvas.ts";
import { forEachUnderBrush } from "./selection.ts";

/** Gives each passable cell the number of its region, and every other cell -1. */
function labelRegions(canvas: Canvas, floor: CanvasFloor): { labels: Int32Array; sizes: number[] } {
  canvas.spendOnCells(2 * floor.tiles.length);
  const labels = new Int32Array(floor.tiles.length).fill(-1);
  const sizes: number[] = [];
  let queue: number[] = [];
  const visit = (index: number) => {
    if (labels[index] !== -1 || !floor.isPassable(index)) return;
    labels[index] = sizes.length;
    queue.push(index);
  };
  for (let first = 0; first < labels.length; first++) {
    visit(first);
    if (queue.length === 0) continue;
    for (const index of queue) floor.forEachNeighbour(index, visit);
    sizes.push(queue.length);
    queue = [];
  }
  return { labels, sizes };
}

/** Fills the regions with fewer cells than `smallerThan`, or else all but the largest. Stamped rooms are left as they are. */
export function removeRegions(canvas: Canvas, floor: CanvasFloor, tile: Tile, smallerThan: number | undefined): void {
  const { labels, sizes } = labelRegions(canvas, floor);
  const largest = sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size), 0));
  for (const [index, label] of labels.entries()) {
    if (label < 0 || floor.hasMark(index, CellMark.stamped)) continue;
    if (smallerThan === undefined ? label !== largest : (sizes[label] as number) < smallerThan)
      floor.tiles[index] = tile;
  }
}

export interface Tunnels {
  readonly tile: Tile;
  readonly thickness: number;
  /** The chance of a tunnel between two neighbouring regions that are already joined. */
  readonly loops: number;
  /** The tiles that may be dug. If this is undefined, all may. */
  readonly through: ReadonlySet<Tile> | undefined;
}

/** A way between two regions, through two neighbouring cells. `order` is its length, with a random fraction for ties. */
type Meeting = { readonly a: number; readonly b: number; readonly order: number };

/**
 * Joins the regions by the shortest tunnels. All regions grow through the solid cells at once until they meet, and the
 * meetings then make a minimum spanning tree. No tunnel touches the level's edge or a stamped room.
 */
export function joinRegions(canvas: Canvas, floor: CanvasFloor, { tile, thickness, loops, through }: Tunnels): void {
  const { width, height } = floor;
  const { labels, sizes } = labelRegions(canvas, floor);
  canvas.budget.spend(labels.length + 4 * sizes.length);
  const canDig = (index: number) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1 || floor.isOpen(index)) return false;
    return !floor.hasMark(index, CellMark.stamped) && (!through || through.has(floor.tiles[index] as Tile));
  };
  const [cameFrom, lengths] = [new Int32Array(labels.length).fill(-1), new Int32Array(labels.length)];
  const meetings = new Map<number, Meeting>();
  const queue = [...labels.keys()].filter((index) => labels[index] !== -1);
  for (const index of queue) {
    const own = labels[index] as number;
    floor.forEachNeighbour(index, (next) => {
      const other = labels[next] as number;
      if (other === -1 && canDig(next)) {
        [labels[next], cameFrom[next], lengths[next]] = [own, index, (lengths[index] as number) + 1];
        queue.push(next);
      }
      if (other === -1 || other === own) return;
      const pair = Math.min(own, other) * sizes.length + Math.max(own, other);
      const length = (lengths[index] as number) + (lengths[next] as number);
      if (length < Math.floor(meetings.get(pair)?.order ?? Infinity))
        meetings.set(pair, { a: index, b: next, order: length + canvas.random.fraction() / 2 });
    });
  }
  const parents = [...sizes.keys()];
  const rootOf = (cell: number): number => {
    let region = labels[cell] as number;
    while (parents[region] !== region) {
      parents[region] = parents[parents[region] as number] as number;
      region = parents[region] as number;
    }
    return region;
  };
  const dig = (end: number) => {
    for (let index = end; cameFrom[index] !== -1; index = cameFrom[index] as number) {
      forEachUnderBrush(canvas, floor.cellAt(index), thickness, (cell) => {
        if (canDig(cell)) floor.tiles[cell] = tile;
      });
    }
  };
  for (const { a, b } of [...meetings.values()].sort((one, other) => one.order - other.order)) {
    if (rootOf(a) === rootOf(b) && (loops <= 0 || canvas.random.fraction() >= loops)) continue;
    parents[rootOf(a)] = rootOf(b);
    dig(a);
    dig(b);
  }
}
