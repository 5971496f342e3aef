// How large lists, tables and text may be, and what it costs a tick to make and go over them.
import type { Agent } from "../runtime/agent.ts";
import { LIMITS } from "../runtime/budget.ts";
import { Fault } from "../runtime/fault.ts";
import type { Table, Value } from "../runtime/value.ts";
import type { Frame } from "./frame.ts";
import { Mistake } from "./mistake.ts";
import type { Place } from "./node.ts";

/** So many items or characters are copied for one step of work. */
const IN_BULK = 64;

export function spendOnCopying({ world }: Frame, count: number): void {
  world.game.budget.spend(Math.floor(count / IN_BULK));
}

/** Drops the rows of agents that have gone. A restored game lacks them, so they may count towards nothing. */
function swept(table: Table): Table {
  for (const agent of table.keys()) if (agent.life === "gone") (table as Map<Agent, Value>).delete(agent);
  return table;
}

function isCollection(value: Value | undefined): value is Table | readonly Value[] {
  return Array.isArray(value) || value instanceof Map;
}

/** Those of a list or a table, and of any inside it. */
function itemsIn(value: Value): number {
  if (!isCollection(value)) return 0;
  const items = "size" in value ? [...swept(value).values()] : value;
  // All items are of one type.
  return isCollection(items[0])
    ? items.reduce<number>((total, item) => total + itemsIn(item), items.length)
    : items.length;
}

/** For what is compared or rebuilt item by item. */
export function spendOnItems({ world }: Frame, value: Value): void {
  world.game.budget.spend(itemsIn(value));
}

/** For a list that a script has just made. */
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

/** It is measured first, since the whole could be more than an engine can hold. */
export function joinedText(frame: Frame, parts: readonly string[]): string {
  const length = parts.reduce((total, part) => total + part.length, 0);
  spendOnCopying(frame, length);
  checkTextLength(length);
  return parts.join("");
}

/** What is written out in a pack may be no larger than what a script could make. */
export function checkWrittenSize(value: Value, at: Place): void {
  if (typeof value === "string" && value.length > LIMITS.textLength)
    throw new Mistake(at, `Text may have ${LIMITS.textLength} characters at most.`);
  if (itemsIn(value) > LIMITS.listItems) throw new Mistake(at, `A list may have ${LIMITS.listItems} items at most.`);
}
