// The symbols that both maps draw over the explored cells.

import type { Point, Spot } from "../../../core/point.ts";
import { lock } from "../../../features/doors/index.ts";
import { isDead } from "../../../features/health/index.ts";
import { position, whereIs } from "../../../space/position.ts";
import { Ink } from "../ink.ts";
import type { Pen, Rect } from "../pen.ts";
import type { Sheet } from "../sheet.ts";
import { crewOf } from "../status.ts";
import type { PointerName, SymbolName } from "../symbols.ts";
import { colorOf } from "../traits.ts";
import type { Chart } from "./chart.ts";
import type { Viewport } from "./viewport.ts";

export interface Pin {
  readonly key: string;
  readonly at: Point;
  readonly shape: SymbolName | { readonly pointer: PointerName; readonly facing: number };
  readonly color: number;
  readonly opacity?: number;
  readonly name?: string;
  /** Whether the pin sticks to the map's edge while its position is outside the frame. */
  readonly leads?: boolean;
}

const ELSEWHERE = 0.55;

/** From back to front. */
export function pinsOf(sheet: Pick<Sheet, "player" | "words" | "markers" | "sightings">, chart: Chart): Pin[] {
  const { player, sightings } = sheet;
  const opacityAt = ({ tier }: Spot) => (tier === chart.tier ? 1 : ELSEWHERE);
  const locks = player.world.having(lock).flatMap((door): Pin[] => {
    const at = door.need(lock).state.locked && whereIs(door);
    return at && at.tier === chart.tier && chart.shows(at)
      ? [{ key: `lock/${door.id}`, at, shape: "lock", color: colorOf(door) }]
      : [];
  });
  const traces = sightings.traces.map(
    ({ id, at, strength }): Pin => ({ key: `trace/${id}`, at, shape: "person", color: Ink.trace, opacity: strength }),
  );
  const markers = sheet.markers.flatMap(({ at: agent, symbol, name, color, aside }): Pin[] => {
    const at = whereIs(agent);
    return at
      ? [{ key: `${symbol}/${agent.id}`, at, shape: symbol, color, name, leads: !aside, opacity: opacityAt(at) }]
      : [];
  });
  const enemies = sightings.seen.map((agent): Pin => {
    const at = agent.need(position).state;
    return { key: `enemy/${agent.id}`, at, shape: { pointer: "watcher", facing: at.facing }, color: Ink.bad };
  });
  const crew = crewOf(sheet).flatMap(({ agent, name, color }): Pin[] => {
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
export function drawPin(pen: Pen, map: string, viewport: Viewport, pin: Pin, small: boolean): Rect | undefined {
  const { key, at, shape, color, opacity = 1, leads } = pin;
  const wanted = viewport.place(at);
  const spot = viewport.within(wanted, small ? 6 : 10);
  if (!leads && (spot.x !== wanted.x || spot.y !== wanted.y)) return undefined;
  const style = { color, opacity, small };
  return typeof shape === "string"
    ? pen.symbol(`${map}/${key}`, shape, spot, style)
    : pen.pointer(`${map}/${key}`, shape.pointer, spot, shape.facing + viewport.degrees, style);
}
