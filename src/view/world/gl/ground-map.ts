import type Phaser from "phaser";
import { clamp } from "../../../core/point.ts";
import type { Terrain } from "../../../space/grid.ts";
import type { Bounds } from "../floor/bounds.ts";
import { Brush } from "../floor/brush.ts";
import type { Ground } from "../floor/ground.ts";
import { FloorMap } from "./floor-map.ts";
import { LIGHT_FRAGMENT } from "./paint-shader.ts";

const TEXELS_PER_METRE = 20;
/** A level of more than 200 m has larger texels. */
const MOST_TEXELS = 4096;

/** One texture over a whole level, with baked light in its colour channels and the crew's sight in its alpha. */
export class GroundMap implements Ground {
  private readonly map: FloorMap;
  private readonly mostTexels: number;
  private readonly projection = new Float32Array(16);
  private density = TEXELS_PER_METRE;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer) {
    this.map = new FloorMap(renderer, LIGHT_FRAGMENT, "add");
    this.mostTexels = Math.min(MOST_TEXELS, renderer.getMaxTextureSize());
  }

  get texture(): Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper | null {
    return this.map.target.texture;
  }

  /** Resizes the texture for a level, and clears it to dark and unseen. */
  cover({ width, height }: Terrain): void {
    const { map, projection } = this;
    const rows = Math.max(1, height);
    this.density = Math.min(TEXELS_PER_METRE, this.mostTexels / Math.max(width, rows));
    projection.set([2 / width, 0, 0, 0, 0, 0, 0, 0, 0, 2 / rows, 0, 0, -1, -1, 0, 1]);
    map.resize(width * this.density, rows * this.density);
    map.target.setColorWritemask(true, true, true, true);
    map.paint(new Brush(), projection, 1);
  }

  repaint(layer: "light" | "sight", brush: Brush, area: Bounds): void {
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
    this.map.paint(brush, this.projection, 1);
  }
}
