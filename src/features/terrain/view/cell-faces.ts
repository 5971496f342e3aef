// Builds the visible faces of cells.

import type { MeshVector } from "../../../client/render/gl/mesh-builder.ts";
import { packVertexCode, TerrainFlag } from "../../../client/render/gl/terrain-shader.ts";
import { blend } from "../../../engine/core/color.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { BoxTexture } from "../../looks/texture.ts";
import type { TileDefinition } from "../tiles.ts";
import { placeBottomImage, placeSideImage, placeTopImage, type TerrainMesh } from "./face-images.ts";

/** How a cell is drawn. */
export interface CellColumn {
  readonly height: number;
  readonly color: number;
  readonly texture?: BoxTexture;
}

/** The cells of one floor, as the mesh builder reads them. Its functions take integer coordinates. */
export interface FloorCells {
  /** The floor's index, counting from the lowest. */
  readonly index: number;
  readonly tier: number;
  readonly rise: number;
  readonly below: FloorCells | undefined;
  tileAt(x: number, y: number): TileDefinition | undefined;
  /** Returns undefined for empty space. */
  columnAt(x: number, y: number): CellColumn | undefined;
  isInRoom(x: number, y: number): boolean;
  isOpenAir(x: number, y: number): boolean;
  isStairs(x: number, y: number): boolean;
  /** The height of the floor at a place, including the land's relief. */
  heightAt(x: number, y: number): number;
}

/** How far a ship's sides extend below its floor. `SLAB_DEPTH` is the same for a floor that can be walked under. */
export const HULL_DEPTH = 0.8;
const SLAB_DEPTH = 0.2;
/** As high as the base game's walls. */
const CEILING = 1.6;

const UP: readonly MeshVector[] = [[0, 1, 0]];
const DOWN: readonly MeshVector[] = [[0, -1, 0]];

/** North, east, south and west, then the corner that lies clockwise of each. The shader takes them in this order. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
const AROUND = [...SIDES, [1, -1], [1, 1], [-1, 1], [-1, -1]] as const;

/** A bit for each neighbour that makes an edge: the wall that shades a floor, or the drop at the rim of a top. */
export function edgesOf(floorCells: Pick<FloorCells, "columnAt">, x: number, y: number, height: number): number {
  return AROUND.reduce((bits, [dx, dy], index) => {
    const other = floorCells.columnAt(x + dx, y + dy)?.height ?? 0;
    return (height > 0 ? other < height : other > 0) ? bits | (1 << index) : bits;
  }, 0);
}

function cornerOf(floorCells: FloorCells, x: number, y: number, up: number): MeshVector {
  return [x, floorCells.heightAt(x, y) + up, y];
}

/** Anticlockwise, as seen from above. */
function squareOf(floorCells: FloorCells, x: number, y: number, up: number): MeshVector[] {
  return [
    cornerOf(floorCells, x, y, up),
    cornerOf(floorCells, x, y + 1, up),
    cornerOf(floorCells, x + 1, y + 1, up),
    cornerOf(floorCells, x + 1, y, up),
  ];
}

/** Land that leans toward the sun is lighter. */
function shaded(color: number, [northWest, southWest, , northEast]: readonly MeshVector[]): number {
  const lean = (northEast?.[1] ?? 0) - (southWest?.[1] ?? 0);
  return northWest && lean !== 0
    ? blend(color, lean > 0 ? 0xfff4d0 : 0, Math.min(0.3, Math.abs(lean) * (lean > 0 ? 0.5 : 1.1)))
    : color;
}

/**
 * The height, relative to its floor, at which a side that faces empty space ends. The side reaches down to what it
 * stands on, and lines a stairwell.
 */
function sideBottomOf({ rise, below }: FloorCells, beneath: CellColumn | undefined, isShaft: boolean): number {
  if (!below || !beneath) return -HULL_DEPTH;
  const gap = rise - below.rise;
  return Math.max(beneath.height, isShaft ? CEILING : gap - (beneath.height > 0 ? HULL_DEPTH : SLAB_DEPTH)) - gap;
}

/** A cell's `TerrainFlag`s: whether it may come between the camera and a lower floor, and whether it is outdoors. */
export function terrainFlagsOf(floorCells: FloorCells, x: number, y: number): number {
  const overhangs = floorCells.tier > 0 || floorCells.below?.columnAt(x, y)?.height === 0;
  return (overhangs ? TerrainFlag.overhang : 0) | (floorCells.isOpenAir(x, y) ? TerrainFlag.outdoors : 0);
}

function addColumn(mesh: TerrainMesh, floorCells: FloorCells, cell: Point, column: CellColumn): void {
  const { quads } = mesh;
  const { x, y } = cell;
  const { height, color, texture } = column;
  const flags = terrainFlagsOf(floorCells, x, y);
  const top = squareOf(floorCells, x, y, height);
  quads.add(
    top,
    UP,
    shaded(color, top),
    packVertexCode(floorCells.index, flags, edgesOf(floorCells, x, y, height)),
    height,
  );
  if (texture) placeTopImage(mesh, texture, cell, top);
  for (const [dx, dy] of SIDES) {
    const beside = floorCells.columnAt(x + dx, y + dy);
    const foot =
      beside?.height ?? sideBottomOf(floorCells, floorCells.below?.columnAt(x, y), floorCells.isStairs(x + dx, y + dy));
    if (foot >= height) continue;
    const corner = (along: number, up: number) =>
      cornerOf(floorCells, x + (1 + dx + along * dy) / 2, y + (1 + dy - along * dx) / 2, up);
    const side = [corner(-1, height), corner(-1, foot), corner(1, foot), corner(1, height)];
    const facing = (flags & TerrainFlag.overhang) | (floorCells.isOpenAir(x + dx, y + dy) ? TerrainFlag.outdoors : 0);
    const code = packVertexCode(floorCells.index, facing, Math.min(255, Math.round(16 * Math.max(height, HULL_DEPTH))));
    quads.add(side, [[dx, 0, dy]], color, code, [height, foot, foot, height]);
    if (!texture) continue;
    const aboveFloor = side.map(
      ([east, up, south]): MeshVector => [east, up - floorCells.heightAt(east, south), south],
    );
    placeSideImage(mesh, texture, cell, [dx, dy], aboveFloor, height || HULL_DEPTH);
  }
}

/** A room's ceiling, or the underside of what spans open ground. Stairs have one only above their well. */
function addOverhead(mesh: TerrainMesh, floorCells: FloorCells, cell: Point, column?: CellColumn): void {
  const { x, y } = cell;
  const beneath = floorCells.below?.columnAt(x, y);
  const add = ({ color, texture }: CellColumn, up: number, flags: number, edges: number) => {
    const corners = squareOf(floorCells, x, y, up).reverse();
    mesh.quads.add(corners, DOWN, color, packVertexCode(floorCells.index, flags, edges));
    if (texture) placeBottomImage(mesh, texture, cell, corners);
  };
  const floor = floorCells.isStairs(x, y) ? !column && beneath : column;
  const isCovered = floor && (floor.height === 0 ? !floorCells.isOpenAir(x, y) : floorCells.isInRoom(x, y));
  if (isCovered && floor.height < CEILING) add(floor, CEILING, 0, edgesOf(floorCells, x, y, 0));
  if (column && beneath?.height === 0 && floorCells.below?.isOpenAir(x, y))
    add(column, -SLAB_DEPTH, TerrainFlag.outdoors, 0);
}

/** The faces of one cell. Only a camera that is `inside` the level needs those that face down. */
export function addFaces(mesh: TerrainMesh, floorCells: FloorCells, cell: Point, inside: boolean): void {
  const column = floorCells.columnAt(cell.x, cell.y);
  if (column) addColumn(mesh, floorCells, cell, column);
  if (inside) addOverhead(mesh, floorCells, cell, column);
}
