// The actions that add rooms to a running level, and remove them.
import { normalizeDegrees } from "../../engine/core/angle.ts";
import { cellAt, cellCentre, cellsIn, middleOf, plus, type Rect } from "../../engine/core/cell-geometry.ts";
import { onTier, type TieredPoint } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { agents } from "../../engine/runtime/content.ts";
import { field } from "../../engine/runtime/field.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { announceAgent, destroy } from "../../engine/runtime/spawn.ts";
import { Types } from "../../engine/runtime/value.ts";
import type { World } from "../../engine/runtime/world.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { cellOf, cells, floorsOf, gridOf, tileKinds } from "../../engine/space/cells.ts";
import { createAt } from "../../engine/space/position.ts";
import { applyInstanceValues, definitionFor } from "../levels/build.ts";
import type { Prefab, PrefabGrid } from "../levels/generation/prefab.ts";
import { kitOf, type LevelKit } from "../levels/kit.ts";
import { levels } from "../levels/level.ts";
import { requireMap, rooms } from "../levels/prefabs.ts";
import { room, roomAt, tierOfRoom } from "../rooms/room.ts";

const WORK_PER_CELL = 100;
/** Everything that is derived from cells is rebuilt when a level grows, so a level grows in large steps. */
const GROWTH = { step: 32, most: 512 };

function requireKit({ game }: World, id: string): LevelKit {
  const level = game.content.get(levels, id);
  const kit = kitOf(level);
  if (!kit) throw new ScriptError(`${id} is a ${level.generator.name}, which has no tiles for rooms`);
  return kit;
}

function makeSpaceFor(world: World, { x, y, width, height }: Rect, tier: number, { tiles }: LevelKit): void {
  const floors = floorsOf(world);
  if (x < 0 || y < 0) throw new ScriptError("a room cannot be built beyond the level's north or west edge");
  if (floors.gridOf(tier).height === 0) throw new ScriptError(`this level has no tier ${tier}`);
  if (x + width <= floors.width && y + height <= floors.height) return;
  if (floors.relief.length > 0 || Math.max(x + width, y + height) > GROWTH.most)
    throw new ScriptError(`a level grows to ${GROWTH.most} m at most, and not at all if it has hills`);
  const grown = (has: number, needs: number) => Math.max(has, Math.ceil(needs / GROWTH.step) * GROWTH.step);
  const size = { width: grown(floors.width, x + width), height: grown(floors.height, y + height) };
  world.game.budget.spend((size.width * size.height * floors.all.length) / 10 + 10 * world.agents.length);
  world.replaceResource(cells, floors.grown(size, cellOf(world.game.content.get(tileKinds, tiles.space))));
}

/** Charges the budget for rebuilding the index of all rooms, and for looking up each of this room's cells in it. */
function spendOnRoom(world: World, { width, height }: Rect): void {
  const { width: across, height: down } = floorsOf(world);
  world.game.budget.spend((across * down) / 64 + (1 + (width * height) / 10) * (10 + world.having(room).length));
}

function paint(world: World, { x, y, tier }: TieredPoint, tile: string): void {
  world.game.budget.spend(WORK_PER_CELL);
  gridOf(world, tier).edit({ x, y, cell: cellOf(world.game.content.get(tileKinds, tile)) });
}

/** Creates the agents that a room's map shows. The caller must announce them. */
function createRoomAgents(world: World, kind: Prefab, plan: PrefabGrid, corner: TieredPoint, level: LevelKit): Agent[] {
  return plan.squares.flatMap(({ source, lamp, chance = 1, facing, blocks = false, id }, index) => {
    const what = lamp ? { agent: kind.lamp ?? level.agents.lamp } : source;
    if (!what || (chance < 1 && world.random("loot").fraction() >= chance)) return [];
    const definition = definitionFor(world, { source: what, blocks });
    const at = onTier(cellCentre(plus(corner, cellAt(plan, index))), corner.tier);
    if (!definition) return [];
    const agent = createAt(world, definition, at, facing);
    applyInstanceValues(agent, { id });
    return [agent];
  });
}

const like = argumentField.name("levels", "The level whose `tiles` and `agents` it uses.");

const buildRoom = defineAction("build_room", {
  about:
    "Adds a room to this level, which grows east and south to hold it. `result` stands for it. It has no doors, and leaves other rooms' cells as they are.",
  takes: {
    room: argumentField.name("rooms", "Which."),
    at: argumentField.placeOrSelf("Its middle."),
    facing: field.number("Degrees that it is turned from how it is drawn, to the nearest quarter."),
    furnished: field.boolean("It comes with the agents and lamps of its map.", { default: true }),
    like,
  },
  gives: Types.agent,
  run({ room: id, at, facing, furnished, like: levelId }, { world }) {
    const { content } = world.game;
    const [kind, level] = [requireMap(content.get(rooms, id)), requireKit(world, levelId)];
    const plan = kind.orientations[2 * (Math.round(normalizeDegrees(facing) / 90) % 4)] as PrefabGrid;
    const { width, height } = plan;
    const rect = { x: Math.floor(at.x) - (width >> 1), y: Math.floor(at.y) - (height >> 1), width, height };
    spendOnRoom(world, rect);
    makeSpaceFor(world, rect, at.tier, level);
    for (const [index, { wall, tile }] of plan.squares.entries()) {
      const cell = onTier(plus(rect, cellAt(plan, index)), at.tier);
      if (!roomAt(world, cell)) paint(world, cell, tile ?? (wall ? level.tiles.wall : level.tiles.floor));
    }
    const agent = createAt(world, content.get(agents, level.agents.room), onTier(cellCentre(middleOf(rect)), at.tier));
    const outline = agent.need(room);
    Object.assign(outline.state, rect, { prefab: id });
    room.changed?.(outline);
    const furniture = furnished ? createRoomAgents(world, kind, plan, onTier(rect, at.tier), level) : [];
    for (const fresh of [agent, ...furniture]) announceAgent(fresh);
    return agent;
  },
});

const razeRoom = defineAction("raze_room", {
  about: "Destroys a room, and turns the cells that no other room has into space. What was in it stays where it is.",
  takes: { room: argumentField.agent("The agent that stands for it."), like },
  run({ room: agent, like: levelId }, { world }) {
    const [{ x, y, width, height }, tier] = [agent.need(room).state, tierOfRoom(agent)];
    const grid = gridOf(world, tier);
    const { space } = requireKit(world, levelId).tiles;
    const within = {
      x: Math.floor(x),
      y: Math.floor(y),
      width: Math.min(width, grid.width),
      height: Math.min(height, grid.height),
    };
    spendOnRoom(world, within);
    destroy(agent);
    for (const cell of cellsIn(within)) if (!roomAt(world, onTier(cell, tier))) paint(world, onTier(cell, tier), space);
  },
});

export const constructionFeature: Feature = { actions: [buildRoom, razeRoom] };
