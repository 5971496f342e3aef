// The script functions that query a level's rooms and cells, and the action that changes a cell.

import { pointAhead } from "../../engine/core/angle.ts";
import { cellUnder, clamp, distance, lerpPoint, onTier } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { AnyComponentType } from "../../engine/runtime/component.ts";
import { components } from "../../engine/runtime/content.ts";
import { field } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import { gridOf, tileKinds } from "../../engine/space/cells.ts";
import { CellFlag, type CollisionGrid } from "../../engine/space/grid.ts";
import { agentsNear, position } from "../../engine/space/position.ts";
import { castRay } from "../../engine/space/raycast.ts";
import { cellCentre, contains, type Rect } from "./generation/cells.ts";
import { room, roomAt, roomsAround, tierOfRoom } from "./room.ts";

const MAX_RAY_METRES = 100;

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

export const levelFunctions = [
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
  defineFunction("cell", {
    about: "The middle of the cell that a place is in.",
    takes: [field.point("place")],
    gives: Types.point,
    run: (_, place) => onTier(cellCentre(cellUnder(place)), place.tier),
  }),
  defineFunction("tile_at", {
    about: "The kind of a cell, with the fields `solid`, `opaque`, `sealed` and `cost`. It is none off the level.",
    takes: [field.point("place")],
    gives: { kind: "ref", section: tileKinds.name },
    run: ({ world }, { x, y, tier }) => gridOf(world, tier).cellAt(Math.floor(x), Math.floor(y))?.kind.id ?? null,
  }),
  defineFunction("ray", {
    about: `Just inside the first cell that would stop a shot, or else so many metres on, ${MAX_RAY_METRES} at most.`,
    takes: [field.point("from"), field.number("degrees"), field.number("metres")],
    gives: Types.point,
    run({ world }, from, degrees, metres) {
      const to = pointAhead(from, degrees, clamp(metres, 0, MAX_RAY_METRES));
      const share = castRay(gridOf(world, from.tier), from, to, CellFlag.opaque | CellFlag.sealed);
      return onTier(share < 1 ? pointAhead(lerpPoint(from, to, share), degrees, 0.001) : to, from.tier);
    },
  }),
];

/** An edit is costly, because paths, light and meshes are all updated after it. */
const WORK_PER_EDIT = 500;
const MAX_CELL_HEIGHT = 16;

export const setTile = defineAction("set_tile", {
  about: "Changes the kind of a cell. Paths, sight, sound and the picture follow. Does nothing off the level.",
  takes: {
    at: argumentField.placeOrSelf("Which cell."),
    tile: argumentField.name("tiles", "Its new kind."),
    height: argumentField.maybe(
      field.number(`Metres, up to ${MAX_CELL_HEIGHT}. Left out, it is that of the new kind.`),
    ),
  },
  run({ at, tile, height }, { world }) {
    const kind = world.game.content.get(tileKinds, tile);
    const cell = { kind, height: clamp(height ?? kind.height, 0, MAX_CELL_HEIGHT) };
    world.game.budget.spend(WORK_PER_EDIT);
    gridOf(world, at.tier).edit({ ...cellUnder(at), cell });
  },
});
