import { normalizeDegrees } from "../../engine/core/angle.ts";
import { DIRECTIONS, plus } from "../../engine/core/cell-geometry.ts";
import { cellUnder, type Point, type TieredPoint } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import type { World } from "../../engine/runtime/world.ts";
import { position } from "../../engine/space/position.ts";

export const piece = defineComponent("piece", {
  about: "It fills its cell, unless it is carried, and no other piece can walk there.",
  settings: {
    length: field.number("The cells that it fills, the way that it faces.", { default: 1, min: 1, max: 4 }),
    climb: field.number("The metres that it can step up or down, from one cell to the next.", { default: 0.5, min: 0 }),
  },
});

/** Each occupied cell of a floor, with the piece that occupies it, in id order. */
export function piecesOn(world: World, tier: number): [cell: Point, agent: Agent][] {
  const filled: [Point, Agent][] = [];
  world.game.budget.spend(world.having(piece).length);
  for (const agent of world.having(piece)) {
    const at = agent.holder ? undefined : agent.get(position)?.state;
    if (at?.tier !== tier) continue;
    const way = DIRECTIONS[Math.round(normalizeDegrees(at.facing) / 90) & 3] ?? DIRECTIONS[0];
    for (let along = 0; along < agent.need(piece).settings.length; along++)
      filled.push([plus(cellUnder(at), way, along), agent]);
  }
  return filled;
}

export function pieceAt(world: World, place: TieredPoint): Agent | undefined {
  const { x, y } = cellUnder(place);
  return piecesOn(world, place.tier).find(([cell]) => cell.x === x && cell.y === y)?.[1];
}
