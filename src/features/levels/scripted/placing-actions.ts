// The actions with which a generator in YAML adds rooms, agents and spots, or gives an attempt up.

import { grown, plus } from "../../../engine/core/cell-geometry.ts";
import { onTier } from "../../../engine/core/point.ts";
import { field } from "../../../engine/runtime/field.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import { Types } from "../../../engine/runtime/value.ts";
import { type ActionType, argument } from "../../../engine/script/actions/action.ts";
import { argumentField } from "../../../engine/script/actions/arguments.ts";
import type { Formula } from "../../../engine/script/frame.ts";
import { optional, required } from "../../../engine/script/shapes/record.ts";
import { text } from "../../../engine/script/shapes/scalars.ts";
import { amount, formula } from "../../../engine/script/shapes/scripts.ts";
import { refine, type Shape } from "../../../engine/script/shapes/shape.ts";
import { textIn } from "../../../engine/script/yaml-node.ts";
import { tables } from "../../tables/table.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { ownComponents } from "../canvas/own-components.ts";
import { rectBetween } from "../canvas/selection.ts";
import { roomFits, stampRoom, turnedPlan } from "../canvas/stamp.ts";
import { GenerationFailed } from "../generation/generation-failed.ts";
import type { Prefab } from "../generation/prefab.ts";
import { COMPASS, compassPoint, tableOfAgents } from "../placed-agent.ts";
import { hasMap, requireMap, rooms, roomTag } from "../prefabs.ts";
import { cellFormula, defineCanvasAction, numberArgument } from "./canvas-action.ts";
import { type GeneratorsSection, generators } from "./section.ts";

/** A word that is checked by `outright` while loading, unless it is built with `${...}`. */
function wordFormula(
  outright: Shape<unknown>,
  type = Types.text as Parameters<typeof formula>[0],
): Shape<Formula<string>> {
  return refine(formula<string>(type), (get, node, scope) => {
    if (!textIn(node)?.includes("${")) outright.from(node, scope);
    return get;
  });
}

const degrees: Shape<Formula<number>> = {
  schema: amount.schema,
  from(node, scope) {
    if (!COMPASS.some((word) => word === textIn(node))) return amount.from(node, scope);
    const fixed = compassPoint.from(node, scope);
    return () => fixed;
  },
};

const instanceKeys = {
  id: argument(argumentField.maybe(field.text("The name by which `placed()` finds it."))),
  components: optional(ownComponents, "Its own components and settings, with values as in `attach`."),
};

function drawRoom({ content, random }: Canvas, tag: string): Prefab {
  const tagged = [...content.all(rooms).values()].filter(hasMap).filter(({ tags }) => tags.includes(tag));
  const prefab = random.weighted(tagged, ({ weight }) => weight);
  if (!prefab) throw new ScriptError(`there is no room with the tag \`${tag}\`, a map and a weight above 0`);
  return prefab;
}

const stampRoomAction = defineCanvasAction("stamp_room", {
  about: "copies a room's map onto the level, with its furniture. `result` is the walkable cell nearest to its middle.",
  takes: {
    room: argument(argumentField.maybe(field.ref("rooms", "Which room."))),
    tag: optional(wordFormula(roomTag), "Draw a room with this tag instead."),
    at: required(cellFormula, "Its middle."),
    corner: argument(field.boolean("`at` is its north-west corner instead.")),
    turned: numberArgument("Degrees that it is turned clockwise, to the nearest quarter.", 0),
    apart: numberArgument("The least cells between it and another stamped room. With 0, they may share a wall.", 0),
    door: argument(argumentField.maybe(field.ref("agents", "The agent for its doors, instead of the level's `door`."))),
    ...instanceKeys,
  },
  gives: Types.point,
  failure: "the room of `stamp_room` does not fit",
  check: ({ has }) => has("room") === has("tag") && "Give either a `room` or a `tag`.",
  run({ room = null, tag, at, corner, turned, apart, door, id, components }, canvas) {
    if (tag !== undefined) canvas.spendOnCells(canvas.content.all(rooms).size);
    const prefab = tag === undefined ? requireMap(canvas.content.get(rooms, room)) : drawRoom(canvas, tag);
    const plan = turnedPlan(prefab, turned);
    const northWest = corner ? at : onTier(plus(at, { x: plan.width >> 1, y: plan.height >> 1 }, -1), at.tier);
    if (!roomFits(canvas, { ...northWest, width: plan.width, height: plan.height }, apart)) return undefined;
    return stampRoom(canvas, prefab, plan, northWest, { id, components, door: door ?? undefined });
  },
});

const markArea = defineCanvasAction("mark_area", {
  about:
    "makes a rectangle of cells count as a room, with the name and tags of one of the `rooms`. It changes no tile.",
  takes: {
    room: argument(argumentField.name("rooms", "What it counts as. That is usually a room with `area: true`.")),
    from: optional(cellFormula, "One corner."),
    to: optional(cellFormula, "The other, which is included."),
    at: optional(cellFormula, "Its middle, in place of the corners."),
    radius: numberArgument("With `at`, the cells from the middle to each side.", 3),
    ...instanceKeys,
  },
  check: ({ has }) =>
    (has("from") !== has("to") || has("at") === has("from")) && "Give either `from` and `to`, or `at`.",
  run({ room, from, to, at, radius, id, components }, canvas) {
    const first = (at ?? from) as NonNullable<typeof at>;
    const rect = grown(rectBetween(first, to ?? first), at ? Math.max(0, Math.floor(radius)) : 0);
    const [x, y] = [Math.max(0, rect.x), Math.max(0, rect.y)];
    const [width, height] = [
      Math.min(canvas.width, rect.x + rect.width) - x,
      Math.min(canvas.height, rect.y + rect.height) - y,
    ];
    if (width < 1 || height < 1) throw new GenerationFailed("the area of `mark_area` is outside the level");
    canvas.spendOnCells(4 * width * height);
    canvas.addRoom({
      x,
      y,
      width,
      height,
      tier: first.tier,
      id,
      components,
      prefab: canvas.content.get(rooms, room).id,
    });
  },
});

const placeAgent = defineCanvasAction("place_agent", {
  about: "puts an agent on a cell. It is spawned when the level is built.",
  takes: {
    agent: argument(argumentField.maybe(field.ref("agents", "What stands there."))),
    table: optional(
      wordFormula(tableOfAgents, { kind: "ref", section: tables.name }),
      "Draw it from this table instead. A solid draw is left out where it could bar the way.",
    ),
    at: required(cellFormula, "Which cell."),
    facing: optional(
      degrees,
      "Degrees, or `north`, `east`, `south` or `west`. Left out, it faces away from a wall beside it.",
    ),
    needed: argument(
      field.boolean("The attempt is rejected unless the crew can walk up to it. Left out, it is true.", {
        default: true,
      }),
    ),
    opens: argument(
      field.boolean("A script or a player will clear this cell, so the check of the level walks through it."),
    ),
    ...instanceKeys,
  },
  check: ({ has }) => has("agent") === has("table") && "Give either an `agent` or a `table`.",
  run({ agent, table, at, ...rest }, canvas) {
    if (table !== undefined && canvas.content.get(tables, table).of !== "agents")
      throw new ScriptError(`\`${table}\` is not a table of agents`);
    if (table !== undefined) canvas.place(at, { ...rest, source: { table } });
    else if (agent) canvas.place(at, { ...rest, source: { agent } });
  },
});

const spotKind: Shape<Formula<string>> = {
  schema: text.schema,
  from(node, scope) {
    const { spotKinds } = scope.linker.sectionOf(generators.name) as GeneratorsSection;
    return formula<string>({ kind: "one_of", options: [...spotKinds.keys()] }).from(node, scope);
  },
};

const markSpot = defineCanvasAction("mark_spot", {
  about: "marks a cell as a legend's `spot` does. Every level needs a `start`.",
  takes: {
    spot: required(spotKind, "`start`, `exit`, `guard`, `prize`, or a code mod's kind."),
    at: required(cellFormula, "Which cell."),
  },
  run: ({ spot, at }, canvas) => canvas.addSpot(at, spot),
});

const rejectLevel = defineCanvasAction("reject_level", {
  about: "gives this attempt up. The generator starts again on an empty level, with the next random numbers.",
  takes: {
    because: argument(field.text("The reason, which is reported if the last attempt fails too.", { required: true })),
  },
  short: "because",
  run({ because }) {
    throw new GenerationFailed(because);
  },
});

export const placingActions: readonly ActionType[] = [stampRoomAction, markArea, placeAgent, markSpot, rejectLevel];
