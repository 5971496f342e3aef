// The built-in component `position`, and the functions that place, move, carry and find agents.
import { copyTieredPoint, MAX_COORDINATE, onTier, type TieredPoint } from "../core/point.ts";
import type { Agent, AgentDefinition } from "../runtime/agent.ts";
import { addBareComponent, attach, PLAIN_ATTACH_HOLDS } from "../runtime/attach.ts";
import { linkToHolder, unlinkFromHolder, withAllCarried } from "../runtime/carrying.ts";
import { type AnyComponentType, defineComponent } from "../runtime/component.ts";
import { field } from "../runtime/field.ts";
import { announceAgent, createAgent } from "../runtime/spawn.ts";
import type { Resource, World } from "../runtime/world.ts";
import { gridOf } from "./cells.ts";
import { slide } from "./collision.ts";
import { footprints } from "./footprints.ts";
import { SpatialHash } from "./spatial-hash.ts";
import { stairFlights } from "./stair-flights.ts";

const BOUNDS = { min: -MAX_COORDINATE, max: MAX_COORDINATE };

const positionState = {
  x: field.number("Metres east of the level's west edge. A cell's middle is at a half.", BOUNDS),
  y: field.number("Metres south of the level's north edge.", BOUNDS),
  tier: field.number("Which floor it is on: 0 is the main one, 1 is above that, and -1 below.", BOUNDS),
  facing: field.number("Degrees: 0 is east and 90 is south."),
};

export const position = defineComponent("position", {
  about: "Where the agent is. Every agent that is spawned somewhere has one.",
  state: positionState,
  inlineSlot: true,
  // While the component is in a world, its `memo` is its slot in the spatial hash.
  enter(component): void {
    const { self, state } = component;
    component.memo = self.world.resource(spatialHash).enter(self, state);
    self.world.resource(footprints).move(self, state);
  },
  leave(component): void {
    const { self, memo } = component;
    component.memo = undefined;
    if (memo !== undefined) self.world.resource(spatialHash).leave(memo as number);
    self.world.resource(footprints).move(self, undefined);
  },
  changed({ self, state }): void {
    moveTo(self, (self.holder && livePositionOf(self.holder)) ?? state);
  },
});

/** Returns the agent's position object, which changes as the agent moves. Copy it to keep it. */
export function livePositionOf(agent: Agent): TieredPoint | undefined {
  return agent.get(position)?.state;
}

/** Returns a copy of the agent's position. Throws a `ScriptError` if it has none. */
export function copyPositionOf(agent: Agent): TieredPoint {
  return copyTieredPoint(agent.need(position).state);
}

function moveOne(agent: Agent, { x, y }: TieredPoint, tier: number): void {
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
  if (memo !== undefined && world.resource(spatialHash).move(memo as number, state))
    world.resource(footprints).move(agent, state);
}

/** Moves an agent and everything that it carries. On stairs, the point decides which floor the agent is on. */
export function moveTo(agent: Agent, to: TieredPoint): void {
  const tier = agent.world.resource(stairFlights).tierAt(to);
  moveOne(agent, to, tier);
  for (const item of agent.carried) {
    // Carried items seldom carry anything themselves, and that case needs no list.
    if (item.carried.length === 0) moveOne(item, to, tier);
    else for (const moved of withAllCarried(item)) moveOne(moved, to, tier);
  }
}

/** Where an agent would end up if a circle around it moved this many metres east and south, sliding along any walls. */
export function positionAfterSlide(agent: Agent, radius: number, east: number, south: number): TieredPoint {
  const here = agent.need(position).state;
  return onTier(slide(gridOf(agent.world, here.tier), here, radius, east, south), here.tier);
}

export function carry(agent: Agent, holder: Agent, slot: string): void {
  linkToHolder(agent, holder, slot);
  const at = livePositionOf(holder) ?? livePositionOf(agent);
  agent.world.resource(footprints).move(agent, undefined);
  if (at) moveTo(agent, at);
}

/** Lets an agent fall where its holder is. */
export function release(agent: Agent): void {
  unlinkFromHolder(agent);
  agent.world.resource(footprints).move(agent, livePositionOf(agent));
}

/**
 * Creates an agent at a position. The caller must still call `announceAgent`. Without `facing`, the agent faces as its
 * definition says.
 */
export function createAt(world: World, definition: AgentDefinition, at: TieredPoint, facing?: number): Agent {
  return createAgent(world, definition, (agent) => {
    const { state } = agent.get(position) ?? addBareComponent(agent, position, PLAIN_ATTACH_HOLDS);
    Object.assign(state, { x: at.x, y: at.y, tier: at.tier }, facing !== undefined && { facing });
  });
}

export function spawnAt(world: World, definition: AgentDefinition, at: TieredPoint, facing?: number): Agent {
  const agent = createAt(world, definition, at, facing);
  announceAgent(agent);
  return agent;
}

const spatialHash: Resource<SpatialHash> = {
  name: "nearby",
  create: (world) => new SpatialHash(world, (agent) => agent.get(position)?.memo as number | undefined),
};

/**
 * Finds the agents with a component that are within a radius on one floor, ignoring walls, in id order. The search is
 * charged to the budget. `excludedGroup` leaves out one of the component's groups.
 */
export function agentsNear(
  world: World,
  at: TieredPoint,
  radius: number,
  having: AnyComponentType = position,
  except: Agent | null = null,
  excludedGroup?: string,
): Agent[] {
  return world.resource(spatialHash).within(at, radius, { having, except, excludedGroup });
}
