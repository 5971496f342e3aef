// The geometries that every world shares.
import type Phaser from "phaser";
import { blend } from "../palette.ts";
import { Material, setMaterial } from "./gl/material.ts";
import { Layer, SKY_SPAN } from "./gl/world-shader.ts";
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

function cubes(layers: readonly number[]): Quads {
  const quads = new Quads();
  for (const layer of layers) {
    for (const [normal, right, up] of FACES) {
      const corners = SQUARE.map(([across, above]): Vector => {
        const along = (axis: 0 | 1 | 2) => (normal[axis] + across * right[axis] + above * up[axis]) / 2;
        return [along(0), along(1), along(2)];
      });
      // Inside out, only the far side of the outline's cube is drawn, around the edges of the body.
      quads.add(layer === Layer.outline ? corners.reverse() : corners, [normal], 0xffffff, layer);
    }
  }
  return quads;
}

const STARS = 3000;

function stars(): Quads {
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
  return quads;
}

/** Makes `plain`, a box, and `trimmed`, a box that has an outline and shows through walls. */
export function addShapes(surface: Phaser.GameObjects.World3D): void {
  surface.createGeometry("plain", ...cubes([Layer.body]).lists);
  surface.createGeometry("trimmed", ...cubes(Object.values(Layer)).lists);
}

export function addStars(surface: Phaser.GameObjects.World3D): void {
  setMaterial(surface.addMesh(0, 0, 0, surface.createGeometry("stars", ...stars().lists)), Material.sky);
}
