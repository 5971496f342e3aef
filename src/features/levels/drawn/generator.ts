// The generator `drawn`, for levels that are made by hand.

import { cellAt, indexIn } from "../../../engine/core/cell-geometry.ts";
import { onTier } from "../../../engine/core/point.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import { createFrame } from "../../../engine/script/frame.ts";
import { required } from "../../../engine/script/shapes/record.ts";
import { type Canvas, CellMark } from "../canvas/canvas.ts";
import { CanvasWorld } from "../canvas/canvas-world.ts";
import { canvasKeys, finishCanvas } from "../canvas/finish.ts";
import { roomFits, stampRoom } from "../canvas/stamp.ts";
import { retryGeneration } from "../generation/generation-failed.ts";
import { describeCell } from "../generation/layout-walk.ts";
import { defineGenerator, type LevelGenerator } from "../generator.ts";
import { requireMap } from "../prefabs.ts";
import type { SpotKinds } from "../spots.ts";
import { type DrawnLayout, layoutShape } from "./settings.ts";

/** Only a `chance` in a legend can make one attempt differ from another. */
const TRIES = 3;

function drawFloor(canvas: Canvas, map: DrawnLayout["floors"][number]): void {
  const { tiles, agents } = canvas.kit;
  const floor = canvas.floor(map.tier);
  for (const [square, symbol] of map.symbols.entries()) {
    if (!symbol) continue;
    const cell = onTier(cellAt(map, square), map.tier);
    const index = indexIn(floor, cell);
    floor.tiles[index] = canvas.tile(symbol.tile ?? (symbol.wall ? tiles.wall : tiles.floor));
    if (symbol.doorway) floor.addMark(index, CellMark.doorway);
    canvas.placeSymbol(cell, symbol, agents.lamp);
  }
}

function draw(world: CanvasWorld, { floors, rooms, agents, spots }: DrawnLayout): void {
  const { canvas } = world;
  for (const map of floors) drawFloor(canvas, map);
  for (const [id, { definition, plan, rect, door, components, where }] of rooms) {
    const values = { id, door, components: components?.(createFrame(world.root)) };
    if (!plan) canvas.addRoom({ ...rect, ...values, prefab: definition.id });
    else if (roomFits(canvas, rect, 0))
      stampRoom(canvas, requireMap(definition), plan, onTier(rect, rect.tier), values);
    else
      throw new ScriptError(
        `the room \`${id}\` covers another room, an agent or a spot. Rooms may share only their walls`,
        where,
      );
  }
  for (const { at, symbol, where } of agents) {
    if (indexIn(canvas, at) < 0)
      throw new ScriptError(`\`${symbol.id}\` at ${describeCell(at)} is outside the level`, where);
    canvas.placeSymbol(at, symbol, canvas.kit.agents.lamp);
  }
  for (const { at, spot } of spots) canvas.addSpot(at, spot);
}

export function drawnGenerator(spotKinds: SpotKinds): LevelGenerator {
  return defineGenerator("drawn", {
    about: "A level that is made by hand, from a large map or from rooms at given places.",
    keys: { ...canvasKeys, layout: required(layoutShape(spotKinds), "Its maps, rooms and agents.") },
    generate(level, context) {
      const world = new CanvasWorld(context);
      const attempt = () => {
        const canvas = world.startCanvas(level.layout, level);
        draw(world, level.layout);
        return finishCanvas(canvas, level, context);
      };
      return world.withBudget(() => retryGeneration(TRIES, attempt));
    },
  });
}
