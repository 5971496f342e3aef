import { clamp, onTier } from "../../../core/point.ts";
import { roomAt } from "../../../features/places/room.ts";
import { grown } from "../../../levels/cells.ts";
import { whereIs } from "../../../space/position.ts";
import type { Column } from "../column.ts";
import { Ink } from "../ink.ts";
import type { Sheet } from "../sheet.ts";
import { drawKeycap, KEYCAP_HEIGHT, keycapWidth, shortened } from "../widgets.ts";
import type { Chart } from "./chart.ts";
import { nameOfLevel, nameOfRoom } from "./names.ts";
import { drawPin, pinsOf } from "./pins.ts";
import { Print } from "./print.ts";
import { scaleToFit, Viewport } from "./viewport.ts";

/** How much of the level the minimap shows, which is a little more than the camera does. */
const METRES = { across: 44, down: 32 };
/** The minimap's scale grows by one pixel per metre for each of this many rows of HUD pixels. */
const ROWS_PER_SCALE = 135;
const RIM = 2;
const CAPTION = KEYCAP_HEIGHT + 6;

/** The corner map, which shows the explored area around the player above the name of the player's room. */
export class Minimap {
  private readonly print = new Print("minimap/print");

  draw(sheet: Sheet, column: Column, chart: Chart): void {
    const { pen, stage, player, keys, words } = sheet;
    const own = stage.placeOf(player) ?? whereIs(player);
    if (!own) return;
    const usual = Math.floor(Math.min(pen.width, pen.height) / ROWS_PER_SCALE);
    const [width, height] = [METRES.across * usual, METRES.down * usual];
    const whole = column.next(width + 2 * RIM, height + CAPTION + 2 * RIM);
    const frame = { x: whole.x + RIM, y: whole.y + RIM, width, height };
    // A small level is enlarged to fill the frame.
    const scale = clamp(scaleToFit(chart.bounds, frame, stage.heading), usual, 3 * usual);
    const viewport = new Viewport(chart.bounds, frame, scale, stage.heading, own);
    pen.box("minimap/rim", whole, Ink.line);
    pen.box("minimap/paper", grown(whole, -RIM), Ink.dark);
    this.print.draw(pen, chart, viewport);
    for (const pin of pinsOf(sheet, chart)) drawPin(pen, "minimap", viewport, pin, true);

    const caption = pen.box("minimap/caption", { ...frame, y: frame.y + height, height: CAPTION }, Ink.well);
    const key = shortened(keys.keyFor("map"));
    const capWidth = keycapWidth(pen, key);
    drawKeycap(pen, "minimap/key", key, { x: caption.x + width - capWidth - 3, y: caption.y + 3 }, Ink.quiet);
    const name = nameOfRoom(roomAt(player.world, onTier(own, chart.tier)), words) || nameOfLevel(player.world, words);
    const style = { size: "small", plain: true, wrap: width - capWidth - 12, lines: 1 } as const;
    pen.text(`minimap/room/${name}`, name, { x: caption.x + 6, y: caption.y + 5 }, style);
    column.skip(4);
  }
}
