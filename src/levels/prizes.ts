// Places a contract's prizes in the rooms of a generated level.
import { distance, type Point } from "../core/point.ts";
import type { Random } from "../core/random.ts";
import { Fault } from "../runtime/fault.ts";
import { middleOf } from "./cells.ts";
import { type Draft, type Room, squareOf } from "./draft.ts";
import type { Wanted } from "./layout.ts";
import { isWinnable } from "./winnable.ts";

/**
 * A room's free cells in order of preference: first the map's `prize` spots, and then the floor from the centre
 * outwards.
 */
function spotsIn(draft: Draft, room: Room): Point[] {
  const rank = (cell: Point) => (squareOf(room, cell)?.spot === "prize" ? -1 : distance(cell, middleOf(room)));
  return draft.freeIn(room).sort((a, b) => rank(a) - rank(b));
}

function fits(draft: Draft, cell: Point, agent: string, blocks: boolean): boolean {
  draft.placements.push({ ...cell, role: "prize", source: { agent }, facing: 0, blocks });
  const winnable = isWinnable(draft);
  draft.placements.pop();
  return winnable;
}

/** This step runs last and never causes another attempt, so that a contract's prizes move nothing else in the level. */
export function placePrizes(
  drafts: readonly Draft[],
  wanted: Wanted,
  solid: (agent: string) => boolean,
  random: Random,
): void {
  for (const [name, { agent, room: tag }] of wanted) {
    const tagged = random.shuffled(
      drafts.flatMap((draft) =>
        draft.rooms.filter(({ prefab }) => prefab.tags.includes(tag)).map((room) => ({ draft, room })),
      ),
    );
    // Prefer rooms that were chosen for this tag, because a room with two tags has the lock of the tag that it was
    // chosen for.
    tagged.sort((a, b) => Number(b.room.tag === tag) - Number(a.room.tag === tag));
    const blocks = solid(agent);
    const spot = tagged
      .flatMap(({ draft, room }) =>
        spotsIn(draft, room).map((cell) => ({ draft, cell, facing: squareOf(room, cell)?.facing ?? 0 })),
      )
      .find(({ draft, cell }) => fits(draft, cell, agent, blocks));
    if (!spot) throw new Fault(`no room with the tag \`${tag}\` has space for \`${name}\``);
    spot.draft.put(spot.cell, { role: "prize", source: { agent }, name, blocks, facing: spot.facing });
  }
}
