import { cellCentre } from "../../../engine/core/cell-geometry.ts";
import { cellUnder, distance, type Point } from "../../../engine/core/point.ts";
import type { BoardTerrain } from "./board-terrain.ts";

type Vector = Readonly<Record<"x" | "y" | "z", number>>;

/** A body is picked as a cylinder of this size in metres, so that the cell behind it can still be picked. */
const BODY = { radius: 0.32, height: 0.95 };
const STEP = 0.04;
/** The greatest height of a cell with a body on it. */
const CEILING = 17;

/** The centre of the cell that a ray hits, or of the cell of a body that the ray hits first. */
export function pickCell(origin: Vector, direction: Vector, land: BoardTerrain, bodies: readonly Point[]): Point {
  const falling = Math.min(direction.y, -0.05);
  const posts = bodies.map((at) => ({ ...at, top: land.heightAt(at) + BODY.height }));
  for (let up = Math.min(origin.y, CEILING); ; up += STEP * falling) {
    const far = (up - origin.y) / falling;
    const at = { x: origin.x + direction.x * far, y: origin.z + direction.z * far };
    const met = posts.find((post) => up <= post.top && distance(post, at) <= BODY.radius);
    if (met || up <= land.heightAt(at)) return cellCentre(cellUnder(met ?? at));
  }
}
