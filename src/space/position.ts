import { FURTHEST, type Point } from "../core/point.ts";
import type { Agent, Blueprint } from "../runtime/agent.ts";
import { ATTACHED_PLAINLY, attach, fit } from "../runtime/attach.ts";
import { type AnyComponentType, defineComponent } from "../runtime/component.ts";
import { field } from "../runtime/field.ts";
import { link, unlink, withLoad } from "../runtime/holding.ts";
import { announce, create } from "../runtime/spawn.ts";
import type { World, WorldPart } from "../runtime/world.ts";
import { footprints } from "./footprints.ts";
import { Nearby } from "./nearby.ts";

const BOUNDS = { min: -FURTHEST, max: FURTHEST };

const positionState = {
  x: field.number("Metres east of the level's west edge. A cell's middle is at a half.", BOUNDS),
  y: field.number("Metres south of the level's north edge.", BOUNDS),
  tier: field.number("Which floor it is on."),
  facing: field.number("Degrees: 0 is east and 90 is south."),
};

export const position = defineComponent("position", {
  about: "Where the agent is. Every agent that is spawned somewhere has one.",
  state: positionState,
  handy: true,
  // While it is in a world, its `memo` is its slot in `nearby`.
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

/** The live place, which moves with the agent: copy it to keep it. */
export function whereIs(agent: Agent): Point | undefined {
  return agent.get(position)?.state;
}

/** A copy of the agent's place. Having none is a fault. */
export function placeOf(agent: Agent): Point {
  const { x, y } = agent.need(position).state;
  return { x, y };
}

function moveOne(agent: Agent, { x, y }: Point): void {
  const component = agent.get(position);
  if (!component) {
    attach(agent, position, { state: { x, y } });
    return;
  }
  const { state, memo } = component;
  const { world } = agent;
  state.x = x;
  state.y = y;
  if (memo !== undefined && world.part(nearby).move(memo as number, x, y)) world.part(footprints).move(agent, state);
}

/** Puts an agent somewhere, with all that it carries. */
export function moveTo(agent: Agent, to: Point): void {
  moveOne(agent, to);
  for (const item of agent.carried) {
    // Nearly every load is one deep, and going over that needs no list.
    if (item.carried.length === 0) moveOne(item, to);
    else for (const moved of withLoad(item)) moveOne(moved, to);
  }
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

/** An agent with a place, still to be announced. Without `facing`, it faces as its definition says. */
export function createAt(world: World, blueprint: Blueprint, at: Point, facing?: number): Agent {
  return create(world, blueprint, (agent) => {
    const { state } = agent.get(position) ?? fit(agent, position, ATTACHED_PLAINLY);
    Object.assign(state, { x: at.x, y: at.y }, facing !== undefined && { facing });
  });
}

export function spawnAt(world: World, blueprint: Blueprint, at: Point, facing?: number): Agent {
  const agent = createAt(world, blueprint, at, facing);
  announce(agent);
  return agent;
}

const nearby: WorldPart<Nearby> = {
  name: "nearby",
  create: (world) => new Nearby(world, (agent) => agent.get(position)?.memo as number | undefined),
};

/** The agents with a component that are within a radius, through walls, in id order. It costs work. */
export function agentsNear(
  world: World,
  at: Point,
  radius: number,
  having: AnyComponentType = position,
  except: Agent | null = null,
): Agent[] {
  return world.part(nearby).within(at, radius, having, except);
}
