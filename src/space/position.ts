// The built-in component `position`, and the functions that place, move, carry and find agents.
import { FURTHEST, onTier, type Spot, spotOf } from "../core/point.ts";
import type { Agent, Blueprint } from "../runtime/agent.ts";
import { ATTACHED_PLAINLY, attach, fit } from "../runtime/attach.ts";
import { type AnyComponentType, defineComponent } from "../runtime/component.ts";
import { field } from "../runtime/field.ts";
import { link, unlink, withLoad } from "../runtime/holding.ts";
import { announce, create } from "../runtime/spawn.ts";
import type { World, WorldPart } from "../runtime/world.ts";
import { gridOf } from "./cells.ts";
import { slide } from "./collision.ts";
import { flights } from "./flights.ts";
import { footprints } from "./footprints.ts";
import { Nearby } from "./nearby.ts";

const BOUNDS = { min: -FURTHEST, max: FURTHEST };

const positionState = {
  x: field.number("Metres east of the level's west edge. A cell's middle is at a half.", BOUNDS),
  y: field.number("Metres south of the level's north edge.", BOUNDS),
  tier: field.number("Which floor it is on: 0 is the main one, 1 is above that, and -1 below.", BOUNDS),
  facing: field.number("Degrees: 0 is east and 90 is south."),
};

export const position = defineComponent("position", {
  about: "Where the agent is. Every agent that is spawned somewhere has one.",
  state: positionState,
  handy: true,
  // While the component is in a world, its `memo` is its slot in the spatial hash.
  enter(component): void {
    const { self, state } = component;
    component.memo = self.world.part(nearby).enter(self, state);
    self.world.part(footprints).move(self, state);
  },
  leave(component): void {
    const { self, memo } = component;
    component.memo = undefined;
    if (memo !== undefined) self.world.part(nearby).leave(memo as number);
    self.world.part(footprints).move(self, undefined);
  },
  changed({ self, state }): void {
    moveTo(self, (self.holder && whereIs(self.holder)) ?? state);
  },
});

/** Returns the agent's position object, which changes as the agent moves. Copy it to keep it. */
export function whereIs(agent: Agent): Spot | undefined {
  return agent.get(position)?.state;
}

/** Returns a copy of the agent's position. Throws a `ScriptError` if it has none. */
export function placeOf(agent: Agent): Spot {
  return spotOf(agent.need(position).state);
}

function moveOne(agent: Agent, { x, y }: Spot, tier: number): void {
  const component = agent.get(position);
  if (!component) {
    attach(agent, position, { state: { x, y, tier } });
    return;
  }
  const { state, memo } = component;
  const { world } = agent;
  state.x = x;
  state.y = y;
  state.tier = tier;
  if (memo !== undefined && world.part(nearby).move(memo as number, state)) world.part(footprints).move(agent, state);
}

/** Moves an agent and everything that it carries. On stairs, the point decides which floor the agent is on. */
export function moveTo(agent: Agent, to: Spot): void {
  const tier = agent.world.part(flights).tierAt(to);
  moveOne(agent, to, tier);
  for (const item of agent.carried) {
    // Carried items seldom carry anything themselves, and that case needs no list.
    if (item.carried.length === 0) moveOne(item, to, tier);
    else for (const moved of withLoad(item)) moveOne(moved, to, tier);
  }
}

/** Where an agent would end up if a circle around it moved this many metres east and south, sliding along any walls. */
export function slidden(agent: Agent, radius: number, east: number, south: number): Spot {
  const here = agent.need(position).state;
  return onTier(slide(gridOf(agent.world, here.tier), here, radius, east, south), here.tier);
}

export function carry(agent: Agent, holder: Agent, slot: string): void {
  link(agent, holder, slot);
  const at = whereIs(holder) ?? whereIs(agent);
  agent.world.part(footprints).move(agent, undefined);
  if (at) moveTo(agent, at);
}

/** Lets an agent fall where its holder is. */
export function release(agent: Agent): void {
  unlink(agent);
  agent.world.part(footprints).move(agent, whereIs(agent));
}

/**
 * Creates an agent at a position. The caller must still call `announceAgent`. Without `facing`, the agent faces as its
 * definition says.
 */
export function createAt(world: World, blueprint: Blueprint, at: Spot, facing?: number): Agent {
  return create(world, blueprint, (agent) => {
    const { state } = agent.get(position) ?? fit(agent, position, ATTACHED_PLAINLY);
    Object.assign(state, { x: at.x, y: at.y, tier: at.tier }, facing !== undefined && { facing });
  });
}

export function spawnAt(world: World, blueprint: Blueprint, at: Spot, facing?: number): Agent {
  const agent = createAt(world, blueprint, at, facing);
  announce(agent);
  return agent;
}

const nearby: WorldPart<Nearby> = {
  name: "nearby",
  create: (world) => new Nearby(world, (agent) => agent.get(position)?.memo as number | undefined),
};

/**
 * Finds the agents with a component that are within a radius on one floor, ignoring walls, in id order. The search is
 * charged to the budget. `excludedGroup` leaves out one of the component's groups.
 */
export function agentsNear(
  world: World,
  at: Spot,
  radius: number,
  having: AnyComponentType = position,
  except: Agent | null = null,
  outside?: string,
): Agent[] {
  return world.part(nearby).within(at, radius, { having, except, outside });
}
