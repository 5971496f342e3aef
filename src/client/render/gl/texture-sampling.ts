// The GLSL that reads images from the atlas. It does nothing in a shader that `variantOf` has not marked `TEXTURED`.
import { TABLE_WIDTH } from "./data-table.ts";
import { MIP_LEVELS } from "./mip-chain.ts";

const VARYINGS = `
// The image's place and size in the atlas. Its width is 0 if there is no image, and its height is negative if it is smooth.
varying vec4 region;
// The place in the image, from its top left corner, in copies of the image.
varying vec2 inImage;`;

/** For a vertex shader. */
export const IMAGE_MAPPING = `
#ifdef TEXTURED${VARYINGS}
uniform highp sampler2D uRegions;
uniform float uRegionLines;

vec4 readTable(highp sampler2D table, float lines, float index) {
  float line = floor((index + 0.5) / ${TABLE_WIDTH}.0);
  return texture2D(table, vec2((index - line * ${TABLE_WIDTH}.0 + 0.5) / ${TABLE_WIDTH}.0, (line + 0.5) / lines));
}

// The place is measured rightward and upward. If the image repeats, both are in widths of it, so its pixels are square.
void mapImage(float slot, vec2 at, bool repeats) {
  region = slot > 0.0 ? readTable(uRegions, uRegionLines, slot) : vec4(0.0);
  // A stretched image stops just short of its edges, where rounding could wrap it round.
  inImage = repeats ? at * vec2(1.0, region.z / max(abs(region.w), 1.0)) : 0.0001 + 0.9998 * at;
  inImage.y = 1.0 - inImage.y;
}
#endif`;

/** For the vertex shader of a static mesh, which may be a `TexturedGeometry`. */
export const VERTEX_IMAGE = `${IMAGE_MAPPING}
#ifdef TEXTURED
attribute vec4 inImagePlace;
#endif

void mapVertexImage() {
#ifdef TEXTURED
  mapImage(inImagePlace.z, inImagePlace.xy, inImagePlace.w > 0.5);
#endif
}`;

/** For a fragment shader. Call `imageColor` first in `main`, because it needs its neighbours to be running too. */
export const IMAGE_SAMPLING = `
#ifdef TEXTURED${VARYINGS}
uniform sampler2D uAtlas;
uniform vec2 uAtlasSize;

float hasImage() {
  return step(0.5, region.z);
}

// The image's colour here, or white where there is no image. A transparent pixel is discarded.
vec3 imageColor() {
  vec4 box = floor(abs(region) + 0.5);
  vec2 spread = vec2(length(dFdx(inImage) * box.zw), length(dFdy(inImage) * box.zw));
  if (box.z < 0.5) return vec3(1.0);
  float texels = max(min(spread.x, spread.y), 0.5 * max(spread.x, spread.y));
  float level = clamp(floor(log2(max(texels, 1.0)) + 0.25), 0.0, ${MIP_LEVELS}.0);
  float share = exp2(-level);
  vec2 size = ceil(box.zw * share - 0.001);
  vec2 corner = level > 0.5 ? vec2(box.z, floor(box.w * (1.0 - 2.0 * share) + 0.001) + level - 1.0) : vec2(0.0);
  vec2 at = fract(inImage) * size;
  if (region.w > 0.0 && texels < 1.0) at = floor(at) + 0.5;
  // No sample is nearer the edge than the middle of a pixel, so other images never bleed in.
  vec4 color = texture2D(uAtlas, (box.xy + corner + clamp(at, vec2(0.5), size - 0.5)) / uAtlasSize);
  if (color.a < 0.49) discard;
  return color.rgb / color.a;
}
#else
float hasImage() {
  return 0.0;
}

vec3 imageColor() {
  return vec3(1.0);
}
#endif`;
