// Places a contract's prizes in the rooms of a generated level.

import { middleOf } from "../../../engine/core/cell-geometry.ts";
import { distance, type Point } from "../../../engine/core/point.ts";
import { agents } from "../../../engine/runtime/content.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import type { GeneratorContext } from "../generator.ts";
import { isSolid } from "../legend.ts";
import { type LevelDraft, type PlacedRoom, prefabCellOf } from "./level-draft.ts";
import { isWinnable } from "./winnable.ts";

/**
 * A room's free cells in order of preference: first the map's `prize` spots, and then the floor from the centre
 * outwards.
 */
function spotsIn(draft: LevelDraft, room: PlacedRoom): Point[] {
  const rank = (cell: Point) => (prefabCellOf(room, cell)?.spot === "prize" ? -1 : distance(cell, middleOf(room)));
  return draft.freeCellsIn(room).sort((a, b) => rank(a) - rank(b));
}

function fits(draft: LevelDraft, cell: Point, agent: string, blocks: boolean): boolean {
  draft.placements.push({ ...cell, role: "prize", source: { agent }, facing: 0, blocks });
  const winnable = isWinnable(draft);
  draft.placements.pop();
  return winnable;
}

/** This step runs last and never causes another attempt, so that a contract's prizes move nothing else in the level. */
export function placeRequested(drafts: readonly LevelDraft[], { requests, content, random }: GeneratorContext): void {
  for (const [name, { agent, room: tag }] of requests) {
    const tagged = random.shuffled(
      drafts.flatMap((draft) =>
        draft.rooms.filter(({ prefab }) => prefab.tags.includes(tag)).map((room) => ({ draft, room })),
      ),
    );
    // Prefer rooms that were chosen for this tag, because a room with two tags has the lock of the tag that it was
    // chosen for.
    tagged.sort((a, b) => Number(b.room.tag === tag) - Number(a.room.tag === tag));
    const blocks = isSolid(content.get(agents, agent));
    const spot = tagged
      .flatMap(({ draft, room }) =>
        spotsIn(draft, room).map((cell) => ({ draft, cell, facing: prefabCellOf(room, cell)?.facing ?? 0 })),
      )
      .find(({ draft, cell }) => fits(draft, cell, agent, blocks));
    if (!spot) throw new ScriptError(`no room with the tag \`${tag}\` has space for \`${name}\``);
    spot.draft.place(spot.cell, { role: "prize", source: { agent }, name, blocks, facing: spot.facing });
  }
}
