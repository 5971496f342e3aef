// Draws a level from above as text, with one character for each cell.

import { indexIn } from "../engine/core/cell-geometry.ts";
import type { TieredPoint } from "../engine/core/point.ts";
import { agents, type Content } from "../engine/runtime/content.ts";
import { CellFlag } from "../engine/space/grid.ts";
import type { LayoutFloor, LevelLayout, Placement } from "../features/levels/generation/level-layout.ts";
import { body } from "../features/movement/body.ts";
import { type TileDefinition, tiles } from "../features/terrain/tiles.ts";

const LEGEND =
  "# wall  = hull, window or rail  ~ glow  + door  L locked  k key  E exit  P prize  g guard  o furniture  ? loot  ^ stairs up";

const SYMBOLS: Partial<Record<Placement["role"], string>> = {
  exit: "E",
  key: "k",
  prize: "P",
  guard: "g",
  stairs: "^",
};

function tileSymbol({ color, glow, flags }: TileDefinition): string {
  if (color === undefined) return " ";
  if (!(flags & CellFlag.solid)) return ".";
  return glow ? "~" : flags & CellFlag.opaque ? "#" : "=";
}

function placementSymbol(content: Content, { role, source }: Placement): string | undefined {
  if (role !== "furniture") return SYMBOLS[role];
  if ("table" in source) return "?";
  return content.get(agents, source.agent).components.has(body) ? SYMBOLS.guard : "o";
}

function floorAsText(content: Content, layout: LevelLayout, { tier, tiles: laid }: LayoutFloor): string[] {
  const signs = laid.map((id) => tileSymbol(content.get(tiles, id)));
  const here = <T extends TieredPoint>(all: readonly T[]) => all.filter((one) => one.tier === tier);
  for (const door of here(layout.doors)) signs[indexIn(layout, door)] = door.key ? "L" : "+";
  for (const placement of here(layout.placements)) {
    const sign = placementSymbol(content, placement);
    if (sign) signs[indexIn(layout, placement)] = sign;
  }
  const { width, height, floors } = layout;
  const rows = Array.from({ length: height }, (_, y) => signs.slice(y * width, (y + 1) * width).join(""));
  return [...(floors.length > 1 ? [`Tier ${tier}`] : []), ...rows.map((row) => row.trimEnd()), ""];
}

export function mapAsText(content: Content, layout: LevelLayout): string {
  const rooms = layout.rooms.map(({ prefab, x, y, tier }) => `${prefab} at ${x}, ${y}${tier ? `, tier ${tier}` : ""}`);
  return [...shownFloors(layout).flatMap((floor) => floorAsText(content, layout, floor)), LEGEND, "", ...rooms].join(
    "\n",
  );
}

/** The floors to draw, from the top down. Floors that hold only roofs are left out. */
export function shownFloors({ floors, rooms }: LevelLayout): LayoutFloor[] {
  return floors.filter(({ tier }) => tier <= 0 || rooms.some((room) => room.tier === tier)).reverse();
}
