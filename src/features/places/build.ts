// From a level's definition to a layout, and from a layout to a world.
import { Random } from "../../core/random.ts";
import { middleOf, standingOn } from "../../levels/cells.ts";
import type { Layout, Placement, Wanted } from "../../levels/layout.ts";
import { placePrizes } from "../../levels/prizes.ts";
import { draftShip } from "../../levels/ship/index.ts";
import { draftRoom } from "../../levels/single.ts";
import type { Agent, Blueprint } from "../../runtime/agent.ts";
import { agents, type Content } from "../../runtime/content.ts";
import { Fault } from "../../runtime/fault.ts";
import type { World } from "../../runtime/world.ts";
import { cellOf, cells, tileKinds } from "../../space/cells.ts";
import { Grid } from "../../space/grid.ts";
import { createAt } from "../../space/position.ts";
import { drawFrom, tables } from "../tables/table.ts";
import { isSolid } from "./legend.ts";
import { levels } from "./level.ts";
import { rooms } from "./prefabs.ts";
import { room } from "./room.ts";

export type { Layout, Wanted };

/** The same content, seed and prizes always give the same layout. */
export function planLevel(content: Content, id: string, seed: number, wanted: Wanted): Layout {
  const level = content.get(levels, id);
  const random = Random.stream(seed, "layout");
  try {
    const draft =
      "room" in level
        ? draftRoom(level, level.room, random)
        : draftShip(level, [...content.all(rooms).values()], wanted, random);
    placePrizes(draft, wanted, (agent) => isSolid(content.get(agents, agent)), random);
    return draft.finish();
  } catch (error) {
    throw error instanceof Fault ? new Fault(`The level ${id} cannot be made: ${error.message}`) : error;
  }
}

export function layCells(world: World, layout: Layout): void {
  const laid = layout.tiles.map((id) => cellOf(world.game.content.get(tileKinds, id)));
  world.setPart(cells, new Grid(layout.width, laid));
}

function blueprintFor(world: World, { source, role, blocks }: Placement): Blueprint | undefined {
  const { content } = world.game;
  if ("agent" in source) return content.get(agents, source.agent);
  const stream = world.random(role === "guard" ? "spawns" : "loot");
  const drawn = drawFrom(content.get(tables, source.table), stream, world.root);
  const blueprint = drawn === null ? undefined : content.get(agents, drawn);
  return blueprint && (blocks || !isSolid(blueprint)) ? blueprint : undefined;
}

/** Creates all that a layout holds. `fresh` is still to be announced, and `placed` has the prizes by name. */
export function furnish(world: World, layout: Layout): { placed: Map<string, Agent>; fresh: Agent[] } {
  const { content } = world.game;
  const placed = new Map<string, Agent>();
  const fresh: Agent[] = [];
  for (const laid of layout.rooms) {
    const agent = createAt(world, content.get(agents, layout.roomAgent), standingOn(middleOf(laid)));
    Object.assign(agent.need(room).state, laid);
    fresh.push(agent);
  }
  for (const door of layout.doors) {
    fresh.push(createAt(world, content.get(agents, door.agent), standingOn(door), door.facing));
  }
  for (const placement of layout.placements) {
    const blueprint = blueprintFor(world, placement);
    if (!blueprint) continue;
    const agent = createAt(world, blueprint, standingOn(placement), placement.facing);
    if (placement.name !== undefined) placed.set(placement.name, agent);
    fresh.push(agent);
  }
  return { placed, fresh };
}
