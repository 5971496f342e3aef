import Phaser from "phaser";
import { type DataTable, FLOATS_PER_LINE, TABLE_WIDTH } from "./data-table.ts";
import type { Renderer, Texture } from "./phaser-types.ts";

export const FLOAT_TEXTURES = "OES_texture_float";

/** Creates a texture that its owner fills with WebGL's own calls. After a lost context, Phaser recreates it empty. */
export function createRawTexture(renderer: Renderer, filter: number): Texture {
  const { CLAMP_TO_EDGE: edge, RGBA } = renderer.gl;
  const texture = renderer.createUint8ArrayTexture(new Uint8Array(4), 1, 1, false, false);
  texture.update(new Uint8Array(4), 1, 1, false, edge, edge, filter, filter, RGBA);
  return texture;
}

/** Binds a texture so that the next uploads go to it unchanged. */
export function bindForUpload({ glTextureUnits, glWrapper }: Renderer, texture: Texture, unit: number): void {
  glTextureUnits.bind(texture, unit);
  glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: false } });
}

/** The GPU's copy of a `DataTable`, as a texture of floats that a vertex shader reads. */
export class TableTexture {
  private readonly texture: Texture;
  /** The array that the texture is a copy of. */
  private sent: Float32Array | undefined;

  constructor(
    private readonly renderer: Renderer,
    private readonly table: DataTable,
    private readonly unit: number,
  ) {
    this.texture = createRawTexture(renderer, renderer.gl.NEAREST);
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.sent = undefined;
    });
  }

  get lines(): number {
    return this.table.data.length / FLOATS_PER_LINE;
  }

  /** Binds the texture to its unit, and uploads the lines that have changed. */
  bind(): void {
    const { gl } = this.renderer;
    const { data, dirtyStart, dirtyEnd } = this.table;
    bindForUpload(this.renderer, this.texture, this.unit);
    if (data !== this.sent) {
      // A restored context has forgotten its extensions.
      gl.getExtension(FLOAT_TEXTURES);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, TABLE_WIDTH, this.lines, 0, gl.RGBA, gl.FLOAT, data);
    } else if (dirtyStart < dirtyEnd) {
      const [first, end] = [Math.floor(dirtyStart / FLOATS_PER_LINE), Math.ceil(dirtyEnd / FLOATS_PER_LINE)];
      const changed = data.subarray(first * FLOATS_PER_LINE, end * FLOATS_PER_LINE);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, first, TABLE_WIDTH, end - first, gl.RGBA, gl.FLOAT, changed);
    }
    this.sent = data;
    this.table.markUploaded();
  }
}
