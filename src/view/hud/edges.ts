// Draws the panels at the screen's edges. Each slot holds the built-in panels first, and then content's HUD lines.
import { type HudLine, hudOf } from "../../features/hud/index.ts";
import { hasToolbar } from "../../features/menus/index.ts";
import type { Captions } from "./captions.ts";
import { Column } from "./column.ts";
import type { Maps } from "./maps/maps.ts";
import type { Notices } from "./notices.ts";
import { drawBoardReminder, drawReminder } from "./reminder.ts";
import type { Sheet, Showing } from "./sheet.ts";
import { drawHeldName, drawSlots } from "./slots.ts";
import { drawCrew, drawGoals, drawLines } from "./status.ts";

/** How long the reminder of the controls is shown, which is enough for a first heist. */
const REMINDER_MS = 300_000;
const TOOLBAR_PIXELS = 62;

type Part = (sheet: Sheet, column: Column) => void;

interface Sources {
  readonly maps: Maps;
  readonly notices: Notices;
  readonly captions: Captions;
}

/** The panels that differ between a level on foot and a board. */
interface Layout {
  readonly bottom?: Part;
  readonly corner?: Part;
  readonly reminder: typeof drawReminder;
}

const ON_BOARD: Layout = { reminder: drawBoardReminder };

function onFoot(maps: Maps): Layout {
  return {
    bottom(sheet, column) {
      drawSlots(sheet, column);
      drawHeldName(sheet, column);
    },
    corner: (sheet, column) => maps.drawSmall(sheet, column),
    reminder: drawReminder,
  };
}

export function drawEdges(sheet: Sheet, { maps, notices, captions }: Sources, showing: Showing): void {
  const lines = hudOf(sheet.player);
  const linesIn = (slot: HudLine["slot"]) => lines.filter((line) => line.slot === slot);
  const fill = (slot: HudLine["slot"], before?: Part): Column => {
    const column = new Column(sheet, slot);
    if (column.rising && hasToolbar(sheet.player)) column.skip(TOOLBAR_PIXELS);
    before?.(sheet, column);
    drawLines(sheet, column, linesIn(slot));
    return column;
  };
  const [goals, own] = [fill("top_left", drawGoals), fill("bottom_left")];
  if (showing === "map" || showing === "beside") {
    // The game goes on behind these screens, so a countdown moves to where they do not cover it.
    goals.skip(12);
    drawLines(sheet, goals, linesIn("top"), "moved");
    if (showing === "beside") fill("bottom", drawSlots);
    return;
  }
  const layout = sheet.stage.onBoard ? ON_BOARD : onFoot(maps);
  drawCrew(sheet, own);
  notices.drawBanners(fill("top"));
  fill("bottom", layout.bottom);
  fill("center");
  const [corner, below] = [fill("top_right", layout.corner), fill("bottom_right")];
  captions.draw(sheet, below);
  if (showing === "play" && sheet.now < REMINDER_MS) layout.reminder(sheet, corner, below);
}
