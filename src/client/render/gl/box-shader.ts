// The shader for every part in a level: boxes, and in its `MESH` variant models and textured boxes.

import { BoxMaterial } from "./box-material.ts";
import { BAYER, HEAD, LIGHTING, MAPPED, MAPPING, type ShaderSource, VERTEX_HEAD } from "./glsl.ts";
import { BoxLayer, PART_PLACING } from "./part-placing.ts";
import { IMAGE_SAMPLING } from "./texture-sampling.ts";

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

const vertex = `${SHARED}${VERTEX_HEAD}${MAPPING}${PART_PLACING}
uniform float uInside;
uniform float uDatum;

void main() {
  vec3 normal;
  gl_Position = NOWHERE;
  if (!readPart(true, normal)) return;
  tint = vec4(paint.rgb * pulsing(), paint.a);
  finish = inFinish;
  bool outline = mod(layer, 2.0) > 0.5;
  float grown = outline ? max(0.036 - 0.024 * uInside, 1.3 * uPixel) : 0.0;
  vec3 at = placed(grown);
  float phase = inFidget.w;
  grain = floor(4.0 * fract(phase * vec2(3.7, 9.1))) + 0.01;
  if (outline) {
    // Under the floor it would be hidden, and its ghost would show as a dashed line.
    if (at.y > uDatum - 0.12) at.y = max(at.y, uDatum + 0.012);
    float glint = is(${BoxMaterial.loot}) ? 0.7 + 0.3 * sin(4.0 * uBeat + phase) : 0.0;
    tint.rgb = mix(vec3(0.015, 0.02, 0.04), vec3(1.0, 0.97, 0.85), glint);
  }

  lieOn(at - 0.03 * normal, vec2(inRow0.w, inRow2.w), normal);
  place.xy = onFace.xy;
  face = vec4(onFace.zw, at.y - uDatum, layer);
  if (outline) at = setBack(at, grown);
  // The ghost is the same box, nearer the camera: its stripes show only where something hides the body.
  gl_Position = project(layer >= ${BoxLayer.ghost}.0 ? at + 2.0 * normalize(uCameraPosition - at) : at);
  bool unwanted = COLOR_PASS ? outline && tint.a > 0.0 && !is(${BoxMaterial.loot}) : layer > 0.0;
  if (is(${BoxMaterial.stowed}) && (layer < ${BoxLayer.ghost}.0 || !COLOR_PASS)) unwanted = true;
  if (uInside > 0.5 && layer >= ${BoxLayer.ghost}.0) unwanted = true;
  if (unwanted || finish.y <= 0.0) gl_Position = NOWHERE;
}`;

const DISSOLVING = `${SHARED}${BAYER}${LIGHTING}${IMAGE_SAMPLING}
void dissolve(float seen) {
  vec2 pixel = gl_FragCoord.xy * min(720.0 / uScreen.y, 1.0);
  bool stripe = face.w > ${BoxLayer.ghost}.0 - 0.5 && fract((pixel.x + pixel.y) / 5.0) < 0.5;
  float presence = finish.y * (is(${BoxMaterial.stranger}) ? smoothstep(0.3, 0.8, seen) : 1.0);
  pixel += grain;
  if (stripe || bayer(pixel) + 0.25 * bayer(0.5 * pixel) + 0.0625 * bayer(0.25 * pixel) >= presence) discard;
}`;

const color = `${DISSOLVING}
void main() {
  vec3 albedo = tint.rgb * imageColor();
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
  vec3 lit = expose(albedo * level * mapped.w * foot * (1.0 + 0.2 * edge) + 0.035 * edge);
  if (tint.a > 0.0) lit = albedo * (0.7 + 0.3 * mapped.w);
  lit = mix(lit, 0.72 * paled(lit, 0.6), finish.w);
  vec3 plan = mix(PLAN_SOLID * mapped.w, PLAN_LINE, 0.8 * edge) + (tint.a > 0.0 ? 0.24 : 0.03) * albedo;
  vec3 body = mix(planned ? mix(plan, lit, light.a) : lit, vec3(1.0), finish.z);
  gl_FragColor = vec4(mod(face.w + 0.5, 2.0) > 1.0 ? tint.rgb : body, 1.0);
}`;

/** In the glow pass, a box that does not glow is black, and hides the glow behind it. */
const glow = `${DISSOLVING}
void main() {
  vec3 albedo = tint.rgb * imageColor();
  float seen = lightOfSolid(texture2D(uGround, ground)).a;
  dissolve(seen);
  float shown = is(${BoxMaterial.fixed}) ? 0.1 + 0.9 * seen : 1.0;
  gl_FragColor = vec4(albedo * tint.a * shown * (1.0 - finish.w), sign(tint.a));
}`;

export const BOX_SHADER: ShaderSource = { vertex, fragments: { color, glow } };
