// Where to go: over the place if it is on screen, and otherwise at the edge, with an arrow.
import { bearing } from "../../core/angle.ts";
import { between, distance, type Point } from "../../core/point.ts";
import { goalsIn } from "../../features/contracts/job.ts";
import { waypointsIn } from "../../features/contracts/waypoints.ts";
import { isDead } from "../../features/health/index.ts";
import type { Agent } from "../../runtime/agent.ts";
import { peek } from "../../script/frame.ts";
import { whereIs } from "../../space/position.ts";
import { Ink } from "./ink.ts";
import type { Rect } from "./pen.ts";
import type { Sheet } from "./sheet.ts";
import { heightOf } from "./signs.ts";
import { crewOf } from "./status.ts";
import type { SymbolName } from "./symbols.ts";
import { grown, overlap } from "./widgets.ts";

const EDGE = 10;
const ABOVE = 30;
const ARROW_OUT = 22;
/** A place that is further off than this may lie behind the camera, where it would project the wrong way. */
const SAFE_METRES = 4;
const SLIDES = 60;

export interface Marker {
  readonly at: Agent;
  readonly symbol: SymbolName;
  readonly name: string;
  readonly color: number;
  /** It is not where to go yet, so it has no words. */
  readonly quiet: boolean;
}

export function markersOf(sheet: Sheet): Marker[] {
  const { player, words } = sheet;
  const { world } = player;
  const busy = peek(world, () => goalsIn(world), []).some(({ met, failed, optional }) => !met && !failed && !optional);
  const downed = crewOf(sheet).filter(({ agent }) => agent !== player && isDead(agent));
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
      const color = { goal: optional ? Ink.text : Ink.gold, key: Ink.key, exit: quiet ? Ink.quiet : Ink.accent }[kind];
      return { at, symbol: kind, name: words.phrase(at.blueprint.name), color, quiet };
    }),
  ];
}

/** The degrees on screen in which one place lies from another. */
export function screenBearing({ project }: Sheet, from: Point, to: Point): number {
  const near = between(from, to, Math.min(1, SAFE_METRES / (distance(from, to) || 1)));
  return bearing(project(from, 0), project(near, 0));
}

function isWithin(rect: Rect, width: number, height: number): boolean {
  return (
    rect.x >= EDGE && rect.y >= EDGE && rect.x + rect.width <= width - EDGE && rect.y + rect.height <= height - EDGE
  );
}

function drawMarker(sheet: Sheet, { at, symbol, name, color, quiet }: Marker, own: Point): void {
  const { pen, words, stage, taken } = sheet;
  const place = stage.placeOf(at) ?? whereIs(at);
  if (!place) return;
  const key = `marker/${symbol}/${at.id}`;
  const metres = Math.round(distance(own, place));
  const text = quiet ? "" : words.say("marker-named", { name, metres });
  const style = { size: "small", color, anchor: [0.5, 1] } as const;
  const width = Math.max(2 * ARROW_OUT, pen.measure(key, text, style).width);
  const boundsAt = ({ x, y }: Point): Rect => ({ x: x - width / 2, y: y - 32, width, height: 44 });

  const degrees = screenBearing(sheet, own, place);
  const way = { x: Math.cos((degrees * Math.PI) / 180), y: Math.sin((degrees * Math.PI) / 180) };
  const [start, top] = [sheet.project(own, 0), sheet.project(place, heightOf(at))];
  const over = { x: top.x, y: top.y - ABOVE };
  const inFront = metres < SAFE_METRES || (top.x - start.x) * way.x + (top.y - start.y) * way.y > 0;
  if (inFront && isWithin(boundsAt(over), pen.width, pen.height)) {
    if (quiet && metres < SAFE_METRES) return;
    const bob = quiet ? 0 : Math.sin(sheet.now / 260) * 2;
    pen.symbol(key, symbol, { x: over.x, y: over.y + bob }, { color });
    pen.text(key, text, { x: over.x, y: over.y - 12 }, style);
    taken.push(boundsAt(over));
    return;
  }

  // From the edge it slides in towards the player, until it is clear of the rest of the HUD.
  const along = (pixels: number): Point => ({ x: start.x + way.x * pixels, y: start.y + way.y * pixels });
  const toEdge = (from: number, step: number, size: number, inset: number) =>
    Math.abs(((step > 0 ? size - inset : inset) - from) / step);
  const [insetX, insetY] = [EDGE + Math.max(width / 2, ARROW_OUT + 10), EDGE + ARROW_OUT + 10];
  const furthest = Math.min(toEdge(start.x, way.x, pen.width, insetX), toEdge(start.y, way.y, pen.height, insetY));
  const pinnedBounds = ({ x, y }: Point): Rect => ({ x: x - width / 2, y: y - 30, width, height: 60 });
  const tries = Array.from({ length: SLIDES }, (_, index) => along(furthest * (1 - (0.7 * index) / SLIDES)));
  const spot =
    tries.find((tried) => !taken.some((other) => overlap(grown(other, 2), pinnedBounds(tried)))) ?? along(furthest);
  pen.symbol(key, symbol, spot, { color });
  pen.symbol(
    `${key}/arrow`,
    "arrow",
    { x: spot.x + way.x * ARROW_OUT, y: spot.y + way.y * ARROW_OUT },
    { color, degrees },
  );
  pen.text(key, text, { x: spot.x, y: way.y < 0 ? spot.y + 33 : spot.y - 12 }, style);
  taken.push(pinnedBounds(spot));
}

/** `prompted` already has words over it. */
export function drawMarkers(sheet: Sheet, prompted: Agent | undefined): void {
  const own = sheet.stage.placeOf(sheet.player) ?? whereIs(sheet.player);
  if (own) for (const marker of markersOf(sheet)) if (marker.at !== prompted) drawMarker(sheet, marker, own);
}
