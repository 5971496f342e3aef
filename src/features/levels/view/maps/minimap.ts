import { abbreviateKey, drawKeycap, KEYCAP_HEIGHT, keycapWidth } from "../../../../client/hud/bars-and-keycaps.ts";
import { HudColor } from "../../../../client/hud/colors.ts";
import type { HudColumn } from "../../../../client/hud/hud-column.ts";
import type { HudContext } from "../../../../client/hud/hud-context.ts";
import { grown } from "../../../../engine/core/cell-geometry.ts";
import { clamp, onTier } from "../../../../engine/core/point.ts";
import { livePositionOf } from "../../../../engine/space/position.ts";
import { roomAt } from "../../../rooms/room.ts";
import type { ExploredMap } from "./explored-map.ts";
import type { MapImage } from "./map-image.ts";
import { nameOfLevel, nameOfRoom } from "./map-labels.ts";
import { drawPin, pinsOf } from "./map-pins.ts";
import { MapViewport, scaleToFit } from "./map-viewport.ts";

/** How much of the level the minimap shows, which is a little more than the camera does. */
const METRES = { across: 44, down: 32 };
/** The minimap's scale grows by one pixel per metre for each of this many rows of HUD pixels. */
const ROWS_PER_SCALE = 135;
const BORDER = 2;
const CAPTION = KEYCAP_HEIGHT + 6;

/** Draws the corner map, which shows the explored area around the player above the name of the player's room. */
export function drawMinimap(context: HudContext, column: HudColumn, explored: ExploredMap, image: MapImage): void {
  const { canvas, renderer, player, keys, words } = context;
  const own = renderer.placeOf(player) ?? livePositionOf(player);
  if (!own) return;
  const usual = Math.floor(Math.min(canvas.width, canvas.height) / ROWS_PER_SCALE);
  const [width, height] = [METRES.across * usual, METRES.down * usual];
  const whole = column.allocate(width + 2 * BORDER, height + CAPTION + 2 * BORDER);
  const frame = { x: whole.x + BORDER, y: whole.y + BORDER, width, height };
  // A small level is enlarged to fill the frame.
  const scale = clamp(scaleToFit(explored.bounds, frame, renderer.heading), usual, 3 * usual);
  const viewport = new MapViewport(explored.bounds, frame, scale, renderer.heading, own);
  canvas.box("minimap/rim", whole, HudColor.line);
  canvas.box("minimap/paper", grown(whole, -BORDER), HudColor.dark);
  image.draw(canvas, explored, viewport);
  for (const pin of pinsOf(context, explored)) drawPin(canvas, "minimap", viewport, pin, true);

  const caption = canvas.box("minimap/caption", { ...frame, y: frame.y + height, height: CAPTION }, HudColor.well);
  const key = abbreviateKey(keys.keyFor("map"));
  const capWidth = keycapWidth(canvas, key);
  drawKeycap(canvas, "minimap/key", key, { x: caption.x + width - capWidth - 3, y: caption.y + 3 }, HudColor.quiet);
  const name = nameOfRoom(roomAt(player.world, onTier(own, explored.tier)), words) || nameOfLevel(player.world, words);
  const style = { size: "small", plain: true, wrap: width - capWidth - 12, lines: 1 } as const;
  canvas.text(`minimap/room/${name}`, name, { x: caption.x + 6, y: caption.y + 5 }, style);
  column.skip(4);
}
