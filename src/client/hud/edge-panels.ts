// Draws the panels at the screen's edges. Each slot holds the built-in panels first, and then content's HUD lines.

import { type HudLine, hudOf } from "../../features/hud/index.ts";
import { hasToolbar } from "../../features/menus/index.ts";
import type { Captions } from "./captions.ts";
import { drawBoardReminder, drawReminder } from "./controls-reminder.ts";
import type { EffectTexts } from "./effect-texts.ts";
import { HudColumn } from "./hud-column.ts";
import type { HudContext, HudMode } from "./hud-context.ts";
import type { HudPanel } from "./hud-elements.ts";
import { drawHeldName, drawItemSlots } from "./item-slots.ts";
import type { HudMaps } from "./maps/hud-maps.ts";
import { drawCrew, drawLines } from "./status-panels.ts";

/** How long the reminder of the controls is shown, which is enough for a first heist. */
const REMINDER_MS = 300_000;
const TOOLBAR_PIXELS = 62;

type PanelDrawer = (context: HudContext, column: HudColumn) => void;

interface EdgePanelSources {
  readonly maps: HudMaps;
  readonly notices: EffectTexts;
  readonly captions: Captions;
  readonly panels: readonly HudPanel[];
}

/** The panels that differ between a level on foot and a board. */
interface EdgeLayout {
  readonly bottom?: PanelDrawer;
  readonly corner?: PanelDrawer;
  readonly reminder: typeof drawReminder;
}

const ON_BOARD: EdgeLayout = { reminder: drawBoardReminder };

function onFoot(maps: HudMaps): EdgeLayout {
  return {
    bottom(context, column) {
      drawItemSlots(context, column);
      drawHeldName(context, column);
    },
    corner: (context, column) => maps.drawMinimap(context, column),
    reminder: drawReminder,
  };
}

export function drawEdgePanels(
  context: HudContext,
  { maps, notices, captions, panels }: EdgePanelSources,
  showing: HudMode,
): void {
  const lines = hudOf(context.player);
  const linesIn = (slot: HudLine["slot"]) => lines.filter((line) => line.slot === slot);
  const fill = (slot: HudLine["slot"], before?: PanelDrawer): HudColumn => {
    const column = new HudColumn(context, slot);
    if (column.growsUp && hasToolbar(context.player)) column.skip(TOOLBAR_PIXELS);
    before?.(context, column);
    for (const panel of panels) if (panel.slot === slot) panel.draw(context, column);
    drawLines(context, column, linesIn(slot));
    return column;
  };
  const [goals, own] = [fill("top_left"), fill("bottom_left")];
  if (showing === "map" || showing === "beside") {
    // The game goes on behind these screens, so a countdown moves to where they do not cover it.
    goals.skip(12);
    drawLines(context, goals, linesIn("top"), "moved");
    if (showing === "beside") fill("bottom", drawItemSlots);
    return;
  }
  const layout = context.renderer.isSteered ? onFoot(maps) : ON_BOARD;
  drawCrew(context, own);
  notices.drawBanners(fill("top"));
  fill("bottom", layout.bottom);
  fill("center");
  const [corner, below] = [fill("top_right", layout.corner), fill("bottom_right")];
  captions.draw(context, below);
  if (showing === "play" && context.now < REMINDER_MS) layout.reminder(context, corner, below);
}
