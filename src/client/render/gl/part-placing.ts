// The GLSL that finds a vertex of a part, for every shader that draws parts. A plain box is an instance of a cube. In a
// shader that is marked `MESH`, an instance is a run of quads, which reads its quads and its part from tables.
import { BOX_ATTRIBUTES } from "./box-buffer.ts";
import { FLOATS_PER_MESH_PART, MeshField, RunKind } from "./mesh-parts.ts";
import { FLOATS_PER_QUAD } from "./quad-format.ts";
import { IMAGE_MAPPING } from "./texture-sampling.ts";

/** The copies that make up an outlined part. The odd ones are outlines. A cube's first texture coordinate is its layer. */
export const BoxLayer = { body: 0, outline: 1, ghost: 2, ghostOutline: 3 } as const;

/** A box with holes that is thinner than this, in metres, is a cut-out picture, and does not show its inside. */
const MIN_HOLLOW = "0.06";
/** The outline of a model is moved this many of its widths away from the camera. */
const OUTLINE_SETBACK = "4.0";
/** A glowing voxel glows as much as a glowing part does. */
const VOXEL_GLOW = "0.8";

const COMMON = `
// The vertex in the cube of side 1, the normal of its face there, and which way it moves when the part is grown.
vec3 corner;
vec3 facing;
vec3 outward;
float layer;
// The colour, and how much it glows.
vec4 paint;
// The vertex's place on its face, and half the size of that face, in metres.
vec4 onFace;
// The part's size in metres, and its rotation and scale.
vec3 size;
mat3 rows;
mat2 spin;
bool isVoxel;

void readTransform() {
  rows = mat3(inRow0.xyz, inRow1.xyz, inRow2.xyz);
  size = max(sqrt(inRow0.xyz * inRow0.xyz + inRow1.xyz * inRow1.xyz + inRow2.xyz * inRow2.xyz), 0.0001);
  float angle = inFidget.x * (uTime + inFidget.w);
  spin = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

vec3 turned(vec3 local) {
  vec3 offset = local * rows;
  offset.xz = spin * offset.xz;
  return offset;
}

vec3 inWorld(vec3 local) {
  vec3 offset = turned(local);
  offset.y += inFidget.y * (0.5 + 0.5 * sin(2.6 * uTime + inFidget.w));
  return vec3(inRow0.w, inRow1.w, inRow2.w) + offset;
}

// Where this vertex is, in a part that is grown by so many metres all round.
vec3 placed(float grown) {
  return inWorld(corner + outward * grown / size);
}

// Moves a vertex of an outline back along the line of sight, so that a model is outlined but each of its voxels is not.
// It stays above the part's underside, or the floor would hide it.
vec3 setBack(vec3 at, float grown) {
  if (!isVoxel) return at;
  vec3 away = normalize(at - uCameraPosition);
  float clearance = max(at.y - inRow1.w + 0.5 * dot(abs(inRow1.xyz), vec3(1.0)) - 0.012, 0.0);
  return at + away * min(${OUTLINE_SETBACK} * grown, clearance / max(-away.y, 0.001));
}

float pulsing() {
  return inFidget.z > 0.0 ? 0.75 + 0.25 * sin(6.2832 * inFidget.z * uBeat + inFidget.w) : 1.0;
}`;

const BOX = `
${BOX_ATTRIBUTES.map((name) => `attribute vec4 ${name};`).join("\n")}
${COMMON}

bool readPart(bool hasCamera, out vec3 normal) {
  readTransform();
  corner = inPosition;
  facing = inNormal;
  outward = 2.0 * inPosition;
  layer = inTexCoord.x;
  paint = inTint;
  isVoxel = false;
  vec3 metres = corner * size;
  vec3 axis = abs(facing);
  onFace = axis.x > 0.5 ? vec4(metres.yz, 0.5 * size.yz) : axis.y > 0.5 ? vec4(metres.xz, 0.5 * size.xz) : vec4(metres.xy, 0.5 * size.xy);
  normal = turned(facing / size);
  return true;
}`;

const MESH = `
// The part's index, the index of the run's first quad, the number of its quads, and its RunKind.
attribute vec4 inRun;
uniform highp sampler2D uQuads;
uniform highp sampler2D uParts;
uniform vec2 uTableLines;
${BOX_ATTRIBUTES.map((name) => `vec4 ${name};`).join("\n")}
${IMAGE_MAPPING}${COMMON}

vec4 flagsIn(float number) {
  return mod(floor((number + 0.5) / vec4(1.0, 2.0, 4.0, 8.0)), 2.0);
}

vec4 readRow(float texel) {
  return readTable(uParts, uTableLines.y, ${FLOATS_PER_MESH_PART / 4}.0 * inRun.x + texel);
}

// The geometry's position is a corner of a square from -1 to 1, and then the index of the quad in its run.
bool readPart(bool hasCamera, out vec3 normal) {
  if (inPosition.z >= inRun.z) return false;
  ${BOX_ATTRIBUTES.map((name, index) => `${name} = readRow(${index}.0);`).join("\n  ")}
  readTransform();
  float first = ${FLOATS_PER_QUAD / 4}.0 * (inRun.y + inPosition.z);
  vec4 centre = readTable(uQuads, uTableLines.x, first);
  vec4 shape = readTable(uQuads, uTableLines.x, first + 1.0);
  float flags = floor(shape.z / 8.0);
  float side = shape.z - 8.0 * flags;
  vec4 traits = flagsIn(flags);
  vec4 edges = flagsIn(floor(flags / 16.0));
  vec2 kind = flagsIn(floor(flags / 256.0)).xy;
  isVoxel = kind.y > 0.5;

  facing = vec3(equal(vec3(floor(side / 2.0)), vec3(0.0, 1.0, 2.0))) * (1.0 - 2.0 * mod(side, 2.0));
  vec3 up = facing.y == 0.0 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0);
  vec3 right = cross(up, facing);
  normal = cross(turned(right), turned(up));
  normal /= max(length(normal), 1e-12);

  // A quad is never seen from both sides at once, so one that faces away is turned over and serves as the outline.
  vec2 square = inPosition.xy;
  layer = inRun.w == ${RunKind.ghost}.0 ? ${BoxLayer.ghost}.0 : ${BoxLayer.body}.0;
  if (hasCamera && dot(normal, uCameraPosition - inWorld(centre.xyz)) < 0.0) {
    bool isInside = traits.w > 0.5;
    if (isInside ? dot(size, abs(facing)) < ${MIN_HOLLOW} : inRun.w == ${RunKind.plain}.0) return false;
    square = square.yx;
    if (isInside) normal = -normal;
    else layer += 1.0;
  }
  vec2 extent = shape.xy * vec2(dot(size, abs(right)), dot(size, up));
  outward = facing + square.x * right + square.y * up;
  corner = centre.xyz + 0.5 * (square.x * shape.x * right + square.y * shape.y * up);
  // Quads overlap by a hair, or cracks would show where a corner of one meets the side of another.
  corner += (outward - facing) * 0.0002 / size;
  // A side that is no edge counts as a metre further out, so that it gets no line.
  vec2 low = 0.5 * extent + 1.0 - edges.xz;
  vec2 high = 0.5 * extent + 1.0 - edges.yw;
  onFace = 0.5 * vec4(square * extent + low - high, low + high);

  paint = inTint;
  if (isVoxel) {
    vec4 seat = readRow(${MeshField.seatColor / 4}.0);
    vec4 own = readRow(${MeshField.partColor / 4}.0);
    vec3 bytes = floor(centre.w / vec3(65536.0, 256.0, 1.0));
    vec3 color = (bytes - 256.0 * vec3(0.0, bytes.xy)) / 255.0;
    if (traits.z * own.a > 0.5) color = own.rgb;
    if (traits.y * seat.a > 0.5) color = seat.rgb;
    color = min(color * shape.w, 1.0) * mix(vec3(1.0), inTint.rgb, kind.x);
    paint = vec4(color, max(inTint.a, ${VOXEL_GLOW} * traits.x));
  }
  vec2 across = 0.5 + 0.5 * square;
  bool repeats = !isVoxel && centre.w > 0.0;
  mapImage(isVoxel || mod(layer, 2.0) > 0.5 ? 0.0 : shape.w, repeats ? across * extent / centre.w : across, repeats);
  return true;
}`;

/**
 * A shader calls `readPart` first, and draws nothing if it returns false. Without `hasCamera`, a mesh has only its body,
 * and faces outward.
 */
export const PART_PLACING = `
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);
#ifdef MESH${MESH}
#else${BOX}
#endif`;
