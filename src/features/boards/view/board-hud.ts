// What the HUD shows only on a board: the text of its highlights, and its controls.

import { legible } from "../../../client/hud/colors.ts";
import type { HudColumn } from "../../../client/hud/hud-column.ts";
import type { HudContext } from "../../../client/hud/hud-context.ts";
import { ALL_MODES, HudDepth, type HudElements } from "../../../client/hud/hud-elements.ts";
import { drawReminderRow, reminderPanel } from "../../../client/hud/reminder.ts";
import { readWithoutEffects } from "../../../engine/script/frame.ts";
import { heightOf } from "../../looks/view/look-properties.ts";
import { pieceAt } from "../piece.ts";
import { BoardScene } from "./board-scene.ts";

/** The pixels by which a highlight's text is raised above an empty cell, and above a piece and its signs. */
const RAISE = { cell: 10, piece: 36 };

function drawCellLabels({ canvas, words, project, player, renderer: { scene } }: HudContext): void {
  for (const { id, at, text, color } of scene instanceof BoardScene ? scene.highlights : []) {
    if (!text) continue;
    const standing = readWithoutEffects(player.world, () => pieceAt(player.world, at), undefined);
    const { x, y } = project(at, standing ? heightOf(standing) : 0);
    const spot = { x, y: y - (standing ? RAISE.piece : RAISE.cell) };
    canvas.text(`${id}/${at.x}/${at.y}`, words.phrase(text), spot, { color: legible(color), anchor: [0.5, 1] });
  }
}

function drawReminder(context: HudContext, column: HudColumn): void {
  const { words, keys } = context;
  drawReminderRow(context, column, words.say("reminder-pick"), ["use"]);
  drawReminderRow(context, column, words.say("reminder-unpick"), ["throw"]);
  drawReminderRow(context, column, words.say("reminder-swing"), ["turnLeft", "turnRight"]);
  if (keys.onPad) drawReminderRow(context, column, words.say("reminder-toolbar"), ["previousItem", "nextItem"]);
  else drawReminderRow(context, column, words.say("reminder-raise"), ["zoomOut"]);
}

export const BOARD_HUD: HudElements = {
  layers: [{ order: HudDepth.signs, modes: ALL_MODES, draw: drawCellLabels }],
  panels: [reminderPanel(({ renderer }) => renderer.scene instanceof BoardScene, drawReminder)],
};
