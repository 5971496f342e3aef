// Checks what `snapshotType` cannot express about an untrusted snapshot. A checksum is not enough, because it detects
// only accidental damage.

import type { Json } from "../engine/core/hash.ts";
import type { SavedWorld } from "../engine/runtime/saved-types.ts";
import { ScriptError } from "../engine/runtime/script-error.ts";
import type { Snapshot } from "../engine/runtime/snapshot.ts";
import { Types } from "../engine/runtime/value.ts";
import { matchesType } from "../engine/runtime/value-checks.ts";
import { MAX_PHRASE_PIECES } from "../engine/script/phrase.ts";
import { cellCountOf, savedCellsType } from "../engine/space/saved-cells.ts";
import { MAX_SEATS } from "../features/modes/seats.ts";
import { allAgentsIn, cellsOf } from "./saves/snapshot-access.ts";

/** The totals for all of a snapshot's worlds together, including agents that are set aside because their mod is off. */
export interface SnapshotSize {
  readonly cells: number;
  readonly agents: number;
}

export const MAX_SNAPSHOT_SIZE: SnapshotSize = { cells: 8_000_000, agents: 200_000 };
/** Nothing nests deeper than a phrase, which takes two levels for each piece. */
const MAX_DEPTH = 2 * MAX_PHRASE_PIECES + 50;

const tableRowsType = Types.list(Types.tuple(Types.integer, Types.anyJson));

/** The error for a snapshot that has more cells or agents than the limit allows. */
export class SnapshotTooLarge extends ScriptError {}

function ensure(holds: boolean, otherwise: string): void {
  if (!holds) throw new ScriptError(otherwise);
}

function isUnique(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}

/** Whether a value has a form that `encodeValue` could have written, for any type. */
function isEncoded(value: Json, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return typeof value !== "number" || Number.isFinite(value);
  if (depth > MAX_DEPTH || ("$agent" in value && !Number.isInteger(value.$agent))) return false;
  if (Object.hasOwn(value, "__proto__")) return false;
  if ("$table" in value && !matchesType(value.$table, tableRowsType)) return false;
  for (const inner of Object.values(value)) if (!isEncoded(inner, depth + 1)) return false;
  return true;
}

function isSelfContained({ root, agents, timers }: SavedWorld): boolean {
  const here = new Set(agents.map(({ id }) => id));
  const named = [root, ...agents.flatMap(({ carried }) => carried), ...timers.map(({ agent }) => agent)];
  return named.every((id) => here.has(id));
}

/**
 * Throws a `ScriptError` if the snapshot is inconsistent or too large. The snapshot must already have passed
 * `snapshotType`.
 */
export function validateSnapshot(snapshot: Snapshot, maxSize: SnapshotSize = MAX_SNAPSHOT_SIZE): void {
  const { worlds, seats, nextId, asleep } = snapshot;
  const everyone = [...allAgentsIn(snapshot), ...(asleep?.agents ?? []).map(({ agent }) => agent)];
  const cells = worlds.map(cellsOf);
  ensure(matchesType(cells, Types.list(savedCellsType)), "its cells make no sense");
  if (cells.reduce((total, each) => total + cellCountOf(each), 0) > maxSize.cells || everyone.length > maxSize.agents)
    throw new SnapshotTooLarge(`it has more than ${maxSize.cells} cells or ${maxSize.agents} agents`);
  ensure(isEncoded(snapshot), "it holds a value that no game could have");
  const ids = everyone.map(({ id }) => id);
  ensure(
    Number.isSafeInteger(2 * nextId) && isUnique(ids) && ids.every((id) => id > 0 && id < nextId),
    "its ids clash",
  );
  ensure(isUnique(worlds.map(({ name }) => name)), "two of its worlds have one name");
  ensure(worlds.every(isSelfContained), "one of its worlds lacks an agent that belongs to it");
  const numbers = seats.map(({ number }) => number);
  ensure(isUnique(numbers) && numbers.every((number) => number >= 1 && number <= MAX_SEATS), "its seats clash");
  ensure(snapshot.skins?.every(([seat]) => seat >= 1 && seat <= MAX_SEATS) ?? true, "a skin has no seat");
  const clocks = [snapshot, ...worlds].map(({ tick }) => tick);
  ensure(
    clocks.every((tick) => tick >= 0 && Number.isSafeInteger(2 * tick)),
    "its clocks make no sense",
  );
  // These names become keys of plain objects when a missing mod returns, so they must be safe as keys.
  const owners = [
    ...everyone.flatMap(({ components }) => Object.keys(components)),
    ...(asleep?.components ?? []).map(({ id }) => id),
    ...[...(asleep?.fields ?? []), ...(asleep?.holds ?? [])].map(({ component }) => component),
  ];
  ensure(
    owners.every((id) => id.includes(":")),
    "it has a component with no pack",
  );
  ensure(!asleep?.fields.some(({ name }) => name === "__proto__"), "it has a field that cannot be");
}
