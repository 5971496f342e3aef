import type { ShaderSource } from "../../../client/render/gl/glsl.ts";

const SHARED = `
precision highp float;
varying vec4 tint;
// The place on the screen, from -1 to 1, and 1 for a vignette or 0 for a wash.
varying vec3 screen;`;

// The mesh covers the screen wherever it is. Its texture's repeat says which shape it has.
const vertex = `${SHARED}
attribute vec3 inPosition;
attribute vec4 inRepeatScroll;
attribute vec4 inTint;

void main() {
  tint = inTint;
  screen = vec3(2.0 * inPosition.xz, inRepeatScroll.x);
  gl_Position = vec4(screen.xy, -0.9999, 1.0);
}`;

const color = `${SHARED}
void main() {
  float cover = mix(1.0, smoothstep(0.45, 1.3, length(screen.xy)), screen.z);
  gl_FragColor = vec4(tint.rgb, 1.0) * tint.a * cover;
}`;

export const TINT_SHADER: ShaderSource = { vertex, fragments: { color } };
