import { drawKeycap, KEYCAP_HEIGHT, keycapWidth, MARGIN } from "../../../../client/hud/bars-and-keycaps.ts";
import { HudColor } from "../../../../client/hud/colors.ts";
import { SIDE_SHARE } from "../../../../client/hud/hud-column.ts";
import type { HudContext } from "../../../../client/hud/hud-context.ts";
import type { MapPin } from "../../../../client/hud/markers.ts";
import type { Rect } from "../../../../engine/core/cell-geometry.ts";
import { livePositionOf } from "../../../../engine/space/position.ts";
import { panelsOf } from "../../../screens/panels.ts";
import type { ExploredMap } from "./explored-map.ts";
import type { MapImage } from "./map-image.ts";
import { MapLabels, nameOfLevel, nameOfRoom } from "./map-labels.ts";
import { drawPin, pinsOf } from "./map-pins.ts";
import { MapViewport, scaleToFit } from "./map-viewport.ts";

const MAX_SCALE = 28;
const HEADER = 46;
const FOOTER = 42;
/** The pixels that are left free for panels, if there are any. */
const PANELS = 296;
const LEGEND_PIN = 26;
/** The pins that have no name beside them. */
const LEGEND = ["arrow", "watcher", "person", "eye", "danger", "lock"] as const;

/** The legend lists only the pins that are on the map. */
function drawLegend({ canvas, words }: HudContext, frame: Rect, pins: readonly MapPin[]): void {
  const y = canvas.height - MARGIN - KEYCAP_HEIGHT / 2;
  let { x } = frame;
  for (const name of LEGEND) {
    const pin = pins.find(({ shape }) => (typeof shape === "string" ? shape : shape.pointer) === name);
    if (!pin) continue;
    const [key, middle, { shape, color }] = [`map/legend/${name}`, { x: x + LEGEND_PIN / 2, y }, pin];
    if (typeof shape === "string") canvas.symbol(key, shape, middle, { color });
    else canvas.pointer(key, shape.pointer, middle, 270, { color });
    const style = { size: "small", color: HudColor.quiet, anchor: [0, 0.5] } as const;
    x += LEGEND_PIN + canvas.text(key, words.say(`map-${name}`), { x: x + LEGEND_PIN, y }, style).width + 10;
  }
}

function drawHeader({ canvas, words, keys, player: { world } }: HudContext, { x, width }: Rect): void {
  canvas.text("map/title", nameOfLevel(world, words), { x: x + width / 2, y: MARGIN - 4 }, { anchor: [0.5, 0] });
  const key = keys.keyFor("map");
  const at = { x: x + width - keycapWidth(canvas, key), y: MARGIN };
  const style = { size: "small", color: HudColor.quiet, anchor: [1, 0] } as const;
  canvas.text("map/close", words.say("menu-close"), { x: at.x - 4, y: at.y - 1 }, style);
  drawKeycap(canvas, "map/key", key, at, HudColor.quiet);
}

/**
 * Draws the full-screen map, with names and a legend. It leaves the screen's left side free for the goals and the player's
 * status.
 */
export function drawFullMap(context: HudContext, explored: ExploredMap, image: MapImage): void {
  const { canvas, renderer, player } = context;
  const { bounds } = explored;
  const x = MARGIN + Math.floor(canvas.width * SIDE_SHARE);
  const right = MARGIN + (panelsOf("map", player).length > 0 ? PANELS : 0);
  const frame = { x, y: HEADER, width: canvas.width - right - x, height: canvas.height - HEADER - FOOTER };
  const scale = Math.min(MAX_SCALE, scaleToFit(bounds, frame, renderer.heading));
  const viewport = new MapViewport(bounds, frame, scale, renderer.heading, livePositionOf(player) ?? bounds);
  canvas.box("map/paper", { x: 0, y: 0, width: canvas.width, height: canvas.height }, HudColor.dark, "veil");
  image.draw(canvas, explored, viewport);

  const pins = pinsOf(context, explored);
  const drawn = pins.flatMap((pin) => {
    const rect = drawPin(canvas, "map", viewport, pin, false);
    return rect ? [{ pin, rect }] : [];
  });
  const names = new MapLabels(
    canvas,
    viewport,
    drawn.map(({ rect }) => rect),
  );
  const roomNames = new Set(explored.rooms.map((room) => nameOfRoom(room, context.words)));
  for (const { pin, rect } of drawn) if (!roomNames.has(pin.name ?? "")) names.labelPin(pin, rect);
  for (const room of explored.rooms) names.labelRoom(context, room);
  drawHeader(context, frame);
  drawLegend(context, frame, pins);
}
