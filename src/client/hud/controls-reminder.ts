// The list of controls that the HUD shows to a new player.

import type { Content } from "../../engine/runtime/content.ts";
import { inputs } from "../../features/controls/index.ts";
import { type InputAction, MOVE_ACTIONS } from "../input/actions.ts";
import { drawKeycap, KEYCAP_HEIGHT, keycapWidth } from "./bars-and-keycaps.ts";
import { HudColor } from "./colors.ts";
import type { HudColumn } from "./hud-column.ts";
import type { HudContext, KeyHints } from "./hud-context.ts";

const FIRST: readonly InputAction[] = ["interact", "use", "sneak", "sprint", "inventory", "pause", "more", "nextItem"];
const LAST: readonly InputAction[] = ["throw", "drop", "firstPerson", "turnRight", "ping"];
const MAX_ROWS = 8;
const MAX_FROM_CONTENT = 3;
const GAP = 4;
const ROW = KEYCAP_HEIGHT + 1;

function drawRow({ canvas, keys }: HudContext, column: HudColumn, name: string, actions: readonly InputAction[]): void {
  const key = `reminder/${actions[0]}`;
  const style = { size: "small", color: HudColor.quiet } as const;
  const caps = [...new Set(actions.map(keys.keyFor))].map((label, index) => [`${key}/${index}`, label] as const);
  const named = canvas.measure(name, style).width;
  const width = caps.reduce((total, [, label]) => total + GAP + keycapWidth(canvas, label), named);
  const row = column.allocate(width, ROW);
  canvas.text(key, name, { x: row.x, y: row.y - 1 }, style);
  let x = row.x + named;
  for (const [cap, label] of caps)
    x += GAP + drawKeycap(canvas, cap, label, { x: x + GAP, y: row.y }, HudColor.quiet).width;
}

/** The next few actions to learn, the most needed first. An action leaves the list once it has been used. */
export function actionsToLearn(keys: Pick<KeyHints, "actions" | "tried">, content: Content): InputAction[] {
  const isListed = (action: InputAction) => content.all(inputs).get(action)?.listed;
  const added = keys.actions.filter(isListed).slice(0, MAX_FROM_CONTENT);
  const isNew = (action: InputAction) =>
    (action === "pause" || keys.actions.includes(action)) && !keys.tried.has(action);
  return [...FIRST, ...added, ...LAST].filter(isNew).slice(0, MAX_ROWS);
}

/** Draws as many rows as fit above the column `below`. */
export function drawReminder(context: HudContext, column: HudColumn, below: HudColumn): void {
  const { keys, words, player } = context;
  column.skip(4);
  if (!MOVE_ACTIONS.some((move) => keys.tried.has(move)))
    drawRow(context, column, words.say("reminder-move"), MOVE_ACTIONS);
  for (const action of actionsToLearn(keys, player.world.game.content))
    if (column.gapTo(below) >= ROW) drawRow(context, column, keys.nameOf(action), [action]);
}

export function drawBoardReminder(context: HudContext, column: HudColumn): void {
  const { words, keys } = context;
  column.skip(4);
  drawRow(context, column, words.say("reminder-pick"), ["use"]);
  drawRow(context, column, words.say("reminder-unpick"), ["throw"]);
  drawRow(context, column, words.say("reminder-swing"), ["turnLeft", "turnRight"]);
  if (keys.onPad) drawRow(context, column, words.say("reminder-toolbar"), ["previousItem", "nextItem"]);
  else drawRow(context, column, words.say("reminder-raise"), ["zoomOut"]);
}
