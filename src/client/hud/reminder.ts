// The reminder of the controls that the HUD shows to a new player.

import type { InputAction } from "../input/actions.ts";
import { drawKeycap, KEYCAP_HEIGHT, keycapWidth } from "./bars-and-keycaps.ts";
import { HudColor } from "./colors.ts";
import type { HudColumn } from "./hud-column.ts";
import type { HudContext } from "./hud-context.ts";
import type { HudPanel } from "./hud-elements.ts";

/** How long the reminder is shown, which is enough for a first game. */
const REMINDER_MS = 300_000;
const GAP = 4;
export const REMINDER_ROW = KEYCAP_HEIGHT + 1;

export function drawReminderRow(
  { canvas, keys }: HudContext,
  column: HudColumn,
  name: string,
  actions: readonly InputAction[],
): void {
  const key = `reminder/${actions[0]}`;
  const style = { size: "small", color: HudColor.quiet } as const;
  const caps = [...new Set(actions.map(keys.keyFor))].map((label, index) => [`${key}/${index}`, label] as const);
  const named = canvas.measure(name, style).width;
  const width = caps.reduce((total, [, label]) => total + GAP + keycapWidth(canvas, label), named);
  const row = column.allocate(width, REMINDER_ROW);
  canvas.text(key, name, { x: row.x, y: row.y - 1 }, style);
  let x = row.x + named;
  for (const [cap, label] of caps)
    x += GAP + drawKeycap(canvas, cap, label, { x: x + GAP, y: row.y }, HudColor.quiet).width;
}

/** Creates the reminder's panel, which is shown only early in a game, and only while `applies`. */
export function reminderPanel(applies: (context: HudContext) => boolean, drawRows: HudPanel["draw"]): HudPanel {
  return {
    slot: "top_right",
    order: 100,
    modes: ["play"],
    draw(context, column, columnOf) {
      if (context.now >= REMINDER_MS || !applies(context)) return;
      column.skip(4);
      drawRows(context, column, columnOf);
    },
  };
}
