import { MeshBuilder, type MeshVector } from "../../../client/render/gl/mesh-builder.ts";
import { blend } from "../../../client/render/palette.ts";
import { cellsIn, grown } from "../../../engine/core/cell-geometry.ts";
import { clamp, type Point } from "../../../engine/core/point.ts";
import type { Grid } from "../../../engine/space/grid.ts";
import type { TileDefinition } from "../../terrain/tiles.ts";

/** The metres of a cell's edge that slope. */
const BEVEL = 0.14;
const CUTS = [0, BEVEL, 1 - BEVEL, 1];
/** The height under the water. `TABLE_HEIGHT` is the height around a board that has no water. */
const SEABED_HEIGHT = -0.2;
const TABLE_HEIGHT = -0.6;
const EARTH = 0x4a2c18;

/** The two cells along one axis that a position lies between, each with its interpolation weight. */
function cellWeightsAt(metres: number): [cell: number, share: number][] {
  const [cell, within] = [Math.floor(metres), metres - Math.floor(metres)];
  const other = 0.5 * clamp(1 - Math.min(within, 1 - within) / BEVEL, 0, 1);
  return [
    [cell, 1 - other],
    [cell + (within < 0.5 ? -1 : 1), other],
  ];
}

function normalOf([a, b, c, d]: readonly [MeshVector, MeshVector, MeshVector, MeshVector]): MeshVector {
  const east = (c[1] + d[1] - a[1] - b[1]) / (2 * (d[0] - a[0]));
  const south = (b[1] + c[1] - a[1] - d[1]) / (2 * (b[2] - a[2]));
  const length = Math.hypot(east, 1, south);
  return [-east / length, 1 / length, -south / length];
}

/**
 * The height field and mesh of a board. Each cell is flat in the middle, and slopes to the corners that it shares with
 * its neighbours.
 */
export class BoardTerrain {
  constructor(
    readonly grid: Grid,
    /** The tile that is drawn as water. */
    readonly water: string | undefined,
  ) {}

  /** Returns undefined for water, or for a position off the board. */
  tileAt({ x, y }: Point): TileDefinition | undefined {
    const tile = this.grid.cellAt(x, y)?.kind as TileDefinition | undefined;
    return tile?.id === this.water || tile?.color === undefined ? undefined : tile;
  }

  /** Every cell that is land. */
  get cells(): Point[] {
    const { width, height } = this.grid;
    return cellsIn({ x: 0, y: 0, width, height }).filter((cell) => this.tileAt(cell));
  }

  /** The height of the visible surface, whether that is land or water. */
  heightAt({ x, y }: Point): number {
    return Math.max(0, this.surfaceAt(x, y));
  }

  /** A vertex's first texture coordinate is 1 on a cell of land. */
  mesh(): MeshBuilder {
    const quads = new MeshBuilder();
    const { width, height } = this.grid;
    for (const cell of cellsIn(grown({ x: 0, y: 0, width, height }, 1))) {
      for (const { x: column, y: row } of cellsIn({ x: 0, y: 0, width: 3, height: 3 })) {
        const corner = (across: number, down: number): MeshVector => {
          const [x, y] = [cell.x + (CUTS[column + across] as number), cell.y + (CUTS[row + down] as number)];
          return [x, this.surfaceAt(x, y), y];
        };
        const corners = [corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)] as const;
        const normal = normalOf(corners);
        const color = this.colorOf(cell, column - 1, row - 1, normal);
        if (color !== undefined) quads.add(corners, [normal], color, Number(this.tileAt(cell) !== undefined));
      }
    }
    return quads;
  }

  private levelOf(cell: Point): number {
    if (this.tileAt(cell)) return this.grid.cellAt(cell.x, cell.y)?.height ?? 0;
    return this.water ? SEABED_HEIGHT : TABLE_HEIGHT;
  }

  private surfaceAt(x: number, y: number): number {
    let [height, land] = [0, 0];
    for (const [column, across] of cellWeightsAt(x)) {
      for (const [row, down] of cellWeightsAt(y)) {
        const cell = { x: column, y: row };
        if (!this.water && !this.tileAt(cell)) continue;
        height += across * down * this.levelOf(cell);
        land += across * down;
      }
    }
    // With no water to slope into, land stays level right to its corners, where its weight is a quarter, and then
    // drops.
    return land > 0 ? TABLE_HEIGHT + (height / land - TABLE_HEIGHT) * Math.min(1, 4 * land) : TABLE_HEIGHT;
  }

  /**
   * The colour of the ninth of a cell that lies towards a side or a corner. A slope takes the bank colour of the higher
   * cell.
   */
  private colorOf(cell: Point, east: number, south: number, [, up]: MeshVector): number | undefined {
    const met = [
      cell,
      { ...cell, x: cell.x + east },
      { ...cell, y: cell.y + south },
      { x: cell.x + east, y: cell.y + south },
    ];
    const above = this.tileAt(met.reduce((a, b) => (this.levelOf(b) > this.levelOf(a) ? b : a)));
    const own = this.tileAt(cell);
    if (own && up > 0.9) return own.color;
    const top = above?.color ?? 0;
    // A low step keeps some of the colour of its top, and only a cliff is bare.
    return above && blend(top, above.bank ?? blend(top, EARTH, 0.5), up > 0.6 ? 0.55 : 1);
  }
}
