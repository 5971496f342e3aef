import { clamp } from "../../../engine/core/point.ts";
import type { CollisionGrid } from "../../../engine/space/grid.ts";
import type { FloorBounds } from "../lighting/floor-bounds.ts";
import type { GroundCanvas } from "../lighting/ground-canvas.ts";
import { PaintBatch } from "../lighting/paint-batch.ts";
import { LIGHT_FRAGMENT } from "./paint-shader.ts";
import { PaintTarget } from "./paint-target.ts";
import type { Renderer, Texture } from "./phaser-types.ts";

const TEXELS_PER_METRE = 20;
/** A level of more than 200 m has larger texels. */
const MAX_TEXELS = 4096;

/** One texture over a whole level, with baked light in its colour channels and the crew's sight in its alpha. */
export class GroundTexture implements GroundCanvas {
  private readonly map: PaintTarget;
  private readonly mostTexels: number;
  private readonly projection = new Float32Array(16);
  private density = TEXELS_PER_METRE;

  constructor(renderer: Renderer) {
    this.map = new PaintTarget(renderer, LIGHT_FRAGMENT, "add");
    this.mostTexels = Math.min(MAX_TEXELS, renderer.getMaxTextureSize());
  }

  get texture(): Texture | null {
    return this.map.target.texture;
  }

  /** Resizes the texture for a level, and clears it to dark and unseen. */
  reset({ width, height }: CollisionGrid): void {
    const { map, projection } = this;
    const rows = Math.max(1, height);
    this.density = Math.min(TEXELS_PER_METRE, this.mostTexels / Math.max(width, rows));
    projection.set([2 / width, 0, 0, 0, 0, 0, 0, 0, 0, 2 / rows, 0, 0, -1, -1, 0, 1]);
    map.resize(width * this.density, rows * this.density);
    map.target.setColorWritemask(true, true, true, true);
    map.paint(new PaintBatch(), projection, 1);
  }

  repaint(layer: "light" | "sight", batch: PaintBatch, area: FloorBounds): void {
    const { target } = this.map;
    const span = (from: number, to: number, most: number) =>
      [clamp(Math.floor(from * this.density), 0, most), clamp(Math.ceil(to * this.density), 0, most)] as const;
    const [left, right] = span(area.left, area.right, target.width);
    const [top, bottom] = span(area.top, area.bottom, target.height);
    if (left >= right || top >= bottom) return;
    const isLight = layer === "light";
    target.setColorWritemask(isLight, isLight, isLight, !isLight);
    // Phaser counts rows from a texture's last row, and here north is the first row.
    target.setScissorBox(left, target.height - bottom, right - left, bottom - top);
    this.map.paint(batch, this.projection, 1);
  }
}
