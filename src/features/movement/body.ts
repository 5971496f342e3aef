import { distance, onTier, type Point, type TieredPoint } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { defaultsOf, field, type ValuesOf } from "../../engine/runtime/field.ts";
import { maximumTracker } from "../../engine/runtime/maximum-tracker.ts";
import { Types } from "../../engine/runtime/value.ts";
import { gridOf } from "../../engine/space/cells.ts";
import { overlapsCell, slide } from "../../engine/space/collision.ts";
import { footprints } from "../../engine/space/footprints.ts";
import { CellFlag, type CollisionGrid } from "../../engine/space/grid.ts";
import { obstacle } from "../../engine/space/obstacle.ts";
import { agentsNear, moveTo, position } from "../../engine/space/position.ts";
import { stairFlights } from "../../engine/space/stair-flights.ts";

const GAITS = ["sneak", "walk", "sprint"] as const;
export type Gait = (typeof GAITS)[number];

const settings = {
  radius: field.number("Metres. Over 0.5, it does not fit through a door.", { default: 0.3, min: 0.05, max: 4 }),
  sneak: field.number("Metres a second.", { default: 2.2, min: 0, max: 100 }),
  walk: field.number("Metres a second.", { default: 4.5, min: 0, max: 100 }),
  sprint: field.number("Metres a second.", { default: 7, min: 0, max: 100 }),
  turn: field.number("Degrees a second, when a behaviour moves it.", { default: 540, min: 1 }),
  stride: field.number("Metres from one `stepped` to the next.", { default: 1.6, min: 0.1 }),
};

type Body = Readonly<ValuesOf<typeof settings>>;

export const widestBody = maximumTracker<Body, unknown>("widest body", ({ settings }) => settings.radius);

export const body = defineComponent("body", {
  about: "Its size and speeds. An agent with no body still moves, with these defaults, but makes no steps.",
  settings,
  state: {
    gait: field.oneOf(GAITS, "How its player has it go. A behaviour may set this itself.", { default: "walk" }),
    travelled: field.internal(0, Types.number),
  },
  ...widestBody.hooks,
});

const DEFAULT_BODY = defaultsOf(body.settings) as Body;

export function bodyOf(agent: Agent): Body {
  return agent.get(body)?.settings ?? DEFAULT_BODY;
}

export const stepped = defineEvent("stepped", "A body has gone one stride.", {
  gait: field.oneOf(GAITS, "How it went.", { default: "walk" }),
});

export const approached = defineEvent("approached", "A body is walking into this gate, which is shut.", {
  by: field.agent("Whose body."),
});

/** How far a body moves in one tick at a given speed, allowing for the pace of the place where it stands. */
export function metresPerTick({ world }: Agent, at: TieredPoint, speed: number): number {
  return (speed * world.resource(footprints).paceAt(at)) / TICKS_PER_SECOND;
}

/**
 * Returns where a body is one tick later. It changes nothing, so that a client can use it for prediction. `push` has a
 * length of at most 1.
 */
export function stepBody(agent: Agent, from: TieredPoint, push: Point, gait: Gait, grid: CollisionGrid): TieredPoint {
  const shape = bodyOf(agent);
  const metres = metresPerTick(agent, from, shape[gait]);
  const to = onTier(slide(grid, from, shape.radius, push.x * metres, push.y * metres), from.tier);
  return onTier(to, agent.world.resource(stairFlights).tierAt(to));
}

/**
 * How far ahead a moving body looks for a shut gate. The far distance opens a door before a runner reaches it, but is
 * short enough that a body can walk past a door without opening it.
 */
const GATE_PROBE_METRES = { near: 0.45, far: 0.9 };
const SHUT_GATE = CellFlag.gate | CellFlag.solid;

/** Sends `approached` to a shut gate on a cell, and returns whether there was one. */
function approachGateAt(agent: Agent, x: number, y: number, tier: number): boolean {
  const { world } = agent;
  if ((gridOf(world, tier).flagsAt(x, y) & SHUT_GATE) !== SHUT_GATE) return false;
  for (const gate of agentsNear(world, { x: x + 0.5, y: y + 0.5, tier }, 0.71, obstacle))
    emit(gate, approached, { by: agent });
  return true;
}

function approachGateAhead(agent: Agent, from: TieredPoint, heading: Point, metres: number): boolean {
  const length = Math.sqrt(heading.x * heading.x + heading.y * heading.y);
  const x = Math.floor(from.x + (heading.x / length) * metres);
  const y = Math.floor(from.y + (heading.y / length) * metres);
  return length > 0 && approachGateAt(agent, x, y, from.tier);
}

/**
 * Sends `approached` to each gate that the body would touch in its next step, even at its edge. Client prediction
 * treats all such gates as open.
 */
export function approachTouchedGates(agent: Agent, from: TieredPoint, push: Point, gait: Gait): void {
  const shape = bodyOf(agent);
  const metres = metresPerTick(agent, from, shape[gait]);
  const to = { x: from.x + push.x * metres, y: from.y + push.y * metres };
  const { tier } = from;
  for (let y = Math.floor(to.y - shape.radius); y < to.y + shape.radius; y++) {
    for (let x = Math.floor(to.x - shape.radius); x < to.x + shape.radius; x++)
      if (overlapsCell(to, shape.radius, x, y)) approachGateAt(agent, x, y, tier);
  }
}

/**
 * Moves a walking agent. Doors ahead are asked to open, and `stepped` is sent after each stride, counting
 * `coastingMetres` too.
 */
export function walk(agent: Agent, to: TieredPoint, heading: Point, coastingMetres = 0): void {
  const metres = distance(agent.need(position).state, to) + coastingMetres;
  moveTo(agent, to);
  if (!approachGateAhead(agent, to, heading, GATE_PROBE_METRES.near))
    approachGateAhead(agent, to, heading, GATE_PROBE_METRES.far);
  const legs = agent.get(body);
  if (!legs) return;
  legs.state.travelled += metres;
  if (legs.state.travelled < legs.settings.stride) return;
  legs.state.travelled = 0;
  emit(agent, stepped, { gait: legs.state.gait });
}
