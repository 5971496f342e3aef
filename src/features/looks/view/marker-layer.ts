import type { RecordedDrawing } from "../../../client/hud/canvas/hud-canvas.ts";
import { around, isWithin, screenBearing } from "../../../client/hud/geometry.ts";
import type { HudContext } from "../../../client/hud/hud-context.ts";
import { HudDepth, type HudLayer } from "../../../client/hud/hud-elements.ts";
import type { HudMarker } from "../../../client/hud/markers.ts";
import { pointAhead } from "../../../engine/core/angle.ts";
import { grown, overlaps, type Rect } from "../../../engine/core/cell-geometry.ts";
import { distance, lerpPoint, type Point } from "../../../engine/core/point.ts";
import { controlChainOf } from "../../../engine/runtime/control-chain.ts";
import { livePositionOf } from "../../../engine/space/position.ts";
import { marker } from "../look.ts";
import { heightOf } from "./look-properties.ts";

const EDGE = 10;
const ABOVE = 30;
const ARROW_OUT = 24;
/** The least width and height of a marker with an arrow. */
const MIN_EDGE_MARKER_SIZE = 68;
const NEAR_METRES = 4;
const SLIDE_STEPS = 60;
/** The degrees to either side that a marker tries if there is no space along its own line. */
const FALLBACK_ANGLES = [0, 20, -20, 40, -40, 60, -60];
/**
 * The cached drawing of a marker at the screen's edge. Such a marker moves slowly unless the camera turns, and placing
 * it is expensive.
 */
interface EdgeMarker {
  readonly heading: number;
  readonly drawing: RecordedDrawing;
  readonly bounds: Rect;
}

/** The markers of the agents that have the `marker` component. */
export function agentMarkers({ player, words }: Pick<HudContext, "player" | "words">): HudMarker[] {
  return player.world.having(marker).flatMap((at) => {
    const { settings, state } = at.need(marker);
    if (state.hidden) return [];
    if (state.only_for.length > 0 && !controlChainOf(player).some((own) => state.only_for.includes(own))) return [];
    const { shape: symbol, color, leads } = settings;
    return { at, symbol, name: words.phrase(state.text), color, quiet: false, aside: !leads };
  });
}

/**
 * Starts at the screen's edge, or at the target if that is nearer, and slides towards the player until the marker
 * overlaps nothing.
 */
function edgePositionFor(
  { canvas, occupied }: HudContext,
  start: Point,
  degrees: number,
  most: number,
  width: number,
): Point {
  const toEdge = (from: number, step: number, size: number, inset: number) =>
    Math.abs(((step > 0 ? size - inset : inset) - from) / step);
  const endOf = (direction: number) => {
    const way = pointAhead({ x: 0, y: 0 }, direction, 1);
    const across = toEdge(start.x, way.x, canvas.width, EDGE + width / 2);
    return pointAhead(
      start,
      direction,
      Math.min(most, across, toEdge(start.y, way.y, canvas.height, EDGE + MIN_EDGE_MARKER_SIZE / 2)),
    );
  };
  let inTheWay: Rect | undefined;
  const isClear = (spot: Point) => {
    const room = around(spot, width, MIN_EDGE_MARKER_SIZE);
    // Whatever was in the way a moment ago most likely still is.
    if (!inTheWay || !overlaps(inTheWay, room)) inTheWay = occupied.find((other) => overlaps(other, room));
    return !inTheWay;
  };
  for (const swing of FALLBACK_ANGLES) {
    const end = endOf(degrees + swing);
    for (let slide = 0; slide < SLIDE_STEPS; slide++) {
      const spot = lerpPoint(end, start, (0.6 * slide) / SLIDE_STEPS);
      if (isClear(spot)) return spot;
    }
  }
  return endOf(degrees);
}

/** `fixed` holds the rectangles of the rest of the HUD, which even an on-screen marker avoids. */
function drawMarker(
  context: HudContext,
  { at, symbol, name, color, quiet, aside, via }: HudMarker,
  own: Point,
  fixed: readonly Rect[],
): EdgeMarker | undefined {
  const { canvas, words, renderer, occupied } = context;
  const place = via ?? renderer.placeOf(at) ?? livePositionOf(at);
  if (!place || (aside && livePositionOf(at)?.tier !== renderer.tier)) return;
  const key = `marker/${symbol}/${at.id}`;
  const metres = Math.round(distance(own, place));
  const named = aside || metres <= NEAR_METRES ? name : words.say("marker-named", { name, metres });
  const text = quiet ? "" : named;
  const style = { size: "small", color, anchor: [0.5, 1] } as const;
  const width = Math.max(MIN_EDGE_MARKER_SIZE, canvas.measure(text, style).width);
  const top = context.project(place, via ? 0 : heightOf(at));
  const over = { x: top.x, y: top.y - ABOVE };
  const bounds = around({ x: over.x, y: over.y - 10 }, width, 44);
  const onScreen = isWithin(bounds, grown({ x: 0, y: 0, width: canvas.width, height: canvas.height }, -EDGE));

  if (onScreen && (metres <= NEAR_METRES || !fixed.some((other) => overlaps(other, bounds)))) {
    if (quiet && metres <= NEAR_METRES) return;
    const bob = quiet || aside ? 0 : Math.sin(context.now / 260) * 2;
    canvas.symbol(key, symbol, { x: over.x, y: over.y + bob }, { color });
    canvas.text(key, text, { x: over.x, y: over.y - 12 }, style);
    occupied.push(bounds);
    return;
  }
  if (aside) return;
  const [start, degrees] = [context.project(own, 0), screenBearing(context, own, place)];
  const spot = edgePositionFor(context, start, degrees, onScreen ? distance(start, top) : Infinity, width);
  const tip = pointAhead(spot, degrees, ARROW_OUT);
  const drawing = canvas.record(() => {
    canvas.symbol(key, symbol, spot, { color });
    canvas.pointer(`${key}/arrow`, "arrow", tip, degrees, { color });
    canvas.text(key, text, { x: spot.x, y: tip.y < spot.y ? spot.y + 33 : spot.y - 12 }, style);
  });
  return { heading: renderer.heading, drawing, bounds: around(spot, width, MIN_EDGE_MARKER_SIZE) };
}

/**
 * The HUD layer that draws every view's markers: over the target if that is on screen, and otherwise at the screen's
 * edge with an arrow. An agent that has the prompt gets no marker.
 */
export class MarkerLayer implements HudLayer {
  readonly order = HudDepth.markers;
  private readonly atEdge = new Map<HudMarker, EdgeMarker | undefined>();

  read(): void {
    this.atEdge.clear();
  }

  draw(context: HudContext): void {
    const { canvas, renderer, player, occupied } = context;
    const own = renderer.placeOf(player) ?? livePositionOf(player);
    if (!own) return;
    const fixed = [...occupied];
    for (const marker of context.markers) {
      if (marker.at === context.prompt?.target) continue;
      let drawn = this.atEdge.get(marker);
      if (drawn?.heading === renderer.heading) canvas.repeat(drawn.drawing);
      else drawn = drawMarker(context, marker, own, fixed);
      this.atEdge.set(marker, drawn);
      if (drawn) occupied.push(drawn.bounds);
    }
  }
}
