import Phaser from "phaser";
import { useLinearFiltering } from "../../../client/render/gl/paint-target.ts";
import type { DrawingContext, Renderer, Texture } from "../../../client/render/gl/phaser-types.ts";
import type { SceneShading, Uniforms } from "../../../client/render/gl/render-surface.ts";
import { indexIn, type Size } from "../../../engine/core/cell-geometry.ts";
import { blend, channelsOf } from "../../../engine/core/color.ts";
import type { Point } from "../../../engine/core/point.ts";
import { cellUnder } from "../../../engine/core/point.ts";
import type { Highlight } from "../highlights.ts";
import { TOON_BOX_SHADER } from "./board-shaders.ts";
import type { ShoreDistanceField } from "./shore-distance.ts";

/** World3D binds the first four texture units for each batch, and leaves the rest alone. */
const TextureUnit = { shore: 4, highlights: 5, shadows: 6 } as const;
const MAX_SHADOW_ROWS = 1400;
/** The colour around a board that has no water. */
const BACKGROUND_COLOR = 0x141c33;

/**
 * The toon shading of a board. It owns the textures that the shaders sample: the distance to the shore, the highlights,
 * and the shadows of parts.
 */
export class BoardShading implements SceneShading {
  readonly boxShader = TOON_BOX_SHADER;
  /** The place that the player points at. */
  cursor: Point | undefined;
  private shown: Size & { readonly water?: number | undefined; readonly beach?: number } = { width: 1, height: 1 };
  private readonly shore: Texture;
  private readonly highlights: Texture;
  private readonly shadows: DrawingContext;

  constructor(private readonly renderer: Renderer) {
    this.shore = renderer.createUint8ArrayTexture(new Uint8Array(4), 1, 1, false, false);
    this.highlights = renderer.createUint8ArrayTexture(new Uint8Array(4), 1, 1, false, false);
    this.shadows = new Phaser.Renderer.WebGL.DrawingContext(renderer, { width: 3, height: 3, autoClear: false });
  }

  get background(): number {
    return this.shown.water ?? BACKGROUND_COLOR;
  }

  /** `water` and `beach` are colours. */
  show({ width, height }: Size, water: number | undefined, beach = 0): void {
    this.shown = { width, height, water, beach };
    this.showHighlights([]);
  }

  showShore({ bytes, width, height }: ShoreDistanceField): void {
    const { CLAMP_TO_EDGE: edge, LINEAR, LUMINANCE } = this.renderer.gl;
    this.shore.update(bytes, width, height, false, edge, edge, LINEAR, LINEAR, LUMINANCE);
  }

  showHighlights(highlights: readonly Highlight[]): void {
    const { shown } = this;
    const { CLAMP_TO_EDGE: edge, NEAREST, RGBA } = this.renderer.gl;
    const pixels = new Uint8Array(4 * shown.width * shown.height);
    for (const { at, color, strong } of highlights) {
      const index = indexIn(shown, cellUnder(at));
      if (index >= 0) pixels.set([...channelsOf(color).map((share) => 255 * share), strong ? 255 : 128], 4 * index);
    }
    this.highlights.update(pixels, shown.width, shown.height, false, edge, edge, NEAREST, NEAREST, RGBA);
  }

  prepare(drawShadows: (uniforms: Uniforms) => void, rows: number): Uniforms {
    const { renderer, shadows, cursor } = this;
    const { width, height, water = 0, beach = 0 } = this.shown;
    const side = Math.min(MAX_SHADOW_ROWS, Math.round(1.5 * rows));
    if (shadows.width !== side) {
      shadows.resize(side, side);
      useLinearFiltering(renderer, shadows);
    }
    shadows.clear(renderer.gl.COLOR_BUFFER_BIT);
    drawShadows({ uCells: [width, height] });
    renderer.glTextureUnits.bind(this.shore, TextureUnit.shore);
    renderer.glTextureUnits.bind(this.highlights, TextureUnit.highlights);
    renderer.glTextureUnits.bind(shadows.texture, TextureUnit.shadows);
    return {
      uShore: TextureUnit.shore,
      uHighlights: TextureUnit.highlights,
      uShadows: TextureUnit.shadows,
      uCells: [width, height],
      uCursor: cursor ? [Math.floor(cursor.x), Math.floor(cursor.y)] : [-1, -1],
      uDeep: channelsOf(water),
      uShallow: channelsOf(blend(water, 0x5cf2dc, 0.8)),
      uBeach: channelsOf(beach),
    };
  }
}
