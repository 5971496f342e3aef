// Draws a level from above as text, with one character for each cell.
import type { Spot } from "../core/point.ts";
import { body } from "../features/movement/body.ts";
import { type TileLook, tiles } from "../features/places/tiles.ts";
import { indexIn } from "../levels/cells.ts";
import type { LaidFloor, Layout, Placement } from "../levels/layout.ts";
import { agents, type Content } from "../runtime/content.ts";
import { Flag } from "../space/grid.ts";

const KEY =
  "# wall  = hull, window or rail  ~ glow  + door  L locked  k key  E exit  P prize  g guard  o furniture  ? loot  ^ stairs up";

const SIGNS: Partial<Record<Placement["role"], string>> = { exit: "E", key: "k", prize: "P", guard: "g", stairs: "^" };

function tileSign({ color, glow, flags }: TileLook): string {
  if (color === undefined) return " ";
  if (!(flags & Flag.solid)) return ".";
  return glow ? "~" : flags & Flag.opaque ? "#" : "=";
}

function placementSign(content: Content, { role, source }: Placement): string | undefined {
  if (role !== "furniture") return SIGNS[role];
  if ("table" in source) return "?";
  return content.get(agents, source.agent).parts.has(body) ? SIGNS.guard : "o";
}

function floorAsText(content: Content, layout: Layout, { tier, tiles: laid }: LaidFloor): string[] {
  const signs = laid.map((id) => tileSign(content.get(tiles, id)));
  const here = <T extends Spot>(all: readonly T[]) => all.filter((one) => one.tier === tier);
  for (const door of here(layout.doors)) signs[indexIn(layout, door)] = door.key ? "L" : "+";
  for (const placement of here(layout.placements)) {
    const sign = placementSign(content, placement);
    if (sign) signs[indexIn(layout, placement)] = sign;
  }
  const { width, height, floors } = layout;
  const rows = Array.from({ length: height }, (_, y) => signs.slice(y * width, (y + 1) * width).join(""));
  return [...(floors.length > 1 ? [`Tier ${tier}`] : []), ...rows.map((row) => row.trimEnd()), ""];
}

export function mapAsText(content: Content, layout: Layout): string {
  const rooms = layout.rooms.map(({ prefab, x, y, tier }) => `${prefab} at ${x}, ${y}${tier ? `, tier ${tier}` : ""}`);
  return [...shownFloors(layout).flatMap((floor) => floorAsText(content, layout, floor)), KEY, "", ...rooms].join("\n");
}

/** The floors to draw, from the top down. Floors that hold only roofs are left out. */
export function shownFloors({ floors, rooms }: Layout): LaidFloor[] {
  return floors.filter(({ tier }) => tier <= 0 || rooms.some((room) => room.tier === tier)).reverse();
}
