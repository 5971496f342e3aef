// The toon shaders for a board: its land, its water, and the parts on it with their shadows.

import { BoxMaterial } from "../../../client/render/gl/box-material.ts";
import { BAYER, HEAD, type ShaderSource, VERTEX_HEAD } from "../../../client/render/gl/glsl.ts";
import { BoxLayer, PART_PLACING } from "../../../client/render/gl/part-placing.ts";
import { IMAGE_SAMPLING, VERTEX_IMAGE } from "../../../client/render/gl/texture-sampling.ts";
import { SHORE_RANGE } from "./shore-distance.ts";

const SUN = `
uniform vec2 uCells;
const vec3 TO_SUN = vec3(-0.5, 0.82, 0.22);
const vec3 SHADE = vec3(0.66, 0.7, 0.84);

// All that lies along one ray of the sun has one place here, so a shadow falls rightly on land of any height.
vec2 inShadows(vec3 at) {
  return (at.xz - at.y * TO_SUN.xz / TO_SUN.y + ${SHORE_RANGE}.0) / (uCells + ${2 * SHORE_RANGE}.0);
}

vec3 banded(vec3 normal) {
  float facing = dot(normalize(normal), TO_SUN);
  return facing > 0.66 ? vec3(1.0) : facing > 0.15 ? vec3(0.87, 0.87, 0.9) : facing > -0.3 ? SHADE * 1.14 : SHADE;
}`;

const FLAT = `${HEAD}${SUN}
varying vec3 spot;
// The light on it, and 1 if it is part of a cell of land.
varying vec4 light;`;

const vertex = `${FLAT}${VERTEX_HEAD}${VERTEX_IMAGE}
void main() {
  tint = inColor;
  mapVertexImage();
  spot = inPosition;
  light = vec4(banded(inNormal), inTexCoord.x);
  gl_Position = project(inPosition);
}`;

const MARKING = `${FLAT}
uniform sampler2D uShadows;
uniform sampler2D uHighlights;
uniform vec2 uCursor;
uniform float uBeat;

// 1 below an edge and 0 above it, over one pixel.
float under(float edge, float metres) {
  return clamp((edge - metres) / uPixel + 0.5, 0.0, 1.0);
}

float shadowed() {
  return smoothstep(0.35, 0.65, texture2D(uShadows, inShadows(spot)).a);
}

vec3 marked(vec3 color) {
  vec2 cell = floor(spot.xz);
  if (min(cell.x, cell.y) < 0.0 || cell.x >= uCells.x || cell.y >= uCells.y) return color;
  vec2 off = abs(fract(spot.xz) - 0.5);
  float gap = length(max(off - 0.3, 0.0)) + min(max(off.x, off.y), 0.3);
  vec4 mark = texture2D(uHighlights, (cell + 0.5) / uCells);
  float pulse = 0.5 + 0.5 * sin(4.0 * uBeat - 0.5 * (cell.x + cell.y));
  float rim = 1.0 - under(0.39, gap);
  float fill = mark.a > 0.75 ? 0.8 + 0.15 * pulse : 0.56 + 0.16 * pulse;
  color = mix(color, mix(mark.rgb, vec3(1.0), 0.4 * rim), sign(mark.a) * under(0.45, gap) * max(fill, 0.9 * rim));
  float bracket = under(0.5, gap) * (1.0 - under(0.41, gap)) * (1.0 - under(0.17, min(off.x, off.y)));
  return cell == uCursor ? mix(color + 0.08, vec3(1.0), bracket) : color;
}`;

const land = `${MARKING}${IMAGE_SAMPLING}
void main() {
  vec3 albedo = tint.rgb * imageColor();
  vec2 off = abs(fract(spot.xz) - 0.5);
  float check = mod(floor(spot.x) + floor(spot.z), 2.0);
  float seam = 1.0 - under(0.487, max(off.x, off.y));
  // Higher land is paler, so that two terraces can be told apart from straight above.
  vec3 color = albedo * (0.93 + 0.06 * min(spot.y, 2.5)) * (1.0 - light.w * (0.045 * check + 0.08 * seam));
  color *= min(light.rgb, mix(vec3(1.0), SHADE, shadowed()));
  gl_FragColor = vec4(light.w > 0.5 ? marked(color) : color, 1.0);
}`;

const water = `${MARKING}
uniform sampler2D uShore;
uniform vec3 uDeep;
uniform vec3 uShallow;
uniform vec3 uBeach;
uniform float uTime;

void main() {
  vec2 at = spot.xz;
  float gap = ${SHORE_RANGE}.0 * texture2D(uShore, (at + ${SHORE_RANGE}.0) / (uCells + ${2 * SHORE_RANGE}.0)).r;
  float ripple = sin(2.3 * at.x + 1.1 * uTime) * sin(1.9 * at.y - 0.9 * uTime) + 0.5 * sin(4.7 * (at.x - at.y) + 1.7 * uTime);
  float far = gap + 0.07 * ripple * min(gap, 1.5);
  // A wave rolls in, runs up the beach, and draws back as the next one comes.
  float wave = fract(uTime / 5.0 + 0.06 * sin(0.5 * at.x) + 0.06 * sin(0.4 * at.y));
  // It never draws back so far that a pool of one cell runs dry.
  float edge = 0.15 - 0.12 * cos(6.2832 * (wave - 0.12));
  float depth = (under(0.95 + 0.5 * edge, far) + under(1.7, far) + under(2.5, far) + 0.5 * under(3.4, far)) / 3.5;
  vec3 color = mix(uDeep, uShallow, depth * depth * 0.4 + depth * 0.6);
  float crest = under(0.02 + 0.05 * wave, abs(far - mix(2.6, edge, wave)));
  color = mix(color, vec3(1.0), crest * smoothstep(0.0, 0.6, wave) * smoothstep(-1.3, -0.5, ripple + wave));
  vec2 drift = vec2(0.5 * at.x + 0.1 * uTime, 0.9 * at.y + 0.12 * sin(3.0 * at.x + uTime));
  float luck = fract(43.7 * sin(dot(floor(drift), vec2(12.99, 78.23))));
  vec2 off = abs(fract(drift) - 0.5);
  float glint = under(0.03, off.y) * under(0.24 * sin(0.9 * uTime + 40.0 * luck), off.x);
  color = mix(color, uShallow, 0.4 * glint * step(0.62, luck) * (1.0 - under(3.0, far)));
  color = mix(color, vec3(1.0), under(edge + 0.09 + 0.025 * ripple, far));
  color = mix(color, uBeach * mix(0.86, 0.97, under(0.05, far)), under(edge, far));
  gl_FragColor = vec4(marked(color * mix(vec3(1.0), 0.5 + 0.5 * SHADE, shadowed())), 1.0);
}`;

const depth = `${FLAT}${IMAGE_SAMPLING}
void main() {
  imageColor();
  gl_FragColor = vec4(0.0);
}`;

export const LAND_SHADER: ShaderSource = { vertex, fragments: { color: land, depth } };
export const WATER_SHADER: ShaderSource = { vertex, fragments: { color: water } };

const TOON = `${HEAD}${SUN}
// Its presence, 1 if it is the stripes that show through what hides a body, its flash, and its dimness.
varying vec4 finish;`;

/** A body shows through anything that is within this many metres in front of it. */
const GHOST_METRES = "4.5";

const boxVertex = `${TOON}${VERTEX_HEAD}${PART_PLACING}
void main() {
  vec3 normal;
  gl_Position = NOWHERE;
  if (!readPart(!SHADOW_PASS, normal)) return;
  bool outline = mod(layer, 2.0) > 0.5;
  bool ghost = layer >= ${BoxLayer.ghost}.0;
  float grown = max(0.014, uPixel);
  vec3 at = outline ? setBack(placed(grown), 2.0 * grown) : placed(0.0);
  if (SHADOW_PASS) {
    if (layer == 0.0 && inFinish.y >= 0.6) gl_Position = vec4(2.0 * inShadows(at) - 1.0, 0.0, 1.0);
    return;
  }
  vec3 color = paint.a > 0.0 ? paint.rgb : paint.rgb * banded(normal) * (normal.y > 0.9 * length(normal) ? 1.08 : 1.0);
  tint = vec4(outline ? vec3(0.07, 0.06, 0.12) : color * pulsing(), paint.a);
  finish = vec4(inFinish.y, float(ghost), outline ? vec2(0.0) : inFinish.zw);
  gl_Position = project(ghost ? at + ${GHOST_METRES} * normalize(uCameraPosition - at) : at);
  bool isBody = abs(inFinish.x - ${BoxMaterial.stranger}.0) < 0.5 && inFinish.w == 0.0;
  bool unwanted = layer > 0.0 && (!COLOR_PASS || inFinish.y < 1.0 || (ghost && !isBody));
  if (unwanted) gl_Position = NOWHERE;
}`;

const DISSOLVING = `${TOON}${BAYER}${IMAGE_SAMPLING}
vec3 finished() {
  vec3 color = tint.rgb * imageColor();
  color = mix(color, vec3(0.5 * dot(color, vec3(0.3, 0.45, 0.25))), 0.7 * finish.w);
  return mix(color, vec3(1.0), finish.z);
}

void dissolve() {
  vec2 pixel = gl_FragCoord.xy * min(720.0 / uScreen.y, 1.0);
  bool stripe = finish.y > 0.5 && fract((pixel.x + pixel.y) / 6.0) < 0.5;
  if (stripe || bayer(pixel) + 0.25 * bayer(0.5 * pixel) >= finish.x) discard;
}`;

export const TOON_BOX_SHADER: ShaderSource = {
  vertex: boxVertex,
  fragments: {
    color: `${DISSOLVING}
void main() {
  vec3 color = finished();
  dissolve();
  gl_FragColor = vec4(color, 1.0);
}`,
    glow: `${DISSOLVING}
void main() {
  vec3 color = finished();
  dissolve();
  gl_FragColor = vec4(0.5 * color * tint.a, sign(tint.a));
}`,
    shadow: `precision highp float;${IMAGE_SAMPLING}
void main() {
  imageColor();
  gl_FragColor = vec4(1.0);
}`,
  },
};
