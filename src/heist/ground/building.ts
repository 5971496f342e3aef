// Drafts one building with all its floors. The ground floor is drafted at (0, 0), and the building is moved into place
// later.

import { cellAt, DIRECTIONS, middleOf, plus, type Rect, type Size } from "../../engine/core/cell-geometry.ts";
import type { Point } from "../../engine/core/point.ts";
import type { Random } from "../../engine/core/random.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import type { LevelPart } from "../../features/levels/generation/level-assembly.ts";
import {
  cellsOf,
  LevelDraft,
  type PlacedRoom,
  prefabCellOf,
  roomAtOrigin,
} from "../../features/levels/generation/level-draft.ts";
import type { PrefabGrid } from "../../features/levels/generation/prefab.ts";
import { cutStairs, noPlaceForStairs } from "../../features/levels/generation/stairwell.ts";
import type { GeneratorContext } from "../../features/levels/generator.ts";
import type { LevelKit } from "../../features/levels/kit.ts";
import { markPatrol } from "../../features/levels/population/guards.ts";
import { draftBelow } from "../ships/lower-deck.ts";
import type { BuildingSettings, GroundDesign } from "./settings.ts";

export interface Building {
  readonly kind: BuildingSettings;
  readonly tag: string;
  /** The first part is the ground floor. */
  readonly parts: readonly [LevelPart, ...LevelPart[]];
  /** `walls` bounds the ground floor, and `extent` bounds the ground floor and everything below it. */
  readonly walls: Rect;
  readonly extent: Rect;
  /** The cells just outside the building's doors. */
  readonly doorsteps: readonly Point[];
}

const TRIES = 20;

function pickTaggedPrefab({ prefabs, random }: GeneratorContext, tag: string, size?: Size): PlacedRoom {
  const suits = (plan: PrefabGrid) => !size || (plan.width === size.width && plan.height === size.height);
  const tagged = prefabs.filter(({ tags, orientations }) => tags.includes(tag) && orientations.some(suits));
  const prefab = random.weighted(tagged, ({ weight }) => weight);
  const plan = prefab && random.pick(prefab.orientations.filter(suits));
  if (plan) return roomAtOrigin(prefab, plan);
  const sized = size
    ? `, of ${size.width} by ${size.height} cells either way round, to be \`upstairs\` of one that size`
    : "";
  throw new ScriptError(`there is no room with the tag \`${tag}\` and a weight above 0${sized}`);
}

/** Drafts one storey. Every `+` on its map that gets no door becomes a window. */
function draftStorey(kit: LevelKit, kind: BuildingSettings, room: PlacedRoom, tier: number, random: Random) {
  const draft = new LevelDraft(kit, room, [room]);
  const doorways = cellsOf(room, ({ doorway }) => doorway);
  if (kind.window) for (const cell of doorways) draft.paint(cell, kind.window);
  draft.furnish(random);
  return { room, doorways, part: { draft, at: { x: 0, y: 0, tier } } };
}

/** Adds one door, and a second if another wall has a doorway. Returns the cells just outside the doors. */
function cutDoors(
  draft: LevelDraft,
  room: PlacedRoom,
  doorways: readonly Point[],
  agent: string,
  random: Random,
): Point[] {
  const ways = random.shuffled(doorways).flatMap((cell) => {
    const inward = DIRECTIONS.find((step) => prefabCellOf(room, plus(cell, step))?.open);
    return inward ? [{ cell, inward }] : [];
  });
  const chosen = [ways[0] ?? [], ways.find(({ inward }) => inward !== ways[0]?.inward) ?? []].flat();
  for (const { cell, inward } of chosen) {
    draft.addDoor({ ...cell, facing: inward.facing, agent, key: undefined, between: [0, 0] });
    draft.reserve(plus(cell, inward));
  }
  return chosen.map(({ cell, inward }) => plus(cell, inward, -1));
}

function draftRoof(kit: LevelKit, size: Size, tiles: readonly string[], tier: number): LevelPart {
  const draft = new LevelDraft(kit, size, []);
  for (let index = 0; index < draft.tiles.length; index++) {
    const cell = cellAt(size, index);
    const [across, span] = size.width < size.height ? [cell.x, size.width] : [cell.y, size.height];
    draft.paint(cell, tiles[Math.min(across, span - 1 - across, tiles.length - 1)] ?? kit.tiles.space);
  }
  return { draft, at: { x: 0, y: 0, tier } };
}

function extentOf(parts: readonly LevelPart[]): Rect {
  const rects = parts.flatMap(({ draft, at }) => draft.rooms.map((room) => ({ ...room, ...plus(room, at) })));
  const [x, y] = [Math.min(...rects.map((rect) => rect.x)), Math.min(...rects.map((rect) => rect.y))];
  const width = Math.max(...rects.map((rect) => rect.x + rect.width)) - x;
  return { x, y, width, height: Math.max(...rects.map((rect) => rect.y + rect.height)) - y };
}

function tryBuilding(
  design: GroundDesign,
  tag: string,
  kind: BuildingSettings,
  context: GeneratorContext,
): Building | undefined {
  const { random } = context;
  const kit = { ...design, tiles: { ...design.tiles, wall: kind.wall ?? design.tiles.wall } };
  const { room, doorways, part } = draftStorey(kit, kind, pickTaggedPrefab(context, tag), 0, random);
  const doorsteps = cutDoors(part.draft, room, doorways, kind.door, random);
  if (kind.entrance) part.draft.setEntrance(room);
  else part.draft.starts.push(...part.draft.doors);
  const parts: [LevelPart, ...LevelPart[]] = [part];
  if (kind.upstairs) {
    const upper = draftStorey(kit, kind, pickTaggedPrefab(context, kind.upstairs.rooms, room), 1, random).part;
    if (!cutStairs(part, upper, kind.upstairs.stairs, random)) return undefined;
    parts.push(upper);
  }
  if (design.patrol_point && !kind.entrance) {
    for (const { draft } of parts) {
      const cell = random.pick(draft.freeCells());
      if (cell) markPatrol(draft, cell, design.patrol_point);
    }
  }
  parts.push(draftRoof(kit, room, kind.roof, parts.length));
  const underneath = ({ rooms }: LevelDraft) => {
    // A ship's last room is its entrance.
    const offset = plus(middleOf(room), middleOf(rooms.at(-1) ?? room), -1);
    return { x: Math.round(offset.x), y: Math.round(offset.y) };
  };
  if (kind.below) {
    const cellar = draftBelow(part, kind.below, context, underneath);
    if (!cellar) return undefined;
    parts.push(cellar);
  }
  return { tag, kind, parts, walls: room, extent: extentOf(parts), doorsteps };
}

export function draftBuilding(
  design: GroundDesign,
  tag: string,
  kind: BuildingSettings,
  context: GeneratorContext,
): Building {
  for (let tried = 0; tried < TRIES; tried++) {
    const building = tryBuilding(design, tag, kind, context);
    if (building) return building;
  }
  throw new ScriptError(noPlaceForStairs(`a \`${tag}\``));
}

export function movedBy({ tag, kind, parts, walls, extent, doorsteps }: Building, offset: Point): Building {
  const move = <T extends Point>(thing: T): T => ({ ...thing, ...plus(thing, offset) });
  const [first, ...rest] = parts.map(({ draft, at }) => ({ draft, at: move(at) }));
  return {
    tag,
    kind,
    parts: [first as LevelPart, ...rest],
    walls: move(walls),
    extent: move(extent),
    doorsteps: doorsteps.map(move),
  };
}
