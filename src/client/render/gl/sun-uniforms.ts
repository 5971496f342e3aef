import { channelsOf } from "../../../engine/core/color.ts";
import type { Renderer, Texture } from "./phaser-types.ts";

export interface SkyColors {
  /** What the shaders add to the lamps' light, in full sun. */
  readonly light: readonly number[];
  readonly sky: number;
}

/** For each place of a level, the height below which everything is in shade. */
export interface SunShadowMap {
  readonly width: number;
  readonly height: number;
  /** A byte for each texel, row by row, from `lowest` metres to `span` above that. */
  readonly heights: Uint8Array;
  readonly lowest: number;
  readonly span: number;
}

const NO_SHADOWS: SunShadowMap = { width: 4, height: 1, heights: new Uint8Array(4), lowest: 0, span: 1 };

/** The shaders' uniforms and shadow texture for the sun. A level in space has no sky colours and no sun shadows. */
export class SunUniforms {
  skyColors: SkyColors | undefined;
  readonly texture: Texture;
  private readonly gl: WebGLRenderingContext;
  private shade = NO_SHADOWS;

  constructor(renderer: Renderer) {
    this.gl = renderer.gl;
    this.texture = renderer.createUint8ArrayTexture(new Uint8Array(4), 1, 1, false, false);
  }

  setShadowMap(shade = NO_SHADOWS): void {
    const { CLAMP_TO_EDGE: edge, LINEAR, LUMINANCE } = this.gl;
    this.shade = shade;
    this.texture.update(shade.heights, shade.width, shade.height, false, edge, edge, LINEAR, LINEAR, LUMINANCE);
  }

  get uniforms(): Record<string, number[]> {
    const { skyColors, shade } = this;
    return {
      uSun: [...(skyColors?.light ?? [0, 0, 0])],
      uSky: channelsOf(skyColors?.sky ?? 0),
      uShadeRange: [shade.lowest, shade.span],
    };
  }
}
