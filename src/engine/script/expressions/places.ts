// Writes inside lists, maps and records, which are copy-on-write: see `PrivateCopies`.
import { type ContainerType, innerTypesOf, isContainerType, itemsOf, sizeOf } from "../../runtime/containers.ts";
import type { PrivateCopy } from "../../runtime/private-copies.ts";
import { ScriptError } from "../../runtime/script-error.ts";
import { type AgentTable, type FieldValues, TextMap, type Value, type ValueType } from "../../runtime/value.ts";
import type { Formula, ScriptFrame } from "../frame.ts";
import { checkItemCount, itemsIn, spendOnCopying } from "../size-limits.ts";

export type Setter = (frame: ScriptFrame, value: Value) => void;

/** One step into a container: an index, a key or a field. */
export interface PathStep {
  readonly container: ContainerType;
  /** The container as it was written, for messages. */
  readonly source: string;
  readonly key: Formula;
  readonly type: ValueType;
  /** What a key that a map or a table lacks reads as. */
  readonly missing: Value;
}

/** A field or a variable, or a part of one that a path leads to. */
export interface Place {
  readonly root: {
    readonly type: ValueType;
    readonly get: Formula;
    readonly write: Setter;
    /** Whether TypeScript code reads the field. Such code may keep the value, so it must never change in place. */
    readonly isReadByTypeScript?: boolean | undefined;
  };
  readonly path: readonly PathStep[];
}

/** A change to a container that has been checked, and that can no longer fail. */
export interface Edit {
  /** The number of items that the change adds, which is negative if it removes some. */
  readonly growth: number;
  apply(container: Value): void;
}

/** Throws a `ScriptError` unless the list has an item at this index. */
export function checkIndex(list: readonly Value[], index: number, source: string): void {
  if (Number.isInteger(index) && index >= 0 && index < list.length) return;
  const extent = list.length === 0 ? "it is empty" : `its indexes are the whole numbers from 0 to ${list.length - 1}`;
  throw new ScriptError(`\`${source}\` has no item at index ${index}: ${extent}`);
}

/** Returns undefined for a key that a map or a table lacks. */
function read(container: Value, key: Value, step: PathStep): Value | undefined {
  const { kind } = step.container;
  if (kind === "list") checkIndex(container as Value[], key as number, step.source);
  if (kind === "list" || kind === "record") return (container as FieldValues)[key as string];
  return (container as Map<Value, Value>).get(key);
}

function put(container: Value, key: Value, { container: { kind } }: PathStep, value: Value): void {
  if (kind === "list" || kind === "record") (container as FieldValues)[key as string] = value;
  else (container as Map<Value, Value>).set(key, value);
}

function shallowCopy(frame: ScriptFrame, container: Value, type: ContainerType): Value & object {
  if (type.kind === "record") return { ...(container as FieldValues) };
  if (type.kind === "list") {
    spendOnCopying(frame, sizeOf(container, type));
    return (container as Value[]).slice();
  }
  frame.world.game.budget.spend(sizeOf(container, type));
  return type.kind === "map" ? new TextMap(container as TextMap) : new Map(container as AgentTable);
}

/** Returns the container itself if it is private to its parent, and otherwise a copy that is. */
function privateTo(parent: object | null, frame: ScriptFrame, container: Value, type: ValueType): Value & object {
  const { privateCopies } = frame.world.game.budget;
  if (privateCopies.find(container as object, parent)) return container as Value & object;
  const copy = shallowCopy(frame, container, type as ContainerType);
  privateCopies.add(copy, { parent, items: parent ? 0 : itemsIn(copy, type, frame) });
  return copy;
}

/**
 * Changes the container at a place. `plan` is given the container as it is, and must not change it. If anything throws,
 * the place keeps its value.
 */
export function editContainer(frame: ScriptFrame, { root, path }: Place, plan: (container: Value) => Edit): void {
  const { privateCopies } = frame.world.game.budget;
  const keys = path.map(({ key }) => key(frame));
  const containers = [root.get(frame)];
  let growth = 0;
  for (let depth = 0; depth < path.length; depth++) {
    const step = path[depth] as PathStep;
    const inner = read(containers[depth] as Value, keys[depth] as Value, step);
    if (inner === undefined) growth += 1 + itemsIn(step.missing, step.type, frame);
    containers.push(inner ?? step.missing);
  }
  const edit = plan(containers[path.length] as Value);
  growth += edit.growth;
  const whole = privateTo(null, frame, containers[0] as Value, root.type);
  const registered = privateCopies.find(whole, null) as PrivateCopy;
  if (growth > 0) checkItemCount(registered.items + growth, root.type);
  containers[0] = whole;
  for (let depth = 0; depth < path.length; depth++) {
    const { type } = path[depth] as PathStep;
    containers[depth + 1] = privateTo(containers[depth] as object, frame, containers[depth + 1] as Value, type);
  }
  for (let depth = 0; depth < path.length; depth++)
    put(containers[depth] as Value, keys[depth] as Value, path[depth] as PathStep, containers[depth + 1] as Value);
  edit.apply(containers[path.length] as Value);
  registered.items += growth;
  if (root.isReadByTypeScript) privateCopies.release(whole);
  root.write(frame, whole);
}

/** Returns the setter of what is one step inside the container at a place. */
export function stepSetter(place: Place, step: PathStep): Setter {
  return (frame, value) =>
    editContainer(frame, place, (container) => {
      const key = step.key(frame);
      const old = read(container, key, step);
      const removed = old === undefined ? -1 : itemsIn(old, step.type, frame);
      return {
        growth: itemsIn(value, step.type, frame) - removed,
        apply: (copy) => put(copy, key, step, value),
      };
    });
}

/** The charge does not throw, because stopping midway would make the result depend on the order of a map's keys. */
function releaseAll(frame: ScriptFrame, value: Value, type: ValueType): void {
  if (!isContainerType(type) || value === null || frame.world.game.budget.privateCopies.release(value as object))
    return;
  if (type.kind === "record") {
    frame.world.game.budget.charge(type.fields.size);
    for (const [name, field] of type.fields) releaseAll(frame, (value as FieldValues)[name] as Value, field.type);
  } else if (isContainerType(type.of)) {
    const items = itemsOf(value, type);
    frame.world.game.budget.charge(items.length >> 2);
    for (const item of items) releaseAll(frame, item, type.of);
  }
}

/**
 * Wraps a formula whose result may be kept, so that no later write changes that result in place. Nothing is written
 * while an expression is evaluated, so only the result of a whole expression needs this. `isStored` says that the
 * formula only reads a field or a variable, in which case releasing the outermost container releases all of it.
 */
export function releasingPrivateCopies(type: ValueType, get: Formula, isStored: boolean): Formula {
  // A table that is a whole field is never registered, and each of its rows is a place of its own.
  const isShallow = (isStored && type.kind !== "per_agent") || !innerTypesOf(type).some(isContainerType);
  return (frame) => {
    const value = get(frame);
    const { privateCopies } = frame.world.game.budget;
    if (isShallow) privateCopies.release(value as object);
    else if (!privateCopies.isEmpty) releaseAll(frame, value, type);
    return value;
  };
}
