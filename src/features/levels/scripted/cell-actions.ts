// The bulk operations on cells that a generator in YAML uses.

import { field } from "../../../engine/runtime/field.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import { Types } from "../../../engine/runtime/value.ts";
import { RUNTIME_LIMITS } from "../../../engine/runtime/work-budget.ts";
import { type ActionType, argument } from "../../../engine/script/actions/action.ts";
import { argumentField } from "../../../engine/script/actions/arguments.ts";
import { optional } from "../../../engine/script/shapes/record.ts";
import { stepAutomaton } from "../canvas/automaton.ts";
import { type Canvas, CellMark } from "../canvas/canvas.ts";
import { type CellPicking, PICK_ORDERS, pickCells } from "../canvas/picking.ts";
import { joinRegions, removeRegions } from "../canvas/regions.ts";
import { type CellSelection, SHAPES, selectCells } from "../canvas/selection.ts";
import { cellFormula, defineCanvasAction, numberArgument, tileArgument, tileList } from "./canvas-action.ts";

function selectionKeys(inRooms: boolean) {
  return {
    at: optional(cellFormula, "Only this cell, or those within `radius` of it."),
    radius: numberArgument("With `at`, the radius of a circle.", 0),
    from: optional(cellFormula, "One corner or end. Left out, it is the level's north-west cell."),
    to: optional(cellFormula, "The other, which is included. Left out, it is the south-east cell."),
    tier: argument(
      argumentField.maybe(field.number("Which floor. Left out, it is that of `at` or `from`, or else 0.")),
    ),
    shape: argument(
      field.oneOf(SHAPES, "What lies between `from` and `to`. A `corridor` is a line with one corner.", {
        default: "rectangle",
      }),
    ),
    thickness: numberArgument("Cells across a border, a line, a corridor or a block of `every`.", 1),
    inset: numberArgument("Cells by which the rectangle shrinks on every side.", 0),
    every: numberArgument("Only every so many cells each way, starting with the first.", 1),
    over: optional(tileList, "Only cells that have this tile, or one of these."),
    in_rooms: argument(
      field.boolean(`Whether the cells of stamped rooms are included. Left out, it is ${inRooms}.`, {
        default: inRooms,
      }),
    ),
    chance: numberArgument("Only this share of the cells, from 0 to 1.", 1),
    patches: numberArgument(
      "With `chance`, the cells are chosen by noise, in patches about this many cells across.",
      1,
    ),
    falloff: numberArgument("With `chance`, how strongly the middle is favoured. 1 gives one round patch.", 0),
  };
}

type GivenKeys = { has(key: string): boolean; word(key: string): string | undefined };

function checkSelection({ has }: GivenKeys): string | undefined {
  const clash = has("at") && ["from", "to", "shape", "inset"].find(has);
  if (clash) return `\`at\` chooses a cell or a circle, so it does not go with \`${clash}\`.`;
  if (has("radius") && !has("at")) return "`radius` needs an `at`, for the middle of the circle.";
  const noise = ["patches", "falloff"].find(has);
  return noise && !has("chance")
    ? `\`${noise}\` needs a \`chance\`, which is the share of the cells that are chosen.`
    : undefined;
}

const fillCells = defineCanvasAction("fill_cells", {
  about: "gives a tile to the chosen cells. With nothing else said, those are the whole main floor.",
  takes: { tile: tileArgument("Their new tile."), ...selectionKeys(false) },
  short: "tile",
  check: checkSelection,
  run({ tile: id, ...selection }, canvas) {
    const { floor, cells } = selectCells(canvas, selection);
    const tile = canvas.tile(id);
    for (const index of cells) floor.tiles[index] = tile;
  },
});

const counts = (about: string, otherwise: number[]) =>
  argument(field.list(field.number(`${about} Left out, it is [${otherwise.join(", ")}].`), { default: otherwise }));

const stepCells = defineCanvasAction("step_cells", {
  about:
    "runs a cellular automaton on the chosen cells that have one of two tiles. Its usual rule smooths noise into caves.",
  takes: {
    alive: tileArgument("The tile of living cells. What is outside the level counts as this."),
    dead: tileArgument("The tile of dead cells."),
    born: counts("The numbers of living neighbours, of eight, that bring a dead cell to life.", [5, 6, 7, 8]),
    survives: counts("The numbers that keep a living cell alive.", [4, 5, 6, 7, 8]),
    times: numberArgument("How many steps.", 1),
    ...selectionKeys(false),
  },
  check: checkSelection,
  run({ alive, dead, born, survives, times, ...selection }, canvas) {
    const { floor, cells } = selectCells(canvas, selection);
    const rule = { alive: canvas.tile(alive), dead: canvas.tile(dead), born, survives };
    for (let step = 1; step <= times; step++) stepAutomaton(canvas, floor, cells, rule);
  },
});

const tier = numberArgument("Which floor.", 0);

const removeRegionsAction = defineCanvasAction("remove_regions", {
  about: "fills every connected region of open cells but the largest.",
  takes: {
    tile: tileArgument("What they are filled with."),
    smaller_than: argument(
      argumentField.maybe(field.number("Fill only the regions with fewer cells than this instead.")),
    ),
    tier,
  },
  short: "tile",
  run: (args, canvas) => removeRegions(canvas, canvas.floor(args.tier), canvas.tile(args.tile), args.smaller_than),
});

const joinRegionsAction = defineCanvasAction("join_regions", {
  about: "digs the shortest tunnels that join all regions of open cells. It enters a stamped room only by a `+`.",
  takes: {
    tile: tileArgument("The tunnels' tile."),
    thickness: numberArgument("Cells across a tunnel.", 1),
    loops: numberArgument("The chance of a tunnel between neighbouring regions that are already joined.", 0),
    through: optional(tileList, "Only these tiles may be dug."),
    tier,
  },
  short: "tile",
  run(args, canvas) {
    const through = args.through && new Set(args.through.map((id) => canvas.tile(id)));
    const thickness = Math.max(1, Math.floor(args.thickness));
    joinRegions(canvas, canvas.floor(args.tier), {
      tile: canvas.tile(args.tile),
      thickness,
      loops: args.loops,
      through,
    });
  },
});

const pickingKeys = {
  ...selectionKeys(true),
  clear: numberArgument("Only cells with this many open, empty cells on every side.", 0),
  walk_from: optional(cellFormula, "Only cells that can be walked to from here, on this floor."),
  min_walk: numberArgument("The least steps from `walk_from`.", 0),
  max_walk: argument(argumentField.maybe(field.number("The most steps from `walk_from`."))),
  order: argument(
    field.oneOf(PICK_ORDERS, "Which come first. `nearest` and `farthest` go by the walk.", { default: "random" }),
  ),
};

function checkPicking(given: GivenKeys): string | undefined {
  const key =
    ["min_walk", "max_walk"].find(given.has) ?? (given.has("order") && given.word("order") !== "random" && "order");
  return key && !given.has("walk_from") ? `\`${key}\` needs a \`walk_from\`, to measure from.` : checkSelection(given);
}

function pick(args: CellSelection & CellPicking, canvas: Canvas) {
  const { floor, cells } = selectCells(canvas, {
    ...args,
    tier: args.tier ?? (args.at ?? args.from ?? args.walk_from)?.tier,
  });
  const empty = cells.filter((index) => (args.over ? !floor.hasMark(index, CellMark.taken) : floor.isFree(index)));
  return pickCells(canvas, floor, empty, args);
}

const pickCell = defineCanvasAction("pick_cell", {
  about: "gives one of the chosen cells that holds nothing, as `result`. With no `over`, it is an open cell.",
  takes: pickingKeys,
  gives: Types.point,
  failure: "no cell suits `pick_cell`",
  check: checkPicking,
  run: (args, canvas) => pick({ ...args, count: 1, apart: 0 }, canvas)[0],
});

const pickCellsAction = defineCanvasAction("pick_cells", {
  about: "is like `pick_cell`, but gives a list, which is shorter than `count` if too few cells suit.",
  takes: {
    count: numberArgument("How many.", RUNTIME_LIMITS.listItems),
    apart: numberArgument("The least distance between any two.", 0),
    ...pickingKeys,
  },
  gives: { kind: "list", of: Types.point },
  check: checkPicking,
  run(args, canvas) {
    if (args.count > RUNTIME_LIMITS.listItems)
      throw new ScriptError(`a list has ${RUNTIME_LIMITS.listItems} items at most`);
    return pick(args, canvas);
  },
});

export const cellActions: readonly ActionType[] = [
  fillCells,
  stepCells,
  removeRegionsAction,
  joinRegionsAction,
  pickCell,
  pickCellsAction,
];
