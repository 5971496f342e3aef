// Paints a `Brush` into one of the floor's two maps. A map is the floor as the camera sees it, with a margin.
import { Stroke } from "../floor/brush.ts";

/** The margin takes in the feet of walls whose tops are on the screen. */
export const MAP_SPAN = "1.12";

export const PAINT_VERTEX = `
precision highp float;
uniform mat4 uViewProjection;
attribute vec4 inPlace;
attribute vec4 inColor;
attribute vec4 inShape;
attribute vec3 inWeight;
varying vec2 local;
varying vec4 color;
varying vec4 shape;
varying vec3 weight;

void main() {
  local = inPlace.zw;
  color = inColor;
  shape = inShape;
  weight = inWeight;
  vec4 clip = uViewProjection * vec4(inPlace.x, 0.0, inPlace.y, 1.0);
  gl_Position = vec4(clip.xy, 0.0, clip.w * ${MAP_SPAN});
}`;

const HEAD = `
precision highp float;
varying vec2 local;
varying vec4 color;
varying vec4 shape;
varying vec3 weight;

float fringe() {
  return smoothstep(0.0, 1.0, weight.y / max(weight.z, 0.0001));
}`;

/** Light in red, green and blue, and how well the crew sees in alpha. */
export const LIGHT_FRAGMENT = `${HEAD}
void main() {
  float left = max(shape.y - length(local), 0.0);
  float near = left / shape.y;
  float falloff = near * (0.42 + near * (0.95 - 0.2 * near));
  vec4 light = vec4(color.rgb * min(color.a * falloff, 1.0), 0.0);
  vec4 sight = vec4(0.0, 0.0, 0.0, smoothstep(0.0, 1.5, left));
  gl_FragColor = (shape.x < ${Stroke.light}.5 ? light : sight) * fringe();
}`;

/** Cones, rings and soft shadows, with their colour multiplied by their alpha. */
export const MARK_FRAGMENT = `${HEAD}
uniform sampler2D uLight;
uniform vec2 uSize;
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

void main() {
  float radius = length(local);
  vec4 paint = vec4(color.rgb, 1.0);
  if (shape.x < ${Stroke.cone}.5) paint = cone(radius, shape.y);
  else if (shape.x < ${Stroke.ring}.5) paint *= ring(radius, shape.y);
  else paint *= shadow(shape.y);
  float seen = texture2D(uLight, gl_FragCoord.xy / uSize).a;
  gl_FragColor = paint * (color.a * mix(weight.x, 1.0, seen));
}`;
