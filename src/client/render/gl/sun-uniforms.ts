import type Phaser from "phaser";
import type { SkyColors } from "../lighting/sky-colors.ts";
import { channelsOf } from "../palette.ts";
import type { SunShadowMap } from "../terrain/sun-shadows.ts";

const NO_SHADOWS: SunShadowMap = { width: 4, height: 1, heights: new Uint8Array(4), lowest: 0, span: 1 };

/** The shaders' uniforms and shadow texture for the sun. A level in space has no sky colours and no sun shadows. */
export class SunUniforms {
  skyColors: SkyColors | undefined;
  readonly texture: Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
  private readonly gl: WebGLRenderingContext;
  private shade = NO_SHADOWS;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer) {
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
