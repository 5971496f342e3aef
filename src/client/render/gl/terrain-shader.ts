// The shader for the meshes that `terrain/` builds. A vertex's first texture coordinate is a packed code, and its
// second is a height or a sway.
import { BAYER, HEAD, LIGHTING, MAPPED, MAPPING, type ShaderSource, VERTEX_HEAD } from "./glsl.ts";
import { IMAGE_SAMPLING, VERTEX_IMAGE } from "./texture-sampling.ts";

export const TerrainFlag = {
  /** The face is cut away around a subject on a lower floor. */
  overhang: 1,
  outdoors: 2,
  /** The face belongs to a box that stands on a cell. */
  tilePart: 4,
  /** The face belongs to the floor above too. */
  stairs: 8,
} as const;

/** `byte` is a top face's edge mask, or a side's height or a box's base height in sixteenths of a metre. */
export function packVertexCode(floorIndex: number, flags: number, byte: number): number {
  return (floorIndex * 16 + flags) * 256 + byte;
}

/** The radius around the subject within which overhead branches are cut away. */
const CLEARING_METRES = "3.2";

const SHARED = `${HEAD}${MAPPED}
// Which sides of the cell are edges, and which corners.
varying vec4 sides;
varying vec4 corners;
// The height of the cell's top; 1 for one of its sides, -1 for its ceiling or 2 for a box; 1 if it is on the floor
// that is shown; and 1 if it is out of doors.
varying vec4 face;
// How many metres round the subject it is cut away.
varying float cut;`;

const vertex = `${SHARED}${VERTEX_HEAD}${MAPPING}${VERTEX_IMAGE}
uniform float uInside;
// The index of the floor that is shown, how far all above it is cut away, and how far what overhangs is.
uniform vec3 uCutaway;

vec4 bits(float number) {
  return mod(floor(number / vec4(1.0, 2.0, 4.0, 8.0)), 2.0);
}

void main() {
  float code = inTexCoord.x + 0.25;
  float byte = floor(mod(code, 256.0));
  vec4 traits = bits(floor(code / 256.0));
  float above = floor(code / 4096.0) - uCutaway.x;
  bool upright = abs(inNormal.y) < 0.5;
  bool growth = traits.z > 0.5;
  vec3 at = inPosition;
  if (growth) {
    float gust = sin(1.7 * uTime + 0.35 * at.x + 0.2 * at.z) + 0.4 * sin(3.9 * uTime + 1.3 * at.z + at.x);
    at.xz += inTexCoord.y * gust * vec2(0.7, 0.3);
  }
  vec2 outside = inPosition.xz + 0.07 * inNormal.xz;
  lieOn(vec3(outside.x, at.y, outside.y), outside, inNormal);
  tint = inColor;
  mapVertexImage();
  sides = bits(byte);
  corners = bits(floor(byte / 16.0));
  float shown = float(above == 0.0 || (above == -1.0 && traits.w > 0.5));
  face = vec4(upright || growth ? byte / 16.0 : inTexCoord.y, growth ? 2.0 : upright ? 1.0 : min(inNormal.y, 0.0), shown, traits.y);
  place.xy = upright ? vec2(dot(inPosition.xz, abs(inNormal.zx)), inTexCoord.y) : inPosition.xz;
  // Boughs are cleared from over the subject's head too.
  float clearing = growth && face.x > 0.9 && above >= 0.0 ? ${CLEARING_METRES} : 0.0;
  cut = (1.0 - uInside) * max(clearing, above > 0.0 ? max(uCutaway.y, traits.x * uCutaway.z) : 0.0);
  gl_Position = project(at);
}`;

const CUTTING = `${SHARED}${BAYER}${IMAGE_SAMPLING}
uniform vec2 uSubject;

void cutAway() {
  if (cut <= 0.0) return;
  vec2 pixel = gl_FragCoord.xy * min(720.0 / uScreen.y, 1.0);
  if (distance(spot.xz, uSubject) + 1.5 * (bayer(pixel) + 0.25 * bayer(0.5 * pixel)) < cut) discard;
}`;

const color = `${CUTTING}${LIGHTING}
uniform sampler2D uMarks;
uniform float uInside;
uniform vec3 uCameraPosition;
uniform vec3 uSky;

float toEdge(vec2 inCell) {
  vec4 gaps = vec4(inCell.y, 1.0 - inCell.x, 1.0 - inCell.y, inCell.x);
  vec4 near = min(gaps + 1.0 - sides, sqrt(gaps * gaps + gaps.yzwx * gaps.yzwx) + 1.0 - corners);
  return min(min(near.x, near.y), min(near.z, near.w));
}

void main() {
  vec3 albedo = tint.rgb * imageColor();
  // An image takes the place of the lines between cells, except in the blueprint.
  float bare = 1.0 - hasImage();
  cutAway();
  vec2 inCell = fract(place.xy);
  vec2 toMiddle = abs(inCell - 0.5);
  float edge = toEdge(inCell);
  float seam = line(0.5 - (face.y > 0.5 ? toMiddle.x : max(toMiddle.x, toMiddle.y)), 0.022);
  vec4 light = lightOfFloor();
  if (face.x > 0.0 || face.y > 1.5) light = lightOfSolid(light);
  light *= face.z;
  light.rgb = banded(light.rgb);
  bool outdoors = face.w > 0.5;
  // Out of doors, lamps are seen only where the crew sees, but the lie of the land is no secret.
  if (outdoors) light.rgb = sunlight() + light.rgb * light.a * (1.0 - 1.5 * uSun.g);
  vec4 mark = vec4(0.0);
  vec3 lit;
  vec3 plan;
  float shade = mapped.w;
  if (face.y > 1.5) {
    lit = albedo * (1.2 * AMBIENT + 1.7 * light.rgb);
    plan = mix(PLAN_SOLID, PLAN_LINE, 0.4) + 0.1 * albedo;
  } else if (face.y > 0.5) {
    float rise = max(place.y / face.x, -1.0);
    // A ship's keel fades into space, but the edge of land stands on a cliff.
    if (outdoors) rise = abs(rise);
    lit = albedo * (AMBIENT + 2.0 * light.rgb) * (0.72 + 0.38 * rise - 0.25 * bare * (seam + line(place.y, 0.16)));
    plan = PLAN_SOLID * (0.7 + 0.35 * rise);
  } else if (face.x > 0.0) {
    float rim = line(edge, max(0.075, 1.6 * uPixel)) * (outdoors ? 0.3 : 1.0);
    seam *= 1.0 - rim;
    lit = albedo * (1.9 * AMBIENT + 1.05 * paled(light.rgb, 0.85)) * (0.8 + (0.25 + 0.6 * bare) * rim + 0.3 * bare * seam);
    // What is low, such as the hull's plating, keeps some of its colour, as if by starlight.
    float tall = smoothstep(1.0, 1.5, face.x);
    vec3 fill = mix(0.45 * PLAN_SOLID + 0.3 * albedo, PLAN_SOLID, tall);
    plan = mix(fill, mix(0.35 * PLAN_LINE + 0.42 * albedo, PLAN_LINE, tall), 0.9 * rim + 0.25 * seam);
  } else {
    float grid = outdoors ? 0.0 : seam + 0.3 * line(min(toMiddle.x, toMiddle.y), 0.01);
    shade = 0.55 + 0.45 * smoothstep(-0.2, 0.6, edge);
    lit = paled(albedo, outdoors ? 1.0 : 1.0 - 0.3 * bare) * (1.1 * AMBIENT + 1.75 * paled(light.rgb, 0.9)) * (1.0 - 0.26 * bare * grid);
    plan = mix(PLAN_FLOOR + 0.03 * albedo, PLAN_LINE, 0.32 * grid);
    if (face.y < -0.5) shade *= 0.5;
    else mark = face.z * texture2D(uMarks, mapped.xy / mapped.z);
  }
  lit = expose(lit);
  // Nobody can hide on a roof, so that is not dimmed.
  if (outdoors) plan = mix(0.5 * PLAN_FLOOR + 0.56 * paled(lit, 0.6), lit, max(uInside, step(${CLEARING_METRES} + 0.1, cut)));
  // A deck that lies below must not be taken for the one that is shown.
  else plan *= 0.55 + 0.45 * face.z;
  vec3 seen = mix(plan, lit, light.a) * shade * (1.0 - mark.a) + mark.rgb;
  float haze = outdoors ? uInside * smoothstep(12.0, 40.0, distance(spot, uCameraPosition)) : 0.0;
  gl_FragColor = vec4(mix(seen, uSky, haze), 1.0);
}`;

const depth = `${CUTTING}
void main() {
  imageColor();
  cutAway();
  gl_FragColor = vec4(0.0);
}`;

export const TERRAIN_SHADER: ShaderSource = { vertex, fragments: { color, depth } };
