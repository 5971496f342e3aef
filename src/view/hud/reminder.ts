// The list of controls that the HUD shows to a new player.
import { inputs } from "../../features/controls/index.ts";
import type { Content } from "../../runtime/content.ts";
import { type Action, MOVES } from "../input/actions.ts";
import type { Column } from "./column.ts";
import { Ink } from "./ink.ts";
import type { Keys, Sheet } from "./sheet.ts";
import { drawKeycap, KEYCAP_HEIGHT, keycapWidth } from "./widgets.ts";

const FIRST: readonly Action[] = ["interact", "use", "sneak", "sprint", "inventory", "pause", "more", "nextItem"];
const LAST: readonly Action[] = ["throw", "drop", "firstPerson", "turnRight", "ping"];
const MOST_ROWS = 8;
const MOST_FROM_CONTENT = 3;
const GAP = 4;
const ROW = KEYCAP_HEIGHT + 1;

function drawRow({ pen, keys }: Sheet, column: Column, name: string, actions: readonly Action[]): void {
  const key = `reminder/${actions[0]}`;
  const style = { size: "small", color: Ink.quiet } as const;
  const caps = [...new Set(actions.map(keys.keyFor))].map((label, index) => [`${key}/${index}`, label] as const);
  const named = pen.measure(name, style).width;
  const width = caps.reduce((total, [, label]) => total + GAP + keycapWidth(pen, label), named);
  const row = column.next(width, ROW);
  pen.text(key, name, { x: row.x, y: row.y - 1 }, style);
  let x = row.x + named;
  for (const [cap, label] of caps) x += GAP + drawKeycap(pen, cap, label, { x: x + GAP, y: row.y }, Ink.quiet).width;
}

/** The next few actions to learn, the most needed first. An action leaves the list once it has been used. */
export function actionsToLearn(keys: Pick<Keys, "actions" | "tried">, content: Content): Action[] {
  const isListed = (action: Action) => content.all(inputs).get(action)?.listed;
  const added = keys.actions.filter(isListed).slice(0, MOST_FROM_CONTENT);
  const isNew = (action: Action) => (action === "pause" || keys.actions.includes(action)) && !keys.tried.has(action);
  return [...FIRST, ...added, ...LAST].filter(isNew).slice(0, MOST_ROWS);
}

/** Draws as many rows as fit above the column `below`. */
export function drawReminder(sheet: Sheet, column: Column, below: Column): void {
  const { keys, words, player } = sheet;
  column.skip(4);
  if (!MOVES.some((move) => keys.tried.has(move))) drawRow(sheet, column, words.say("reminder-move"), MOVES);
  for (const action of actionsToLearn(keys, player.world.game.content))
    if (column.roomBefore(below) >= ROW) drawRow(sheet, column, keys.nameOf(action), [action]);
}

export function drawBoardReminder(sheet: Sheet, column: Column): void {
  const { words, keys } = sheet;
  column.skip(4);
  drawRow(sheet, column, words.say("reminder-pick"), ["use"]);
  drawRow(sheet, column, words.say("reminder-unpick"), ["throw"]);
  drawRow(sheet, column, words.say("reminder-swing"), ["turnLeft", "turnRight"]);
  if (keys.onPad) drawRow(sheet, column, words.say("reminder-toolbar"), ["previousItem", "nextItem"]);
  else drawRow(sheet, column, words.say("reminder-raise"), ["zoomOut"]);
}
