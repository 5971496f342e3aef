// Projectiles. Any agent can be sent flying in a straight line, such as a bullet, a thrown wrench or a crate.

import { normalizeDegrees, pointAhead } from "../../engine/core/angle.ts";
import { sortShort } from "../../engine/core/order.ts";
import {
  clamp,
  copyTieredPoint,
  distance,
  isInCell,
  lerpPoint,
  onTier,
  type Point,
  type TieredPoint,
} from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { attach, detach } from "../../engine/runtime/attach.ts";
import { type Component, defineComponent } from "../../engine/runtime/component.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { field, type ValuesOf } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { gridOf } from "../../engine/space/cells.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { obstacle } from "../../engine/space/obstacle.ts";
import { agentsNear, copyPositionOf, moveTo, position, release } from "../../engine/space/position.ts";
import { castRay } from "../../engine/space/raycast.ts";
import { health, isDead } from "../health/index.ts";
import { body, widestBody } from "../movement/body.ts";

export const struck = defineEvent(
  "struck",
  "Something that flies has met a wall, or an agent with health. Cancel it to fly on through the agent.",
  {
    what: field.agent("What it met, or none for a wall."),
    at: field.point("Where."),
    by: field.agent("Who launched it."),
  },
);

const incoming = defineEvent(
  "incoming",
  "Sent to an agent with health that something is about to strike. Cancel it, and that flies on.",
  { missile: field.agent("What flies. It may be launched afresh."), by: field.agent("Who launched it.") },
);

const landed = defineEvent("landed", "Something that flew has stopped.", {
  by: field.agent("Who launched it."),
});

export const MAX_MISSILE_SPEED = 400;

const flight = {
  by: field.agent("Who launched it."),
  speed: field.number("Metres a second.", { min: 0, max: MAX_MISSILE_SPEED }),
  left: field.number("Metres still to go.", { min: 0 }),
  aim: field.point("The place that it was meant for."),
  passed: field.internal([], Types.list(Types.agent)),
  /** The last position along the flight where the missile could come to rest. */
  floor: field.internal(null, Types.nullable(Types.point)),
};

type Flight = Component<Record<never, never>, ValuesOf<typeof flight>>;

/** The hit radius is a little wider than a body, because a near miss that looks like a hit feels unfair. */
const HIT_MARGIN_METRES = 0.1;
const DEFAULT_HIT_RADIUS = 0.5;

/** The fraction of the segment at which the missile hits an agent, if it does. */
function hitFraction(agent: Agent, from: Point, to: Point, wall: Point | undefined): number | undefined {
  const at = agent.need(position).state;
  // An obstacle fills its cell, so it is hit wherever the missile enters that cell.
  const isInWall = wall && isInCell(at, Math.floor(wall.x), Math.floor(wall.y));
  if (isInWall && agent.has(obstacle)) return 1;
  const length = distance(from, to);
  const along =
    length > 0 ? ((at.x - from.x) * (to.x - from.x) + (at.y - from.y) * (to.y - from.y)) / (length * length) : 0;
  if (along < 0) return undefined;
  const share = Math.min(along, 1);
  const width = (agent.get(body)?.settings.radius ?? DEFAULT_HIT_RADIUS) + HIT_MARGIN_METRES;
  return distance(lerpPoint(from, to, share), at) <= width ? share : undefined;
}

/** The living agents along a segment, nearest first, each with the fraction of the segment at which it is hit. */
function agentsAlong(
  { self, state }: Flight,
  from: TieredPoint,
  to: Point,
  wall: Point | undefined,
): { agent: Agent; share: number }[] {
  const length = distance(from, to);
  const met: { agent: Agent; share: number }[] = [];
  for (const agent of agentsNear(self.world, from, length + widestBody.in(self.world) + 1, health, self)) {
    const share = hitFraction(agent, from, to, wall);
    if (share === undefined || agent === state.by || agent.holder || isDead(agent)) continue;
    if (!state.passed.includes(agent) && !agent.get(obstacle)?.state.open) met.push({ agent, share });
  }
  return sortShort(met, (a, b) => a.share - b.share);
}

function moveMissile({ self, state }: Flight, to: TieredPoint): void {
  moveTo(self, to);
  if (!(gridOf(self.world, to.tier).flagsAt(Math.floor(to.x), Math.floor(to.y)) & CellFlag.solid)) state.floor = to;
}

function land({ self, state, holds, type }: Flight): void {
  if (holds.length === 0) return;
  detach(self, type);
  if (state.floor && !self.holder) moveTo(self, state.floor);
  emit(self, landed, { by: state.by });
}

/** Sends the events for a hit, and returns whether the missile continues on the same flight. */
function resolveHit(component: Flight, agent: Agent, at: TieredPoint): boolean {
  const { self, state } = component;
  const passed = [...state.passed, agent];
  // A new launch replaces `state.passed`, which shows that a handler has relaunched the missile.
  const isUnturned = () => component.holds.length > 0 && state.passed === passed;
  state.passed = passed;
  moveMissile(component, at);
  const dodged = emit(agent, incoming, { missile: self, by: state.by }).cancelled;
  if (dodged || !isUnturned()) return isUnturned();
  if (!emit(self, struck, { what: agent, at, by: state.by }).cancelled && isUnturned()) land(component);
  return isUnturned();
}

function fly(component: Flight): void {
  const { self, state } = component;
  if (!self.has(position)) {
    detach(self, component.type);
    return;
  }
  const from = copyPositionOf(self);
  const metres = self.holder ? 0 : Math.min(state.left, state.speed / TICKS_PER_SECOND);
  const aimed = pointAhead(from, self.need(position).state.facing, metres);
  const clear = castRay(gridOf(self.world, from.tier), from, aimed, CellFlag.opaque | CellFlag.sealed);
  // Stop just short of a wall, so that the missile stays on this side of it.
  const to = onTier(clear < 1 ? lerpPoint(from, aimed, Math.max(0, clear - 0.02 / metres)) : aimed, from.tier);
  const wall = clear < 1 ? lerpPoint(from, aimed, clear + 0.001 / metres) : undefined;
  for (const { agent, share } of agentsAlong(component, from, to, wall))
    if (!resolveHit(component, agent, onTier(lerpPoint(from, to, share), from.tier))) return;
  if (!self.holder) moveMissile(component, to);
  state.left -= metres;
  if (clear < 1) emit(self, struck, { at: to, by: state.by });
  if (clear < 1 || metres === 0 || state.left <= 0) land(component);
}

export const flying = defineComponent("flying", {
  about: "It flies the way that it faces, over what is low. `launch` attaches this.",
  state: flight,
  timers: { fly: { every: () => 0, run: fly } },
});

interface LaunchOptions {
  readonly facing: number;
  readonly speed: number;
  readonly range: number;
  readonly by: Agent | null;
  readonly aim?: TieredPoint | undefined;
}

export function launch(agent: Agent, shot: LaunchOptions): void {
  release(agent);
  agent.need(position).state.facing = normalizeDegrees(shot.facing);
  const from = copyPositionOf(agent);
  const state = {
    by: shot.by,
    speed: clamp(shot.speed, 0, MAX_MISSILE_SPEED),
    left: Math.max(0, shot.range),
    aim: shot.aim
      ? copyTieredPoint(shot.aim)
      : onTier(pointAhead(from, shot.facing, Math.max(0, shot.range)), from.tier),
    passed: [],
    floor: from,
  };
  attach(agent, flying, { state });
}

export const missilesFeature: Feature = {
  components: [flying],
  events: [incoming, struck, landed],
  actions: [
    defineAction("launch", {
      about: "Sends an agent flying. It gets `struck` for what it meets, and `landed` when it stops.",
      takes: {
        agent: argumentField.agent("What flies."),
        facing: field.number("Degrees: 0 is east and 90 is south.", { required: true }),
        speed: field.number(`Metres a second, ${MAX_MISSILE_SPEED} at most.`, { default: 20 }),
        range: field.number("Metres.", { default: 10 }),
        by: argumentField.agentOrSelf("Who launches it, and is never struck by it."),
        aim: argumentField.maybe(field.point("The place that it is meant for. Left out, it is the end of its range.")),
      },
      run: ({ agent, ...shot }) => launch(agent, shot),
    }),
  ],
};
