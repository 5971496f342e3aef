// Draws the faces that `faces.ts` makes. Their texture coordinates hold their edges and their height.
import { HEAD, LIGHTING, MAPPED, MAPPING, type Shader, VERTEX_HEAD } from "./glsl.ts";

const SHARED = `${HEAD}${MAPPED}
// Which sides of the cell are edges, and which corners.
varying vec4 sides;
varying vec4 corners;
// The height of the cell's top, and then 1 for one of its sides, or -1 for its ceiling.
varying vec2 face;`;

const vertex = `${SHARED}${VERTEX_HEAD}${MAPPING}
vec4 bits(float number) {
  return mod(floor(number / vec4(1.0, 2.0, 4.0, 8.0)), 2.0);
}

void main() {
  bool upright = abs(inNormal.y) < 0.5;
  vec2 outside = inPosition.xz + 0.07 * inNormal.xz;
  lieOn(outside, outside, inNormal);
  tint = inColor;
  sides = bits(inTexCoord.x);
  corners = bits(floor(inTexCoord.x / 16.0));
  face = vec2(inTexCoord.y, upright ? 1.0 : min(inNormal.y, 0.0));
  place.xy = upright ? vec2(dot(inPosition.xz, abs(inNormal.zx)), inPosition.y) : inPosition.xz;
  gl_Position = project(inPosition);
}`;

const color = `${SHARED}${LIGHTING}
uniform sampler2D uMarks;

float toEdge(vec2 inCell) {
  vec4 gaps = vec4(inCell.y, 1.0 - inCell.x, 1.0 - inCell.y, inCell.x);
  vec4 near = min(gaps + 1.0 - sides, sqrt(gaps * gaps + gaps.yzwx * gaps.yzwx) + 1.0 - corners);
  return min(min(near.x, near.y), min(near.z, near.w));
}

void main() {
  vec2 inCell = fract(place.xy);
  vec2 toMiddle = abs(inCell - 0.5);
  float edge = toEdge(inCell);
  float seam = line(0.5 - (face.y > 0.5 ? toMiddle.x : max(toMiddle.x, toMiddle.y)), 0.022);
  vec4 light = lightOfFloor();
  if (face.x > 0.0) light = lightOfSolid(light);
  light.rgb = banded(light.rgb);
  vec4 mark = vec4(0.0);
  vec3 lit;
  vec3 plan;
  float shade = mapped.w;
  if (face.y > 0.5) {
    float rise = place.y / face.x;
    lit = tint.rgb * (AMBIENT + 2.0 * light.rgb) * (0.72 + 0.38 * rise - 0.25 * (seam + line(place.y, 0.16)));
    plan = PLAN_SOLID * (0.7 + 0.35 * rise);
  } else if (face.x > 0.0) {
    float rim = line(edge, max(0.075, 1.6 * uPixel));
    seam *= 1.0 - rim;
    lit = tint.rgb * (1.9 * AMBIENT + 1.05 * paled(light.rgb, 0.85)) * (0.8 + 0.85 * rim + 0.3 * seam);
    // What is low, such as the hull's plating, keeps some of its colour, as if by starlight.
    float tall = smoothstep(1.0, 1.5, face.x);
    vec3 fill = mix(0.45 * PLAN_SOLID + 0.3 * tint.rgb, PLAN_SOLID, tall);
    plan = mix(fill, mix(0.35 * PLAN_LINE + 0.42 * tint.rgb, PLAN_LINE, tall), 0.9 * rim + 0.25 * seam);
  } else {
    float grid = seam + 0.3 * line(min(toMiddle.x, toMiddle.y), 0.01);
    shade = 0.55 + 0.45 * smoothstep(-0.2, 0.6, edge);
    lit = paled(tint.rgb, 0.7) * (1.1 * AMBIENT + 1.75 * paled(light.rgb, 0.9)) * (1.0 - 0.26 * grid);
    plan = mix(PLAN_FLOOR + 0.03 * tint.rgb, PLAN_LINE, 0.32 * grid);
    if (face.y < -0.5) shade *= 0.5;
    else mark = texture2D(uMarks, mapped.xy / mapped.z);
  }
  gl_FragColor = vec4(mix(plan, expose(lit), light.a) * shade * (1.0 - mark.a) + mark.rgb, 1.0);
}`;

export const HULL_SHADER: Shader = { vertex, fragments: { color, depth: "void main() { gl_FragColor = vec4(0.0); }" } };
