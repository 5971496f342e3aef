// Enforces the size limits of lists, tables and text, and charges the tick's budget for creating and iterating them.
import type { Agent } from "../runtime/agent.ts";
import { ScriptError } from "../runtime/script-error.ts";
import type { AgentTable, Value } from "../runtime/value.ts";
import { RUNTIME_LIMITS } from "../runtime/work-budget.ts";
import { ContentError } from "./content-error.ts";
import type { ScriptFrame } from "./frame.ts";
import type { SourceLocation } from "./yaml-node.ts";

/** Copying this many items or characters costs one step of work. */
const ITEMS_PER_WORK_STEP = 64;

export function spendOnCopying({ world }: ScriptFrame, count: number): void {
  world.game.budget.spend(Math.floor(count / ITEMS_PER_WORK_STEP));
}

/**
 * Drops the rows of destroyed agents. A restored game does not have those rows, so they must not count towards any
 * limit or cost.
 */
function dropDestroyedRows(table: AgentTable): AgentTable {
  for (const agent of table.keys()) if (agent.life === "gone") (table as Map<Agent, Value>).delete(agent);
  return table;
}

function isCollection(value: Value | undefined): value is AgentTable | readonly Value[] {
  return Array.isArray(value) || value instanceof Map;
}

/** Counts the items of a list or a table, including those of any collections inside it. */
function itemsIn(value: Value): number {
  if (!isCollection(value)) return 0;
  const items = "size" in value ? [...dropDestroyedRows(value).values()] : value;
  // All items are of one type.
  return isCollection(items[0])
    ? items.reduce<number>((total, item) => total + itemsIn(item), items.length)
    : items.length;
}

/** Charges for a value that is compared or rebuilt item by item. */
export function spendOnItems({ world }: ScriptFrame, value: Value): void {
  world.game.budget.spend(itemsIn(value));
}

/** Charges for a list that a script has just created, and checks its size. */
export function withinListLimit(frame: ScriptFrame, list: readonly Value[]): readonly Value[] {
  const count = itemsIn(list);
  spendOnCopying(frame, count);
  if (count > RUNTIME_LIMITS.listItems)
    throw new ScriptError(`a list may have ${RUNTIME_LIMITS.listItems} items at most`);
  return list;
}

export function checkRoomForRow(frame: ScriptFrame, table: AgentTable): void {
  const { size } = dropDestroyedRows(table);
  spendOnCopying(frame, size);
  if (size >= RUNTIME_LIMITS.tableRows)
    throw new ScriptError(`a table may have ${RUNTIME_LIMITS.tableRows} agents at most`);
}

export function checkTextLength(length: number): void {
  if (length > RUNTIME_LIMITS.textLength)
    throw new ScriptError(`text may have ${RUNTIME_LIMITS.textLength} characters at most`);
}

/** The length is checked before joining, because the result could exceed the JavaScript engine's string limit. */
export function joinedText(frame: ScriptFrame, parts: readonly string[]): string {
  const length = parts.reduce((total, part) => total + part.length, 0);
  spendOnCopying(frame, length);
  checkTextLength(length);
  return parts.join("");
}

/** A literal value in a pack has the same size limits as a value that a script creates. */
export function checkWrittenSize(value: Value, at: SourceLocation): void {
  if (typeof value === "string" && value.length > RUNTIME_LIMITS.textLength)
    throw new ContentError(at, `Text may have ${RUNTIME_LIMITS.textLength} characters at most.`);
  if (itemsIn(value) > RUNTIME_LIMITS.listItems)
    throw new ContentError(at, `A list may have ${RUNTIME_LIMITS.listItems} items at most.`);
}
