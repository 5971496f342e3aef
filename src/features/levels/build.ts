// Generates a layout from a level's definition, and builds a world's cells and agents from a layout.

import { cellCentre, middleOf } from "../../engine/core/cell-geometry.ts";
import { onTier, type TieredPoint } from "../../engine/core/point.ts";
import { Random } from "../../engine/core/random.ts";
import type { Agent, AgentDefinition } from "../../engine/runtime/agent.ts";
import { attach, initComponentState } from "../../engine/runtime/attach.ts";
import { agents, type Content, components } from "../../engine/runtime/content.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import type { World } from "../../engine/runtime/world.ts";
import { cellOf, cells, tileKinds } from "../../engine/space/cells.ts";
import { Floors } from "../../engine/space/floors.ts";
import { type Cell, Grid } from "../../engine/space/grid.ts";
import { createAt } from "../../engine/space/position.ts";
import { room } from "../rooms/room.ts";
import { drawFrom, tables } from "../tables/table.ts";
import { retryGeneration } from "./generation/generation-failed.ts";
import { LayoutWalk } from "./generation/layout-walk.ts";
import type { InstanceValues, LevelLayout, Placement, PlacementRequests } from "./generation/level-layout.ts";
import { kitOf } from "./kit.ts";
import { levels } from "./level.ts";
import { isSolid } from "./placed-agent.ts";
import { placement as placementComponent } from "./placement.ts";
import { populateLayout } from "./population/populate.ts";
import { hasMap, rooms } from "./prefabs.ts";

/** Checks the layout of a generator that is not made of rooms, as a code mod's may be. */
function checkLayout(content: Content, layout: LevelLayout): void {
  const { width, height, floors, placements } = layout;
  for (const { tiles } of floors) {
    if (tiles.length !== width * height)
      throw new ScriptError(`it has ${tiles.length} tiles for ${width} by ${height} cells`);
    for (const id of new Set(tiles)) content.get(tileKinds, id);
  }
  if (placements.some(({ role }) => role === "exit")) new LayoutWalk(content, layout).check();
}

/** The attempts that a generator gets, if its layouts have no room for the level's guards or requests. */
const TRIES = 10;

/** The same content, seed and requests always give the same layout. */
export function generateLayout(
  content: Content,
  id: string,
  seed: number,
  requests: PlacementRequests = new Map(),
  log?: (line: string) => void,
): LevelLayout {
  const level = content.get(levels, id);
  const { generator, settings, population } = level;
  const prefabs = [...content.all(rooms).values()].filter(hasMap);
  const context = { content, level: id, seed, prefabs, requests, log, random: Random.stream(seed, "layout") };
  try {
    return retryGeneration(TRIES, () => {
      const layout = generator.generate(settings, context);
      if (!kitOf(level)) checkLayout(content, layout);
      return populateLayout(layout, population, context);
    });
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    throw new ScriptError(`The level ${id} cannot be made: ${error.message}`, error.where);
  }
}

export function createCells(world: World, layout: LevelLayout): void {
  const kinds = new Map([...world.game.content.all(tileKinds)].map(([id, kind]) => [id, cellOf(kind)]));
  const floors = layout.floors.map(({ tier, rise, tiles, heights }) => {
    const laid = tiles.map((id, index) => {
      const cell = kinds.get(id) as Cell;
      return heights ? { ...cell, height: cell.height + (heights[index] as number) } : cell;
    });
    return { tier, rise, grid: new Grid(layout.width, laid) };
  });
  world.setResource(cells, new Floors(floors, layout.relief));
}

export function definitionFor(
  world: World,
  { source, stream = "loot", blocks }: Pick<Placement, "source" | "stream" | "blocks">,
): AgentDefinition | undefined {
  const { content } = world.game;
  if ("agent" in source) return content.get(agents, source.agent);
  const drawn = drawFrom(content.get(tables, source.table), world.random(stream), world.root);
  const definition = drawn === null ? undefined : content.get(agents, drawn);
  return definition && (blocks || !isSolid(definition)) ? definition : undefined;
}

/** Gives an agent that has not been announced yet its id and its own components. */
export function applyInstanceValues(agent: Agent, { id, components: own = {} }: InstanceValues): void {
  if (id !== undefined) attach(agent, placementComponent, { state: { id } });
  for (const [name, values] of Object.entries(own)) {
    const type = agent.world.game.content.get(components, name);
    const defined = agent.definition.components.get(type);
    const component = attach(agent, type, values);
    // First values follow the new settings, so that a guard with more health starts with all of it.
    if (defined) initComponentState(component, { ...defined.state, ...values.state });
  }
}

/**
 * Creates all the agents of a layout. The agents in `fresh` have not been announced yet, and `placed` holds the
 * requested agents by name.
 */
export function createLayoutAgents(world: World, layout: LevelLayout): { placed: Map<string, Agent>; fresh: Agent[] } {
  const { content } = world.game;
  const placed = new Map<string, Agent>();
  const fresh: Agent[] = [];
  const on = (cell: TieredPoint) => onTier(cellCentre(cell), cell.tier);
  for (const { tier, id, components: own, ...laid } of layout.rooms) {
    const agent = createAt(world, content.get(agents, layout.roomAgent), on(onTier(middleOf(laid), tier)));
    Object.assign(agent.need(room).state, laid);
    applyInstanceValues(agent, { id, components: own });
    fresh.push(agent);
  }
  for (const door of layout.doors) {
    fresh.push(createAt(world, content.get(agents, door.agent), on(door), door.facing));
  }
  for (const placement of layout.placements) {
    const definition = definitionFor(world, placement);
    if (!definition) continue;
    const agent = createAt(world, definition, on(placement), placement.facing);
    applyInstanceValues(agent, placement);
    if (placement.name !== undefined) placed.set(placement.name, agent);
    fresh.push(agent);
  }
  return { placed, fresh };
}
