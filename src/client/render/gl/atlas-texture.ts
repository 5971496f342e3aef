import Phaser from "phaser";
import type { Renderer, Texture } from "./phaser-types.ts";
import { bindForUpload, createRawTexture, TableTexture } from "./table-texture.ts";
import type { AtlasLayout, TextureAtlas } from "./texture-atlas.ts";
import { TextureUnit } from "./texture-units.ts";

/** The GPU's copy of a `TextureAtlas`: its pixels, and its table of regions. */
export class AtlasTexture {
  private readonly texture: Texture;
  private readonly regions: TableTexture;
  private sent: AtlasLayout | undefined;

  constructor(
    private readonly renderer: Renderer,
    private readonly atlas: TextureAtlas,
  ) {
    this.texture = createRawTexture(renderer, renderer.gl.LINEAR);
    this.regions = new TableTexture(renderer, atlas.regions, TextureUnit.regions);
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.sent = undefined;
    });
  }

  /** Binds both textures, uploads what has changed, and returns the uniforms of `texture-sampling.ts`. */
  bind(): Record<string, number | number[]> {
    const { gl } = this.renderer;
    const { layout } = this.atlas;
    this.regions.bind();
    bindForUpload(this.renderer, this.texture, TextureUnit.atlas);
    if (layout !== this.sent) {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, layout.width, layout.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
      for (const { x, y, pixels } of layout.pieces)
        gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, pixels.width, pixels.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels.data);
      this.sent = layout;
    }
    return {
      uAtlas: TextureUnit.atlas,
      uAtlasSize: [layout.width, layout.height],
      uRegions: TextureUnit.regions,
      uRegionLines: this.regions.lines,
    };
  }
}
