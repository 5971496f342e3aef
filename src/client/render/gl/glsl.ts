// The GLSL that the mesh shaders share. Those shaders replace World3D's own, and receive its attributes.
import { LIGHT_SCALE } from "../lighting/light-area.ts";

/**
 * The per-frame floor textures cover the floor as the camera sees it, plus a margin for the feet of walls whose tops
 * are on screen.
 */
export const MAP_SPAN = 1.12;

/** World3D draws the colours, then the depth of what does not glow, then what does. A scene may add shadows. */
export type RenderPass = "color" | "depth" | "glow" | "shadow";

export interface ShaderSource {
  readonly vertex: string;
  /**
   * Nothing is drawn in a pass that has no fragment shader. Each is kept small, because software rendering runs every
   * branch.
   */
  readonly fragments: Partial<Record<RenderPass, string>>;
}

/** `TEXTURED` lets a shader read the atlas, and `MESH` makes a shader for parts draw runs of quads instead of cubes. */
type ShaderFlag = "TEXTURED" | "MESH";

const variants = {
  TEXTURED: new WeakMap<ShaderSource, ShaderSource>(),
  MESH: new WeakMap<ShaderSource, ShaderSource>(),
};

/** Returns a shader with a flag defined, which is always the same object. `MESH` implies `TEXTURED`. */
export function variantOf(shader: ShaderSource, flag: ShaderFlag): ShaderSource {
  const known = variants[flag].get(shader);
  if (known) return known;
  const defines = `#define TEXTURED\n${flag === "MESH" ? "#define MESH\n" : ""}`;
  const fragments = Object.entries(shader.fragments).map(([pass, source]) => [
    pass,
    `#extension GL_OES_standard_derivatives : enable\n${defines}${source}`,
  ]);
  const variant = { vertex: defines + shader.vertex, fragments: Object.fromEntries(fragments) };
  variants[flag].set(shader, variant);
  return variant;
}

export const HEAD = `
precision highp float;
// The metres across one pixel, in the middle of the screen.
uniform float uPixel;
uniform vec2 uScreen;
// The colour, and how much it glows.
varying vec4 tint;`;

/** The varyings for geometry that is lit and fogged from the floor textures. */
export const MAPPED = `
// Where it is in the live maps, and how much its side faces the light.
varying vec4 mapped;
// Its place on its face, in metres, and its place in the blocks' texture.
varying vec4 place;
// Where it is in the ground's map, and in metres.
varying vec2 ground;
varying vec3 spot;`;

export const VERTEX_HEAD = `
uniform mat4 uViewProjection;
uniform vec3 uCameraPosition;
uniform float uTime;
uniform float uBeat;
attribute vec3 inPosition;
attribute vec3 inNormal;
attribute vec2 inTexCoord;
attribute vec4 inColor;

vec4 project(vec3 at) {
  return uViewProjection * vec4(at, 1.0);
}`;

export const MAPPING = `
uniform vec2 uCells;
uniform mat4 uMapProjection;
const vec3 KEY_LIGHT = vec3(-0.42, 0.0, 0.5);

void lieOn(vec3 at, vec2 cell, vec3 normal) {
  vec4 clip = uMapProjection * vec4(at.x, 0.0, at.z, 1.0);
  float shade = mix(0.66 + 0.3 * dot(normal, KEY_LIGHT), 1.0, max(normal.y, 0.0));
  mapped = vec4(0.5 * (clip.xy / ${MAP_SPAN} + clip.w), clip.w, shade);
  place.zw = cell / uCells;
  ground = at.xz / uCells;
  // A side looks up its shade a little way out, or it would lie in its own.
  spot = at + 0.2 * normal;
}`;

export const BAYER = `
float bayer(vec2 pixel) {
  vec2 at = floor(pixel);
  return fract(0.5 * at.x + 0.75 * at.y * at.y);
}`;

export const LIGHTING = `
uniform sampler2D uGround;
uniform sampler2D uLive;
uniform sampler2D uBlocks;
uniform sampler2D uShade;
uniform vec2 uShadeRange;
uniform vec2 uCells;
uniform vec3 uSun;

const vec3 AMBIENT = vec3(0.2, 0.21, 0.235);
const vec3 PLAN_FLOOR = vec3(0.036, 0.074, 0.155);
const vec3 PLAN_SOLID = vec3(0.062, 0.115, 0.235);
const vec3 PLAN_LINE = vec3(0.16, 0.31, 0.58);

float line(float metres, float width) {
  return clamp((width - metres) / uPixel + 0.5, 0.0, min(1.0, 2.0 * width / uPixel));
}

// These two give the light as it is stored, then how well it is seen.
vec4 lightOfFloor() {
  return texture2D(uGround, ground) + vec4(texture2D(uLive, mapped.xy / mapped.z).rgb, 0.0);
}

vec4 lightOfSolid(vec4 ofFloor) {
  vec4 block = texture2D(uBlocks, place.zw);
  return block.a > 0.002 ? block : ofFloor;
}

// The shade has the sky's light, which is bluer.
vec3 sunlight() {
  float shadeUpTo = uShadeRange.x + uShadeRange.y * texture2D(uShade, spot.xz / uCells).r;
  return uSun * mix(vec3(0.38, 0.45, 0.58), vec3(1.0), smoothstep(-0.45, -0.05, spot.y - shadeUpTo));
}

// Light comes in bands. The rules round it to tenths, so the first starts where they stop calling it dark, and the
// second where they call it plainly lit.
vec3 banded(vec3 stored) {
  float level = dot(stored, vec3(1.0 / ${LIGHT_SCALE}));
  vec3 low = clamp((level - vec3(0.25, 0.45, 0.7)) * 30.0 + 0.5, 0.0, 1.0);
  vec3 high = clamp((level - vec3(0.9, 1.3, 1.7)) * 30.0 + 0.5, 0.0, 1.0);
  float amount = dot(low, vec3(0.14, 0.15, 0.08)) + dot(high, vec3(0.08, 0.07, 0.06)) + 0.17 * min(level, 2.0);
  return stored * (amount / max(max(stored.r, stored.g), max(stored.b, 0.001)));
}

// Keeps only a share of a colour's hue.
vec3 paled(vec3 color, float hue) {
  return mix(vec3(dot(color, vec3(0.3, 0.45, 0.25))), color, hue);
}

// Bright light bleaches a colour, rather than clipping one channel of it.
vec3 expose(vec3 color) {
  float over = max(max(color.r, max(color.g, color.b)) - 0.8, 0.0);
  return (color + 0.22 * over) / (1.0 + 0.8 * over);
}`;
