// Steering is most of what a crowd costs, so a behaviour steers every few ticks, and its agent coasts in between.

import { turnToward } from "../core/angle.ts";
import type { Agent } from "../runtime/agent.ts";
import { attach } from "../runtime/attach.ts";
import { type Component, defineComponent } from "../runtime/component.ts";
import { field, type ValuesOf } from "../runtime/field.ts";
import { Types } from "../runtime/value.ts";
import type { Resource, World } from "../runtime/world.ts";
import { obstacle } from "./obstacle.ts";
import { livePositionOf, moveTo, position, positionAfterSlide } from "./position.ts";

const boundedNumber = (max: number) => field.internal(0, Types.numberIn(-max, max));

const course = {
  ticks: field.internal(0, Types.count),
  /** The velocity in metres per tick, and the radius of the body. */
  east: boundedNumber(1),
  south: boundedNumber(1),
  radius: boundedNumber(4),
  /** The agent turns toward `facing` by this many degrees per tick. */
  turn: field.internal(0, Types.number),
  facing: boundedNumber(360),
};

type Course = ValuesOf<typeof course>;
type Coaster = Component<unknown, Course>;

function applyMomentum({ self, state }: Coaster): void {
  const here = self.need(position).state;
  if (state.turn > 0) here.facing = turnToward(here.facing, state.facing, state.turn);
  if (self.holder || (state.east === 0 && state.south === 0) || self.has(obstacle)) return;
  moveTo(self, positionAfterSlide(self, state.radius, state.east, state.south));
}

function removeCoaster(all: Coaster[], one: Coaster): void {
  const last = all.pop() as Coaster;
  if (last !== one) all[one.memo as number] = last;
  last.memo = one.memo;
  one.memo = undefined;
}

/**
 * A cache of the coasting components, each of which keeps its index in its `memo`. Coasting changes no cell, so the
 * order does not matter.
 */
const coasters: Resource<Coaster[]> = { name: "coasters", create: () => [] };

function moveCoasters(world: World): void {
  const all = world.resource(coasters);
  // A separate short loop lets the processor fetch many components from memory at once.
  for (let index = all.length - 1; index >= 0; index--) {
    const one = all[index] as Coaster;
    if (!livePositionOf(one.self)) one.state.ticks = 0;
    if (one.state.ticks > 0) one.state.ticks--;
    else removeCoaster(all, one);
  }
  for (const one of all) applyMomentum(one);
}

function addCoaster(component: Coaster): void {
  if (component.memo === undefined && component.state.ticks > 0)
    component.memo = component.self.world.resource(coasters).push(component) - 1;
}

export const momentum = defineComponent("momentum", {
  about: "Keeps an agent going for the few ticks between two steps of a `move_to` or a `turn_to`, which attach it.",
  state: course,
  system: moveCoasters,
  enter: addCoaster,
  leave(component) {
    if (component.memo !== undefined) removeCoaster(component.self.world.resource(coasters), component);
  },
});

/** Makes an agent coast, starting on the next tick. An obstacle only turns. */
export function coast(agent: Agent, { ticks, east, south, radius, turn, facing }: Course): void {
  const component = agent.get(momentum) ?? attach(agent, momentum);
  const { state } = component;
  state.ticks = ticks;
  state.east = east;
  state.south = south;
  state.radius = radius;
  state.turn = turn;
  state.facing = facing;
  addCoaster(component);
}

export function stopCoasting(agent: Agent): void {
  const state = agent.get(momentum)?.state;
  if (state) state.ticks = 0;
}
