// The merge operators that modify the existing value: `$add`, `$multiply`, `$append` and `$without`.
import { hashOf } from "../core/hash.ts";
import { secondsIn } from "../script/expressions/parse.ts";
import { meaningOf } from "../script/meaning.ts";
import { Mistake } from "../script/mistake.ts";
import { describeNode, isEmpty, type Node, textIn } from "../script/node.ts";

/** Converts a field's default value to a YAML node, located at the operator. */
export function nodeFor(value: unknown, { at, keyAt }: Node): Node | undefined {
  if (typeof value === "number" || typeof value === "string") return { kind: "scalar", value, path: "", at, keyAt };
  if (!Array.isArray(value)) return undefined;
  return {
    kind: "list",
    items: value.flatMap((item) => nodeFor(item, { kind: "broken", at, keyAt }) ?? []),
    at,
    keyAt,
  };
}

function amountIn(node: Node | undefined): number | undefined {
  if (node?.kind !== "scalar") return undefined;
  return typeof node.value === "number" ? node.value : secondsIn(String(node.value));
}

function arithmetic(name: string, combine: (a: number, b: number) => number) {
  return (base: Node | undefined, operand: Node): Node => {
    const [a, b] = [amountIn(base), amountIn(operand)];
    if (b === undefined)
      throw new Mistake(operand.at, `\`${name}\` wants a number, but there is ${describeNode(operand)} here.`);
    if (a === undefined) {
      const found = base ? `is ${describeNode(base)}` : "has no value yet, and no default";
      throw new Mistake(operand.keyAt, `\`${name}\` works on a number, but this ${found}.`, base && [base.at]);
    }
    const result = combine(a, b);
    if (!Number.isFinite(result)) throw new Mistake(operand.at, `\`${name}\` does not give a finite number.`);
    const value = (textIn(base) ?? textIn(operand)) ? `${result}s` : result;
    return { kind: "scalar", value, path: "", at: operand.at, keyAt: operand.keyAt };
  };
}

function listing(name: string, combine: (items: readonly Node[], given: readonly Node[]) => Node[]) {
  return (base: Node | undefined, operand: Node): Node => {
    if (base && base.kind !== "list" && !isEmpty(base)) {
      throw new Mistake(operand.keyAt, `\`${name}\` works on a list, but this is ${describeNode(base)}.`, [base.at]);
    }
    const items = combine(base?.kind === "list" ? base.items : [], operand.kind === "list" ? operand.items : [operand]);
    return { kind: "list", items, at: operand.at, keyAt: operand.keyAt };
  };
}

/** A default holds full names, while its author or a patch may have written bare names, so both forms match. */
export function isSame(item: Node, given: Node): boolean {
  const [a, b] = [textIn(item), textIn(given)];
  if (a !== undefined && b !== undefined && (a.endsWith(`:${b}`) || b.endsWith(`:${a}`))) return true;
  return hashOf(meaningOf(item)) === hashOf(meaningOf(given));
}

export const COMBINING: ReadonlyMap<string, (base: Node | undefined, operand: Node) => Node> = new Map([
  ["$add", arithmetic("$add", (a, b) => a + b)],
  ["$multiply", arithmetic("$multiply", (a, b) => a * b)],
  ["$append", listing("$append", (items, given) => [...items, ...given])],
  [
    "$without",
    listing("$without", (items, given) => items.filter((item) => !given.some((other) => isSame(item, other)))),
  ],
]);
