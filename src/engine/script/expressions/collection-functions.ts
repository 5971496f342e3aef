// The functions that work on more than one of lists, maps, tables and text.
import { compareText } from "../../core/order.ts";
import type { Agent } from "../../runtime/agent.ts";
import { type CollectionType, dropDestroyedRows, isCollectionType, sizeOf } from "../../runtime/containers.ts";
import { type AgentTable, type TextMap, Types, type Value, type ValueType } from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import type { Formula, ScriptFrame } from "../frame.ts";
import {
  spendOnCopying,
  spendOnItems,
  spendOnSorting,
  spendOnSortingTexts,
  spendOnVisiting,
  withinItemLimit,
} from "../size-limits.ts";
import { mapKey } from "./access.ts";
import { convert } from "./conversions.ts";
import { valuesEqual } from "./equality.ts";
import type { FunctionType } from "./function.ts";
import { charactersOf, indexOfPart } from "./text-functions.ts";
import { noteTextPieces } from "./text-trace.ts";
import {
  describeType,
  type ExpressionSite,
  isTextual,
  noteAgentDependency,
  type TypedExpression,
} from "./typed-expression.ts";

type List = readonly Value[];

function unsuitable({ source, type }: TypedExpression, wanted: string, { at }: ExpressionSite): ContentError {
  return new ContentError(at, `\`${source}\` is ${describeType(type)}, but ${wanted} is wanted.`);
}

/** Returns a formula for where an item first is in a list, or a part in a text, or else -1. */
function compileIndexOf(
  site: ExpressionSite,
  whole: TypedExpression,
  sought: TypedExpression,
  wanted: string,
): Formula<number> {
  const { type } = whole;
  if (isTextual(type)) {
    const [text, part] = [convert(whole, Types.text, site), convert(sought, Types.text, site)];
    return (frame) => indexOfPart(frame, text(frame), part(frame));
  }
  if (type.kind !== "list") throw unsuitable(whole, wanted, site);
  noteAgentDependency(whole, site);
  const item = convert(sought, type.of, site);
  return (frame) => {
    const items = whole.get(frame) as List;
    const value = item(frame);
    spendOnItems(frame, items, type);
    return items.findIndex((other) => valuesEqual(other, value, type.of, frame));
  };
}

/** Applies a change of a list either to a list, or to the characters of a text. */
function onSequence(
  site: ExpressionSite,
  whole: TypedExpression,
  change: (frame: ScriptFrame, items: List) => List,
): { type: ValueType; get: Formula } {
  if (whole.type.kind === "list") return { type: whole.type, get: (frame) => change(frame, whole.get(frame) as List) };
  if (!isTextual(whole.type)) throw unsuitable(whole, "a list or text", site);
  const text = convert(whole, Types.text, site);
  const get: Formula = (frame) => {
    const source = text(frame);
    const changed = change(frame, charactersOf(frame, source)).join("");
    noteTextPieces(frame, source, [changed]);
    return changed;
  };
  return { type: Types.text, get };
}

function keyedType(keyed: TypedExpression, site: ExpressionSite): CollectionType {
  const { type } = keyed;
  if (type.kind !== "map" && type.kind !== "per_agent") throw unsuitable(keyed, "a map or a table by agent", site);
  if (type.kind === "per_agent") noteAgentDependency(keyed, site);
  return type;
}

/** A map's keys in order of text, or a table's in order of id. */
function sortedKeys(frame: ScriptFrame, keyed: Value, { kind }: CollectionType): Value[] {
  if (kind === "map") {
    const keys = [...(keyed as TextMap).keys()];
    spendOnSortingTexts(frame, keys);
    return keys.sort(compareText);
  }
  const agents = [...dropDestroyedRows(keyed as AgentTable).keys()];
  spendOnSorting(frame, agents.length, 0);
  return agents.sort((a, b) => a.id - b.id);
}

export const collectionFunctions: readonly FunctionType[] = [
  {
    name: "size",
    about: "How many items a list has, how many keys a map or a table has, or how many characters a text has.",
    takes: ["list"],
    pure: true,
    compile(site, whole) {
      const { type, get } = whole;
      if (type.kind === "list" || type.kind === "map")
        return { type: Types.number, get: (frame) => sizeOf(get(frame), type) };
      if (isTextual(type)) {
        const text = convert(whole, Types.text, site);
        return { type: Types.number, get: (frame) => charactersOf(frame, text(frame)).length };
      }
      if (!isCollectionType(type)) throw unsuitable(whole, "a list, a map or text", site);
      noteAgentDependency(whole, site);
      const countRows: Formula = (frame) => {
        const rows = sizeOf(get(frame), type);
        spendOnVisiting(frame, rows);
        return rows;
      };
      return { type: Types.number, get: countRows };
    },
  },
  {
    name: "contains",
    about: "Whether a list has an item, a map or a table has a key, or a text has a part.",
    takes: ["list", "item"],
    pure: true,
    compile(site, whole, sought) {
      const { kind } = whole.type;
      if (kind === "map" || kind === "per_agent") {
        const key = kind === "map" ? mapKey(sought, site) : convert(sought, Types.agent, site);
        return {
          type: Types.boolean,
          get: (frame) => (whole.get(frame) as Map<string | Agent | null, Value>).has(key(frame)),
        };
      }
      const index = compileIndexOf(site, whole, sought, "a list, a map or text");
      return { type: Types.boolean, get: (frame) => index(frame) >= 0 };
    },
  },
  {
    name: "index_of",
    about: "Where an item first is in a list, or a part in a text, from 0, or else -1.",
    takes: ["list", "item"],
    pure: true,
    compile: (site, whole, sought) => ({
      type: Types.number,
      get: compileIndexOf(site, whole, sought, "a list or text"),
    }),
  },
  {
    name: "slice",
    about:
      "The part of a list or a text from index `from` up to but not including `to`, or to the end. A negative index counts from the end.",
    takes: ["list", "from", "to"],
    optional: 1,
    pure: true,
    compile(site, whole, start, end?: TypedExpression) {
      const [from, to] = [convert(start, Types.number, site), end && convert(end, Types.number, site)];
      return onSequence(site, whole, (frame, items) => {
        const part = items.slice(from(frame), to?.(frame));
        spendOnCopying(frame, part.length);
        return part;
      });
    },
  },
  {
    name: "reverse",
    about: "A list or a text, from its end to its start.",
    takes: ["list"],
    pure: true,
    compile: (site, whole) =>
      onSequence(site, whole, (frame, items) => {
        spendOnCopying(frame, items.length);
        return items.slice().reverse();
      }),
  },
  {
    name: "keys",
    about: "The list of a map's keys in sorted order, or of a table's agents in id order.",
    takes: ["map"],
    pure: true,
    compile(site, keyed) {
      const type = keyedType(keyed, site);
      return {
        type: { kind: "list", of: type.kind === "map" ? Types.text : Types.agent },
        get: (frame) => sortedKeys(frame, keyed.get(frame), type),
      };
    },
  },
  {
    name: "values",
    about: "The list of the values of a map or a table, in the order of `keys`.",
    takes: ["map"],
    pure: true,
    compile(site, keyed) {
      const type = keyedType(keyed, site);
      // The rows of a table may be tables that change in place, and converting it copies them.
      const whole = convert(keyed, type, site);
      const get: Formula = (frame) => {
        const entries = whole(frame) as Map<Value, Value>;
        return withinItemLimit(
          frame,
          sortedKeys(frame, entries as Value, type).map((key) => entries.get(key) as Value),
          listType,
        );
      };
      const listType: ValueType = { kind: "list", of: type.of };
      return { type: listType, get };
    },
  },
];
