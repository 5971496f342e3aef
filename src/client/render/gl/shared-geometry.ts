// The geometries that every world shares.

import { blend } from "../../../engine/core/color.ts";
import { randomBetween } from "../easing.ts";
import { MeshBuilder, type MeshVector } from "./mesh-builder.ts";
import { QUADS_PER_RUN } from "./mesh-parts.ts";
import { BoxLayer } from "./part-placing.ts";
import type { RenderSurface } from "./render-surface.ts";
import { SKY_SHADER, SKY_SPAN } from "./sky-shader.ts";

const SQUARE = [
  [-1, 1],
  [-1, -1],
  [1, -1],
  [1, 1],
] as const;

/** A cube's faces: the normal of each, then its right and its up. */
const FACES: readonly (readonly [MeshVector, MeshVector, MeshVector])[] = [0, 1, 2].flatMap((axis) =>
  [1, -1].map((sign) => {
    const unit = (turns: number, length: number): MeshVector => {
      const along = (axis + turns) % 3;
      return [along === 0 ? length : 0, along === 1 ? length : 0, along === 2 ? length : 0];
    };
    return [unit(0, sign), unit(1, sign), unit(2, 1)] as const;
  }),
);

const OUTLINES: readonly number[] = [BoxLayer.outline, BoxLayer.ghostOutline];

function cubes(layers: readonly number[]): MeshBuilder {
  const quads = new MeshBuilder();
  for (const layer of layers) {
    for (const [normal, right, up] of FACES) {
      const corners = SQUARE.map(([across, above]): MeshVector => {
        const along = (axis: 0 | 1 | 2) => (normal[axis] + across * right[axis] + above * up[axis]) / 2;
        return [along(0), along(1), along(2)];
      });
      // The outline's cube is inside out, so only its far side is drawn, around the edges of the body.
      quads.add(OUTLINES.includes(layer) ? corners.reverse() : corners, [normal], 0xffffff, layer);
    }
  }
  return quads;
}

/** The quads of one run. A position holds a corner of a square, and then the index of its quad. */
function quadRun(): MeshBuilder {
  const quads = new MeshBuilder();
  for (let index = 0; index < QUADS_PER_RUN; index++)
    quads.add(
      SQUARE.map(([x, y]): MeshVector => [x, y, index]),
      [[0, 0, 1]],
      0xffffff,
    );
  return quads;
}

const STARS = 2200;
const HAZE = { depth: 160, square: 18, squares: 18 };

function sky(): MeshBuilder {
  const quads = new MeshBuilder();
  for (let count = 0; count < STARS; count++) {
    const middle: MeshVector = [randomBetween(0, SKY_SPAN), -randomBetween(40, 150), randomBetween(0, SKY_SPAN)];
    const brightness = Math.random() ** 2.5;
    const size = 0.0018 + 0.0024 * brightness;
    const twinkle = randomBetween(0, 2);
    const offsets = SQUARE.map(([x, y]): MeshVector => [x * size, y * size, twinkle]);
    const hue = blend(0x9fc0ff, 0xffe9cf, Math.random() ** 2);
    quads.add([middle, middle, middle, middle], offsets, blend(0x0a1024, hue, 0.3 + 0.7 * brightness));
  }
  const { depth, square, squares } = HAZE;
  for (let z = -squares; z < squares; z++) {
    for (let x = -squares; x < squares; x++) {
      const corners = SQUARE.map(
        ([right, up]): MeshVector => [(x + right / 2) * square, -depth, (z - up / 2) * square],
      );
      quads.add(corners, [[0, 1, 0]], 0, 1);
    }
  }
  return quads;
}

export function addBoxGeometries(surface: RenderSurface): void {
  surface.setBoxGeometries({
    plain: surface.createGeometry("plain", ...cubes([BoxLayer.body]).lists),
    trimmed: surface.createGeometry("trimmed", ...cubes(Object.values(BoxLayer)).lists),
    meshes: surface.createGeometry("meshes", ...quadRun().lists),
  });
}

export function addSky(surface: RenderSurface): void {
  surface.addShaded(surface.createGeometry("sky", ...sky().lists), SKY_SHADER);
}
