// Places the agents that the caller of a generator has requested.

import { middleOf } from "../../../engine/core/cell-geometry.ts";
import { distance, type Point } from "../../../engine/core/point.ts";
import { agents } from "../../../engine/runtime/content.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import type { GeneratorContext } from "../generator.ts";
import { isSolid } from "../legend.ts";
import { type LevelDraft, type PlacedRoom, prefabCellOf } from "./level-draft.ts";
import type { Placement } from "./level-layout.ts";
import { isWinnable } from "./winnable.ts";

/**
 * A room's free cells in order of preference: first the map's spots of the given kind, and then the floor from the centre
 * outwards.
 */
function spotsIn(draft: LevelDraft, room: PlacedRoom, spot: string): Point[] {
  const rank = (cell: Point) => (prefabCellOf(room, cell)?.spot === spot ? -1 : distance(cell, middleOf(room)));
  return draft.freeCellsIn(room).sort((a, b) => rank(a) - rank(b));
}

function fits(draft: LevelDraft, placement: Placement): boolean {
  draft.placements.push(placement);
  const winnable = isWinnable(draft);
  draft.placements.pop();
  return winnable;
}

/** This step runs last and never causes another attempt, so that requests move nothing else in the level. */
export function placeRequested(drafts: readonly LevelDraft[], { requests, content, random }: GeneratorContext): void {
  for (const [name, { agent, room: tag, role }] of requests) {
    const tagged = random.shuffled(
      drafts.flatMap((draft) =>
        draft.rooms.filter(({ prefab }) => prefab.tags.includes(tag)).map((room) => ({ draft, room })),
      ),
    );
    // Prefer rooms that were chosen for this tag, because a room with two tags has the lock of the tag that it was
    // chosen for.
    tagged.sort((a, b) => Number(b.room.tag === tag) - Number(a.room.tag === tag));
    const what = { role, name, source: { agent }, blocks: isSolid(content.get(agents, agent)) };
    const spot = tagged
      .flatMap(({ draft, room }) =>
        spotsIn(draft, room, role).map((cell) => ({
          draft,
          placement: { ...what, ...cell, facing: prefabCellOf(room, cell)?.facing ?? 0 },
        })),
      )
      .find(({ draft, placement }) => fits(draft, placement));
    if (!spot) throw new ScriptError(`no room with the tag \`${tag}\` has space for \`${name}\``);
    spot.draft.place(spot.placement, spot.placement);
  }
}
