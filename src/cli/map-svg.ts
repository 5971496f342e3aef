// Draws a level from above as SVG, in the colours of its tiles, rooms and looks. One unit is a metre.

import { cellAt, cellCentre, cellsIn, indexIn } from "../engine/core/cell-geometry.ts";
import { toCssColor } from "../engine/core/color.ts";
import type { Point, TieredPoint } from "../engine/core/point.ts";
import { agents, type Content } from "../engine/runtime/content.ts";
import { formatInEnglish } from "../engine/script/phrase.ts";
import { CellFlag } from "../engine/space/grid.ts";
import type { LayoutFloor, LayoutRoom, LevelLayout, Placement } from "../features/levels/generation/level-layout.ts";
import { rooms } from "../features/levels/prefabs.ts";
import { lookOfDefinition } from "../features/looks/effective-look.ts";
import { tiles } from "../features/terrain/tiles.ts";
import { roleSymbolsIn, shownFloors } from "./map-text.ts";

const PIXELS_PER_METRE = 16;

/** XML has no way to write most control characters, so they become spaces. */
function escaped(text: string): string {
  return text.replace(/\p{Cc}/gu, " ").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function box(x: number, y: number, width: number, height: number, color: number): string {
  return `<rect x="${+x.toFixed(3)}" y="${+y.toFixed(3)}" width="${width}" height="${height}" fill="${toCssColor(color)}"/>`;
}

function label({ x, y }: Point, text: string, ink: string): string {
  return `<text x="${x}" y="${y + 0.28}" fill="${ink}">${escaped(text)}</text>`;
}

function drawCells(content: Content, layout: LevelLayout, floor: LayoutFloor): string[] {
  const roomOf = new Map<number, LayoutRoom>();
  for (const room of layout.rooms.filter(({ tier }) => tier === floor.tier).reverse())
    for (const cell of cellsIn(room)) roomOf.set(indexIn(layout, cell), room);
  return floor.tiles.flatMap((id, index) => {
    const cell = cellAt(layout, index);
    const { color, flags } = content.get(tiles, id);
    if (color === undefined) return [];
    const room = flags & CellFlag.solid ? undefined : roomOf.get(index);
    return box(cell.x, cell.y, 1, 1, (room && content.get(rooms, room.prefab).color) ?? color);
  });
}

function drawAgent(content: Content, id: string, place: Point & { facing: number }): string {
  const boxes = [...lookOfDefinition(content.get(agents, id)).parts.values()]
    .filter(({ isJoint }) => !isJoint)
    .sort((a, b) => a.at[2] + a.size[2] - b.at[2] - b.size[2])
    .map(({ at, size, color }) => box(at[0] - size[0] / 2, at[1] - size[1] / 2, size[0], size[1], color));
  const { x, y } = cellCentre(place);
  return `<g transform="translate(${x} ${y}) rotate(${place.facing})"><title>${escaped(id)}</title>${boxes.join("")}</g>`;
}

/** A placement whose role has a symbol is drawn as a ring with a letter, so that colour is not the only cue. */
function drawPlacement(content: Content, placement: Placement): string {
  const { source, role } = placement;
  const at = cellCentre(placement);
  const badge = roleSymbolsIn(content).get(role);
  if (!badge) return "agent" in source ? drawAgent(content, source.agent, placement) : label(at, "?", "#ffe9a8");
  const ink = toCssColor(badge.color);
  const ring = `<circle cx="${at.x}" cy="${at.y}" r="0.6" fill="#05060d" stroke="${ink}" stroke-width="0.12"/>`;
  return ring + label(at, badge.symbol.toUpperCase(), ink);
}

function drawFloor(content: Content, layout: LevelLayout, floor: LayoutFloor): string[] {
  const here = <T extends TieredPoint>(all: readonly T[]) => all.filter(({ tier }) => tier === floor.tier);
  const names = here(layout.rooms).map((room) => {
    const name = formatInEnglish(content.phrases, content.get(rooms, room.prefab).name);
    return label({ x: room.x + room.width / 2, y: room.y + 2.5 }, name, "#ffffff");
  });
  return [
    `<g shape-rendering="crispEdges">${drawCells(content, layout, floor).join("")}</g>`,
    ...here(layout.doors).map((door) => drawAgent(content, door.agent, door)),
    ...here(layout.placements).map((placement) => drawPlacement(content, placement)),
    ...names,
  ];
}

/** Draws the floors one under another, starting with the top floor. */
export function mapAsSvg(content: Content, layout: LevelLayout): string {
  const floors = shownFloors(layout);
  const [width, height] = [layout.width, layout.height * floors.length];
  const size = `width="${width * PIXELS_PER_METRE}" height="${height * PIXELS_PER_METRE}" viewBox="0 0 ${width} ${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="0.8" text-anchor="middle">`,
    box(0, 0, width, height, 0x05060d),
    ...floors.flatMap((floor, index) => [
      `<g transform="translate(0 ${index * layout.height})">`,
      ...drawFloor(content, layout, floor),
      "</g>",
    ]),
    "</svg>",
  ].join("\n");
}
