// The shaders that paint a `PaintBatch` into one of the floor textures.
import { RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";
import { BEAM_FRINGE, LIGHT_SCALE } from "../lighting/light-area.ts";
import { PaintKind } from "../lighting/paint-batch.ts";

export const PAINT_VERTEX = `
precision highp float;
uniform mat4 uProjection;
uniform float uSpan;
attribute vec4 inPlace;
attribute vec4 inColor;
attribute vec4 inShape;
attribute vec3 inWeight;
varying vec2 spot;
varying vec2 local;
varying vec4 color;
varying vec4 shape;
varying vec3 weight;

void main() {
  spot = inPlace.xy;
  local = inPlace.zw;
  color = inColor;
  shape = inShape;
  weight = inWeight;
  vec4 clip = uProjection * vec4(inPlace.x, 0.0, inPlace.y, 1.0);
  gl_Position = vec4(clip.xy, 0.0, clip.w * uSpan);
}`;

const HEAD = `
precision highp float;
varying vec2 spot;
varying vec2 local;
varying vec4 color;
varying vec4 shape;
varying vec3 weight;

float fringe() {
  return smoothstep(0.0, 1.0, weight.y / max(weight.z, 0.0001));
}`;

/** Writes light to red, green and blue, in the encoding of `light-area.ts`, and the crew's visibility to alpha. */
export const LIGHT_FRAGMENT = `${HEAD}
void main() {
  float radius = length(local);
  float share = radius / shape.y;
  float inBeam = shape.z > 3.14 ? 1.0 : smoothstep(0.0, ${BEAM_FRINGE * RADIANS_PER_DEGREE}, shape.z - atan(abs(local.y), local.x));
  float level = color.a * max(1.0 - share * share, 0.0) * inBeam;
  vec3 hue = (color.rgb + 0.001) / dot(color.rgb + 0.001, vec3(1.0));
  vec4 light = vec4(${LIGHT_SCALE} * level * hue, 0.0);
  // Sight falls fastest at the shadow's edge: a guard may stand hidden just past it, so that must not look seen.
  float seen = weight.y / max(weight.z, 0.0001);
  vec4 sight = vec4(0.0, 0.0, 0.0, smoothstep(0.0, shape.w, shape.y - radius) * seen * seen);
  gl_FragColor = shape.x < ${PaintKind.light}.5 ? light * fringe() : sight;
}`;

/** Cones, rings and soft shadows, with their colour multiplied by their alpha. */
export const MARK_FRAGMENT = `${HEAD}
uniform sampler2D uGround;
uniform vec2 uCells;
uniform float uTime;
// The metres across one pixel of the map.
uniform float uPixel;

float line(float metres, float width) {
  return 1.0 - smoothstep(width - 0.5 * uPixel, width + uPixel, abs(metres));
}

// Bands cross it, and the floor is darkened under and around it, so that it shows on a floor of its own colour.
vec4 cone(float radius, float reach) {
  float side = shape.z > 3.14 ? reach : (shape.z - atan(abs(local.y), local.x)) * radius;
  float inside = min(side, reach - radius);
  float filled = smoothstep(0.0, 0.12, shape.w * (reach + 0.12) - radius);
  float band = line(0.5 * (fract(2.0 * radius - 0.7 * uTime) - 0.5), 0.06);
  float edge = weight.y < 0.999 * weight.z ? 1.0 : line(inside - 0.04, 0.04);
  float body = mix(0.3, 0.17, radius / reach) + 0.09 * filled + 0.2 * band;
  float cover = mix(body, 0.85, edge) * smoothstep(0.0, uPixel, inside);
  vec3 paint = mix(color.rgb, vec3(1.0), 0.25 * edge) * cover;
  return vec4(paint, mix(cover, 1.0, 0.3 * smoothstep(-0.07 - uPixel, -0.07, inside))) * fringe();
}

float ring(float radius, float reach) {
  float inside = reach - radius - shape.w - uPixel;
  float wake = inside > 0.0 ? 0.22 * max(1.0 - inside / min(0.9, 0.5 * reach), 0.0) : 0.0;
  return max(line(inside, 0.5 * shape.w), wake);
}

float shadow(float reach) {
  float blur = min(0.45, reach * min(shape.w, 1.0));
  return 1.0 - smoothstep(0.0, blur, length(max(abs(local) - vec2(reach, reach * shape.w) + blur, 0.0)));
}

// It is sharp at the feet, and blurs and pales toward its tip.
float castShadow(float reach) {
  float along = clamp(local.x / reach, 0.0, 1.0);
  float inside = 1.0 - abs(weight.y / weight.z);
  return smoothstep(0.0, 0.2 + 0.4 * along, inside) * (1.0 - smoothstep(0.5, 1.0, along));
}

void main() {
  float radius = length(local);
  vec4 paint = vec4(color.rgb, 1.0);
  if (shape.x < ${PaintKind.cone}.5) paint = cone(radius, shape.y);
  else if (shape.x < ${PaintKind.ring}.5) paint *= ring(radius, shape.y);
  else if (shape.x < ${PaintKind.shadow}.5) paint *= shadow(shape.y);
  else paint *= castShadow(shape.y);
  float seen = texture2D(uGround, spot / uCells).a;
  gl_FragColor = paint * (color.a * mix(weight.x, 1.0, seen));
}`;
