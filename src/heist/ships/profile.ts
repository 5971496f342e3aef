// Computes the width of the hull along a ship, and judges whether the ship's proportions look right.
import type { Rect } from "../../engine/core/cell-geometry.ts";

/** How far from the keel a room's outer wall is. */
export function reachOf({ y, height }: Rect): number {
  return Math.max(-y, y + height - 1);
}

/** The cells by which the hull narrows in one column: ahead of a room, behind a room, and at the nose. */
const TAPER = { fore: 0.8, aft: 2, nose: 1.25 };

/** For each column from the stern, how far from the keel a hull must reach to wrap these rooms on both sides. */
export function profileOf(rooms: readonly Rect[]): number[] {
  const profile: number[] = [];
  const length = Math.max(...rooms.map(({ x, width }) => x + width));
  for (let x = 0, reach = 0; x < length || reach > TAPER.nose; x++) {
    const here = rooms.filter((room) => x >= room.x && x < room.x + room.width);
    reach = Math.max(reach - (x < length ? TAPER.fore : TAPER.nose), ...here.map((room) => reachOf(room) + 1));
    profile.push(Math.round(reach));
  }
  for (let x = length - 2; x >= 0; x--) profile[x] = Math.max(profile[x] ?? 0, (profile[x + 1] ?? 0) - TAPER.aft);
  return profile;
}

/** In cells. This is about the size of one room. */
const MAX_ASYMMETRY = 8;

/**
 * Whether the rooms reach about as far on one side of the keel as on the other, and the ship is no wider than it is
 * long.
 */
export function isWellProportioned(rooms: readonly Rect[]): boolean {
  const port = Math.max(...rooms.map(({ y }) => -y));
  const starboard = Math.max(...rooms.map(({ y, height }) => y + height - 1));
  const length = Math.max(...rooms.map(({ x, width }) => x + width));
  return Math.abs(port - starboard) <= MAX_ASYMMETRY && port + starboard <= length;
}
