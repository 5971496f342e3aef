import { whereIs } from "../../../space/position.ts";
import { SIDE_SHARE } from "../column.ts";
import { Ink } from "../ink.ts";
import type { Rect } from "../pen.ts";
import type { Sheet } from "../sheet.ts";
import { drawKeycap, KEYCAP_HEIGHT, keycapWidth, MARGIN } from "../widgets.ts";
import type { Chart } from "./chart.ts";
import { Names, nameOfLevel, nameOfRoom } from "./names.ts";
import { drawPin, type Pin, pinsOf } from "./pins.ts";
import { Print } from "./print.ts";
import { scaleToFit, Viewport } from "./viewport.ts";

const LARGEST_SCALE = 28;
const HEADER = 46;
const FOOTER = 42;
const LEGEND_PIN = 26;
/** The pins that have no name beside them. */
const LEGEND = ["arrow", "watcher", "person", "eye", "danger", "lock"] as const;

/** The legend lists only the pins that are on the map. */
function drawLegend({ pen, words }: Sheet, frame: Rect, pins: readonly Pin[]): void {
  const y = pen.height - MARGIN - KEYCAP_HEIGHT / 2;
  let { x } = frame;
  for (const name of LEGEND) {
    const pin = pins.find(({ shape }) => (typeof shape === "string" ? shape : shape.pointer) === name);
    if (!pin) continue;
    const [key, middle, { shape, color }] = [`map/legend/${name}`, { x: x + LEGEND_PIN / 2, y }, pin];
    if (typeof shape === "string") pen.symbol(key, shape, middle, { color });
    else pen.pointer(key, shape.pointer, middle, 270, { color });
    const style = { size: "small", color: Ink.quiet, anchor: [0, 0.5] } as const;
    x += LEGEND_PIN + pen.text(key, words.say(`map-${name}`), { x: x + LEGEND_PIN, y }, style).width + 10;
  }
}

function drawHeader({ pen, words, keys, player: { world } }: Sheet, { x, width }: Rect): void {
  pen.text("map/title", nameOfLevel(world, words), { x: x + width / 2, y: MARGIN - 4 }, { anchor: [0.5, 0] });
  const key = keys.keyFor("map");
  const at = { x: x + width - keycapWidth(pen, key), y: MARGIN };
  const style = { size: "small", color: Ink.quiet, anchor: [1, 0] } as const;
  pen.text("map/close", words.say("menu-close"), { x: at.x - 4, y: at.y - 1 }, style);
  drawKeycap(pen, "map/key", key, at, Ink.quiet);
}

/**
 * The full-screen map, with names and a legend. It leaves the screen's left side free for the goals and the player's
 * status.
 */
export class FullMap {
  private readonly print = new Print("map/print");

  draw(sheet: Sheet, chart: Chart): void {
    const { pen, stage, player } = sheet;
    const { bounds } = chart;
    const x = MARGIN + Math.floor(pen.width * SIDE_SHARE);
    const frame = { x, y: HEADER, width: pen.width - MARGIN - x, height: pen.height - HEADER - FOOTER };
    const scale = Math.min(LARGEST_SCALE, scaleToFit(bounds, frame, stage.heading));
    const viewport = new Viewport(bounds, frame, scale, stage.heading, whereIs(player) ?? bounds);
    pen.box("map/paper", { x: 0, y: 0, width: pen.width, height: pen.height }, Ink.dark, "veil");
    this.print.draw(pen, chart, viewport);

    const pins = pinsOf(sheet, chart);
    const drawn = pins.flatMap((pin) => {
      const rect = drawPin(pen, "map", viewport, pin, false);
      return rect ? [{ pin, rect }] : [];
    });
    const names = new Names(
      pen,
      viewport,
      drawn.map(({ rect }) => rect),
    );
    const roomNames = new Set(chart.rooms.map((room) => nameOfRoom(room, sheet.words)));
    for (const { pin, rect } of drawn) if (!roomNames.has(pin.name ?? "")) names.ofPin(pin, rect);
    for (const room of chart.rooms) names.ofRoom(sheet, room);
    drawHeader(sheet, frame);
    drawLegend(sheet, frame, pins);
  }
}
