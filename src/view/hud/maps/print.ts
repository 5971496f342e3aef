// A chart's picture. It is painted again only when the chart or the scale has changed.
import { STEPS } from "../../../levels/cells.ts";
import { blend } from "../../palette.ts";
import { cssOf } from "../bitmap.ts";
import { Ink } from "../ink.ts";
import type { Pen } from "../pen.ts";
import type { Chart, Patch } from "./chart.ts";
import type { Viewport } from "./viewport.ts";

const HULL = 0x141f42;
const HULL_EDGE = 0x34497f;
const WALL = 0x6c80b2;
const DOOR = 0xffffff;

/** As bright as every other room's, and dark enough for pins and names to stand out. */
function floorOf(color: number): number {
  const brightest = Math.max(1, color >> 16, (color >> 8) & 0xff, color & 0xff);
  const channel = (shift: number) => Math.round((((color >> shift) & 0xff) / brightest) ** 1.5 * 0x68) << shift;
  return channel(16) | channel(8) | channel(0);
}

function isBarrier({ kind }: Patch): boolean {
  return kind === "wall" || kind === "window" || kind === "door";
}

/** The context's origin is the cell's north-west corner. */
function paintCell(context: CanvasRenderingContext2D, chart: Chart, x: number, y: number, side: number): void {
  const { kind, color } = chart.patchAt(x, y);
  const fill = (ink: number, left = 0, top = 0, width = side - 2 * left, height = side - 2 * top) => {
    context.fillStyle = cssOf(ink);
    context.fillRect(left, top, width, height);
  };
  const line = Math.ceil(side / 8);
  if (kind === "space") return;
  if (kind === "wall" || kind === "window") {
    fill(kind === "wall" ? WALL : blend(color, Ink.dark, 0.25));
    return;
  }
  fill(kind === "hull" ? HULL : floorOf(color));
  if (kind === "furniture") fill(blend(floorOf(color), WALL, 0.7), Math.floor(side / 8), Math.floor(side / 8));
  if (kind === "door") {
    const inset = Math.floor(side * 0.38);
    if (isBarrier(chart.patchAt(x - 1, y))) fill(DOOR, 0, inset);
    else fill(DOOR, inset, 0);
  }
  if (kind !== "hull") return;
  for (const step of STEPS) {
    if (chart.patchAt(x + step.x, y + step.y).kind !== "space") continue;
    const [left, top] = [step.x > 0 ? side - line : 0, step.y > 0 ? side - line : 0];
    fill(HULL_EDGE, left, top, step.x === 0 ? side : line, step.y === 0 ? side : line);
  }
}

function paint(context: CanvasRenderingContext2D, chart: Chart, scale: number): void {
  const { bounds } = chart;
  for (let row = 0; row < bounds.height; row++) {
    for (let column = 0; column < bounds.width; column++) {
      context.setTransform(1, 0, 0, 1, column * scale, row * scale);
      paintCell(context, chart, bounds.x + column, bounds.y + row, scale);
    }
  }
  context.resetTransform();
}

export class Print {
  private readonly name: string;
  private made: { readonly chart: Chart; readonly revision: number; readonly scale: number } | undefined;

  constructor(name: string) {
    this.name = name;
  }

  draw(pen: Pick<Pen, "paint" | "cutting">, chart: Chart, viewport: Viewport): void {
    const { name, made } = this;
    const { bounds, revision } = chart;
    const { scale, cut, degrees } = viewport;
    if (made?.chart !== chart || made.revision !== revision || made.scale !== scale) {
      pen.paint(name, bounds.width * scale, bounds.height * scale, (context) => paint(context, chart, scale));
      this.made = { chart, revision, scale };
    }
    const part = { ...cut, x: cut.x - bounds.x * scale, y: cut.y - bounds.y * scale };
    pen.cutting(name, part, viewport.place(bounds), degrees);
  }
}
