// The kinds of cell, the script functions that query cells, and the action that changes one.

import { pointAhead } from "../../engine/core/angle.ts";
import { cellCentre, indexIn } from "../../engine/core/cell-geometry.ts";
import { cellUnder, clamp, lerpPoint, onTier } from "../../engine/core/point.ts";
import { field } from "../../engine/runtime/field.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { Types } from "../../engine/runtime/value.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { gridOf, tileKinds } from "../../engine/space/cells.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { castRay } from "../../engine/space/raycast.ts";
import { canvasOf } from "../levels/canvas/canvas-world.ts";
import { tiles } from "./tiles.ts";

const MAX_RAY_METRES = 100;

const functions = [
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
    run({ world }, place) {
      const canvas = canvasOf(world);
      if (canvas) return canvas.floors.get(place.tier)?.tiles[indexIn(canvas, cellUnder(place))]?.id ?? null;
      return gridOf(world, place.tier).cellAt(Math.floor(place.x), Math.floor(place.y))?.kind.id ?? null;
    },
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

const setTile = defineAction("set_tile", {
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
    const canvas = canvasOf(world);
    if (canvas) {
      if (height !== undefined) throw new ScriptError("a generator cannot give a cell a `height` of its own");
      const index = indexIn(canvas, cellUnder(at));
      if (index >= 0) canvas.floor(at.tier).tiles[index] = kind;
      return;
    }
    const cell = { kind, height: clamp(height ?? kind.height, 0, MAX_CELL_HEIGHT) };
    world.game.budget.spend(WORK_PER_EDIT);
    gridOf(world, at.tier).edit({ ...cellUnder(at), cell });
  },
});

export const terrainFeature: Feature = { sections: [tiles], functions, actions: [setTile] };
