import type { HudCanvas } from "../../../../client/hud/canvas/hud-canvas.ts";
import { HudColor } from "../../../../client/hud/colors.ts";
import { cellsIn, DIRECTIONS, grown, type Rect } from "../../../../engine/core/cell-geometry.ts";
import { blend, toCssColor } from "../../../../engine/core/color.ts";
import type { Point } from "../../../../engine/core/point.ts";
import type { ExploredMap, FloorPlan, MapCell } from "./explored-map.ts";
import type { MapViewport } from "./map-viewport.ts";

const HULL = 0x141f42;
const HULL_EDGE = 0x34497f;
const WALL = 0x6c80b2;
const DOOR = 0xffffff;

/**
 * Normalises a floor's colour, so that all rooms are equally bright, and dark enough for pins and names to stand out.
 */
function floorColorOf(color: number): number {
  const brightest = Math.max(1, color >> 16, (color >> 8) & 0xff, color & 0xff);
  const channel = (shift: number) => Math.round((((color >> shift) & 0xff) / brightest) ** 1.5 * 0x68) << shift;
  return channel(16) | channel(8) | channel(0);
}

function isBarrier({ kind }: MapCell): boolean {
  return kind === "wall" || kind === "window" || kind === "door";
}

/** The context's origin is the cell's north-west corner. */
function paintCell(context: CanvasRenderingContext2D, plan: FloorPlan, x: number, y: number, side: number): void {
  const { kind, color } = plan.mapCellAt(x, y);
  const fill = (fillColor: number, left = 0, top = 0, width = side - 2 * left, height = side - 2 * top) => {
    context.fillStyle = toCssColor(fillColor);
    context.fillRect(left, top, width, height);
  };
  const line = Math.ceil(side / 8);
  if (kind === "space") return;
  if (kind === "wall" || kind === "window") {
    fill(kind === "wall" ? WALL : blend(color, HudColor.dark, 0.25));
    return;
  }
  if (kind === "land" || kind === "stairs") {
    fill(kind === "land" ? blend(color, HudColor.dark, 0.35) : HudColor.dark);
    if (kind === "stairs") fill(DOOR, Math.ceil(side / 5), Math.ceil(side / 5));
    return;
  }
  fill(kind === "hull" ? HULL : floorColorOf(color));
  if (kind === "furniture") fill(blend(floorColorOf(color), WALL, 0.7), Math.floor(side / 8), Math.floor(side / 8));
  if (kind === "door") {
    const inset = Math.floor(side * 0.38);
    if (isBarrier(plan.mapCellAt(x - 1, y))) fill(DOOR, 0, inset);
    else fill(DOOR, inset, 0);
  }
  if (kind !== "hull") return;
  for (const step of DIRECTIONS) {
    if (plan.mapCellAt(x + step.x, y + step.y).kind !== "space") continue;
    const [left, top] = [step.x > 0 ? side - line : 0, step.y > 0 ? side - line : 0];
    fill(HULL_EDGE, left, top, step.x === 0 ? side : line, step.y === 0 ? side : line);
  }
}

export function paintPlan(
  context: CanvasRenderingContext2D,
  plan: FloorPlan,
  scale: number,
  cells: readonly Point[],
): void {
  const { bounds } = plan;
  for (const { x, y } of cells) {
    context.setTransform(1, 0, 0, 1, (x - bounds.x) * scale, (y - bounds.y) * scale);
    paintCell(context, plan, x, y, scale);
  }
  context.resetTransform();
}

/**
 * The cached image of an `ExploredMap`. It is repainted whole only when the map is new or its bounds or scale have
 * changed.
 */
export class MapImage {
  private cached:
    | { readonly explored: ExploredMap; readonly bounds: Rect; readonly changes: number; readonly scale: number }
    | undefined;

  constructor(private readonly name: string) {}

  draw(canvas: Pick<HudCanvas, "paint" | "cutting">, explored: ExploredMap, viewport: MapViewport): void {
    const { name, cached } = this;
    const { bounds, changes } = explored;
    const { scale, visibleArea, degrees } = viewport;
    const isKept = cached?.explored === explored && cached.bounds === bounds && cached.scale === scale;
    if (!isKept || cached.changes !== changes.length) {
      // A cell's image depends on its neighbours.
      const around = (index: number) => cellsIn(grown({ ...explored.cellOf(index), width: 1, height: 1 }, 1));
      const cells = isKept ? changes.slice(cached.changes).flatMap(around) : cellsIn(bounds);
      canvas.paint(name, bounds.width * scale, bounds.height * scale, isKept, (context) =>
        paintPlan(context, explored, scale, cells),
      );
      this.cached = { explored, bounds, changes: changes.length, scale };
    }
    const part = { ...visibleArea, x: visibleArea.x - bounds.x * scale, y: visibleArea.y - bounds.y * scale };
    canvas.cutting(name, part, viewport.toScreen(bounds), degrees);
  }
}
