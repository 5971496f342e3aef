import { pointAhead, RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";
import { bareName } from "../../../engine/core/names.ts";
import { distance, type Point } from "../../../engine/core/point.ts";
import { Agent } from "../../../engine/runtime/agent.ts";
import type { Value } from "../../../engine/runtime/value.ts";
import type { World } from "../../../engine/runtime/world.ts";
import { behaviour } from "../../../engine/script/behaviours/component.ts";
import { gridOf } from "../../../engine/space/cells.ts";
import { position } from "../../../engine/space/position.ts";
import { isDead } from "../../../features/health/index.ts";
import type { MoveRoute } from "../../../features/movement/route.ts";
import { sight } from "../../../features/senses/sight.ts";
import { rayEnd } from "../../render/lighting/visibility-polygon.ts";
import { NOISE_SHOWN_TICKS, type NoiseRecord } from "./noise-history.ts";
import { agentSize, type WorldPicker } from "./world-picker.ts";

const COLORS = { path: "#8fc7ff", sight: "#ffe27a", noise: "#ff7ad9", selected: "#5affc8", pointed: "#dfe8ff" };
const DEGREES_PER_RAY = 2;
/** Noises nearer to each other than this share a label. */
const LABEL_METRES = 2.5;

function isRoute(local: Value): local is MoveRoute {
  return typeof local === "object" && local !== null && "goal" in local && "path" in local;
}

function ring(at: Point, radius: number): Point[] {
  return Array.from({ length: 25 }, (_, index) => pointAhead(at, index * 15, radius));
}

function square({ x, y }: Point): Point[] {
  const [left, right, top, bottom] = [x + 0.05, x + 0.95, y + 0.05, y + 0.95];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** The 2D canvas over the game on which the workshop draws paths, sight cones, noises and the selection. */
export class DebugOverlay {
  readonly canvas = document.createElement("canvas");
  private readonly context = this.canvas.getContext("2d") as CanvasRenderingContext2D;

  constructor(private readonly picker: WorldPicker) {
    this.canvas.className = "ws-canvas";
  }

  /** Starts a frame. */
  clear(): void {
    const { canvas, context } = this;
    const [width, height] = [Math.round(innerWidth * devicePixelRatio), Math.round(innerHeight * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, innerWidth, innerHeight);
    // Chromium may go on showing an old frame of a canvas that is only ever cleared.
    canvas.hidden = true;
    Object.assign(context, { font: "12px ui-monospace, monospace", textAlign: "center", lineJoin: "round" });
  }

  drawPaths(world: World): void {
    for (const agent of world.having(behaviour)) {
      const locals = agent.need(behaviour).state.visit?.locals ?? [];
      for (const route of locals.filter(isRoute)) {
        // `move_to` stores the walking agent in the local just before its route.
        const walker = locals[locals.indexOf(route) - 1];
        const from = walker instanceof Agent && this.picker.placeOf(walker);
        if (from && route.path) this.stroke([[...route.path, from], ring(route.goal, 0.2)], COLORS.path, 2);
      }
    }
  }

  drawSight(world: World): void {
    for (const agent of world.having(sight)) {
      const { range, angle } = agent.need(sight).settings;
      const at = this.picker.placeOf(agent);
      if (!at || isDead(agent) || !this.picker.mayShow(at, range)) continue;
      const first = (agent.get(position)?.state.facing ?? 0) - angle / 2;
      const rays = Math.max(1, Math.ceil(angle / DEGREES_PER_RAY));
      const ends = Array.from({ length: rays + 1 }, (_, ray) =>
        rayEnd(
          gridOf(world, agent.get(position)?.state.tier ?? 0),
          at,
          (first + (angle * ray) / rays) * RADIANS_PER_DEGREE,
          range,
        ),
      );
      const cone = angle < 360 ? [at, ...ends, at] : ends;
      const state = agent.get(behaviour)?.state.state;
      this.fill([cone], COLORS.sight, state ? 0.12 : 0.03);
      this.stroke([cone, ring(at, 0.25)], COLORS.sight, 1);
      if (state) this.drawLabel(state, at, COLORS.sight, 1);
    }
  }

  /** Where noises overlap only the newest shows, or a fight would hide the floor. */
  drawNoises(records: readonly NoiseRecord[], tick: number): void {
    const painted = new Set<number>();
    const labelled: Point[] = [];
    for (const record of [...records].reverse()) {
      const fresh = record.cells.filter(({ index }) => !painted.has(index));
      for (const { index } of fresh) painted.add(index);
      this.fill(fresh.map(square), COLORS.noise, 0.3 * (1 - (tick - record.tick) / NOISE_SHOWN_TICKS));
      if (labelled.some((other) => distance(other, record.at) < LABEL_METRES)) continue;
      labelled.push(record.at);
      this.drawLabel(record.label, record.at, COLORS.noise, 2);
    }
  }

  highlight(agent: Agent, role: "selected" | "pointed"): void {
    const at = this.picker.placeOf(agent);
    if (!at) return;
    this.stroke([ring(at, agentSize(agent).radius + 0.25)], COLORS[role], 2);
    this.drawLabel(`${bareName(agent.definition.id)} #${agent.id}`, at, COLORS[role], 0);
  }

  /** Marks where a click would place something. */
  drawPlacementMarker(at: Point): void {
    this.stroke([ring(at, 0.4), ring(at, 0.05)], COLORS.selected, 2);
  }

  private tracePaths(shapes: readonly (readonly Point[])[]): void {
    const { context, picker } = this;
    this.canvas.hidden = false;
    context.beginPath();
    for (const shape of shapes) {
      for (const [index, point] of shape.entries()) {
        const { x, y } = picker.worldToPage(point);
        if (index === 0) context.moveTo(x, y);
        else context.lineTo(x, y);
      }
    }
  }

  private stroke(shapes: readonly (readonly Point[])[], strokeStyle: string, lineWidth: number): void {
    this.tracePaths(shapes);
    Object.assign(this.context, { strokeStyle, lineWidth, globalAlpha: 0.85 }).stroke();
  }

  private fill(shapes: readonly (readonly Point[])[], fillStyle: string, globalAlpha: number): void {
    this.tracePaths(shapes);
    Object.assign(this.context, { fillStyle, globalAlpha }).fill();
  }

  /** Labels go under the feet, with a row for each kind, because the game draws its own signs overhead. */
  private drawLabel(text: string, at: Point, fillStyle: string, row: number): void {
    const { x, y } = this.picker.worldToPage(at);
    const down = 34 + row * 13;
    const context = Object.assign(this.context, { fillStyle, strokeStyle: "#080d1c", lineWidth: 4, globalAlpha: 1 });
    context.strokeText(text, x, y + down);
    context.fillText(text, x, y + down);
  }
}
