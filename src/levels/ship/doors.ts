// Which neighbours get a door.
import type { Point } from "../../core/point.ts";
import type { Random } from "../../core/random.ts";
import { plus, STEPS } from "../cells.ts";
import { DeadEnd } from "../dead-end.ts";
import { type Draft, squareOf } from "../draft.ts";
import type { Design } from "./design.ts";
import { type Cabin, doorwaysBetween } from "./fit.ts";

interface Contact {
  readonly earlier: Cabin;
  readonly later: Cabin;
  readonly doorways: readonly Point[];
}

function contactsOf(later: Cabin, before: readonly Cabin[]): Contact[] {
  return before
    .map((earlier) => ({ earlier, later, doorways: doorwaysBetween(earlier, later) }))
    .filter(({ earlier, doorways }) => doorways.length > 0 && !(earlier.lock && later.lock));
}

/** Splits contacts into just enough to join every room, and the rest. */
function span(contacts: readonly Contact[]): { needed: Contact[]; spare: Contact[] } {
  const needed: Contact[] = [];
  const spare: Contact[] = [];
  const leaders = new Map<Cabin, Cabin>();
  const leaderOf = (cabin: Cabin): Cabin => (leaders.has(cabin) ? leaderOf(leaders.get(cabin) as Cabin) : cabin);
  for (const contact of contacts) {
    const [a, b] = [leaderOf(contact.earlier), leaderOf(contact.later)];
    if (a !== b) leaders.set(a, b);
    (a === b ? spare : needed).push(contact);
  }
  return { needed, spare };
}

function chooseContacts(cabins: readonly Cabin[], { loops, spare_doors }: Design, random: Random): Contact[] {
  const contacts = random.shuffled(cabins.flatMap((cabin, index) => contactsOf(cabin, cabins.slice(0, index))));
  // The open rooms are joined among themselves first, so that no way between them needs a key or passes the entrance.
  const lateness = ({ earlier, later }: Contact) =>
    Number(Boolean(earlier.lock ?? later.lock)) * 2 + Number(later.at === "entrance");
  const { needed, spare } = span(contacts.sort((a, b) => lateness(a) - lateness(b)));
  // A loop through a locked room is no way round, so it does not count.
  let closed = 0;
  const extra = spare.filter(({ earlier, later }) => {
    // With one door, the entrance is on no guard's way to anywhere.
    if (later.at === "entrance") return false;
    const counts = !earlier.lock && !later.lock && closed < loops;
    if (counts) closed++;
    return counts || random.fraction() < spare_doors;
  });
  if (closed < loops) throw new DeadEnd(`its rooms do not make ${loops} loops`);
  return [...needed, ...extra];
}

export function cutDoors(draft: Draft, cabins: readonly Cabin[], design: Design, random: Random): void {
  for (const { earlier, later, doorways } of chooseContacts(cabins, design, random)) {
    // The middle of a run of doorways looks meant, and on the keel it lines doors up.
    const cell = doorways[Math.floor(doorways.length / 2)] as Point;
    const lock = earlier.lock ?? later.lock;
    draft.cut({
      ...cell,
      facing: STEPS.find((step) => squareOf(later, plus(cell, step))?.open)?.facing ?? 0,
      agent: lock?.door ?? design.door,
      key: lock?.key,
      between: [cabins.indexOf(earlier), cabins.indexOf(later)],
    });
  }
}
