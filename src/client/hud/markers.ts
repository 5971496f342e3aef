// Waypoint markers. A marker is drawn over its target if the target is on screen, and otherwise at the screen's edge
// with an arrow.
import { bearing, pointAhead } from "../../engine/core/angle.ts";
import { grown, overlaps } from "../../engine/core/cell-geometry.ts";
import { distance, lerpPoint, type Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { readWithoutEffects } from "../../engine/script/frame.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { isDead } from "../../features/health/index.ts";
import { marker } from "../../features/looks/look.ts";
import { goalsIn } from "../../heist/contracts/job.ts";
import { waypointsIn } from "../../heist/contracts/waypoints.ts";
import { isWithin } from "./bars-and-keycaps.ts";
import type { RecordedDrawing, Rect } from "./canvas/hud-canvas.ts";
import { HudColor } from "./colors.ts";
import type { HudContext } from "./hud-context.ts";
import { heightOf, signatureColorOf } from "./look-properties.ts";
import { crewOf } from "./status-panels.ts";
import type { SymbolName } from "./symbols.ts";

const EDGE = 10;
const ABOVE = 30;
const ARROW_OUT = 24;
/** The least width and height of a marker with an arrow. */
const MIN_EDGE_MARKER_SIZE = 68;
const NEAR_METRES = 4;
const SLIDE_STEPS = 60;
/** The degrees to either side that a marker tries if there is no space along its own line. */
const FALLBACK_ANGLES = [0, 20, -20, 40, -40, 60, -60];
/** Where an enemy was last seen is marked at about the height of its chest. */
const LAST_SEEN = { metres: 0.7, pixels: 20, opacity: 0.85 };

export interface HudMarker {
  readonly at: Agent;
  readonly symbol: SymbolName;
  readonly name: string;
  readonly color: number;
  /** Whether the marker is drawn without text, because the player should not go there yet. */
  readonly quiet: boolean;
  /** Whether the marker is only informative. It then shows no distance, and no arrow while it is off screen. */
  readonly aside?: boolean;
  /** The stairs on the way there. */
  readonly via?: Point | undefined;
}

/**
 * The cached drawing of a marker at the screen's edge. Such a marker moves slowly unless the camera turns, and placing
 * it is expensive.
 */
export interface EdgeMarker {
  readonly heading: number;
  readonly drawing: RecordedDrawing;
  readonly bounds: Rect;
}

export function markersOf(context: Pick<HudContext, "player" | "words">): HudMarker[] {
  const { player, words } = context;
  const { world } = player;
  const busy = readWithoutEffects(world, () => goalsIn(world), []).some(
    ({ met, failed, optional }) => !met && !failed && !optional,
  );
  const downed = crewOf(context).filter(({ agent }) => agent !== player && isDead(agent));
  const isShown = (agent: Agent) => {
    const { only_for: audience } = agent.need(marker).state;
    return audience.length === 0 || audience.includes(player);
  };
  return [
    ...downed.map(
      ({ agent, name }): HudMarker => ({
        at: agent,
        symbol: "down",
        name: words.say("marker-down", { name }),
        color: HudColor.bad,
        quiet: false,
      }),
    ),
    ...waypointsIn(world).map(({ kind, at, optional }): HudMarker => {
      const quiet = kind === "exit" && busy;
      const color = {
        goal: optional ? HudColor.text : HudColor.gold,
        key: signatureColorOf(at),
        exit: quiet ? HudColor.quiet : HudColor.accent,
      }[kind];
      return { at, symbol: kind, name: words.phrase(at.definition.name), color, quiet };
    }),
    ...world
      .having(marker)
      .filter(isShown)
      .map((at): HudMarker => {
        const { settings, state } = at.need(marker);
        const { shape: symbol, color, leads } = settings;
        return { at, symbol, name: words.phrase(state.text), color, quiet: false, aside: !leads };
      }),
  ];
}

/** The degrees on screen in which one place lies from another. */
export function screenBearing({ project }: HudContext, from: Point, to: Point): number {
  // A far place may lie behind the camera, so this goes by the first few metres of the way.
  const near = lerpPoint(from, to, Math.min(1, NEAR_METRES / (distance(from, to) || 1)));
  return bearing(project(from, 0), project(near, 0));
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

function around({ x, y }: Point, width: number, height: number): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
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
 * Marks where enemies were last seen. These marks have no text or arrow, and are hidden if they would overlap anything.
 */
function drawLastSeen({ canvas, sightings, project, occupied }: HudContext): void {
  for (const { id, at, strength } of sightings.lastSeen) {
    const spot = project(at, LAST_SEEN.metres);
    if (occupied.some((other) => overlaps(other, around(spot, LAST_SEEN.pixels, LAST_SEEN.pixels)))) continue;
    canvas.symbol(`trace/${id}`, "person", spot, { color: HudColor.trace, opacity: strength * LAST_SEEN.opacity });
  }
}

/**
 * The `prompted` agent gets no marker, because it already has the interaction prompt. `pins` is a cache that lasts as
 * long as the context's markers do.
 */
export function drawMarkers(
  context: HudContext,
  prompted: Agent | undefined,
  pins: Map<HudMarker, EdgeMarker | undefined>,
): void {
  const own = context.renderer.placeOf(context.player) ?? livePositionOf(context.player);
  if (!own) return;
  const fixed = [...context.occupied];
  for (const marker of context.markers) {
    if (marker.at === prompted) continue;
    let pin = pins.get(marker);
    if (pin?.heading === context.renderer.heading) context.canvas.repeat(pin.drawing);
    else pin = drawMarker(context, marker, own, fixed);
    pins.set(marker, pin);
    if (pin) context.occupied.push(pin.bounds);
  }
  drawLastSeen(context);
}
