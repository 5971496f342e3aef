// What a schema cannot say of a snapshot. A checksum only finds accidents, so a file may have been made up.
import { MOST_SEATS } from "../../features/modes/index.ts";
import type { Snapshot } from "../../runtime/snapshot.ts";
import { position } from "../../space/position.ts";
import { cellsOf, everyoneIn, type SavedFields } from "./parts.ts";
import { Refusal } from "./refusal.ts";

/** In all of a save's worlds together, asleep or not. */
export interface Bulk {
  readonly cells: number;
  readonly agents: number;
}

export const MOST_BULK: Bulk = { cells: 8_000_000, agents: 200_000 };
const FURTHEST_METRES = 100_000;

function insist(holds: boolean, otherwise: string): void {
  if (!holds) throw new Refusal("damaged", otherwise);
}

export function checkSoundness(snapshot: Snapshot, most: Bulk): void {
  const { worlds, seats, nextId, asleep } = snapshot;
  const everyone = [...everyoneIn(snapshot), ...(asleep?.agents ?? []).map(({ agent }) => agent)];
  const counts = worlds.flatMap((world) => cellsOf(world).runs.map(([count]) => count));
  insist(
    counts.every((count) => Number.isInteger(count) && count > 0),
    "its cells make no sense",
  );
  if (counts.reduce((total, count) => total + count, 0) > most.cells || everyone.length > most.agents)
    throw new Refusal("large", `it has more than ${most.cells} cells or ${most.agents} agents`);
  const isUnique = (items: readonly unknown[]) => new Set(items).size === items.length;
  const ids = everyone.map(({ id }) => id);
  insist(
    Number.isSafeInteger(2 * nextId) && isUnique(ids) && ids.every((id) => id > 0 && id < nextId),
    "its ids clash",
  );
  insist(isUnique(worlds.map(({ name }) => name)), "two of its worlds have one name");
  const numbers = seats.map(({ number }) => number);
  insist(isUnique(numbers) && numbers.every((number) => number >= 1 && number <= MOST_SEATS), "its seats clash");
  const clocks = [snapshot, ...worlds].map(({ tick }) => tick);
  insist(
    clocks.every((tick) => tick >= 0 && Number.isSafeInteger(2 * tick)),
    "its clocks make no sense",
  );
  // Sleepers are put back by these names, into plain objects.
  const owners = [
    ...(asleep?.components ?? []).map(({ id }) => id),
    ...(asleep?.fields ?? []).map(({ component }) => component),
  ];
  insist(
    owners.every((id) => id.includes(":")),
    "it has a component with no pack",
  );
  insist(!asleep?.fields.some(({ name }) => name === "__proto__"), "it has a field that cannot be");
  for (const { id, components } of everyone) {
    const { x = 0, y = 0 } = (components[position.id]?.state ?? {}) as SavedFields;
    insist(
      [x, y].every((metres) => Math.abs(Number(metres)) <= FURTHEST_METRES),
      `agent ${id} is nowhere`,
    );
  }
}
