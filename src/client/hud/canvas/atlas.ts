import Phaser from "phaser";
import type { Point } from "../../../engine/core/point.ts";
import type { Renderer, Texture } from "../../render/gl/phaser-types.ts";
import { AtlasPacker } from "./atlas-packer.ts";
import { ATLAS_SIZE, type HudImage } from "./hud-image.ts";

/**
 * The texture atlas for all the HUD's images, so that they take one draw call. When it is full, it is cleared and
 * refilled.
 */
export class HudAtlas {
  readonly texture: Texture;
  private packer = new AtlasPacker(ATLAS_SIZE.width, ATLAS_SIZE.height);
  private positions = new WeakMap<HudImage, Point>();

  constructor(private readonly renderer: Renderer) {
    const { NEAREST, CLAMP_TO_EDGE: edge, RGBA } = renderer.gl;
    const { width, height } = ATLAS_SIZE;
    this.texture = renderer.createTexture2D(0, NEAREST, NEAREST, edge, edge, RGBA, undefined, width, height);
    // A restored texture is blank.
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, this.clear, this);
  }

  /** The position of an image's top left pixel in the atlas. It is valid only until the next call. */
  positionOf(picture: HudImage): Point {
    return this.positions.get(picture) ?? this.add(picture);
  }

  private add(picture: HudImage): Point {
    const { gl, glTextureUnits, glWrapper, renderNodes } = this.renderer;
    let spot = this.packer.place(picture.width, picture.height);
    if (!spot) {
      // Quads that are already batched need the texture as it is now.
      renderNodes.finishBatch();
      this.clear();
      spot = this.packer.place(picture.width, picture.height) as Point;
    }
    glTextureUnits.bind(this.texture, 0);
    glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: true } });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, spot.x, spot.y, gl.RGBA, gl.UNSIGNED_BYTE, picture.pixels);
    this.positions.set(picture, spot);
    return spot;
  }

  private clear(): void {
    this.packer = new AtlasPacker(ATLAS_SIZE.width, ATLAS_SIZE.height);
    this.positions = new WeakMap();
  }
}
