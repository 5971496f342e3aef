// Stands in for World3D's own shader, and is fed the same attributes and uniforms.
import { Material } from "./material.ts";
import { MAP_SPAN } from "./paint-shader.ts";

/** Metres across the field of stars, which repeats. */
export const SKY_SPAN = 420;

/** The cubes of a trimmed box, told apart by their first texture coordinate. */
export const Layer = { body: 0, outline: 1, ghost: 2 } as const;

const SHARED = `
precision highp float;
uniform float uShadowPass;
uniform float uGlowPass;
// The metres across one pixel, in the middle of the screen.
uniform float uPixel;
uniform vec2 uScreen;
varying vec4 tint;
// The material, presence, flash and dimness.
varying vec4 finish;
// Where it is in the floor's maps, and how much its side faces the light.
varying vec4 mapped;
// Its place on its face, in metres, and its place in the blocks' texture.
varying vec4 place;
// Terrain: which sides of the cell are edges, then which corners. A box: half its face, its height and its layer.
varying vec4 sides;
varying vec4 corners;

bool is(float material) {
  return abs(finish.x - material) < 0.5;
}`;

export const WORLD_VERTEX = `${SHARED}
uniform mat4 uViewProjection;
uniform vec3 uCameraPosition;
uniform vec2 uCells;
uniform float uTime;
attribute vec3 inPosition;
attribute vec3 inNormal;
attribute vec2 inTexCoord;
attribute vec4 inColor;
attribute vec4 inRow0;
attribute vec4 inRow1;
attribute vec4 inRow2;
attribute vec4 inFrame;
attribute vec4 inRepeatScroll;
attribute vec4 inTint;
attribute vec4 inFlags;

const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);
const vec3 KEY_LIGHT = vec3(-0.42, 0.0, 0.5);

vec4 bits(float number) {
  return mod(floor(number / vec4(1.0, 2.0, 4.0, 8.0)), 2.0);
}

vec4 project(vec3 at) {
  return uViewProjection * vec4(at, 1.0);
}

void lieOn(vec2 spot, vec2 cell, vec3 normal) {
  vec4 clip = project(vec3(spot.x, 0.0, spot.y));
  float shade = mix(0.66 + 0.3 * dot(normal, KEY_LIGHT), 1.0, max(normal.y, 0.0));
  mapped = vec4(0.5 * (clip.xy / ${MAP_SPAN} + clip.w), clip.w, shade);
  place.zw = cell / uCells;
}

// A star's vertices all stand at its middle. The normal holds their offset on the screen, and how fast it twinkles.
void sky() {
  vec2 drifted = inPosition.xz - vec2(1.6 * uTime, 0.0) - uCameraPosition.xz;
  vec2 middle = (fract(drifted / ${SKY_SPAN}.0 + 0.5) - 0.5) * ${SKY_SPAN}.0 + uCameraPosition.xz;
  gl_Position = project(vec3(middle.x, inPosition.y, middle.y));
  gl_Position.xy += inNormal.xy * vec2(uScreen.y / uScreen.x, 1.0) * gl_Position.w;
  tint.rgb *= 0.8 + 0.2 * sin(uTime * (1.0 + inNormal.z) + inPosition.x);
}

void terrain() {
  bool upright = inNormal.y < 0.5;
  vec2 outside = inPosition.xz + 0.07 * inNormal.xz;
  lieOn(outside, outside, inNormal);
  sides = bits(inTexCoord.x);
  corners = bits(floor(inTexCoord.x / 16.0));
  place.xy = upright ? vec2(dot(inPosition.xz, abs(inNormal.zx)), inPosition.y) : inPosition.xz;
  // The spare half of the finish: the top's height, and whether this is a side.
  finish.zw = vec2(inTexCoord.y, upright);
  gl_Position = project(inPosition);
}

void box() {
  mat3 rows = mat3(inRow0.xyz, inRow1.xyz, inRow2.xyz);
  vec3 size = max(sqrt(rows[0] * rows[0] + rows[1] * rows[1] + rows[2] * rows[2]), 0.0001);
  vec3 middle = vec3(inRow0.w, inRow1.w, inRow2.w);
  float layer = inTexCoord.x;
  bool outline = layer == ${Layer.outline}.0;
  vec3 offset = (outline ? inPosition * (1.0 + 2.0 * max(0.035, uPixel) / size) : inPosition) * rows;
  vec3 normal = (inNormal / size) * rows;
  float angle = inFrame.x * (uTime + inFrame.w);
  mat2 spin = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  offset.xz = spin * offset.xz;
  normal.xz = spin * normal.xz;
  vec3 at = middle + offset;
  at.y += inFrame.y * (0.5 + 0.5 * sin(2.6 * uTime + inFrame.w));
  if (inFrame.z > 0.0) tint.rgb *= 0.68 + 0.32 * sin(6.2832 * inFrame.z * uTime + inFrame.w);
  lieOn(at.xz - 0.03 * normal.xz, middle.xz, normal);

  vec3 metres = inPosition * size;
  vec3 axis = abs(inNormal);
  place.xy = axis.x > 0.5 ? metres.yz : axis.y > 0.5 ? metres.xz : metres.xy;
  sides = vec4(0.5 * (axis.x > 0.5 ? size.yz : axis.y > 0.5 ? size.xz : size.xy), at.y, layer);
  gl_Position = project(at);
  if (outline) {
    float glint = is(${Material.loot}.0) ? 0.7 + 0.3 * sin(4.0 * uTime + inFrame.w) : 0.0;
    tint.rgb = mix(vec3(0.015, 0.02, 0.04), vec3(1.0, 0.97, 0.85), glint);
  }
  // The ghost is the same box, nearer the camera: its stripes show only where something hides the body.
  if (layer == ${Layer.ghost}.0) gl_Position = project(at + 2.0 * normalize(uCameraPosition - at));
  bool extra = uShadowPass + uGlowPass > 0.5 || (outline && tint.a > 0.0 && !is(${Material.loot}.0));
  if ((layer > 0.0 && extra) || size.x + size.y + size.z < 0.001) gl_Position = NOWHERE;
}

void main() {
  tint = vec4(inTint.rgb * inColor.rgb, inFlags.y);
  finish = inRepeatScroll;
  mapped = place = sides = corners = vec4(0.0);
  if (is(${Material.terrain}.0)) terrain();
  else if (is(${Material.sky}.0)) sky();
  else box();
}`;

export const WORLD_FRAGMENT = `${SHARED}
uniform sampler2D uLight;
uniform sampler2D uMarks;
uniform sampler2D uBlocks;

const vec3 AMBIENT = vec3(0.27, 0.3, 0.42);
const vec3 PLAN_FLOOR = vec3(0.036, 0.074, 0.155);
const vec3 PLAN_SOLID = vec3(0.062, 0.115, 0.235);
const vec3 PLAN_LINE = vec3(0.15, 0.29, 0.54);

float line(float metres, float width) {
  return clamp((width - metres) / uPixel + 0.5, 0.0, min(1.0, 2.0 * width / uPixel));
}

float bayer(vec2 pixel) {
  vec2 at = floor(pixel);
  return fract(0.5 * at.x + 0.75 * at.y * at.y);
}

// Light, then how well it is seen.
vec4 lightHere() {
  vec4 block = texture2D(uBlocks, place.zw);
  return block.a > 0.002 ? block : texture2D(uLight, mapped.xy / mapped.z);
}

// Bright light bleaches a colour, rather than clipping one channel of it.
vec3 expose(vec3 color) {
  float over = max(max(color.r, max(color.g, color.b)) - 0.8, 0.0);
  return (color + 0.22 * over) / (1.0 + 0.8 * over);
}

float toEdge(vec2 inCell) {
  vec4 gaps = vec4(inCell.y, 1.0 - inCell.x, 1.0 - inCell.y, inCell.x);
  vec4 near = min(gaps + 1.0 - sides, sqrt(gaps * gaps + gaps.yzwx * gaps.yzwx) + 1.0 - corners);
  return min(min(near.x, near.y), min(near.z, near.w));
}

// A lamp's light with only a share of its hue.
vec3 paled(vec3 light, float hue) {
  return mix(vec3(dot(light, vec3(0.3, 0.45, 0.25))), light, hue);
}

vec3 wallSide(vec2 toSeam) {
  vec4 light = lightHere();
  float rise = place.y / finish.z;
  float relief = 0.72 + 0.38 * rise - 0.25 * line(toSeam.x, 0.02) - 0.25 * line(place.y, 0.16);
  vec3 lit = tint.rgb * (AMBIENT + 2.0 * light.rgb) * relief;
  return mix(PLAN_SOLID * (0.7 + 0.35 * rise), expose(lit), light.a) * mapped.w;
}

vec3 wallTop(vec2 inCell, vec2 toSeam) {
  vec4 light = lightHere();
  float rim = line(toEdge(inCell), 0.075);
  float seam = line(min(toSeam.x, toSeam.y), 0.025) * (1.0 - rim);
  vec3 lit = tint.rgb * (vec3(0.5, 0.54, 0.68) + 0.6 * paled(light.rgb, 0.55)) * (0.8 + 0.85 * rim + 0.3 * seam);
  // What is low, such as the hull's plating, keeps some of its colour, as if by starlight.
  float tall = smoothstep(1.0, 1.5, finish.z);
  vec3 plan = mix(0.45 * PLAN_SOLID + 0.3 * tint.rgb, PLAN_SOLID, tall);
  vec3 ink = mix(0.35 * PLAN_LINE + 0.42 * tint.rgb, PLAN_LINE, tall);
  return mix(mix(plan, ink, 0.9 * rim + 0.25 * seam), expose(lit), light.a);
}

vec3 deck(vec2 inCell, vec2 toSeam) {
  vec2 spot = mapped.xy / mapped.z;
  vec4 light = texture2D(uLight, spot);
  vec4 mark = texture2D(uMarks, spot);
  vec2 toHalf = 0.5 - toSeam;
  float grid = line(min(toSeam.x, toSeam.y), 0.02) + 0.3 * line(min(toHalf.x, toHalf.y), 0.01);
  float open = 0.55 + 0.45 * smoothstep(-0.2, 0.6, toEdge(inCell));
  vec3 lit = paled(tint.rgb, 0.8) * (AMBIENT + 1.3 * paled(light.rgb, 0.85)) * (1.0 - 0.26 * grid);
  vec3 plan = mix(PLAN_FLOOR + 0.03 * tint.rgb, PLAN_LINE, 0.32 * grid);
  return mix(plan, expose(lit), light.a) * open * (1.0 - mark.a) + mark.rgb;
}

vec3 terrain() {
  vec2 inCell = fract(place.xy);
  vec2 toSeam = 0.5 - abs(inCell - 0.5);
  if (finish.w > 0.5) return wallSide(toSeam);
  if (finish.z > 0.0) return wallTop(inCell, toSeam);
  return deck(inCell, toSeam);
}

vec3 box() {
  vec4 light = lightHere();
  vec2 toSide = sides.xy - abs(place.xy);
  float edge = line(min(toSide.x, toSide.y), 0.022);
  bool planned = is(${Material.fixed}.0);
  // What moves takes less of a lamp's hue, so that it is known by its own colour in any room.
  vec3 lamp = paled(light.rgb, planned ? 0.6 : 0.3);
  vec3 level = planned ? 0.12 + AMBIENT + 1.35 * lamp : 0.72 + 0.7 * lamp;
  float foot = 0.7 + 0.3 * smoothstep(0.0, 0.45, sides.z);
  vec3 lit = expose(tint.rgb * level * mapped.w * foot * (1.0 + 0.2 * edge) + 0.035 * edge);
  if (tint.a > 0.0) lit = tint.rgb * (0.7 + 0.3 * mapped.w);
  lit = mix(lit, vec3(dot(lit, vec3(0.2))), 0.62 * finish.w);
  vec3 plan = mix(PLAN_SOLID * mapped.w, PLAN_LINE, 0.62 * edge) + (tint.a > 0.0 ? 0.2 : 0.03) * tint.rgb;
  return mix(planned ? mix(plan, lit, light.a) : lit, vec3(1.0), finish.z);
}

void main() {
  vec3 color = tint.rgb;
  if (is(${Material.terrain}.0)) {
    if (uShadowPass < 0.5) color = terrain();
  } else if (!is(${Material.sky}.0)) {
    vec2 pixel = gl_FragCoord.xy * max(min(720.0 / uScreen.y, 1.0), 0.25);
    bool gap = sides.w > ${Layer.outline}.5 && fract((pixel.x + pixel.y) / 5.0) < 0.5;
    if (gap || bayer(0.5 * pixel) + 0.25 * bayer(0.25 * pixel) >= finish.y) discard;
    if (uGlowPass > 0.5) color *= tint.a * (is(${Material.fixed}.0) ? 0.08 + 0.92 * lightHere().a : 1.0 - finish.w);
    else if (uShadowPass < 0.5 && abs(sides.w - ${Layer.outline}.0) > 0.5) color = box();
  }
  gl_FragColor = vec4(color, 1.0);
}`;
