import { contains, type Rect } from "../../engine/core/cell-geometry.ts";
import { distance } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { AnyComponentType } from "../../engine/runtime/component.ts";
import { components } from "../../engine/runtime/content.ts";
import { field } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { gridOf } from "../../engine/space/cells.ts";
import { CellFlag, type CollisionGrid } from "../../engine/space/grid.ts";
import { agentsNear, position } from "../../engine/space/position.ts";
import { room, roomAt, roomsAround, tierOfRoom } from "./room.ts";
import { trigger, triggerEntered, triggerLeft } from "./trigger.ts";

/** Whether any cell of the wall that two rooms share lets air and sound through. */
function hasGap(grid: CollisionGrid, a: Rect, b: Rect): boolean {
  for (let y = Math.max(a.y, b.y); y < Math.min(a.y + a.height, b.y + b.height, grid.height); y++) {
    for (let x = Math.max(a.x, b.x); x < Math.min(a.x + a.width, b.x + b.width, grid.width); x++) {
      if (!(grid.flagsAt(x, y) & CellFlag.sealed)) return true;
    }
  }
  return false;
}

function roomsOpenTo(agent: Agent): Agent[] {
  const { world } = agent;
  const own = agent.need(room).state;
  const all = roomsAround(world, own, tierOfRoom(agent));
  world.game.budget.spend(all.length + own.width + own.height);
  return all.filter(
    (other) => other !== agent && hasGap(gridOf(world, tierOfRoom(agent)), own, other.need(room).state),
  );
}

function occupantsOf(agent: Agent, having: AnyComponentType): Agent[] {
  const { x, y, width, height } = agent.need(room).state;
  const middle = { x: x + width / 2, y: y + height / 2, tier: tierOfRoom(agent) };
  const near = agentsNear(agent.world, middle, distance(middle, { x, y }), having);
  return near.filter((other) => roomAt(agent.world, other.need(position).state) === agent);
}

const functions = [
  defineFunction("room_at", {
    about: "The agent that stands for the room at a place, or none. A shared wall belongs to the first of its rooms.",
    takes: [field.point("place")],
    gives: Types.agent,
    run: ({ world }, place) => roomAt(world, place) ?? null,
  }),
  defineFunction("inside", {
    about: "Whether a place is in a room, or in its walls. False for none.",
    takes: [field.point("place"), field.agent("room")],
    gives: Types.boolean,
    run: (_, place, agent) =>
      agent !== null && tierOfRoom(agent) === place.tier && contains(agent.need(room).state, place),
  }),
  defineFunction("occupants", {
    about: "The list of the agents with a component for which `room_at` gives a room.",
    takes: [argumentField.agent("room"), argumentField.name("components", "component")],
    gives: { kind: "list", of: Types.agent },
    run: ({ world }, agent, id) => occupantsOf(agent, world.game.content.get(components, id)),
  }),
  defineFunction("rooms_open_to", {
    about: "The list of the rooms that an open door or a hole joins to a room now.",
    takes: [argumentField.agent("room")],
    gives: { kind: "list", of: Types.agent },
    run: (_, agent) => roomsOpenTo(agent),
  }),
];

export const roomsFeature: Feature = { components: [room, trigger], events: [triggerEntered, triggerLeft], functions };
