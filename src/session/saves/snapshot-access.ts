// Accessors for the parts of a snapshot. The steps that fit a snapshot to other content use them to change it in place.
import type { Json } from "../../engine/core/hash.ts";
import type { ComponentType } from "../../engine/runtime/component.ts";
import type { Content } from "../../engine/runtime/content.ts";
import type { DormantData, SavedAgent, SavedWorld } from "../../engine/runtime/saved-types.ts";
import type { Snapshot } from "../../engine/runtime/snapshot.ts";
import { isRecord } from "../../engine/runtime/value-checks.ts";
import { cells } from "../../engine/space/cells.ts";
import type { SavedCells } from "../../engine/space/saved-cells.ts";

export type SavedFields = Record<string, Json>;
export type MapPair = readonly [key: string, value: Json];
export type PerAgentRow = readonly [agent: number, value: Json];

/**
 * The state shared by the steps that put things to sleep, which means setting aside what the content does not define.
 */
export interface SleepContext {
  readonly content: Content;
  readonly asleep: DormantData;
  /** The ids of the agents that are asleep. */
  readonly sleepingIds: ReadonlySet<number>;
  /** The rules of the game's mode, as the content has them. */
  readonly rules: ReadonlyMap<ComponentType, unknown>;
}

export function allAgentsIn({ worlds }: Snapshot): SavedAgent[] {
  return worlds.flatMap(({ agents }) => agents);
}

export function cellsOf({ parts }: SavedWorld): SavedCells {
  return parts[cells.name] as SavedCells;
}

/** The rows of a `per_agent` value, or undefined for any other value. */
export function rowsOf(value: Json | undefined): readonly PerAgentRow[] | undefined {
  return typeof value === "object" && value && "$table" in value ? (value.$table as readonly PerAgentRow[]) : undefined;
}

/** The pairs of a `map` value, or undefined for any other value. */
export function pairsOf(value: Json | undefined): readonly MapPair[] | undefined {
  return typeof value === "object" && value && "$map" in value ? (value.$map as readonly MapPair[]) : undefined;
}

/** The fields of a record, a point or a phrase, or undefined for any other value. */
export function fieldsOf(value: Json | undefined): SavedFields | undefined {
  return isRecord(value) && !Object.keys(value)[0]?.startsWith("$") ? (value as SavedFields) : undefined;
}

export function isSame(a: Json | undefined, b: Json | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
