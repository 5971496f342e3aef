import { type TileLook, tiles } from "../features/places/tiles.ts";
import { indexIn } from "../levels/cells.ts";
import type { Layout, Placement } from "../levels/layout.ts";
import { agents, type Content } from "../runtime/content.ts";
import { Flag } from "../space/grid.ts";

const KEY = "# wall  = hull or window  ~ glow  + door  L locked  k key  E exit  P prize  g guard  o furniture  ? loot";

const SIGNS: Partial<Record<Placement["role"], string>> = { exit: "E", key: "k", prize: "P", guard: "g" };

function tileSign({ color, glow, flags }: TileLook): string {
  if (color === undefined) return " ";
  if (!(flags & Flag.solid)) return ".";
  return glow ? "~" : flags & Flag.opaque ? "#" : "=";
}

function placementSign(content: Content, { role, source }: Placement): string | undefined {
  if (role !== "furniture") return SIGNS[role];
  if ("table" in source) return "?";
  return content.get(agents, source.agent).lineage.has("base:creature") ? SIGNS.guard : "o";
}

export function mapAsText(content: Content, layout: Layout): string {
  const signs = layout.tiles.map((id) => tileSign(content.get(tiles, id)));
  for (const door of layout.doors) signs[indexIn(layout, door)] = door.key ? "L" : "+";
  for (const placement of layout.placements) {
    const sign = placementSign(content, placement);
    if (sign) signs[indexIn(layout, placement)] = sign;
  }
  const { width, height } = layout;
  const rows = Array.from({ length: height }, (_, y) => signs.slice(y * width, (y + 1) * width).join(""));
  const rooms = layout.rooms.map(({ prefab, x, y }) => `${prefab} at ${x}, ${y}`);
  return [...rows.map((row) => row.trimEnd()), "", KEY, "", ...rooms].join("\n");
}
