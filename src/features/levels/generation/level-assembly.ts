// A level is drafted in parts, such as decks or houses. This file combines the parts into the floors of one layout.

import { cellCentre, plus, type Size } from "../../../engine/core/cell-geometry.ts";
import { onTier, type Point, type TieredPoint } from "../../../engine/core/point.ts";
import type { GeneratorContext } from "../generator.ts";
import { placeRequest, zonesTagged } from "../population/requests.ts";
import type { Zone } from "../population/zone.ts";
import { cellsOf, type LevelDraft, prefabCellOf } from "./level-draft.ts";
import type { LevelLayout, Placement } from "./level-layout.ts";
import { isWinnable } from "./winnable.ts";

export interface LevelPart {
  readonly draft: LevelDraft;
  /** The position of the part's north-west cell. */
  readonly at: TieredPoint;
}

export interface LevelAssembly extends Size {
  /** The part where the crew arrives. */
  readonly entrance: LevelPart;
  /** A later part covers an earlier one, except where the later part is empty space. */
  readonly parts: readonly LevelPart[];
  /** Sorted from the lowest floor up. `fill` is the tile for cells that no part covers. */
  readonly floors: readonly { readonly tier: number; readonly rise: number; readonly fill: string }[];
  readonly relief: readonly number[];
}

export function singlePartAssembly(draft: LevelDraft): LevelAssembly {
  const { width, height, kit } = draft;
  const entrance = { draft, at: { x: 0, y: 0, tier: 0 } };
  const floors = [{ tier: 0, rise: 0, fill: kit.tiles.space }];
  return { width, height, entrance, parts: [entrance], floors, relief: [] };
}

function tilesOn({ width, height, parts }: LevelAssembly, tier: number, fill: string): string[] {
  const tiles = new Array<string>(width * height).fill(fill);
  for (const { draft, at } of parts.filter((part) => part.at.tier === tier)) {
    for (let y = Math.max(0, -at.y); y < Math.min(draft.height, height - at.y); y++) {
      for (let x = Math.max(0, -at.x); x < Math.min(draft.width, width - at.x); x++) {
        const tile = draft.tiles[y * draft.width + x] as string;
        if (tile !== draft.kit.tiles.space) tiles[(at.y + y) * width + at.x + x] = tile;
      }
    }
  }
  return tiles;
}

function keepsWinnable({ draft }: Zone, placement: Placement): boolean {
  draft.placements.push(placement);
  const winnable = isWinnable(draft);
  draft.placements.pop();
  return winnable;
}

/**
 * This step never causes another attempt, so that requests move no wall or furniture. A request that fits in no room of
 * its tag is left for `populateLayout`.
 */
function placeInTaggedRooms(parts: readonly LevelPart[], { requests, content, random }: GeneratorContext): void {
  const zones = parts.flatMap(({ draft }) =>
    draft.rooms.map((area): Zone => ({ draft, area, tags: area.prefab.tags, chosenFor: area.tag })),
  );
  for (const request of requests)
    placeRequest(request, zonesTagged(zones, request[1].room, random), content, keepsWinnable);
}

/** Places the requested agents in the parts, and then joins the parts. */
export function assembleLayout(assembly: LevelAssembly, context: GeneratorContext): LevelLayout {
  const { width, height, entrance, parts, relief } = assembly;
  placeInTaggedRooms(parts, context);
  const moved = <T extends Point>(thing: T, { at }: LevelPart) => ({ ...thing, ...onTier(plus(thing, at), at.tier) });
  const rooms = parts.flatMap((part) =>
    part.draft.rooms.map(({ prefab, x, y, ...size }) =>
      moved({ prefab: prefab.id, x, y, width: size.width, height: size.height }, part),
    ),
  );
  const doors = parts.flatMap((part, index) => {
    const before = parts.slice(0, index).reduce((count, { draft }) => count + draft.rooms.length, 0);
    return part.draft.doors.map((door) => ({
      ...moved(door, part),
      between: [before + door.between[0], before + door.between[1]] as const,
    }));
  });
  const spots = parts.flatMap((part) =>
    part.draft.rooms.flatMap((room) =>
      cellsOf(room, ({ spot }) => spot).map((cell) =>
        moved({ ...cell, kind: prefabCellOf(room, cell)?.spot ?? "" }, part),
      ),
    ),
  );
  return {
    spots,
    width,
    height,
    floors: assembly.floors.map(({ tier, rise, fill }) => ({ tier, rise, tiles: tilesOn(assembly, tier, fill) })),
    relief,
    roomAgent: entrance.draft.kit.agents.room,
    rooms,
    doors,
    placements: parts.flatMap((part) => part.draft.placements.map((placement) => moved(placement, part))),
    starts: entrance.draft.starts.map((cell) => moved(cellCentre(cell), entrance)),
  };
}
