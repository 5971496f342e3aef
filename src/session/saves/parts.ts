// Ways about a snapshot, for the steps that fit one to other content. They change it in place.
import type { Json } from "../../core/hash.ts";
import type { SavedAgent, SavedComponent } from "../../runtime/saved.ts";
import type { SavedWorld, Snapshot } from "../../runtime/snapshot.ts";
import { cells } from "../../space/cells.ts";
import type { SavedCells } from "../../space/saved-cells.ts";

export type SavedFields = Record<string, Json>;
export type SavedHold = { by: string; settings: SavedFields };
export type Row = readonly [agent: number, value: Json];

export function everyoneIn({ worlds }: Snapshot): SavedAgent[] {
  return worlds.flatMap(({ agents }) => agents);
}

export function holdsOf({ holds }: SavedComponent): SavedHold[] {
  return holds as SavedHold[];
}

export function cellsOf({ parts }: SavedWorld): SavedCells {
  return parts[cells.name] as SavedCells;
}

/** Those of a `per_agent` value, and nothing for any other. */
export function rowsOf(value: Json | undefined): readonly Row[] | undefined {
  return typeof value === "object" && value && "$table" in value ? (value.$table as readonly Row[]) : undefined;
}

export function isSame(a: Json | undefined, b: Json | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
