// The functions that build lists, or that evaluate an expression for each item of one.
import { compareText } from "../../core/order.ts";
import { field } from "../../runtime/field.ts";
import { ScriptError } from "../../runtime/script-error.ts";
import { type Phrase, Types, type Value, type ValueType, zeroValue } from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import type { Formula, ScriptFrame } from "../frame.ts";
import {
  checkItemCount,
  itemsIn,
  spendOnCopying,
  spendOnSorting,
  spendOnVisiting,
  withinItemLimit,
} from "../size-limits.ts";
import { nullIfAbsent } from "./access.ts";
import { commonType, convert, phraseToText } from "./conversions.ts";
import { valuesEqual } from "./equality.ts";
import { type CompiledCall, type FunctionType, scriptRandom } from "./function.ts";
import {
  collectionOf,
  describeType,
  type ExpressionSite,
  isNumeric,
  itemTypeOf,
  noteAgentDependency,
  type TypedExpression,
} from "./typed-expression.ts";

type List = readonly Value[];

const NUMBERS = field.list(field.number("")).type;

/** The arguments of a function that iterates, ready to be combined. */
interface Iteration {
  readonly list: TypedExpression;
  readonly itemType: ValueType;
  /** The type of the expression that is evaluated for each item. */
  readonly bodyType: ValueType;
  readonly bodySource: string;
  readonly site: ExpressionSite;
  /** Evaluates the list. */
  readonly items: Formula<List>;
  /** Evaluates the expression for one item, and charges a step for it. */
  evaluate(frame: ScriptFrame, item: Value): Value;
}

/** Declares a function that evaluates its second argument for each item of its first. Left out, that is the item. */
function iteratingFunction(
  declared: Pick<FunctionType, "name" | "about" | "takes" | "optional">,
  wanted: ValueType | undefined,
  build: (iteration: Iteration) => CompiledCall,
): FunctionType {
  return {
    ...declared,
    iterates: true,
    pure: true,
    compile(site, list, given?: TypedExpression) {
      const itemType = itemTypeOf(list, site.at);
      const slot = site.itemSlot as number;
      const body = given ?? { type: itemType, source: `${list.source}[0]`, get: ({ locals }) => locals[slot] as Value };
      const bodyType = wanted ?? body.type;
      const each = convert(body, bodyType, site);
      const evaluate = (frame: ScriptFrame, item: Value): Value => {
        frame.world.game.budget.spend(1);
        frame.locals[slot] = item;
        return each(frame);
      };
      const items = list.get as Formula<List>;
      return build({ list, itemType, bodyType, bodySource: body.source, site, items, evaluate });
    },
  };
}

/** A function that stops at the first item for which a condition is `sought`. `answer` gets that item's index, or -1. */
function searchFunction(
  name: string,
  about: string,
  sought: boolean,
  answer: (itemType: ValueType) => { type: ValueType; of(index: number, items: List): Value },
): FunctionType {
  return iteratingFunction(
    { name, about, takes: ["list", "condition"] },
    Types.boolean,
    ({ itemType, items, evaluate }) => {
      const { type, of } = answer(itemType);
      const get: Formula = (frame) => {
        const all = items(frame);
        return of(
          all.findIndex((item) => evaluate(frame, item) === sought),
          all,
        );
      };
      return { type, get: nullIfAbsent(type, get) };
    },
  );
}

type SortKey = number | string | readonly SortKey[];

/** Returns a function that turns a value into numbers and text, which have the same order on every machine. */
function sortKeyOf(
  type: ValueType,
  { bodySource, site }: Pick<Iteration, "bodySource" | "site">,
): (value: Value, frame: ScriptFrame) => SortKey {
  if (isNumeric(type) || type.kind === "boolean") return (value) => Number(value);
  if (type.kind === "text" || type.kind === "one_of" || type.kind === "ref") return (value) => (value ?? "") as string;
  if (type.kind === "phrase") return (value, frame) => phraseToText(frame, value as Phrase);
  if (type.kind === "list") {
    const inner = sortKeyOf(type.of, { bodySource, site });
    return (items, frame) => {
      spendOnVisiting(frame, (items as List).length);
      return (items as List).map((item) => inner(item, frame));
    };
  }
  throw new ContentError(
    site.at,
    `\`${bodySource}\` holds ${describeType(type)}, which has no order. Order by a number or text, or by a list of them.`,
  );
}

function compareKeys(a: SortKey, b: SortKey): number {
  if (typeof a === "number") return a - (b as number);
  if (typeof a === "string") return compareText(a, b as string);
  const other = b as readonly SortKey[];
  for (let index = 0; index < Math.min(a.length, other.length); index++) {
    const order = compareKeys(a[index] as SortKey, other[index] as SortKey);
    if (order !== 0) return order;
  }
  return a.length - other.length;
}

/** The work of comparing a key, in characters. An item of a list takes about as long as sixteen characters. */
function lengthOfKey(key: SortKey): number {
  if (typeof key === "number") return 0;
  return typeof key === "string"
    ? key.length
    : key.reduce<number>((total, inner) => total + 16 + lengthOfKey(inner), 0);
}

function sorting(iteration: Iteration): CompiledCall {
  const { list, bodyType, items, evaluate } = iteration;
  const keyOf = sortKeyOf(bodyType, iteration);
  const get: Formula = (frame) => {
    const keyed = items(frame).map((item) => ({ item, key: keyOf(evaluate(frame, item), frame) }));
    spendOnSorting(
      frame,
      keyed.length,
      keyed.reduce((total, { key }) => total + lengthOfKey(key), 0),
    );
    return keyed.sort((a, b) => compareKeys(a.key, b.key)).map(({ item }) => item);
  };
  return { type: list.type, get };
}

function extremeFunction(name: string, extreme: string, sign: 1 | -1): FunctionType {
  const about = `The first item of a list whose key, worked out with \`it\`, is the ${extreme}. An empty list gives the missing value.`;
  return iteratingFunction({ name, about, takes: ["list", "key"] }, undefined, (iteration) => {
    const { itemType, bodyType, items, evaluate } = iteration;
    const keyOf = sortKeyOf(bodyType, iteration);
    const missing = zeroValue(itemType);
    const get: Formula = (frame) => {
      let best: { item: Value; key: SortKey } | undefined;
      for (const item of items(frame)) {
        const key = keyOf(evaluate(frame, item), frame);
        spendOnCopying(frame, lengthOfKey(key));
        if (!best || sign * compareKeys(key, best.key) > 0) best = { item, key };
      }
      return best ? best.item : missing;
    };
    return { type: itemType, get: nullIfAbsent(itemType, get) };
  });
}

const iteratingFunctions: FunctionType[] = [
  iteratingFunction(
    {
      name: "filter",
      about: "The items of a list for which a condition holds, as `it`.",
      takes: ["list", "condition"],
    },
    Types.boolean,
    ({ list, items, evaluate }) => ({
      type: list.type,
      get: (frame) => items(frame).filter((item) => evaluate(frame, item)),
    }),
  ),
  iteratingFunction(
    {
      name: "map",
      about: "The list of an expression's values for each item of a list, as `it`.",
      takes: ["list", "expression"],
    },
    undefined,
    ({ bodyType, site, items, evaluate }) => {
      const type = collectionOf("list", bodyType, site.at);
      const get: Formula = (frame) => {
        let count = 0;
        return items(frame).map((item) => {
          const result = evaluate(frame, item);
          count += 1 + itemsIn(result, bodyType, frame);
          checkItemCount(count, type);
          return result;
        });
      };
      return { type, get };
    },
  ),
  iteratingFunction(
    {
      name: "sum",
      about: "Adds up a number for each item of a list, as `it`. With only a list, it adds up the items.",
      takes: ["list", "number"],
      optional: 1,
    },
    Types.number,
    ({ items, evaluate }) => ({
      type: Types.number,
      get(frame) {
        const total = items(frame).reduce<number>((sofar, item) => sofar + (evaluate(frame, item) as number), 0);
        if (!Number.isFinite(total)) throw new ScriptError("`sum` does not give a finite number");
        return total;
      },
    }),
  ),
  searchFunction("any", "Whether a condition holds for some item of a list, as `it`.", true, () => ({
    type: Types.boolean,
    of: (index) => index >= 0,
  })),
  searchFunction(
    "all",
    "Whether a condition holds for every item of a list, as `it`. True for an empty list.",
    false,
    () => ({
      type: Types.boolean,
      of: (index) => index < 0,
    }),
  ),
  searchFunction(
    "find_first",
    "The first item of a list for which a condition holds, as `it`, or else the missing value.",
    true,
    (type) => {
      const missing = zeroValue(type);
      return { type, of: (index, items) => (index < 0 ? missing : (items[index] as Value)) };
    },
  ),
  searchFunction("find_index", "Where a condition first holds in a list, with `it`, from 0, or else -1.", true, () => ({
    type: Types.number,
    of: (index) => index,
  })),
  iteratingFunction(
    {
      name: "sort_by",
      about:
        "A list in ascending order of a key, worked out with `it`: a number, text, or a list of them. Equal items keep their order.",
      takes: ["list", "key"],
    },
    undefined,
    sorting,
  ),
  iteratingFunction(
    { name: "sort", about: "A list of numbers or text, in ascending order.", takes: ["list"] },
    undefined,
    sorting,
  ),
  extremeFunction("min_by", "least", -1),
  extremeFunction("max_by", "greatest", 1),
];

/** Charges for a list of this length, and checks the length, before the list is made. */
function reserveList(frame: ScriptFrame, length: number, type: ValueType): void {
  checkItemCount(length, type);
  spendOnCopying(frame, length);
}

function unique(frame: ScriptFrame, items: List, type: ValueType): List {
  frame.world.game.budget.spend(items.length);
  if (items.every((item) => typeof item !== "object")) return [...new Set(items)];
  const kept: Value[] = [];
  for (const item of items) {
    frame.world.game.budget.spend(kept.length * (1 + itemsIn(item, type, frame)));
    if (!kept.some((other) => valuesEqual(item, other, type, frame))) kept.push(item);
  }
  return kept;
}

const buildingFunctions: FunctionType[] = [
  {
    name: "range",
    about:
      "The list of the numbers from `from` up to but not including `to`, in steps of 1 or of `step`. `range(n)` starts at 0.",
    takes: ["from", "to", "step"],
    optional: 2,
    pure: true,
    compile(site, ...args) {
      const given = args.map((typed) => convert(typed, Types.number, site));
      const [from, to, step = () => 1] = (given.length === 1 ? [() => 0, ...given] : given) as [
        Formula<number>,
        Formula<number>,
        Formula<number>?,
      ];
      const get: Formula = (frame) => {
        const [first, end, stride] = [from(frame), to(frame), step(frame)];
        if (stride === 0) throw new ScriptError("the step of `range` may not be 0");
        const length = Math.max(0, Math.ceil((end - first) / stride));
        reserveList(frame, length, NUMBERS);
        const numbers = new Array<number>(length);
        for (let index = 0; index < length; index++) numbers[index] = first + index * stride;
        // Rounding can make the quotient slightly too large, as with `range(0, 2.1, 0.3)`.
        if (length > 0 && (end - (numbers.at(-1) as number)) / stride <= 0) numbers.pop();
        return numbers;
      };
      return { type: NUMBERS, get };
    },
  },
  {
    name: "filled",
    about: "A list that has one value a number of times.",
    takes: ["count", "value"],
    pure: true,
    compile(site, count, value) {
      const [times, item] = [convert(count, Types.number, site), convert(value, value.type, site)];
      const type = collectionOf("list", value.type, site.at);
      const get: Formula = (frame) => {
        const [length, repeated] = [Math.max(0, Math.floor(times(frame))), item(frame)];
        reserveList(frame, length * (1 + itemsIn(repeated, value.type, frame)), type);
        return new Array<Value>(length).fill(repeated);
      };
      return { type, get };
    },
  },
  {
    name: "concat",
    about: "The items of several lists, one list after another.",
    takes: ["list", "list", "..."],
    pure: true,
    compile(site, ...lists) {
      for (const list of lists) itemTypeOf(list, site.at);
      const { type } = lists.reduce((all, next) => ({ ...next, type: commonType(all, next) }));
      const parts = lists.map((list) => convert(list, type, site));
      const get: Formula = (frame) =>
        withinItemLimit(frame, ([] as List).concat(...parts.map((part) => part(frame) as List)), type);
      return { type, get };
    },
  },
  {
    name: "flatten",
    about: "The items of the lists in a list, one list after another.",
    takes: ["lists"],
    pure: true,
    compile({ at }, lists) {
      const type = itemTypeOf(lists, at);
      itemTypeOf({ type, source: `${lists.source}[0]` }, at);
      const get: Formula = (frame) => {
        const outer = lists.get(frame) as readonly List[];
        const items: Value[] = [];
        for (const inner of outer) for (const item of inner) items.push(item);
        spendOnVisiting(frame, outer.length + items.length);
        return items;
      };
      return { type, get };
    },
  },
  {
    name: "unique",
    about: "A list without the items that equal an earlier one.",
    takes: ["list"],
    pure: true,
    compile(site, list) {
      const of = itemTypeOf(list, site.at);
      noteAgentDependency(list, site);
      return { type: list.type, get: (frame) => unique(frame, list.get(frame) as List, of) };
    },
  },
  {
    name: "shuffle",
    about: "A list in random order.",
    takes: ["list"],
    usesRandom: true,
    compile({ at }, list) {
      itemTypeOf(list, at);
      const get: Formula = (frame) => {
        const items = [...(list.get(frame) as List)];
        frame.world.game.budget.spend(items.length);
        const random = scriptRandom(frame, at);
        for (let last = items.length - 1; last > 0; last--) {
          const other = Math.floor(random.fraction() * (last + 1));
          [items[last], items[other]] = [items[other] as Value, items[last] as Value];
        }
        return items;
      };
      return { type: list.type, get };
    },
  },
];

export const listFunctions: readonly FunctionType[] = [...iteratingFunctions, ...buildingFunctions];
