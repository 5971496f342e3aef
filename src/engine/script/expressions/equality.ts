import { type Agent, presentOrNull } from "../../runtime/agent.ts";
import { sizeOf } from "../../runtime/containers.ts";
import type { FieldValues, Phrase, Value, ValueType } from "../../runtime/value.ts";
import type { ScriptFrame } from "../frame.ts";
import { spendOnVisiting } from "../size-limits.ts";
import { phraseToText } from "./conversions.ts";

/**
 * Equality as scripts see it. Values compare by content, and an absent agent equals none. If a frame is given, phrases
 * compare by their English text, and otherwise by their ids and values. Two references to one container are compared in
 * full, because a restore changes which values share memory, and a shortcut would then change what is charged.
 */
export function valuesEqual(a: Value, b: Value, type: ValueType, frame?: ScriptFrame): boolean {
  if (typeof a !== "object") return a === b;
  if (type.kind === "agent") return presentOrNull(a as Agent | null) === presentOrNull(b as Agent | null);
  if (a === null || b === null) return a === b;
  switch (type.kind) {
    case "phrase":
      return frame
        ? phraseToText(frame, a as Phrase) === phraseToText(frame, b as Phrase)
        : JSON.stringify(a) === JSON.stringify(b);
    case "point":
      return ["x", "y", "tier"].every((axis) => (a as FieldValues)[axis] === (b as FieldValues)[axis]);
    case "list": {
      const [left, right] = [a, b] as [Value[], Value[]];
      return (
        left.length === right.length &&
        left.every((item, index) => valuesEqual(item, right[index] as Value, type.of, frame))
      );
    }
    case "map":
    case "per_agent": {
      if (sizeOf(a, type) !== sizeOf(b, type)) return false;
      // Every entry is compared, so that what is charged does not depend on the order of the keys.
      let equal = true;
      for (const [key, item] of a as Map<Value, Value>) {
        const other = (b as Map<Value, Value>).get(key);
        if (other === undefined || !valuesEqual(item, other, type.of, frame)) equal = false;
      }
      return equal;
    }
    case "record":
      if (frame) spendOnVisiting(frame, type.fields.size);
      for (const [name, field] of type.fields)
        if (!valuesEqual((a as FieldValues)[name] as Value, (b as FieldValues)[name] as Value, field.type, frame))
          return false;
      return true;
    default:
      return a === b;
  }
}
