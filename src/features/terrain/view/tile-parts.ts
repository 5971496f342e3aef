// The boxes that stand on cells: a tile's `parts`, and the steps of stairs.

import type { MeshVector } from "../../../client/render/gl/mesh-builder.ts";
import { packVertexCode } from "../../../client/render/gl/terrain-shader.ts";
import { blend } from "../../../engine/core/color.ts";
import type { Point } from "../../../engine/core/point.ts";
import { clamp } from "../../../engine/core/point.ts";
import { flightMidpoint, type StairFlight } from "../../../engine/space/stair-flights.ts";
import type { BoxFace, BoxTexture } from "../../looks/texture.ts";
import type { TileDefinition } from "../tiles.ts";
import type { FloorCells } from "./cell-faces.ts";
import { placeImage, type TerrainMesh } from "./face-images.ts";

/** An upright box. `long` and `wide` are half extents, and its heights are measured from its floor. */
export interface TerrainBox extends Point {
  readonly angle: number;
  readonly long: number;
  readonly wide: number;
  readonly bottom: number;
  readonly top: number;
  readonly color: number;
  readonly sway: number;
  readonly texture?: BoxTexture | undefined;
}

/** A pseudo-random number from 0 to 1, which is always the same for one cell and one `salt`. */
export function cellHash(x: number, y: number, salt: number): number {
  const mixed = Math.imul(
    Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1),
    0x85ebca6b,
  );
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8) / 0x1000000;
}

/** `tileAt` gives the cell's neighbours. */
export function tileBoxesOf(
  tile: TileDefinition,
  x: number,
  y: number,
  tileAt: (x: number, y: number) => unknown,
): TerrainBox[] {
  const varied = (salt: number) => tile.scatter * (cellHash(x, y, salt) - 0.5);
  const runsSouth = tile.lines_up && (tileAt(x, y - 1) === tile || tileAt(x, y + 1) === tile);
  const angle = runsSouth ? Math.PI / 2 : tile.lines_up ? 0 : Math.PI * varied(1);
  const [cos, sin, scale, shade] = [Math.cos(angle), Math.sin(angle), 1 + 0.7 * varied(2), 0.5 * varied(3)];
  return [...tile.parts.values()].map(
    ({ size: [length = 0, breadth = 0, height = 0], at: [forward = 0, right = 0, up = 0], color, sway, texture }) => ({
      x: x + 0.5 + 0.5 * varied(4) + scale * (cos * forward - sin * right),
      y: y + 0.5 + 0.5 * varied(5) + scale * (sin * forward + cos * right),
      angle,
      long: (scale * length) / 2,
      wide: (scale * breadth) / 2,
      bottom: tile.height + scale * up,
      top: tile.height + scale * (up + height),
      color: blend(color, shade > 0 ? 0xe8e090 : 0, Math.abs(shade)),
      sway,
      texture,
    }),
  );
}

const STEP_METRES = 0.26;

export function stairBoxesOf(flight: StairFlight, rise: number, color: number): TerrainBox[] {
  const count = Math.max(2, Math.round(rise / STEP_METRES));
  const angle = (flight.quarter * Math.PI) / 2;
  const [length, breadth] = flight.quarter % 2 === 0 ? [flight.width, flight.height] : [flight.height, flight.width];
  const middle = flightMidpoint(flight);
  return Array.from({ length: count }, (_, step) => {
    const along = length * ((step + 0.5) / count - 0.5);
    return {
      x: middle.x + along * Math.cos(angle),
      y: middle.y + along * Math.sin(angle),
      angle,
      long: length / count / 2,
      // Just inside the walls beside it, so that their faces do not flicker.
      wide: breadth / 2 - 0.005,
      bottom: 0,
      top: (rise * (step + 0.5)) / count,
      color: blend(color, step % 2 === 0 ? 0xffffff : 0, 0.14),
      sway: 0,
    };
  });
}

/** What starts higher than this may be seen from beneath, in first person. */
const OVERHEAD = 0.9;

const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
] as const;

/** Where each corner of a face is in its image, to the right and up. The upper edge of a level face is at the front. */
const LEVEL_SHARES = CORNERS.map(([ahead, aside]) => [(1 + aside) / 2, (1 + ahead) / 2] as const);
const UNDERSIDE_SHARES = LEVEL_SHARES.map(([right, up]) => [1 - right, up] as const).reverse();
const SIDE_SHARES = [
  [0, 1],
  [0, 0],
  [1, 0],
  [1, 1],
] as const;
/** The side that starts at each of `CORNERS`. */
const SIDE_FACES: readonly BoxFace[] = ["back", "right", "front", "left"];

export function addTerrainBox(
  mesh: TerrainMesh,
  box: TerrainBox,
  { index, heightAt }: FloorCells,
  flags: number,
): void {
  const { quads } = mesh;
  const { angle, long, wide, bottom, top, color, sway, texture } = box;
  /** Each corner is given as shares of the face's width and height. */
  const paint = (face: BoxFace, corners: readonly (readonly [number, number])[], width: number, height: number) => {
    if (!texture) return;
    const points = corners.map(([right, up]) => [right * width, up * height] as const);
    placeImage(mesh, texture, face, points, { from: [0, 0], size: [width, height] });
  };
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const feet = CORNERS.map(([ahead, aside]) => {
    const [x, y] = [box.x + cos * ahead * long - sin * aside * wide, box.y + sin * ahead * long + cos * aside * wide];
    return { x, y, floor: heightAt(x, y) };
  });
  const [low, high] = [bottom, top].map((up) => feet.map(({ x, y, floor }): MeshVector => [x, floor + up, y])) as [
    MeshVector[],
    MeshVector[],
  ];
  const code = packVertexCode(index, flags, clamp(Math.round(16 * bottom), 0, 255));
  // A box that is off the ground, such as a branch, sways at its bottom too.
  const root = bottom > 0.2 ? 0.6 * sway : 0;
  quads.add(high, [[0, 1, 0]], color, code, sway);
  paint("top", LEVEL_SHARES, 2 * wide, 2 * long);
  if (bottom > OVERHEAD) {
    quads.add([...low].reverse(), [[0, -1, 0]], color, code, root);
    paint("bottom", UNDERSIDE_SHARES, 2 * wide, 2 * long);
  }
  for (const [first, from] of feet.entries()) {
    const next = (first + 1) % feet.length;
    const to = feet[next] ?? from;
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const side = [high[first], low[first], low[next], high[next]] as MeshVector[];
    quads.add(side, [[(from.y - to.y) / length, 0, (to.x - from.x) / length]], color, code, [sway, root, root, sway]);
    paint(SIDE_FACES[first] as BoxFace, SIDE_SHARES, length, top - bottom);
  }
}
