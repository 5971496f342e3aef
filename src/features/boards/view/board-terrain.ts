import type { ImageSlots } from "../../../client/render/gl/image-slots.ts";
import { MeshBuilder, type MeshVector } from "../../../client/render/gl/mesh-builder.ts";
import { cellsIn, grown } from "../../../engine/core/cell-geometry.ts";
import { blend } from "../../../engine/core/color.ts";
import { clamp, type Point } from "../../../engine/core/point.ts";
import type { Grid } from "../../../engine/space/grid.ts";
import type { TileDefinition } from "../../terrain/tiles.ts";
import { placeSideImage, placeTopImage, sideFacing, type TerrainMesh } from "../../terrain/view/face-images.ts";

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

type Corners = readonly [MeshVector, MeshVector, MeshVector, MeshVector];

function normalOf([a, b, c, d]: Corners): MeshVector {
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
  mesh(slots: ImageSlots): MeshBuilder {
    const mesh = { quads: new MeshBuilder(), slots };
    const { width, height } = this.grid;
    for (const cell of cellsIn(grown({ x: 0, y: 0, width, height }, 1))) {
      for (const { x: column, y: row } of cellsIn({ x: 0, y: 0, width: 3, height: 3 })) {
        const corner = (across: number, down: number): MeshVector => {
          const [x, y] = [cell.x + (CUTS[column + across] as number), cell.y + (CUTS[row + down] as number)];
          return [x, this.surfaceAt(x, y), y];
        };
        const corners = [corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)] as const;
        this.addNinth(mesh, cell, column - 1, row - 1, corners);
      }
    }
    return mesh.quads;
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
   * Adds the ninth of a cell that lies towards a side or a corner. A slope takes the side image of the higher cell, or
   * else its bank colour.
   */
  private addNinth(mesh: TerrainMesh, cell: Point, east: number, south: number, corners: Corners): void {
    const normal = normalOf(corners);
    const [eastward, up, southward] = normal;
    const met = [
      cell,
      { ...cell, x: cell.x + east },
      { ...cell, y: cell.y + south },
      { x: cell.x + east, y: cell.y + south },
    ];
    const highest = met.reduce((a, b) => (this.levelOf(b) > this.levelOf(a) ? b : a));
    const [own, above] = [this.tileAt(cell), this.tileAt(highest)];
    const add = (color: number) => mesh.quads.add(corners, [normal], color, Number(own !== undefined));
    if (own && up > 0.9) {
      add(own.color ?? 0);
      if (own.texture) placeTopImage(mesh, own.texture, cell, corners);
    } else if (above) {
      const { color: top = 0, bank, texture } = above;
      const facing: [number, number] =
        Math.abs(eastward) > Math.abs(southward) ? [Math.sign(eastward), 0] : [0, Math.sign(southward) || 1];
      if (texture?.faces[sideFacing(...facing)]) {
        add(top);
        placeSideImage(mesh, texture, highest, facing, corners, this.levelOf(highest) || -TABLE_HEIGHT);
      } else {
        // A low step keeps some of the colour of its top, and only a cliff is bare.
        add(blend(top, bank ?? blend(top, EARTH, 0.5), up > 0.6 ? 0.55 : 1));
      }
    }
  }
}
