// The geometries that every world shares.

import { blend } from "../palette.ts";
import { Layer } from "./gl/box-shader.ts";
import { SKY_SHADER, SKY_SPAN } from "./gl/sky-shader.ts";
import type { Surface } from "./gl/surface.ts";
import { anyBetween } from "./motion.ts";
import { Quads, type Vector } from "./quads.ts";

const SQUARE = [
  [-1, 1],
  [-1, -1],
  [1, -1],
  [1, 1],
] as const;

/** A cube's faces: the normal of each, then its right and its up. */
const FACES: readonly (readonly [Vector, Vector, Vector])[] = [0, 1, 2].flatMap((axis) =>
  [1, -1].map((sign) => {
    const unit = (turns: number, length: number): Vector => {
      const along = (axis + turns) % 3;
      return [along === 0 ? length : 0, along === 1 ? length : 0, along === 2 ? length : 0];
    };
    return [unit(0, sign), unit(1, sign), unit(2, 1)] as const;
  }),
);

const OUTLINES: readonly number[] = [Layer.outline, Layer.ghostOutline];

function cubes(layers: readonly number[]): Quads {
  const quads = new Quads();
  for (const layer of layers) {
    for (const [normal, right, up] of FACES) {
      const corners = SQUARE.map(([across, above]): Vector => {
        const along = (axis: 0 | 1 | 2) => (normal[axis] + across * right[axis] + above * up[axis]) / 2;
        return [along(0), along(1), along(2)];
      });
      // The outline's cube is inside out, so only its far side is drawn, around the edges of the body.
      quads.add(OUTLINES.includes(layer) ? corners.reverse() : corners, [normal], 0xffffff, layer);
    }
  }
  return quads;
}

const STARS = 2200;
const HAZE = { depth: 160, square: 18, squares: 18 };

function sky(): Quads {
  const quads = new Quads();
  for (let count = 0; count < STARS; count++) {
    const middle: Vector = [anyBetween(0, SKY_SPAN), -anyBetween(40, 150), anyBetween(0, SKY_SPAN)];
    const brightness = Math.random() ** 2.5;
    const size = 0.0018 + 0.0024 * brightness;
    const twinkle = anyBetween(0, 2);
    const offsets = SQUARE.map(([x, y]): Vector => [x * size, y * size, twinkle]);
    const hue = blend(0x9fc0ff, 0xffe9cf, Math.random() ** 2);
    quads.add([middle, middle, middle, middle], offsets, blend(0x0a1024, hue, 0.3 + 0.7 * brightness));
  }
  const { depth, square, squares } = HAZE;
  for (let z = -squares; z < squares; z++) {
    for (let x = -squares; x < squares; x++) {
      const corners = SQUARE.map(([right, up]): Vector => [(x + right / 2) * square, -depth, (z - up / 2) * square]);
      quads.add(corners, [[0, 1, 0]], 0, 1);
    }
  }
  return quads;
}

export function addShapes(surface: Surface): void {
  surface.shapeBoxes({
    plain: surface.createGeometry("plain", ...cubes([Layer.body]).lists),
    trimmed: surface.createGeometry("trimmed", ...cubes(Object.values(Layer)).lists),
  });
}

export function addSky(surface: Surface): void {
  surface.addShaded(surface.createGeometry("sky", ...sky().lists), SKY_SHADER);
}
