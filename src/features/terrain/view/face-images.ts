// Places a tile's images on the quads of the terrain.
import type { ImageSlots } from "../../../client/render/gl/image-slots.ts";
import type { MeshBuilder, MeshVector } from "../../../client/render/gl/mesh-builder.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { BoxFace, BoxTexture } from "../../looks/texture.ts";

/** The mesh that is being built, and the atlas slots of its images. */
export interface TerrainMesh {
  readonly quads: MeshBuilder;
  readonly slots: ImageSlots;
}

/** Distances to the right and up on a face, in metres. */
type FacePoint = readonly [right: number, up: number];

/** The rectangle of a face that a stretched image covers. Repeats are counted from 0 instead, so they join up. */
interface FaceArea {
  readonly from: FacePoint;
  readonly size: FacePoint;
}

/** Puts a face's image, if it has one, on the quad that was added last. */
export function placeImage(
  { quads, slots }: TerrainMesh,
  { faces, repeatEvery }: BoxTexture,
  face: BoxFace,
  points: readonly FacePoint[],
  { from, size }: FaceArea,
): void {
  const id = faces[face];
  if (id === undefined) return;
  const repeats = repeatEvery > 0;
  const corners = points.map(
    ([right, up]): FacePoint =>
      repeats
        ? [right / repeatEvery, up / repeatEvery]
        : [(right - from[0]) / (size[0] || 1), (up - from[1]) / (size[1] || 1)],
  );
  quads.placeImage({ slot: slots.of(id), corners, repeats });
}

/** On the top of a cell, the upper edge of the image is to the north. */
export function placeTopImage(
  mesh: TerrainMesh,
  texture: BoxTexture,
  cell: Point,
  corners: readonly MeshVector[],
): void {
  const points = corners.map(([x, , y]): FacePoint => [x, -y]);
  placeImage(mesh, texture, "top", points, { from: [cell.x, -cell.y - 1], size: [1, 1] });
}

export function placeBottomImage(
  mesh: TerrainMesh,
  texture: BoxTexture,
  cell: Point,
  corners: readonly MeshVector[],
): void {
  const points = corners.map(([x, , y]): FacePoint => [-x, -y]);
  placeImage(mesh, texture, "bottom", points, { from: [-cell.x - 1, -cell.y - 1], size: [1, 1] });
}

/** A cell's sides are named as the player sees them with north up, so its front faces south. */
export function sideFacing(east: number, south: number): BoxFace {
  if (south !== 0) return south > 0 ? "front" : "back";
  return east > 0 ? "right" : "left";
}

/**
 * Puts an image on the side of a cell that faces `east` and `south`, one of which is 0. The corners' heights are measured
 * from the cell's floor, and a stretched image reaches from there to `height`.
 */
export function placeSideImage(
  mesh: TerrainMesh,
  texture: BoxTexture,
  cell: Point,
  [east, south]: readonly [number, number],
  corners: readonly MeshVector[],
  height: number,
): void {
  const rightOf = (x: number, y: number) => x * south - y * east;
  const points = corners.map(([x, up, y]): FacePoint => [rightOf(x, y), up]);
  const from: FacePoint = [rightOf(cell.x + 0.5, cell.y + 0.5) - 0.5, 0];
  placeImage(mesh, texture, sideFacing(east, south), points, { from, size: [1, height] });
}
