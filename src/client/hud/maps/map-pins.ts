// The symbols that both maps draw over the explored cells.

import type { Point, TieredPoint } from "../../../engine/core/point.ts";
import { livePositionOf, position } from "../../../engine/space/position.ts";
import { isDead } from "../../../features/health/index.ts";
import { lock } from "../../../features/locks/index.ts";
import type { HudCanvas, Rect } from "../canvas/hud-canvas.ts";
import { HudColor } from "../colors.ts";
import type { HudContext } from "../hud-context.ts";
import { signatureColorOf } from "../look-properties.ts";
import { crewOf } from "../status-panels.ts";
import type { PointerName, SymbolName } from "../symbols.ts";
import type { ExploredMap } from "./explored-map.ts";
import type { MapViewport } from "./map-viewport.ts";

export interface MapPin {
  readonly key: string;
  readonly at: Point;
  readonly shape: SymbolName | { readonly pointer: PointerName; readonly facing: number };
  readonly color: number;
  readonly opacity?: number;
  readonly name?: string;
  /** Whether the pin sticks to the map's edge while its position is outside the frame. */
  readonly leads?: boolean;
}

const OTHER_FLOOR_OPACITY = 0.55;

/** From back to front. */
export function pinsOf(
  context: Pick<HudContext, "player" | "words" | "markers" | "sightings">,
  explored: ExploredMap,
): MapPin[] {
  const { player, sightings } = context;
  const opacityAt = ({ tier }: TieredPoint) => (tier === explored.tier ? 1 : OTHER_FLOOR_OPACITY);
  const locks = player.world.having(lock).flatMap((door): MapPin[] => {
    const at = door.need(lock).state.locked && livePositionOf(door);
    return at && at.tier === explored.tier && explored.shows(at)
      ? [{ key: `lock/${door.id}`, at, shape: "lock", color: signatureColorOf(door) }]
      : [];
  });
  const traces = sightings.lastSeen.map(
    ({ id, at, strength }): MapPin => ({
      key: `trace/${id}`,
      at,
      shape: "person",
      color: HudColor.trace,
      opacity: strength,
    }),
  );
  const markers = context.markers.flatMap(({ at: agent, symbol, name, color, aside }): MapPin[] => {
    const at = livePositionOf(agent);
    return at
      ? [{ key: `${symbol}/${agent.id}`, at, shape: symbol, color, name, leads: !aside, opacity: opacityAt(at) }]
      : [];
  });
  const enemies = sightings.seen.map((agent): MapPin => {
    const at = agent.need(position).state;
    return { key: `enemy/${agent.id}`, at, shape: { pointer: "watcher", facing: at.facing }, color: HudColor.bad };
  });
  const crew = crewOf(context).flatMap(({ agent, name, color }): MapPin[] => {
    const [key, at] = [`crew/${agent.id}`, agent.get(position)?.state];
    if (!at) return [];
    if (agent === player) return [{ key: "own", at, shape: { pointer: "arrow", facing: at.facing }, color }];
    // A downed crewmate already has a marker.
    return isDead(agent) ? [] : [{ key, at, shape: "crew", color, name, leads: true, opacity: opacityAt(at) }];
  });
  crew.sort((a, b) => Number(a.key === "own") - Number(b.key === "own"));
  return [...locks, ...traces, ...markers, ...enemies, ...crew];
}

/** Returns the rectangle that the pin occupies, or undefined if it is off the map. */
export function drawPin(
  canvas: HudCanvas,
  map: string,
  viewport: MapViewport,
  pin: MapPin,
  small: boolean,
): Rect | undefined {
  const { key, at, shape, color, opacity = 1, leads } = pin;
  const wanted = viewport.toScreen(at);
  const spot = viewport.clampToFrame(wanted, small ? 6 : 10);
  if (!leads && (spot.x !== wanted.x || spot.y !== wanted.y)) return undefined;
  const style = { color, opacity, small };
  return typeof shape === "string"
    ? canvas.symbol(`${map}/${key}`, shape, spot, style)
    : canvas.pointer(`${map}/${key}`, shape.pointer, spot, shape.facing + viewport.degrees, style);
}
