// Places each side's starting zone, and checks that the sides can reach each other.
import { ahead, bearing } from "../../core/angle.ts";
import { distance, type Point } from "../../core/point.ts";
import type { Random } from "../../core/random.ts";
import { canClimb, cellsIn, flood, indexIn, least, middleOf, STEPS } from "../cells.ts";
import { DeadEnd } from "../dead-end.ts";
import type { Board, Sketch } from "./design.ts";

type Zones = NonNullable<Board["zones"]>;

/**
 * In choosing a zone's outermost cell, each cell of sideways offset from the zone's direction cancels this much
 * distance along it.
 */
const STRAYING = 0.6;

function stepsFrom(sketch: Sketch, climb: number, start: Point): Int32Array {
  const { filled, heights } = sketch;
  const isPassable = (to: number, from: number) =>
    !filled[to] && canClimb(heights[from] as number, heights[to] as number, climb);
  return flood(sketch, [start], isPassable);
}

/** The zones lie at equal angles around the centre, as far out as there is land. */
export function layZones(sketch: Sketch, { agents, cells: size }: Zones, climb: number, random: Random): void {
  const whole = { x: 0, y: 0, width: sketch.width, height: sketch.height };
  const middle = middleOf(whole);
  const taken = new Set(sketch.placed.map((cell) => indexIn(sketch, cell)));
  const first = (random.pick(STEPS) ?? STEPS[0]).facing;
  for (const [number, agent] of agents.entries()) {
    const way = ahead({ x: 0, y: 0 }, first + (360 * number) / agents.length, 1);
    const free = cellsIn(whole).filter((_, index) => !sketch.filled[index] && !taken.has(index));
    const tip = least(free, ({ x, y }) => {
      const [east, south] = [x - middle.x, y - middle.y];
      return STRAYING * Math.abs(east * way.y - south * way.x) - (east * way.x + south * way.y);
    });
    const steps = tip && stepsFrom(sketch, climb, tip);
    const near = free.filter((cell) => (steps?.[indexIn(sketch, cell)] ?? -1) >= 0);
    if (!tip || near.length < size) throw new DeadEnd("there is no room for a zone");
    const facing = (90 * Math.round(bearing(way, { x: 0, y: 0 }) / 90) + 360) % 360;
    for (const cell of near.sort((a, b) => distance(a, tip) - distance(b, tip)).slice(0, size)) {
      taken.add(indexIn(sketch, cell));
      sketch.placed.push({ ...cell, source: { agent }, facing });
    }
  }
}

export function checkZonesMeet(sketch: Sketch, { agents }: Zones, climb: number): void {
  const cells = sketch.placed.filter(({ source }) => "agent" in source && agents.includes(source.agent));
  // The agent that marks a zone may itself be a piece, so its cell is not counted as blocked.
  const filled = [...sketch.filled];
  for (const index of cells.map((cell) => indexIn(sketch, cell))) filled[index] = sketch.tiles[index]?.solid ?? true;
  const steps = cells[0] && stepsFrom({ ...sketch, filled }, climb, cells[0]);
  if (cells.some((cell) => steps?.[indexIn(sketch, cell)] === -1))
    throw new DeadEnd("there is no walk from one zone to another");
}
