// Client-side movement prediction. It computes where the player's own body will be once the authority has applied the
// controls that are in transit. No event handler runs.

import type { Point, TieredPoint } from "../engine/core/point.ts";
import { isInCell } from "../engine/core/point.ts";
import type { Agent } from "../engine/runtime/agent.ts";
import { controlledAgentOf } from "../engine/runtime/control-chain.ts";
import { gridOf } from "../engine/space/cells.ts";
import { CellFlag, type CollisionGrid } from "../engine/space/grid.ts";
import { copyPositionOf, livePositionOf, position } from "../engine/space/position.ts";
import { type Controls, IDLE_CONTROLS, moveVectorOf } from "../features/controls/controls.ts";
import { isInputLocked } from "../features/controls/input-lock.ts";
import { canWalk, gaitOf, pilot } from "../features/controls/pilot.ts";
import { door, opensFor } from "../features/doors/index.ts";
import { isDead } from "../features/health/index.ts";
import { stepBody } from "../features/movement/body.ts";
import { stepVehicle, vehicle } from "../features/movement/vehicle.ts";

export interface StampedControls {
  readonly tick: number;
  readonly controls: Controls;
}

export interface PredictedBody {
  readonly agent: Agent;
  readonly at: TieredPoint;
  /** Only a vehicle's facing is predicted, because anything else faces the pointer. */
  readonly facing?: number;
}

/** A view of the terrain in which every door that would open for the agent is already open. */
function withOpenDoors(agent: Agent, tier: number): CollisionGrid {
  const grid = gridOf(agent.world, tier);
  const isOn = (at: TieredPoint | undefined, x: number, y: number) => at?.tier === tier && isInCell(at, x, y);
  const opens = (x: number, y: number) =>
    agent.world.having(door).some((gate) => isOn(livePositionOf(gate), x, y) && opensFor(gate, agent));
  const flagsAt = (x: number, y: number): number => {
    const flags = grid.flagsAt(x, y);
    return flags & CellFlag.gate && opens(x, y) ? 0 : flags;
  };
  return { width: grid.width, height: grid.height, flagsAt };
}

/**
 * `sent` is in order, starting from the last entry that is not later than the confirmed tick. The agent that `character`
 * controls is predicted in its place. Returns undefined for an agent that cannot move.
 */
export function predictBody(
  character: Agent,
  sent: readonly StampedControls[],
  until: number,
): PredictedBody | undefined {
  const agent = controlledAgentOf(character);
  const driven = agent.get(vehicle);
  const confirmed = agent.get(pilot)?.state.controls;
  if (!confirmed || !livePositionOf(agent) || agent.holder || isDead(agent)) return undefined;
  const isLocked = isInputLocked(agent);
  const walks = canWalk(agent) && !isLocked;
  let { facing } = agent.need(position).state;
  let velocity: Point = driven?.state.velocity ?? { x: 0, y: 0 };
  let [at, controls, index] = [copyPositionOf(agent), confirmed, 0];
  for (let tick = agent.world.game.tick; tick < until; tick++) {
    for (let next = sent[index]; next && next.tick <= tick; next = sent[++index]) controls = next.controls;
    if (driven) {
      const steer = moveVectorOf(isLocked ? IDLE_CONTROLS : controls);
      ({ at, facing, velocity } = stepVehicle(driven, { at, facing, velocity }, steer, withOpenDoors(agent, at.tier)));
    } else if (walks && (controls.moveX !== 0 || controls.moveY !== 0))
      at = stepBody(agent, at, moveVectorOf(controls), gaitOf(controls), withOpenDoors(agent, at.tier));
  }
  return { agent, at, ...(driven && { facing }) };
}
