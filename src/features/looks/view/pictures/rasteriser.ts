// A software rasteriser with a depth buffer, for small pictures of parts. It projects in parallel, so each quad is a parallelogram.
import { OUTLINE_COLOR, shaded } from "../../../../client/hud/canvas/bitmap.ts";
import type { TextureImage } from "../../../../client/render/gl/part-assets.ts";
import { Transform } from "../../../../client/render/gl/transform.ts";
import { blend } from "../../../../engine/core/color.ts";
import { clamp } from "../../../../engine/core/point.ts";
import { FACE_NORMALS } from "../../../models/view/mesher.ts";
import { cameraOf, type Framing, turntable } from "./framing.ts";
import { apply, BOX_QUADS, chained, cornerOf, type Pixels, type Shot, type Solid, type Vector } from "./solid.ts";

/** The brightness of faces along each of `FACE_NORMALS`. The light stays with the camera while the subject turns. */
const LIGHT = [0.68, 1.04, 1.2, 0.55, 0.92, 0.68];
/** A quad is grown by this share, so that no pixel falls between it and its neighbour. */
const OVERLAP = 1e-5;
/** Where two faces lie in one plane to within this share of the picture, the later one shows. */
const DEPTH_TOLERANCE = 1e-5;

/** The brightness of a face whose normal is `face` in the unit cube. */
function lightOn(transform: Transform, face: number): number {
  const edge = (turns: number) => apply(transform, ...(FACE_NORMALS[((face & 6) + 2 * turns) % 6] as Vector), 0);
  const [[ax, ay, az], [bx, by, bz]] = [edge(1), edge(2)];
  const normal = [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx].map((part) => (face & 1 ? -part : part));
  const lit = normal.reduce((sum, part, axis) => sum + part * part * (LIGHT[2 * axis + Number(part < 0)] as number), 0);
  return lit / Math.hypot(...normal) ** 2;
}

/** A colour, or a function that gives the colour at two shares of a quad's edges, or -1 where the quad is cut out. */
type Paint = number | ((s: number, t: number) => number);

/** The colour at a place that is measured in pixels from the lower left corner, or -1 where the image is transparent. */
function pixelAt({ width, height, data }: TextureImage["pixels"], x: number, y: number): number {
  const at = 4 * ((height - 1 - Math.floor(clamp(y, 0, height - 1))) * width + Math.floor(clamp(x, 0, width - 1)));
  if ((data[at + 3] as number) < 128) return -1;
  return ((data[at] as number) << 16) | ((data[at + 1] as number) << 8) | (data[at + 2] as number);
}

/** Blends the four pixels round a place. A transparent one counts as the nearest, so that a hole has no dark rim. */
function blendedPixelAt(pixels: TextureImage["pixels"], x: number, y: number): number {
  const nearest = pixelAt(pixels, x, y);
  if (nearest < 0) return nearest;
  const [left, lower] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
  const corner = (column: number, row: number) => {
    const color = pixelAt(pixels, column, row);
    return color < 0 ? nearest : color;
  };
  const along = (row: number) => blend(corner(left, row), corner(left + 1, row), x - 0.5 - left);
  return blend(along(lower), along(lower + 1), y - 0.5 - lower);
}

function samplerOf(solid: Solid, face: number, image: TextureImage, tint: number, light: number): Paint {
  const [start, across, upward] = [0, 1, 3].map((corner) => cornerOf(solid.transform, BOX_QUADS, 4 * face + corner));
  const metresTo = (end: Vector | undefined) => Math.hypot(...(end ?? []).map((to, axis) => to - (start?.[axis] ?? 0)));
  const { pixels, smooth } = image;
  const perMetre = pixels.width / solid.repeatEvery;
  const [columns, rows] = solid.repeatEvery
    ? [metresTo(across) * perMetre, metresTo(upward) * perMetre]
    : [pixels.width, pixels.height];
  const placeOf = (share: number, count: number, period: number) => (clamp(share, 0, 1 - OVERLAP) * count) % period;
  const sample = smooth ? blendedPixelAt : pixelAt;
  return (s, t) => {
    const color = sample(pixels, placeOf(s, columns, pixels.width), placeOf(t, rows, pixels.height));
    const channel = (shift: number) => ((((color >> shift) & 255) * ((tint >> shift) & 255)) / 255) << shift;
    return color < 0 ? -1 : shaded(channel(16) | channel(8) | channel(0), light);
  };
}

/** The colour and the depth of each pixel of a square picture. A pixel that nothing covers has the colour -1. */
class FrameBuffer {
  private readonly colors: Int32Array;
  private readonly depths: Float32Array;

  constructor(private readonly side: number) {
    this.colors = new Int32Array(side * side).fill(-1);
    this.depths = new Float32Array(side * side).fill(-Infinity);
  }

  /** Fills the parallelogram with a corner at `origin` and the two corners next to it. */
  fill(origin: Vector, second: Vector, last: Vector, fade: number, paint: Paint): void {
    const { side, colors, depths } = this;
    const x0 = origin[0];
    const y0 = origin[1];
    const ux = second[0] - x0;
    const uy = second[1] - y0;
    const vx = last[0] - x0;
    const vy = last[1] - y0;
    const area = ux * vy - uy * vx;
    if (area === 0) return;
    const left = Math.max(1, Math.floor(x0 + Math.min(0, ux) + Math.min(0, vx)));
    const right = Math.min(side - 1, x0 + Math.max(0, ux) + Math.max(0, vx));
    const top = Math.max(1, Math.floor(y0 + Math.min(0, uy) + Math.min(0, vy)));
    const bottom = Math.min(side - 1, y0 + Math.max(0, uy) + Math.max(0, vy));
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const s = ((x + 0.5 - x0) * vy - (y + 0.5 - y0) * vx) / area;
        const t = (ux * (y + 0.5 - y0) - uy * (x + 0.5 - x0)) / area;
        if (s < -OVERLAP || s > 1 + OVERLAP || t < -OVERLAP || t > 1 + OVERLAP) continue;
        const at = y * side + x;
        const depth = origin[2] * (1 - s - t) + s * second[2] + t * last[2];
        if (depth < (depths[at] as number) - DEPTH_TOLERANCE * side) continue;
        const color = typeof paint === "number" ? paint : paint(s, t);
        if (color < 0) continue;
        const behind = colors[at] as number;
        colors[at] = fade > 0 && behind >= 0 ? blend(color, behind, fade) : color;
        depths[at] = depth;
      }
    }
  }

  /** Returns the picture, with an outline of one pixel so that it stands out on any background. */
  outlined(): Pixels {
    const { side, colors } = this;
    const data = new Uint8ClampedArray(4 * side * side);
    const view = new DataView(data.buffer);
    const isCovered = (at: number) => at >= 0 && at < colors.length && (colors[at] as number) >= 0;
    for (let at = 0; at < colors.length; at++) {
      if (isCovered(at)) view.setUint32(4 * at, ((colors[at] as number) << 8) | 255);
      else if (isCovered(at - 1) || isCovered(at + 1) || isCovered(at - side) || isCovered(at + side))
        view.setUint32(4 * at, (OUTLINE_COLOR << 8) | 255);
    }
    return { width: side, height: side, data };
  }
}

function drawSolid(buffer: FrameBuffer, solid: Solid, turn: Transform, projection: Transform): void {
  const { quads, images, fade } = solid;
  const turned = chained(solid.transform, turn);
  const projected = chained(turned, projection);
  const lights = FACE_NORMALS.map((_, face) => lightOn(turned, face));
  const facesAway = FACE_NORMALS.map((_, face) => {
    const [a, b, c] = [0, 1, 3].map((corner) => cornerOf(projected, BOX_QUADS, 4 * face + corner)) as [
      Vector,
      Vector,
      Vector,
    ];
    // Rows go downwards, so a face that looks at the camera has a negative area.
    return !((b[0] - a[0]) * (c[1] - a[1]) < (b[1] - a[1]) * (c[0] - a[0]));
  });
  const paintOf = (face: number, index: number): Paint => {
    const { color, glow } = solid.surfaceOf(index);
    const light = glow ? Math.max(0.9, Math.min(1, lights[face] as number)) : (lights[face] as number);
    const image = images[face];
    return image ? samplerOf(solid, face, image, color, light) : shaded(color, light);
  };
  const paints: Paint[] = [];
  for (let quad = 0; quad < quads.count; quad++) {
    const face = quads.faces[quad] as number;
    if (facesAway[face]) continue;
    const index = quads.colors[quad] as number;
    const paint = paints[6 * index + face] ?? paintOf(face, index);
    paints[6 * index + face] = paint;
    const first = 4 * quad;
    const origin = cornerOf(projected, quads, first);
    buffer.fill(origin, cornerOf(projected, quads, first + 1), cornerOf(projected, quads, first + 3), fade, paint);
  }
}

/** Draws a square picture of `side` pixels, of which the outermost are left for the outline. */
export function rasterise({ solids, angle, pitch }: Shot, { x, y, span, pivot }: Framing, side: number): Pixels {
  const scale = (side - 2) / span;
  const toPixels = new Transform().set(side / 2 - x * scale, side / 2 + y * scale, 0, 0).scale(scale, -scale, scale);
  const [turn, projection] = [turntable(pivot, angle), chained(cameraOf(pitch), toPixels)];
  const buffer = new FrameBuffer(side);
  const opaqueFirst = [...solids].sort((a, b) => Math.sign(a.fade) - Math.sign(b.fade));
  for (const solid of opaqueFirst) drawSolid(buffer, solid, turn, projection);
  return buffer.outlined();
}
