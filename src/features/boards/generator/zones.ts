// Places each side's starting zone, and checks that the sides can reach each other.
import { bearing, pointAhead } from "../../../engine/core/angle.ts";
import { canClimb, cellsIn, DIRECTIONS, floodFill, indexIn, middleOf } from "../../../engine/core/cell-geometry.ts";
import { minBy } from "../../../engine/core/order.ts";
import { distance, type Point } from "../../../engine/core/point.ts";
import type { Random } from "../../../engine/core/random.ts";
import { GenerationFailed } from "../../levels/generation/generation-failed.ts";
import type { BoardDraft } from "./draft.ts";
import type { BoardDesign } from "./settings.ts";

type Zones = NonNullable<BoardDesign["zones"]>;

/**
 * In choosing a zone's outermost cell, each cell of sideways offset from the zone's direction cancels this much
 * distance along it.
 */
const SIDEWAYS_PENALTY = 0.6;

function stepsFrom(draft: BoardDraft, climb: number, start: Point): Int32Array {
  const { filled, heights } = draft;
  const isPassable = (to: number, from: number) =>
    !filled[to] && canClimb(heights[from] as number, heights[to] as number, climb);
  return floodFill(draft, [start], isPassable);
}

/** The zones lie at equal angles around the centre, as far out as there is land. */
export function placeZones(draft: BoardDraft, { agents, cells: size }: Zones, climb: number, random: Random): void {
  const middle = middleOf(draft);
  const taken = new Set(draft.placed.map((cell) => indexIn(draft, cell)));
  const first = (random.pick(DIRECTIONS) ?? DIRECTIONS[0]).facing;
  for (const [number, agent] of agents.entries()) {
    const way = pointAhead({ x: 0, y: 0 }, first + (360 * number) / agents.length, 1);
    const free = cellsIn(draft).filter((_, index) => !draft.filled[index] && !taken.has(index));
    const tip = minBy(free, ({ x, y }) => {
      const [east, south] = [x - middle.x, y - middle.y];
      return SIDEWAYS_PENALTY * Math.abs(east * way.y - south * way.x) - (east * way.x + south * way.y);
    });
    const steps = tip && stepsFrom(draft, climb, tip);
    const near = free.filter((cell) => (steps?.[indexIn(draft, cell)] ?? -1) >= 0);
    if (!tip || near.length < size) throw new GenerationFailed("there is no room for a zone");
    const facing = (90 * Math.round(bearing(way, { x: 0, y: 0 }) / 90) + 360) % 360;
    for (const cell of near.sort((a, b) => distance(a, tip) - distance(b, tip)).slice(0, size)) {
      taken.add(indexIn(draft, cell));
      draft.placed.push({ ...cell, source: { agent }, facing });
    }
  }
}

export function checkZonesMeet(draft: BoardDraft, { agents }: Zones, climb: number): void {
  const cells = draft.placed.filter(({ source }) => "agent" in source && agents.includes(source.agent));
  // The agent that marks a zone may itself be a piece, so its cell is not counted as blocked.
  const filled = [...draft.filled];
  for (const index of cells.map((cell) => indexIn(draft, cell))) filled[index] = draft.tiles[index]?.solid ?? true;
  const steps = cells[0] && stepsFrom({ ...draft, filled }, climb, cells[0]);
  if (cells.some((cell) => steps?.[indexIn(draft, cell)] === -1))
    throw new GenerationFailed("there is no walk from one zone to another");
}
