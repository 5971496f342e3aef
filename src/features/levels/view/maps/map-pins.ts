// The symbols that both maps draw over the explored cells.

import type { HudCanvas } from "../../../../client/hud/canvas/hud-canvas.ts";
import type { HudContext } from "../../../../client/hud/hud-context.ts";
import type { MapPin } from "../../../../client/hud/markers.ts";
import { sortedByOrder } from "../../../../client/hud/ordered.ts";
import type { Rect } from "../../../../engine/core/cell-geometry.ts";
import type { TieredPoint } from "../../../../engine/core/point.ts";
import { livePositionOf, position } from "../../../../engine/space/position.ts";
import { crewOf } from "../../../controls/view/crew.ts";
import { isDead } from "../../../health/index.ts";
import type { ExploredMap } from "./explored-map.ts";
import type { MapViewport } from "./map-viewport.ts";

const OTHER_FLOOR_OPACITY = 0.55;

/** From back to front. */
export function pinsOf(
  context: Pick<HudContext, "player" | "words" | "markers" | "pinsOn">,
  explored: ExploredMap,
): MapPin[] {
  const { player } = context;
  const opacityAt = ({ tier }: TieredPoint) => (tier === explored.tier ? 1 : OTHER_FLOOR_OPACITY);
  const markers = context.markers.flatMap(({ at: agent, symbol, name, color, aside }): MapPin[] => {
    const at = livePositionOf(agent);
    return at
      ? [{ key: `${symbol}/${agent.id}`, at, shape: symbol, color, name, leads: !aside, opacity: opacityAt(at) }]
      : [];
  });
  const crew = crewOf(context).flatMap(({ agent, name, color }): MapPin[] => {
    const [key, at] = [`crew/${agent.id}`, agent.get(position)?.state];
    if (!at) return [];
    if (agent === player) return [{ key: "own", at, shape: { pointer: "arrow", facing: at.facing }, color, order: 3 }];
    // A downed crewmate already has a marker.
    return isDead(agent)
      ? []
      : [{ key, at, shape: "crew", color, name, leads: true, opacity: opacityAt(at), order: 2 }];
  });
  return sortedByOrder([...context.pinsOn(explored), ...markers, ...crew]);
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
