// Enforces the size limits of lists, tables and text, and charges the tick's budget for creating and iterating them.
import type { Agent } from "../runtime/agent.ts";
import { LIMITS } from "../runtime/budget.ts";
import { Fault } from "../runtime/fault.ts";
import type { Table, Value } from "../runtime/value.ts";
import type { Frame } from "./frame.ts";
import { Mistake } from "./mistake.ts";
import type { Place } from "./node.ts";

/** Copying this many items or characters costs one step of work. */
const IN_BULK = 64;

export function spendOnCopying({ world }: Frame, count: number): void {
  world.game.budget.spend(Math.floor(count / IN_BULK));
}

/**
 * Drops the rows of destroyed agents. A restored game does not have those rows, so they must not count towards any
 * limit or cost.
 */
function swept(table: Table): Table {
  for (const agent of table.keys()) if (agent.life === "gone") (table as Map<Agent, Value>).delete(agent);
  return table;
}

function isCollection(value: Value | undefined): value is Table | readonly Value[] {
  return Array.isArray(value) || value instanceof Map;
}

/** Counts the items of a list or a table, including those of any collections inside it. */
function itemsIn(value: Value): number {
  if (!isCollection(value)) return 0;
  const items = "size" in value ? [...swept(value).values()] : value;
  // All items are of one type.
  return isCollection(items[0])
    ? items.reduce<number>((total, item) => total + itemsIn(item), items.length)
    : items.length;
}

/** Charges for a value that is compared or rebuilt item by item. */
export function spendOnItems({ world }: Frame, value: Value): void {
  world.game.budget.spend(itemsIn(value));
}

/** Charges for a list that a script has just created, and checks its size. */
export function withinListLimit(frame: Frame, list: readonly Value[]): readonly Value[] {
  const count = itemsIn(list);
  spendOnCopying(frame, count);
  if (count > LIMITS.listItems) throw new Fault(`a list may have ${LIMITS.listItems} items at most`);
  return list;
}

export function makeRoomForRow(frame: Frame, table: Table): void {
  const { size } = swept(table);
  spendOnCopying(frame, size);
  if (size >= LIMITS.tableRows) throw new Fault(`a table may have ${LIMITS.tableRows} agents at most`);
}

export function checkTextLength(length: number): void {
  if (length > LIMITS.textLength) throw new Fault(`text may have ${LIMITS.textLength} characters at most`);
}

/** The length is checked before joining, because the result could exceed the JavaScript engine's string limit. */
export function joinedText(frame: Frame, parts: readonly string[]): string {
  const length = parts.reduce((total, part) => total + part.length, 0);
  spendOnCopying(frame, length);
  checkTextLength(length);
  return parts.join("");
}

/** A literal value in a pack has the same size limits as a value that a script creates. */
export function checkWrittenSize(value: Value, at: Place): void {
  if (typeof value === "string" && value.length > LIMITS.textLength)
    throw new Mistake(at, `Text may have ${LIMITS.textLength} characters at most.`);
  if (itemsIn(value) > LIMITS.listItems) throw new Mistake(at, `A list may have ${LIMITS.listItems} items at most.`);
}
