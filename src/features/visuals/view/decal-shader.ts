// The shaders of decals. A decal is a World3D mesh, so these read the attributes that World3D gives each instance.
import { HEAD, LIGHTING, MAPPED, MAPPING, type ShaderSource, VERTEX_HEAD } from "../../../client/render/gl/glsl.ts";
import { DECAL_SHAPES } from "../decals.ts";

/** The atlas of images is a square, with this many slots along each side. */
export const ATLAS_SLOTS = 8;

const OUTLINES = [...DECAL_SHAPES, "image"] as const;

export interface DecalStyle {
  readonly outline: (typeof OUTLINES)[number];
  readonly glows: boolean;
  readonly isFogged: boolean;
  /** In degrees. */
  readonly arc: number;
  /** The thickness of a ring's line, as a share of its radius. */
  readonly thickness: number;
}

/** Packs a style into a whole number of 22 bits, which reaches the shader as the mesh's height. */
export function packDecalStyle({ outline, glows, isFogged, arc, thickness }: DecalStyle): number {
  const line = Math.ceil(255 * Math.sqrt(Math.min(1, thickness)));
  return OUTLINES.indexOf(outline) + 8 * Number(glows) + 16 * Number(isFogged) + 32 * (Math.round(arc) + 512 * line);
}

const SHARED = `${HEAD}${MAPPED}
// The place in the decal, from -1 to 1 forward and to the right, and the place in the atlas of images.
varying vec4 local;
// The outline, half the arc in radians, the thickness of a ring, and 1 if it is fogged.
varying vec4 style;
varying float opacity;`;

// inFrame holds the piece's corner in the decal, its share of the decal's width, and the slot of the image.
// inRepeatScroll holds the height of the floor at the piece's four corners.
const vertex = `${SHARED}${VERTEX_HEAD}${MAPPING}
attribute vec4 inRow0;
attribute vec4 inRow1;
attribute vec4 inRow2;
attribute vec4 inFrame;
attribute vec4 inRepeatScroll;
attribute vec4 inTint;

void main() {
  vec2 corner = inPosition.xz + 0.5;
  vec2 heights = mix(inRepeatScroll.xy, inRepeatScroll.zw, corner.y);
  vec4 level = vec4(inPosition.x, 0.0, inPosition.z, 1.0);
  vec3 at = vec3(dot(inRow0, level), mix(heights.x, heights.y, corner.x) + 0.01, dot(inRow2, level));
  vec2 share = inFrame.xy + corner * inFrame.z;
  float slot = floor(inFrame.w + 0.5);
  vec2 inAtlas = vec2(mod(slot, ${ATLAS_SLOTS}.0), floor(slot / ${ATLAS_SLOTS}.0)) + mix(vec2(0.004), vec2(0.996), share);
  local = vec4(2.0 * share - 1.0, inAtlas.x / ${ATLAS_SLOTS}.0, 1.0 - inAtlas.y / ${ATLAS_SLOTS}.0);
  float code = floor(inRow1.y + 0.5);
  float line = floor(code / 16384.0) / 255.0;
  style = vec4(mod(code, 8.0), radians(0.5 * mod(floor(code / 32.0), 512.0)), line * line, mod(floor(code / 16.0), 2.0));
  tint = vec4(inTint.rgb, mod(floor(code / 8.0), 2.0));
  opacity = inTint.a;
  lieOn(at, at.xz, vec3(0.0, 1.0, 0.0));
  place.xy = vec2(0.5 * length(vec2(inRow0.x, inRow2.x)) / inFrame.z, 0.0);
  gl_Position = project(at);
}`;

const PAINT = `
uniform sampler2D uMainSampler;

bool has(int outline) {
  return abs(style.x - float(outline)) < 0.5;
}

// The decal's own colour here, and its opacity.
vec4 paint() {
  float radius = length(local.xy);
  float angle = atan(local.y, local.x);
  float soft = uPixel / max(place.x, 0.001);
  float cover = clamp((1.0 - radius) / soft, 0.0, 1.0);
  vec3 color = tint.rgb;
  if (has(${OUTLINES.indexOf("ring")})) cover *= clamp((radius - 1.0 + max(style.z, soft)) / soft + 1.0, 0.0, 1.0);
  else if (has(${OUTLINES.indexOf("square")})) cover = 1.0;
  else if (has(${OUTLINES.indexOf("spot")})) cover = 1.0 - smoothstep(0.0, 1.0, radius);
  else if (has(${OUTLINES.indexOf("blot")})) {
    float edge = 0.76 + 0.08 * sin(3.0 * angle + 1.0) + 0.08 * sin(7.0 * angle) + 0.05 * sin(13.0 * angle + 2.0) + 0.03 * sin(29.0 * angle);
    cover = 1.0 - smoothstep(0.45 * edge, edge, radius);
  } else if (has(${OUTLINES.indexOf("image")})) {
    vec4 texel = texture2D(uMainSampler, local.zw);
    color *= texel.rgb / max(texel.a, 0.004);
    cover = texel.a;
  }
  return vec4(color, abs(angle) > style.y + 0.001 ? 0.0 : cover * opacity);
}`;

const lit = `${SHARED}${LIGHTING}${PAINT}
void main() {
  vec4 color = paint();
  vec4 light = lightOfFloor();
  vec3 lamps = banded(light.rgb);
  if (uSun.b > 0.0) {
    vec4 cell = texture2D(uBlocks, place.zw);
    if (cell.a < 0.002 && cell.r > 0.5) lamps = sunlight() + lamps * (1.0 - 1.5 * uSun.g);
  }
  vec3 shown = tint.a > 0.5 ? color.rgb : expose(color.rgb * (1.1 * AMBIENT + 1.75 * paled(lamps, 0.9)));
  gl_FragColor = vec4(shown, 1.0) * color.a * mix(1.0, smoothstep(0.3, 0.8, light.a), style.w);
}`;

const plain = `${SHARED}${PAINT}
void main() {
  vec4 color = paint();
  gl_FragColor = vec4(color.rgb, 1.0) * color.a;
}`;

/** `plain` is for a scene with its own shading, which has no lamps and no fog. */
export const DECAL_SHADERS: Readonly<Record<"lit" | "plain", ShaderSource>> = {
  lit: { vertex, fragments: { color: lit } },
  plain: { vertex, fragments: { color: plain } },
};
