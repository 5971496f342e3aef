// The shader for every box. `box-buffer.ts` sets its per-instance attributes.

import { BoxMaterial } from "./box-material.ts";
import { BAYER, HEAD, LIGHTING, MAPPED, MAPPING, type ShaderSource, VERTEX_HEAD } from "./glsl.ts";

/**
 * The cubes that make up a `trimmed` (outlined) box, identified by their first texture coordinate. The odd ones are
 * outlines.
 */
export const BoxLayer = { body: 0, outline: 1, ghost: 2, ghostOutline: 3 } as const;

const SHARED = `${HEAD}${MAPPED}
// The material, presence, flash and dimness.
varying vec4 finish;
// Half the size of its face, its height above the floor, and its layer.
varying vec4 face;
// How far its dither is shifted, so that boxes which can be seen through thicken where they overlap.
varying vec2 grain;

bool is(int material) {
  return abs(finish.x - float(material)) < 0.5;
}`;

export const BOX_PLACING = `
attribute vec4 inRow0;
attribute vec4 inRow1;
attribute vec4 inRow2;
attribute vec4 inFidget;
attribute vec4 inFinish;
attribute vec4 inTint;

vec3 sizeOfBox() {
  return max(sqrt(inRow0.xyz * inRow0.xyz + inRow1.xyz * inRow1.xyz + inRow2.xyz * inRow2.xyz), 0.0001);
}

// Where this vertex is and which way it faces, in a box that is grown by so many metres all round.
vec3 placed(float grown, out vec3 normal) {
  mat3 rows = mat3(inRow0.xyz, inRow1.xyz, inRow2.xyz);
  vec3 size = sizeOfBox();
  vec3 offset = (inPosition * (1.0 + 2.0 * grown / size)) * rows;
  normal = (inNormal / size) * rows;
  float angle = inFidget.x * (uTime + inFidget.w);
  mat2 spin = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  offset.xz = spin * offset.xz;
  normal.xz = spin * normal.xz;
  offset.y += inFidget.y * (0.5 + 0.5 * sin(2.6 * uTime + inFidget.w));
  return vec3(inRow0.w, inRow1.w, inRow2.w) + offset;
}

float pulsing() {
  return inFidget.z > 0.0 ? 0.75 + 0.25 * sin(6.2832 * inFidget.z * uBeat + inFidget.w) : 1.0;
}`;

const vertex = `${SHARED}${VERTEX_HEAD}${MAPPING}${BOX_PLACING}
uniform float uInside;
uniform float uDatum;

void main() {
  tint = vec4(inTint.rgb * pulsing(), inTint.a);
  finish = inFinish;
  vec3 size = sizeOfBox();
  float layer = inTexCoord.x;
  bool outline = mod(layer, 2.0) > 0.5;
  vec3 normal;
  vec3 at = placed(outline ? max(0.036 - 0.024 * uInside, 1.3 * uPixel) : 0.0, normal);
  float phase = inFidget.w;
  grain = floor(4.0 * fract(phase * vec2(3.7, 9.1))) + 0.01;
  if (outline) {
    // Under the floor it would be hidden, and its ghost would show as a dashed line.
    if (at.y > uDatum - 0.12) at.y = max(at.y, uDatum + 0.012);
    float glint = is(${BoxMaterial.loot}) ? 0.7 + 0.3 * sin(4.0 * uBeat + phase) : 0.0;
    tint.rgb = mix(vec3(0.015, 0.02, 0.04), vec3(1.0, 0.97, 0.85), glint);
  }

  vec3 metres = inPosition * size;
  vec3 axis = abs(inNormal);
  lieOn(at - 0.03 * normal, vec2(inRow0.w, inRow2.w), normal);
  place.xy = axis.x > 0.5 ? metres.yz : axis.y > 0.5 ? metres.xz : metres.xy;
  face = vec4(0.5 * (axis.x > 0.5 ? size.yz : axis.y > 0.5 ? size.xz : size.xy), at.y - uDatum, layer);
  // The ghost is the same box, nearer the camera: its stripes show only where something hides the body.
  gl_Position = project(layer >= ${BoxLayer.ghost}.0 ? at + 2.0 * normalize(uCameraPosition - at) : at);
  bool unwanted = COLOR_PASS ? outline && tint.a > 0.0 && !is(${BoxMaterial.loot}) : layer > 0.0;
  if (is(${BoxMaterial.stowed}) && (layer < ${BoxLayer.ghost}.0 || !COLOR_PASS)) unwanted = true;
  if (uInside > 0.5 && layer >= ${BoxLayer.ghost}.0) unwanted = true;
  if (unwanted || finish.y <= 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}`;

const DISSOLVING = `${SHARED}${BAYER}${LIGHTING}
void dissolve(float seen) {
  vec2 pixel = gl_FragCoord.xy * min(720.0 / uScreen.y, 1.0);
  bool stripe = face.w > ${BoxLayer.ghost}.0 - 0.5 && fract((pixel.x + pixel.y) / 5.0) < 0.5;
  float presence = finish.y * (is(${BoxMaterial.stranger}) ? smoothstep(0.3, 0.8, seen) : 1.0);
  pixel += grain;
  if (stripe || bayer(pixel) + 0.25 * bayer(0.5 * pixel) + 0.0625 * bayer(0.25 * pixel) >= presence) discard;
}`;

const color = `${DISSOLVING}
void main() {
  vec4 light = lightOfSolid(lightOfFloor());
  dissolve(light.a);
  vec3 lamps = banded(light.rgb);
  if (uSun.b > 0.0) {
    vec4 cell = texture2D(uBlocks, place.zw);
    if (cell.a < 0.002 && cell.r > 0.5) lamps = sunlight() + lamps * (1.0 - 1.5 * uSun.g);
  }
  vec2 toSide = face.xy - abs(place.xy);
  float edge = line(min(toSide.x, toSide.y), 0.022);
  bool planned = is(${BoxMaterial.fixed});
  // What moves takes less of a lamp's hue, so that it is known by its own colour in any room.
  float least = finish.x > ${BoxMaterial.crew}.0 - 0.5 ? 0.58 : 0.38;
  vec3 level = planned ? 1.25 * AMBIENT + 1.3 * paled(lamps, 0.6) : least + (1.9 - 1.3 * least) * paled(lamps, 0.3);
  float foot = 0.7 + 0.3 * smoothstep(0.0, 0.45, abs(face.z));
  vec3 lit = expose(tint.rgb * level * mapped.w * foot * (1.0 + 0.2 * edge) + 0.035 * edge);
  if (tint.a > 0.0) lit = tint.rgb * (0.7 + 0.3 * mapped.w);
  lit = mix(lit, 0.72 * paled(lit, 0.6), finish.w);
  vec3 plan = mix(PLAN_SOLID * mapped.w, PLAN_LINE, 0.8 * edge) + (tint.a > 0.0 ? 0.24 : 0.03) * tint.rgb;
  vec3 body = mix(planned ? mix(plan, lit, light.a) : lit, vec3(1.0), finish.z);
  gl_FragColor = vec4(mod(face.w + 0.5, 2.0) > 1.0 ? tint.rgb : body, 1.0);
}`;

/** In the glow pass, a box that does not glow is black, and hides the glow behind it. */
const glow = `${DISSOLVING}
void main() {
  float seen = lightOfSolid(texture2D(uGround, ground)).a;
  dissolve(seen);
  float shown = is(${BoxMaterial.fixed}) ? 0.1 + 0.9 * seen : 1.0;
  gl_FragColor = vec4(tint.rgb * tint.a * shown * (1.0 - finish.w), sign(tint.a));
}`;

export const BOX_SHADER: ShaderSource = { vertex, fragments: { color, glow } };
