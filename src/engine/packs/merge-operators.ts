// The merge operators that modify the existing value: `$add`, `$multiply`, `$append` and `$without`.

import { hashOf } from "../core/hash.ts";
import { canonicalForm } from "../script/canonical-form.ts";
import { ContentError } from "../script/content-error.ts";
import { parseDuration } from "../script/expressions/parse.ts";
import { describeNode, isEmpty, itemsOf, textIn, type YamlNode } from "../script/yaml-node.ts";

/** Converts a field's default value to a YAML node, located at the operator. */
export function defaultAsNode(value: unknown, { at, keyAt }: YamlNode): YamlNode | undefined {
  if (typeof value === "number" || typeof value === "string") return { kind: "scalar", value, path: "", at, keyAt };
  if (!Array.isArray(value)) return undefined;
  return {
    kind: "list",
    items: value.flatMap((item) => defaultAsNode(item, { kind: "broken", at, keyAt }) ?? []),
    at,
    keyAt,
  };
}

function amountIn(node: YamlNode | undefined): number | undefined {
  if (node?.kind !== "scalar") return undefined;
  return typeof node.value === "number" ? node.value : parseDuration(String(node.value));
}

/** Combines the value so far, if there is one, with the operand that a layer gives. */
type Operator = (base: YamlNode | undefined, operand: YamlNode) => YamlNode;

function arithmeticOperator(name: string, combine: (a: number, b: number) => number): Operator {
  return (base, operand) => {
    const [a, b] = [amountIn(base), amountIn(operand)];
    if (b === undefined) {
      const option = /^(?:option\(["'])?([a-z]\w*)/.exec(textIn(operand) ?? "")?.[1];
      const hint = option ? ` For an option's value, write \`{ $option: ${option} }\`.` : "";
      throw new ContentError(
        operand.at,
        `\`${name}\` wants a number, but there is ${describeNode(operand)} here.${hint}`,
      );
    }
    if (a === undefined) {
      const found = base ? `is ${describeNode(base)}` : "has no value yet, and no default";
      throw new ContentError(operand.keyAt, `\`${name}\` works on a number, but this ${found}.`, base && [base.at]);
    }
    const result = combine(a, b);
    if (!Number.isFinite(result)) throw new ContentError(operand.at, `\`${name}\` does not give a finite number.`);
    const value = (textIn(base) ?? textIn(operand)) ? `${result}s` : result;
    return { kind: "scalar", value, path: "", at: operand.at, keyAt: operand.keyAt };
  };
}

function listOperator(
  name: string,
  combine: (items: readonly YamlNode[], given: readonly YamlNode[]) => YamlNode[],
): Operator {
  return (base, operand) => {
    if (base && base.kind !== "list" && !isEmpty(base)) {
      throw new ContentError(operand.keyAt, `\`${name}\` works on a list, but this is ${describeNode(base)}.`, [
        base.at,
      ]);
    }
    const items = combine(base?.kind === "list" ? base.items : [], itemsOf(operand));
    return { kind: "list", items, at: operand.at, keyAt: operand.keyAt };
  };
}

/** A default holds full names, while its author or a patch may have written bare names, so both forms match. */
export function isSame(item: YamlNode, given: YamlNode): boolean {
  const [a, b] = [textIn(item), textIn(given)];
  if (a !== undefined && b !== undefined && (a.endsWith(`:${b}`) || b.endsWith(`:${a}`))) return true;
  return hashOf(canonicalForm(item)) === hashOf(canonicalForm(given));
}

export const COMBINING_OPERATORS: ReadonlyMap<string, Operator> = new Map([
  ["$add", arithmeticOperator("$add", (a, b) => a + b)],
  ["$multiply", arithmeticOperator("$multiply", (a, b) => a * b)],
  ["$append", listOperator("$append", (items, given) => [...items, ...given])],
  [
    "$without",
    listOperator("$without", (items, given) => items.filter((item) => !given.some((other) => isSame(item, other)))),
  ],
]);
