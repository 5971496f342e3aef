// Movement with momentum, steering and collision with walls.
import { bearing, pointAhead, turnToward } from "../../engine/core/angle.ts";
import { distance, onTier, type Point, type TieredPoint } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { type Component, defineComponent } from "../../engine/runtime/component.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { field, type ValuesOf } from "../../engine/runtime/field.ts";
import { isTimerRunning, startTimer } from "../../engine/runtime/timers.ts";
import { gridOf } from "../../engine/space/cells.ts";
import { slide } from "../../engine/space/collision.ts";
import type { CollisionGrid } from "../../engine/space/grid.ts";
import { position } from "../../engine/space/position.ts";
import { stairFlights } from "../../engine/space/stair-flights.ts";
import { approachTouchedGates, body, bodyOf, walk } from "./body.ts";

const MAX_SPEED = 100;
/** Losing less than this many metres a second to a wall is scraping along it, and not a collision. */
const MIN_IMPACT = 1;
const ORIGIN: TieredPoint = { x: 0, y: 0, tier: 0 };

const settings = {
  speed: field.number("Metres a second, at most.", { default: 10, min: 0, max: MAX_SPEED }),
  acceleration: field.number("Metres a second that it gains in a second.", { default: 12, min: 0, max: 1000 }),
  drag: field.number("Metres a second that it loses in a second, while it is not accelerating.", {
    default: 8,
    min: 0,
    max: 1000,
  }),
  turn: field.number("Degrees a second at which it turns toward `steer`.", { default: 220, min: 0, max: 14400 }),
  grip: field.number("Metres a second of sideways drift that it loses in a second. At 0 it slides as on ice.", {
    default: 30,
    min: 0,
    max: 1000,
  }),
};

const state = {
  velocity: field.point("Metres a second, east and south. A script may set it."),
  steer: field.point(
    "The direction that it is driven in, no longer than 1. Its player sets this, or else a script may.",
  ),
};

type Vehicle = Component<ValuesOf<typeof settings>, ValuesOf<typeof state>>;

export interface VehicleMotion {
  readonly at: TieredPoint;
  readonly facing: number;
  readonly velocity: Point;
}

export const collided = defineEvent("collided", "A `vehicle` has run into a wall or an obstacle.", {
  speed: field.number("The metres a second that it lost."),
});

function lengthOf(vector: Point): number {
  return distance(ORIGIN, vector);
}

/** Shortens a vector by `loss`, and then to a length of at most `most`. */
function shortened(vector: Point, loss: number, most: number): Point {
  const length = lengthOf(vector);
  if (length <= loss) return ORIGIN;
  const share = Math.min(length - loss, most) / length;
  return { x: vector.x * share, y: vector.y * share };
}

/**
 * Returns a vehicle's motion one tick later, and the speed that it lost to walls. It changes nothing, so that a client
 * can use it for prediction.
 */
export function stepVehicle(
  { self, settings: { speed, acceleration, drag, turn, grip } }: Vehicle,
  from: VehicleMotion,
  steer: Point,
  grid: CollisionGrid,
): VehicleMotion & { readonly impact: number } {
  const throttle = Math.min(1, lengthOf(steer));
  const facing = throttle > 0 ? turnToward(from.facing, bearing(ORIGIN, steer), turn / TICKS_PER_SECOND) : from.facing;
  const ahead = pointAhead(ORIGIN, facing, 1);
  const gain = (throttle * acceleration) / TICKS_PER_SECOND;
  const forward = from.velocity.x * ahead.x + from.velocity.y * ahead.y + gain;
  const drift = from.velocity.y * ahead.x - from.velocity.x * ahead.y;
  const sideways = Math.sign(drift) * Math.max(0, Math.abs(drift) - grip / TICKS_PER_SECOND);
  const wanted = shortened(
    { x: forward * ahead.x - sideways * ahead.y, y: forward * ahead.y + sideways * ahead.x },
    gain > 0 ? 0 : drag / TICKS_PER_SECOND,
    speed,
  );
  const { at } = from;
  const to = onTier(
    slide(grid, at, bodyOf(self).radius, wanted.x / TICKS_PER_SECOND, wanted.y / TICKS_PER_SECOND),
    at.tier,
  );
  // Being pushed out of a wall must not add speed.
  const moved = { x: (to.x - at.x) * TICKS_PER_SECOND, y: (to.y - at.y) * TICKS_PER_SECOND };
  const velocity = shortened(moved, 0, lengthOf(wanted));
  const impact = distance(wanted, velocity);
  return { at: onTier(to, self.world.resource(stairFlights).tierAt(to)), facing, velocity, impact };
}

function keepRolling(component: Vehicle): void {
  const { velocity, steer } = component.state;
  if (lengthOf(velocity) + lengthOf(steer) > 0 && !isTimerRunning(component, "roll")) startTimer(component, "roll", 1);
}

function roll(component: Vehicle): void {
  const { self, state: driving } = component;
  const here = self.get(position)?.state;
  if (!here || self.holder) {
    driving.velocity = ORIGIN;
    return;
  }
  approachTouchedGates(self, here, shortened(driving.velocity, 0, 1), "sprint");
  if (!self.present || component.holds.length === 0) return;
  const motion = { at: here, facing: here.facing, velocity: driving.velocity };
  const { at, facing, velocity, impact } = stepVehicle(component, motion, driving.steer, gridOf(self.world, here.tier));
  here.facing = facing;
  driving.velocity = onTier(velocity, 0);
  keepRolling(component);
  walk(self, at, pointAhead(ORIGIN, facing, 1));
  if (impact >= MIN_IMPACT && self.present) emit(self, collided, { speed: impact });
}

export const vehicle = defineComponent("vehicle", {
  about:
    "It moves with momentum: it turns toward where its player steers, speeds up, coasts, and is stopped by walls. Its size is `body.radius`.",
  requires: [body],
  settings,
  state,
  start: keepRolling,
  changed: keepRolling,
  timers: { roll: { run: roll } },
});

/** Does nothing to an agent that is not a vehicle. */
export function steerVehicle(agent: Agent, direction: TieredPoint): void {
  const component = agent.get(vehicle);
  if (!component) return;
  component.state.steer = direction;
  keepRolling(component);
}
