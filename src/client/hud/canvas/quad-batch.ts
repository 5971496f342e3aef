import Phaser from "phaser";
import { pointAhead } from "../../../engine/core/angle.ts";
import type { Rect } from "../../../engine/core/cell-geometry.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { DrawingContext, Renderer, Texture } from "../../render/gl/phaser-types.ts";
import { HudAtlas } from "./atlas.ts";
import { DITHER_NODE, DitherBatch } from "./dither-batch.ts";
import { ATLAS_SIZE, type HudImage } from "./hud-image.ts";

/** The opacity at the top left, top right, bottom left and bottom right. */
export type CornerAlphas = readonly [number, number, number, number];

/**
 * A region of a large image. The whole image has its top left pixel at the quad's position, and is rotated about that
 * point.
 */
export interface TextureRegion {
  readonly texture: Texture;
  readonly part: Rect;
  readonly degrees: number;
}

export interface HudQuad {
  /** An image is stretched to the quad's size. */
  shows: HudImage | TextureRegion;
  rect: Rect;
  color: number;
  /** How far the quad has dithered in, from 0 to 1. */
  presence: number;
  corners: CornerAlphas;
}

const OPTIONS = { multiTexturing: true, smoothPixelArt: false };

/**
 * The renderer of the HUD's quads. It writes them straight into a Phaser batch, because a game object for each would
 * cost far more.
 */
export class QuadBatch {
  /** From back to front. */
  quads: readonly HudQuad[] = [];
  private readonly renderer: Renderer;
  private readonly atlas: HudAtlas;
  private readonly batch: DitherBatch;
  /** These describe the next quad. Its corners go anticlockwise from the top left, and its tints down each side. */
  private readonly quad = new Float32Array(8);
  private readonly tints = new Uint32Array(8);
  private readonly uvs = { u0: 0, v0: 0, u1: 0, v1: 0 };

  constructor(scene: Phaser.Scene) {
    this.renderer = scene.renderer as Renderer;
    this.atlas = new HudAtlas(this.renderer);
    this.batch = new DitherBatch(this.renderer.renderNodes);
    this.renderer.renderNodes.addNode(DITHER_NODE, this.batch);
    // This Phaser image only provides a render step, and is never drawn itself.
    scene.add.image(0, 0, "__WHITE").addRenderStep((_renderer, _image, context) => this.render(context), 0);
  }

  /** Makes a texture for an image that is too large for the atlas, reusing `old` if it is given. */
  textureOf(canvas: HTMLCanvasElement, old: Texture | undefined): Texture {
    return this.renderer.canvasToTexture(canvas, old, true, false);
  }

  private render(context: DrawingContext): void {
    const { tints } = this;
    for (const { shows, rect, color, presence, corners } of this.quads) {
      const texture = "part" in shows ? this.setRegionQuad(shows, rect) : this.setImageQuad(shows, rect);
      const tint = Phaser.Renderer.WebGL.Utils.getTintAppendFloatAlpha;
      tints[0] = tint(color, presence * corners[0]);
      tints[1] = tint(color, presence * corners[2]);
      tints[2] = tint(color, presence * corners[1]);
      tints[3] = tint(color, presence * corners[3]);
      this.batch.batchQuad(context, texture, this.quad, this.uvs, tints, OPTIONS);
    }
  }

  private setImageQuad(image: HudImage, { x, y, width, height }: Rect): Texture {
    const { quad, uvs, atlas } = this;
    const spot = atlas.positionOf(image);
    // At the very edge of one texel that is stretched wide, rounding would pick its neighbour.
    const inset = image.width === 1 ? 0.5 : 0;
    uvs.u0 = (spot.x + inset) / ATLAS_SIZE.width;
    uvs.u1 = (spot.x + image.width - inset) / ATLAS_SIZE.width;
    uvs.v0 = (spot.y + inset) / ATLAS_SIZE.height;
    uvs.v1 = (spot.y + image.height - inset) / ATLAS_SIZE.height;
    quad[0] = quad[2] = x;
    quad[4] = quad[6] = x + width;
    quad[1] = quad[7] = y;
    quad[3] = quad[5] = y + height;
    return atlas.texture;
  }

  private setRegionQuad({ texture, part, degrees }: TextureRegion, origin: Point): Texture {
    const { quad, uvs } = this;
    const [left, right] = [Math.max(0, part.x), Math.min(texture.width, part.x + part.width)];
    const [top, bottom] = [Math.max(0, part.y), Math.min(texture.height, part.y + part.height)];
    uvs.u0 = left / texture.width;
    uvs.u1 = right / texture.width;
    uvs.v0 = top / texture.height;
    uvs.v1 = bottom / texture.height;
    const lay = (corner: number, across: number, down: number) => {
      const { x, y } = pointAhead(pointAhead(origin, degrees, across), degrees + 90, down);
      quad[2 * corner] = x;
      quad[2 * corner + 1] = y;
    };
    lay(0, left, top);
    lay(1, left, bottom);
    lay(2, right, bottom);
    lay(3, right, top);
    return texture;
  }
}
