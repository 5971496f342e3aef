// Movement in zero gravity: no collision, and no friction.
import { bearing, pointAhead, turnToward } from "../../engine/core/angle.ts";
import { clamp, distance, MAX_COORDINATE, type Point, type TieredPoint } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { type Component, defineComponent } from "../../engine/runtime/component.ts";
import { field, type ValuesOf } from "../../engine/runtime/field.ts";
import { isTimerRunning, startTimer } from "../../engine/runtime/timers.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { livePositionOf, moveTo, position } from "../../engine/space/position.ts";

const MAX_FLIGHT_SPEED = 100;
const SPEEDS = { min: -MAX_FLIGHT_SPEED, max: MAX_FLIGHT_SPEED };

const settings = {
  speed: field.number("Metres a second, at most, in a `move_to`.", { default: 8, min: 0, max: MAX_FLIGHT_SPEED }),
  thrust: field.number("Metres a second that it can gain or lose in a second. At 0 it only drifts.", {
    default: 10,
    min: 0,
    max: 1000,
  }),
  turn: field.number("Degrees a second.", { default: 360, min: 1 }),
  height: field.number("Metres above the floor at which it is drawn.", { default: 2.4, min: 0, max: 16 }),
};

const state = {
  east: field.number("Metres a second that it is going east.", SPEEDS),
  south: field.number("The same, south.", SPEEDS),
};

type Flight = Component<ValuesOf<typeof settings>, ValuesOf<typeof state>>;

function keepDrifting(component: Flight): void {
  const { east, south } = component.state;
  if ((east !== 0 || south !== 0) && !isTimerRunning(component, "drift")) startTimer(component, "drift", 1);
}

function drift(component: Flight): void {
  const { self, state: velocity } = component;
  const here = livePositionOf(self);
  if (!here || self.holder) {
    velocity.east = velocity.south = 0;
    return;
  }
  const along = (from: number, speed: number) =>
    clamp(from + speed / TICKS_PER_SECOND, -MAX_COORDINATE, MAX_COORDINATE);
  moveTo(self, { x: along(here.x, velocity.east), y: along(here.y, velocity.south), tier: here.tier });
  keepDrifting(component);
}

export const flight = defineComponent("flight", {
  about: "Its `move_to` flies straight, over walls and through open space. Left alone, it drifts as it was going.",
  settings,
  state,
  start: keepDrifting,
  changed: keepDrifting,
  timers: { drift: { run: drift } },
});

function accelerate(component: Flight, { x, y }: Point): void {
  component.state.east = clamp(component.state.east + x, -MAX_FLIGHT_SPEED, MAX_FLIGHT_SPEED);
  component.state.south = clamp(component.state.south + y, -MAX_FLIGHT_SPEED, MAX_FLIGHT_SPEED);
  keepDrifting(component);
}

/**
 * A flyer aims this far inside its arrival radius, so that it does not approach the edge for ever without crossing it.
 */
const OVERLAP_METRES = 0.05;
const NEAREST_METRES = 0.1;

export interface FlightCourse {
  readonly within: number;
  readonly speed: number;
  readonly turns: boolean;
  /** The agent that is being followed. The flyer matches that agent's drift. */
  readonly quarry: Agent | null;
}

/** Flies toward a place for one tick, braking in time to stop there. Returns whether the agent has arrived. */
export function flyToward(component: Flight, to: TieredPoint, { within, speed, turns, quarry }: FlightCourse): boolean {
  const { self, settings: engine, state: velocity } = component;
  const here = self.need(position).state;
  const gap = distance(here, to);
  const left = gap - Math.max(within, NEAREST_METRES);
  if (left <= 0) {
    velocity.east = velocity.south = 0;
    if (here.tier !== to.tier) moveTo(self, { x: here.x, y: here.y, tier: to.tier });
    return true;
  }
  const room = left + OVERLAP_METRES;
  const closing = Math.min(speed, Math.sqrt(engine.thrust * room), room * TICKS_PER_SECOND);
  const led = quarry?.get(flight)?.state;
  const wanted = {
    x: ((to.x - here.x) / gap) * closing + (led?.east ?? 0),
    y: ((to.y - here.y) / gap) * closing + (led?.south ?? 0),
  };
  const [keep, change] = [
    Math.min(1, speed / (Math.sqrt(wanted.x * wanted.x + wanted.y * wanted.y) || 1)),
    engine.thrust / TICKS_PER_SECOND,
  ];
  const [east, south] = [wanted.x * keep - velocity.east, wanted.y * keep - velocity.south];
  const share = Math.min(1, change / (Math.sqrt(east * east + south * south) || 1));
  accelerate(component, { x: east * share, y: south * share });
  if (turns) here.facing = turnToward(here.facing, bearing(here, to), engine.turn / TICKS_PER_SECOND);
  return false;
}

export const thrust = defineAction("thrust", {
  about: "Adds to the drift of an agent with `flight`.",
  takes: {
    agent: argumentField.agentOrSelf("What is pushed."),
    facing: field.number("Degrees: 0 is east and 90 is south.", { required: true }),
    speed: field.number("Metres a second.", { required: true }),
  },
  run: ({ agent, facing, speed }) => accelerate(agent.need(flight), pointAhead({ x: 0, y: 0 }, facing, speed)),
});
