// Enforces the size limits of collections and text, and charges the tick's budget for creating and iterating them.
import {
  containsType,
  dropDestroyedRows,
  isCollectionType,
  isContainerType,
  itemsOf,
  sizeOf,
} from "../runtime/containers.ts";
import { ScriptError } from "../runtime/script-error.ts";
import { type AgentTable, type FieldValues, Types, type Value, type ValueType } from "../runtime/value.ts";
import { RUNTIME_LIMITS } from "../runtime/work-budget.ts";
import { ContentError } from "./content-error.ts";
import type { ScriptFrame } from "./frame.ts";
import type { SourceLocation } from "./yaml-node.ts";

/** Copying this many items or characters costs one step of work. */
const ITEMS_PER_WORK_STEP = 64;
/** Visiting this many entries or characters one by one, with no script run for each, costs one step of work. */
const VISITS_PER_WORK_STEP = 4;

export function spendOnCopying({ world }: ScriptFrame, count: number): void {
  world.game.budget.spend(Math.floor(count / ITEMS_PER_WORK_STEP));
}

export function spendOnVisiting({ world }: ScriptFrame, count: number): void {
  world.game.budget.spend(Math.floor(count / VISITS_PER_WORK_STEP));
}

/** Charges for sorting. `characters` is the total length of any text that is compared. */
export function spendOnSorting(frame: ScriptFrame, count: number, characters: number): void {
  const rounds = 32 - Math.clz32(count);
  spendOnVisiting(frame, count * rounds);
  spendOnCopying(frame, characters * rounds);
}

/** Charges for sorting these texts. */
export function spendOnSortingTexts(frame: ScriptFrame, texts: readonly string[]): void {
  spendOnSorting(
    frame,
    texts.length,
    texts.reduce((total, text) => total + text.length, 0),
  );
}

/**
 * Counts the items of a value, including those of any collections inside it. With a frame, the counting is charged, so
 * that it stops at the budget however large the value is.
 */
export function itemsIn(value: Value, type: ValueType, frame?: ScriptFrame): number {
  if (!isContainerType(type) || value === null) return 0;
  let total = 0;
  if (type.kind === "record") {
    frame?.world.game.budget.spend(type.fields.size);
    for (const [name, field] of type.fields) total += itemsIn((value as FieldValues)[name] as Value, field.type, frame);
    return total;
  }
  total = sizeOf(value, type);
  if (frame && type.kind === "per_agent") spendOnCopying(frame, total);
  if (!containsType(type.of, isCollectionType)) return total;
  if (frame) spendOnVisiting(frame, total);
  for (const item of itemsOf(value, type)) total += itemsIn(item, type.of, frame);
  return total;
}

/** Charges for a value that is compared or rebuilt item by item. */
export function spendOnItems({ world }: ScriptFrame, value: Value, type: ValueType): void {
  world.game.budget.spend(itemsIn(value, type));
}

function itemLimitOf({ kind }: ValueType): string {
  return `${kind === "per_agent" ? "table" : kind} may have ${RUNTIME_LIMITS.listItems} items at most`;
}

/** Checks the number of items that a value of this type has, or would have. */
export function checkItemCount(count: number, type: ValueType): void {
  if (count > RUNTIME_LIMITS.listItems) throw new ScriptError(`a ${itemLimitOf(type)}`);
}

/** Charges for a container that a script has just created, and checks its size. */
export function withinItemLimit<T extends Value>(frame: ScriptFrame, value: T, type: ValueType): T {
  const count = itemsIn(value, type, frame);
  spendOnCopying(frame, count);
  checkItemCount(count, type);
  return value;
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
export function checkWrittenSize(value: Value, at: SourceLocation, type: ValueType = Types.text): void {
  if (typeof value === "string" && value.length > RUNTIME_LIMITS.textLength)
    throw new ContentError(at, `Text may have ${RUNTIME_LIMITS.textLength} characters at most.`);
  if (itemsIn(value, type) > RUNTIME_LIMITS.listItems) throw new ContentError(at, `A ${itemLimitOf(type)}.`);
}
