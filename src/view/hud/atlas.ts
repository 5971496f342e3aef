import Phaser from "phaser";
import type { Point } from "../../core/point.ts";
import { ATLAS, type Picture } from "./picture.ts";
import { Shelves } from "./shelves.ts";

/**
 * The texture atlas for all the HUD's images, so that they take one draw call. When it is full, it is cleared and
 * refilled.
 */
export class Atlas {
  readonly texture: Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
  private readonly renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  private shelves = new Shelves(ATLAS.width, ATLAS.height);
  private spots = new WeakMap<Picture, Point>();

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer) {
    const { NEAREST, CLAMP_TO_EDGE: edge, RGBA } = renderer.gl;
    const { width, height } = ATLAS;
    this.renderer = renderer;
    this.texture = renderer.createTexture2D(0, NEAREST, NEAREST, edge, edge, RGBA, undefined, width, height);
    // A restored texture is blank.
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, this.empty, this);
  }

  /** The position of an image's top left pixel in the atlas. It is valid only until the next call. */
  spotOf(picture: Picture): Point {
    return this.spots.get(picture) ?? this.add(picture);
  }

  private add(picture: Picture): Point {
    const { gl, glTextureUnits, glWrapper, renderNodes } = this.renderer;
    let spot = this.shelves.place(picture.width, picture.height);
    if (!spot) {
      // Quads that are already batched need the texture as it is now.
      renderNodes.finishBatch();
      this.empty();
      spot = this.shelves.place(picture.width, picture.height) as Point;
    }
    glTextureUnits.bind(this.texture, 0);
    glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: true } });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, spot.x, spot.y, gl.RGBA, gl.UNSIGNED_BYTE, picture.pixels);
    this.spots.set(picture, spot);
    return spot;
  }

  private empty(): void {
    this.shelves = new Shelves(ATLAS.width, ATLAS.height);
    this.spots = new WeakMap();
  }
}
