// Draws a level from above as text, with one character for each cell.

import { indexIn } from "../engine/core/cell-geometry.ts";
import type { TieredPoint } from "../engine/core/point.ts";
import type { AgentDefinition } from "../engine/runtime/agent.ts";
import { agents, type Content } from "../engine/runtime/content.ts";
import { BLOCKS_SIGHT, CellFlag } from "../engine/space/grid.ts";
import type { LayoutFloor, LevelLayout, Placement } from "../features/levels/generation/level-layout.ts";
import { levels } from "../features/levels/level.ts";
import { isGate } from "../features/levels/placed-agent.ts";
import { lock } from "../features/locks/index.ts";
import { body } from "../features/movement/body.ts";
import { type TileDefinition, tiles } from "../features/terrain/tiles.ts";

const FIXED_LEGEND = "# wall  = hull, window or rail  ~ glow  % cover  + door  L locked  o furniture  ? loot";

/** How the placements of each role are drawn. A role that is also a kind of spot has that spot's symbol. */
export function roleSymbolsIn(content: Content): Map<string, { symbol: string; color: number }> {
  const roles = new Map([
    ["key", { symbol: "k", color: 0xffffff }],
    ["stairs", { symbol: "^", color: 0x8fc7ff }],
  ]);
  const [level] = content.all(levels).values();
  for (const [name, { symbol, color = 0xffffff }] of level?.spotKinds ?? [])
    if (symbol) roles.set(name, { symbol, color });
  return roles;
}

function tileSymbol({ color, glow, flags }: TileDefinition): string {
  if (color === undefined) return " ";
  if (!(flags & CellFlag.solid)) return flags & BLOCKS_SIGHT ? "%" : ".";
  return glow ? "~" : flags & CellFlag.opaque ? "#" : "=";
}

function doorSymbol({ components }: AgentDefinition): string {
  return components.has(lock) ? "L" : "+";
}

function placementSymbol(content: Content, { role, source, isMarker }: Placement): string | undefined {
  const roles = roleSymbolsIn(content);
  if (roles.has(role) || role === "lamp" || isMarker) return roles.get(role)?.symbol;
  if ("table" in source) return "?";
  const definition = content.get(agents, source.agent);
  if (isGate(definition)) return doorSymbol(definition);
  return definition.components.has(body) ? roles.get("guard")?.symbol : "o";
}

function floorAsText(content: Content, layout: LevelLayout, { tier, tiles: laid }: LayoutFloor): string[] {
  const signs = laid.map((id) => tileSymbol(content.get(tiles, id)));
  const here = <T extends TieredPoint>(all: readonly T[]) => all.filter((one) => one.tier === tier);
  for (const door of here(layout.doors)) signs[indexIn(layout, door)] = doorSymbol(content.get(agents, door.agent));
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
  const legend = [FIXED_LEGEND, ...[...roleSymbolsIn(content)].map(([role, { symbol }]) => `${symbol} ${role}`)];
  const floors = shownFloors(layout).flatMap((floor) => floorAsText(content, layout, floor));
  return [...floors, legend.join("  "), "", ...rooms].join("\n");
}

/** The floors to draw, from the top down. Floors that hold only roofs are left out. */
export function shownFloors({ floors, rooms, placements }: LevelLayout): LayoutFloor[] {
  const used = new Set([...rooms, ...placements].map(({ tier }) => tier));
  for (const { role, tier } of placements) if (role === "stairs") used.add(tier + 1);
  return floors.filter(({ tier }) => tier <= 0 || used.has(tier)).reverse();
}
