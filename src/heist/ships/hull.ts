// Draws the outside of a ship. One side is drawn and then mirrored, so the hull is symmetrical even though the rooms
// are not.

import { middleOf, plus, type Size } from "../../engine/core/cell-geometry.ts";
import type { Point } from "../../engine/core/point.ts";
import type { Random } from "../../engine/core/random.ts";
import type { LevelDraft } from "../../features/levels/generation/level-draft.ts";
import type { ShipRoom } from "./fit-room.ts";
import { profileOf, reachOf } from "./profile.ts";
import type { ShipDesign } from "./settings.ts";

/** Cells behind the aftmost room, for thrusters and their flames. */
const STERN_CELLS = 7;
/** Cells beyond the outermost room, for wings. */
const WING_CELLS = 8;

export interface HullOutline extends Size {
  /** Where the aft end of the keel is. */
  readonly origin: Point;
  /** For each column from the origin, how far the hull reaches from the keel. */
  readonly profile: readonly number[];
}

/**
 * The rooms passed in must still be centred on y = 0. The entrance is left out of the hull, so that it juts out from
 * one side only.
 */
export function outlineOf(rooms: readonly ShipRoom[]): HullOutline {
  const profile = profileOf(rooms.filter(({ at }) => at !== "entrance"));
  const half = Math.max(...rooms.map(reachOf)) + WING_CELLS;
  return {
    profile,
    origin: { x: STERN_CELLS, y: half },
    width: STERN_CELLS + profile.length + 1,
    height: 2 * half + 1,
  };
}

/** Paints a run of cells along the ship, from `x` up to `end`, on both sides and only on empty space. */
type Brush = (x: number, end: number, y: number, tile: string) => void;

function brushFor(draft: LevelDraft, origin: Point, space: string): Brush {
  return (from, end, y, tile) => {
    for (let x = Math.round(from); x < Math.round(end); x++) {
      for (const side of [-1, 1]) {
        const cell = plus(origin, { x, y: y * side });
        if (draft.tileAt(cell) === space) draft.paint(cell, tile);
      }
    }
  };
}

/** Draws a thruster that is three cells wide, with its nozzle at `x`. */
function drawThruster(brush: Brush, { x, y }: Point, length: number, { hull }: ShipDesign): void {
  for (const row of [-1, 0, 1]) {
    brush(x, x + length - Math.abs(row), y + row, hull.thruster);
    brush(x - (row === 0 ? 4 : 2), x, y + row, hull.exhaust);
  }
}

/** Draws swept-back wings, each with a pod at its tip. */
function drawWings(brush: Brush, profile: readonly number[], design: ShipDesign, random: Random): void {
  const root = Math.max(...profile.slice(0, Math.ceil(profile.length / 4)));
  const tip = root + 3 + random.below(3);
  const x = random.below(4);
  const chord = 4 + random.below(3);
  const sweep = 0.8 + random.fraction() * 0.7;
  drawThruster(brush, { x, y: tip }, chord + 4, design);
  brush(x + chord + 4, x + chord + 5, tip, design.hull.beacon);
  for (let y = tip - 2; y > 0; y--) {
    const leading = Math.min(x + chord + (tip - y) * sweep, profile.length / 3);
    brush(x + 1 + (tip - y) / 3, leading, y, design.hull.plating);
    brush(leading, leading + 2, y, design.hull.trim);
  }
}

/** Draws a docking collar on the entrance's outer wall. */
function drawCollar(draft: LevelDraft, entrance: ShipRoom, origin: Point, { hull, tiles }: ShipDesign): void {
  const side = middleOf(entrance).y > origin.y ? 1 : -1;
  const wall = { x: Math.floor(middleOf(entrance).x), y: side > 0 ? entrance.y + entrance.height - 1 : entrance.y };
  for (let out = 1; out < draft.height; out++) {
    for (const x of [-1, 0, 1]) {
      const tile = out === 1 ? hull.thruster : x === 0 ? hull.trim : hull.beacon;
      draft.paint(plus(wall, { x, y: out * side }), out > 2 ? tiles.space : tile);
    }
  }
}

export function drawHull(
  draft: LevelDraft,
  rooms: readonly ShipRoom[],
  outline: HullOutline,
  design: ShipDesign,
  random: Random,
): void {
  const { origin, profile } = outline;
  const brush = brushFor(draft, origin, design.tiles.space);
  const bow = Math.max(...rooms.map(({ x, width }) => x + width)) - origin.x;
  for (const [x, reach] of profile.entries()) {
    for (let y = 0; y <= reach; y++) {
      brush(x, x + 1, y, x >= bow && y >= reach - 1 ? design.hull.trim : design.hull.plating);
    }
  }
  const pitch = 4 + random.below(2);
  const stern = profile[0] ?? 0;
  for (let y = random.below(2) * 2; y < stern && y <= 2 * pitch; y += pitch)
    drawThruster(brush, { x: -2, y }, 3, design);
  drawWings(brush, profile, design, random);
  for (const room of rooms) if (room.at === "entrance") drawCollar(draft, room, origin, design);
}
