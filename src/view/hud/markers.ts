// Waypoint markers. A marker is drawn over its target if the target is on screen, and otherwise at the screen's edge
// with an arrow.
import { ahead, bearing } from "../../core/angle.ts";
import { between, distance, type Point } from "../../core/point.ts";
import { goalsIn } from "../../features/contracts/job.ts";
import { waypointsIn } from "../../features/contracts/waypoints.ts";
import { isDead } from "../../features/health/index.ts";
import { marker } from "../../features/looks/look.ts";
import { grown, overlaps } from "../../levels/cells.ts";
import type { Agent } from "../../runtime/agent.ts";
import { peek } from "../../script/frame.ts";
import { whereIs } from "../../space/position.ts";
import { Ink } from "./ink.ts";
import type { Drawing, Rect } from "./pen.ts";
import type { Sheet } from "./sheet.ts";
import { crewOf } from "./status.ts";
import type { SymbolName } from "./symbols.ts";
import { colorOf, heightOf } from "./traits.ts";
import { isWithin } from "./widgets.ts";

const EDGE = 10;
const ABOVE = 30;
const ARROW_OUT = 24;
/** The least width and height of a marker with an arrow. */
const PINNED = 68;
const NEAR_METRES = 4;
const SLIDES = 60;
/** The degrees to either side that a marker tries if there is no space along its own line. */
const SWINGS = [0, 20, -20, 40, -40, 60, -60];
/** Where an enemy was last seen is marked at about the height of its chest. */
const TRACE = { metres: 0.7, pixels: 20, opacity: 0.85 };

export interface Marker {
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
export interface Pin {
  readonly heading: number;
  readonly drawing: Drawing;
  readonly room: Rect;
}

export function markersOf(sheet: Pick<Sheet, "player" | "words">): Marker[] {
  const { player, words } = sheet;
  const { world } = player;
  const busy = peek(world, () => goalsIn(world), []).some(({ met, failed, optional }) => !met && !failed && !optional);
  const downed = crewOf(sheet).filter(({ agent }) => agent !== player && isDead(agent));
  const isShown = (agent: Agent) => {
    const { only_for: audience } = agent.need(marker).state;
    return audience.length === 0 || audience.includes(player);
  };
  return [
    ...downed.map(
      ({ agent, name }): Marker => ({
        at: agent,
        symbol: "down",
        name: words.say("marker-down", { name }),
        color: Ink.bad,
        quiet: false,
      }),
    ),
    ...waypointsIn(world).map(({ kind, at, optional }): Marker => {
      const quiet = kind === "exit" && busy;
      const color = { goal: optional ? Ink.text : Ink.gold, key: colorOf(at), exit: quiet ? Ink.quiet : Ink.accent }[
        kind
      ];
      return { at, symbol: kind, name: words.phrase(at.blueprint.name), color, quiet };
    }),
    ...world
      .having(marker)
      .filter(isShown)
      .map((at): Marker => {
        const { settings, state } = at.need(marker);
        const { shape: symbol, color, leads } = settings;
        return { at, symbol, name: words.phrase(state.text), color, quiet: false, aside: !leads };
      }),
  ];
}

/** The degrees on screen in which one place lies from another. */
export function screenBearing({ project }: Sheet, from: Point, to: Point): number {
  // A far place may lie behind the camera, so this goes by the first few metres of the way.
  const near = between(from, to, Math.min(1, NEAR_METRES / (distance(from, to) || 1)));
  return bearing(project(from, 0), project(near, 0));
}

/**
 * Starts at the screen's edge, or at the target if that is nearer, and slides towards the player until the marker
 * overlaps nothing.
 */
function pinnedSpot({ pen, taken }: Sheet, start: Point, degrees: number, most: number, width: number): Point {
  const toEdge = (from: number, step: number, size: number, inset: number) =>
    Math.abs(((step > 0 ? size - inset : inset) - from) / step);
  const endOf = (direction: number) => {
    const way = ahead({ x: 0, y: 0 }, direction, 1);
    const across = toEdge(start.x, way.x, pen.width, EDGE + width / 2);
    return ahead(start, direction, Math.min(most, across, toEdge(start.y, way.y, pen.height, EDGE + PINNED / 2)));
  };
  let inTheWay: Rect | undefined;
  const isClear = (spot: Point) => {
    const room = around(spot, width, PINNED);
    // Whatever was in the way a moment ago most likely still is.
    if (!inTheWay || !overlaps(inTheWay, room)) inTheWay = taken.find((other) => overlaps(other, room));
    return !inTheWay;
  };
  for (const swing of SWINGS) {
    const end = endOf(degrees + swing);
    for (let slide = 0; slide < SLIDES; slide++) {
      const spot = between(end, start, (0.6 * slide) / SLIDES);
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
  sheet: Sheet,
  { at, symbol, name, color, quiet, aside, via }: Marker,
  own: Point,
  fixed: readonly Rect[],
): Pin | undefined {
  const { pen, words, stage, taken } = sheet;
  const place = via ?? stage.placeOf(at) ?? whereIs(at);
  if (!place || (aside && whereIs(at)?.tier !== stage.tier)) return;
  const key = `marker/${symbol}/${at.id}`;
  const metres = Math.round(distance(own, place));
  const named = aside || metres <= NEAR_METRES ? name : words.say("marker-named", { name, metres });
  const text = quiet ? "" : named;
  const style = { size: "small", color, anchor: [0.5, 1] } as const;
  const width = Math.max(PINNED, pen.measure(text, style).width);
  const top = sheet.project(place, via ? 0 : heightOf(at));
  const over = { x: top.x, y: top.y - ABOVE };
  const bounds = around({ x: over.x, y: over.y - 10 }, width, 44);
  const onScreen = isWithin(bounds, grown({ x: 0, y: 0, width: pen.width, height: pen.height }, -EDGE));

  if (onScreen && (metres <= NEAR_METRES || !fixed.some((other) => overlaps(other, bounds)))) {
    if (quiet && metres <= NEAR_METRES) return;
    const bob = quiet || aside ? 0 : Math.sin(sheet.now / 260) * 2;
    pen.symbol(key, symbol, { x: over.x, y: over.y + bob }, { color });
    pen.text(key, text, { x: over.x, y: over.y - 12 }, style);
    taken.push(bounds);
    return;
  }
  if (aside) return;
  const [start, degrees] = [sheet.project(own, 0), screenBearing(sheet, own, place)];
  const spot = pinnedSpot(sheet, start, degrees, onScreen ? distance(start, top) : Infinity, width);
  const tip = ahead(spot, degrees, ARROW_OUT);
  const drawing = pen.record(() => {
    pen.symbol(key, symbol, spot, { color });
    pen.pointer(`${key}/arrow`, "arrow", tip, degrees, { color });
    pen.text(key, text, { x: spot.x, y: tip.y < spot.y ? spot.y + 33 : spot.y - 12 }, style);
  });
  return { heading: stage.heading, drawing, room: around(spot, width, PINNED) };
}

/**
 * Marks where enemies were last seen. These marks have no text or arrow, and are hidden if they would overlap anything.
 */
function drawTraces({ pen, sightings, project, taken }: Sheet): void {
  for (const { id, at, strength } of sightings.traces) {
    const spot = project(at, TRACE.metres);
    if (taken.some((other) => overlaps(other, around(spot, TRACE.pixels, TRACE.pixels)))) continue;
    pen.symbol(`trace/${id}`, "person", spot, { color: Ink.trace, opacity: strength * TRACE.opacity });
  }
}

/**
 * The `prompted` agent gets no marker, because it already has the interaction prompt. `pins` is a cache that lasts as
 * long as the context's markers do.
 */
export function drawMarkers(sheet: Sheet, prompted: Agent | undefined, pins: Map<Marker, Pin | undefined>): void {
  const own = sheet.stage.placeOf(sheet.player) ?? whereIs(sheet.player);
  if (!own) return;
  const fixed = [...sheet.taken];
  for (const marker of sheet.markers) {
    if (marker.at === prompted) continue;
    let pin = pins.get(marker);
    if (pin?.heading === sheet.stage.heading) sheet.pen.repeat(pin.drawing);
    else pin = drawMarker(sheet, marker, own, fixed);
    pins.set(marker, pin);
    if (pin) sheet.taken.push(pin.room);
  }
  drawTraces(sheet);
}
