// Decides which neighbouring rooms get a door.

import { DIRECTIONS, plus } from "../../engine/core/cell-geometry.ts";
import type { Point } from "../../engine/core/point.ts";
import type { Random } from "../../engine/core/random.ts";
import { GenerationFailed } from "../../features/levels/generation/generation-failed.ts";
import { type LevelDraft, prefabCellOf } from "../../features/levels/generation/level-draft.ts";
import { doorwaysBetween, type ShipRoom } from "./fit-room.ts";
import type { ShipDesign } from "./settings.ts";

interface Contact {
  readonly earlier: ShipRoom;
  readonly later: ShipRoom;
  readonly doorways: readonly Point[];
}

function contactsOf(later: ShipRoom, before: readonly ShipRoom[]): Contact[] {
  return before
    .map((earlier) => ({ earlier, later, doorways: doorwaysBetween(earlier, later) }))
    .filter(({ earlier, doorways }) => doorways.length > 0 && !(earlier.lock && later.lock));
}

/** Splits the contacts into those of a spanning tree, which are just enough to connect every room, and the rest. */
function spanningTree(contacts: readonly Contact[]): { needed: Contact[]; spare: Contact[] } {
  const needed: Contact[] = [];
  const spare: Contact[] = [];
  const leaders = new Map<ShipRoom, ShipRoom>();
  const leaderOf = (room: ShipRoom): ShipRoom => (leaders.has(room) ? leaderOf(leaders.get(room) as ShipRoom) : room);
  for (const contact of contacts) {
    const [a, b] = [leaderOf(contact.earlier), leaderOf(contact.later)];
    if (a !== b) leaders.set(a, b);
    (a === b ? spare : needed).push(contact);
  }
  return { needed, spare };
}

function chooseContacts(rooms: readonly ShipRoom[], { loops, spare_doors }: ShipDesign, random: Random): Contact[] {
  const contacts = random.shuffled(rooms.flatMap((room, index) => contactsOf(room, rooms.slice(0, index))));
  // Unlocked rooms are connected to each other first, so that no route between them needs a key or passes through the
  // entrance.
  const lateness = ({ earlier, later }: Contact) =>
    Number(Boolean(earlier.lock ?? later.lock)) * 2 + Number(later.at === "entrance");
  const { needed, spare } = spanningTree(contacts.sort((a, b) => lateness(a) - lateness(b)));
  // A loop through a locked room is not a usable alternative route, so it does not count.
  let closed = 0;
  const extra = spare.filter(({ earlier, later }) => {
    // The entrance gets only one door, so that no guard's route passes through it.
    if (later.at === "entrance") return false;
    const counts = !earlier.lock && !later.lock && closed < loops;
    if (counts) closed++;
    return counts || random.fraction() < spare_doors;
  });
  if (closed < loops) throw new GenerationFailed(`its rooms do not make ${loops} loops`);
  return [...needed, ...extra];
}

export function cutDoors(draft: LevelDraft, rooms: readonly ShipRoom[], design: ShipDesign, random: Random): void {
  for (const { earlier, later, doorways } of chooseContacts(rooms, design, random)) {
    // A door in the middle of a run of doorways looks deliberate, and on the keel it lines the doors up.
    const cell = doorways[Math.floor(doorways.length / 2)] as Point;
    const lock = earlier.lock ?? later.lock;
    draft.addDoor({
      ...cell,
      facing: DIRECTIONS.find((step) => prefabCellOf(later, plus(cell, step))?.open)?.facing ?? 0,
      agent: lock?.door ?? design.door,
      key: lock?.key,
      between: [rooms.indexOf(earlier), rooms.indexOf(later)],
    });
  }
}
