// The shader for the background that drifts far below a ship: stars, and a haze whose vertices have a first texture
// coordinate of 1.
import { BAYER, HEAD, type ShaderSource, VERTEX_HEAD } from "./glsl.ts";

/** Metres across the field of stars, which repeats. */
export const SKY_SPAN = 420;

const vertex = `${HEAD}${VERTEX_HEAD}
const vec2 DRIFT = vec2(-1.6, 0.0);
const float SPAN = ${SKY_SPAN}.0;

// Its vertices all stand at its middle. The normal holds their offset on the screen, and how fast it twinkles.
void star() {
  vec2 drifted = inPosition.xz + DRIFT * uTime - uCameraPosition.xz;
  vec2 middle = (fract(drifted / SPAN + 0.5) - 0.5) * SPAN + uCameraPosition.xz;
  gl_Position = project(vec3(middle.x, inPosition.y, middle.y));
  gl_Position.xy += inNormal.xy * vec2(uScreen.y / uScreen.x, 1.0) * gl_Position.w;
  tint = inColor * (0.8 + 0.2 * sin(uTime * (1.0 + inNormal.z) + inPosition.x));
}

// A sheet that stays under the camera, coloured by where it is.
void haze() {
  vec2 at = inPosition.xz + uCameraPosition.xz;
  vec2 p = (at - DRIFT * uTime) / 42.0;
  p += 0.9 * sin(1.3 * p.yx + vec2(1.0, 4.0)) + 0.3 * sin(3.1 * p.yx);
  vec2 clouds = 0.5 + 0.5 * sin(vec2(p.x + 0.6 * p.y, 0.8 * p.y - 0.5 * p.x + 2.0));
  clouds *= clouds;
  tint = vec4(0.008, 0.012, 0.032, 1.0) + clouds.x * vec4(0.04, 0.012, 0.06, 0.0) + clouds.y * vec4(0.0, 0.03, 0.04, 0.0);
  gl_Position = project(vec3(at.x, inPosition.y, at.y));
}

void main() {
  if (inTexCoord.x > 0.5) haze();
  else star();
}`;

const color = `${HEAD}${BAYER}
void main() {
  gl_FragColor = vec4(tint.rgb + (bayer(gl_FragCoord.xy) - 0.4) / 255.0, 1.0);
}`;

export const SKY_SHADER: ShaderSource = { vertex, fragments: { color } };
