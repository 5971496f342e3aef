import { isContainerType } from "../../runtime/containers.ts";
import { ScriptError } from "../../runtime/script-error.ts";
import { Types, type ValueType } from "../../runtime/value.ts";
import { ContentError, closestName } from "../content-error.ts";
import type { Formula } from "../frame.ts";
import { joinedText, spendOnItems } from "../size-limits.ts";
import { formatFileLine } from "../yaml-node.ts";
import { commonType, convert, isUndecidedInTrial } from "./conversions.ts";
import { valuesEqual } from "./equality.ts";
import { describeType, type ExpressionSite, type TypedExpression } from "./typed-expression.ts";

type Result = Pick<TypedExpression, "type" | "get">;
type Numeric = Formula<number>;

/** Each operator has a second form for a literal number on its right, which is the usual case and saves a call. */
interface Operator<T> {
  withFormula(a: Numeric, b: Numeric, fail: () => never): Formula<T>;
  withConstant(a: Numeric, b: number, fail: () => never): Formula<T>;
}

function finite(result: number, fail: () => never): number {
  return Number.isFinite(result) ? result : fail();
}

const ARITHMETIC = new Map<string, Operator<number>>(
  Object.entries({
    "+": {
      withFormula: (a, b, fail) => (frame) => finite(a(frame) + b(frame), fail),
      withConstant: (a, b, fail) => (frame) => finite(a(frame) + b, fail),
    },
    "-": {
      withFormula: (a, b, fail) => (frame) => finite(a(frame) - b(frame), fail),
      withConstant: (a, b, fail) => (frame) => finite(a(frame) - b, fail),
    },
    "*": {
      withFormula: (a, b, fail) => (frame) => finite(a(frame) * b(frame), fail),
      withConstant: (a, b, fail) => (frame) => finite(a(frame) * b, fail),
    },
    "/": {
      withFormula: (a, b, fail) => (frame) => finite(a(frame) / b(frame), fail),
      withConstant: (a, b, fail) => (frame) => finite(a(frame) / b, fail),
    },
    "%": {
      withFormula: (a, b, fail) => (frame) => finite(a(frame) % b(frame), fail),
      withConstant: (a, b, fail) => (frame) => finite(a(frame) % b, fail),
    },
  } satisfies Record<string, Operator<number>>),
);

const COMPARISONS = new Map<string, Operator<boolean>>([
  ["<", { withFormula: (a, b) => (frame) => a(frame) < b(frame), withConstant: (a, b) => (frame) => a(frame) < b }],
  ["<=", { withFormula: (a, b) => (frame) => a(frame) <= b(frame), withConstant: (a, b) => (frame) => a(frame) <= b }],
  [">", { withFormula: (a, b) => (frame) => a(frame) > b(frame), withConstant: (a, b) => (frame) => a(frame) > b }],
  [">=", { withFormula: (a, b) => (frame) => a(frame) >= b(frame), withConstant: (a, b) => (frame) => a(frame) >= b }],
]);

/**
 * Warns when a field is compared with a likely misspelling. It is not an error, because a pack that this one cannot see
 * may define that exact name.
 */
function warnOfTypo(
  { namesFrom: name }: TypedExpression,
  { quoted }: TypedExpression,
  { scope: { linker }, at }: ExpressionSite,
): void {
  if (!name || !quoted) return;
  linker.later(() => {
    const ids = linker.names.visible(name, at.pack).flatMap((bare) => linker.names.find(name, bare, at.pack) ?? []);
    const known = ids.flatMap((id) => linker.get<{ names: readonly string[] }>({ name }, id, at).names);
    const meant = !known.includes(quoted) && closestName(quoted, known);
    if (meant) linker.warn(at, `None of the ${name} has \`${quoted}\`. Did you mean \`${meant}\`?`);
  });
}

function equality(left: TypedExpression, right: TypedExpression, expected: boolean, site: ExpressionSite): Formula {
  warnOfTypo(left, right, site);
  warnOfTypo(right, left, site);
  const [result, other] = left.type.kind === "none" ? [right, left] : [left, right];
  // The result of an event that was cancelled is none.
  if (other.type.kind === "none" && result.type.kind === "record" && result.type.name !== "")
    return (frame) => (result.get(frame) === null) === expected;
  const common = commonType(left, right);
  if (common.kind === "record" && common.name !== "") {
    throw new ContentError(
      site.at,
      `\`${left.source}\` is ${describeType(common)}, which can only be compared with \`none\`.`,
    );
  }
  const type: ValueType = common.kind === "phrase" ? Types.text : common;
  const a = convert(left, type, site);
  const b = convert(right, type, site);
  if (type.kind !== "point" && !isContainerType(type)) return (frame) => (a(frame) === b(frame)) === expected;
  return (frame) => {
    const first = a(frame);
    spendOnItems(frame, first, type);
    return valuesEqual(first, b(frame), type, frame) === expected;
  };
}

export function compileBinary(
  operator: string,
  left: TypedExpression,
  right: TypedExpression,
  source: string,
  site: ExpressionSite,
): Result {
  const both = <T>(type: ValueType<T>) => [convert(left, type, site), convert(right, type, site)] as const;
  if (operator === "+" && left.type.kind === "text") {
    const [a, b] = both(Types.text);
    return { type: Types.text, get: (frame) => joinedText(frame, [a(frame), b(frame)]) };
  }
  const numeric = ARITHMETIC.get(operator) ?? COMPARISONS.get(operator);
  if (numeric) {
    const fail = (): never => {
      throw new ScriptError(`\`${source}\` is not a finite number`, formatFileLine(site.at));
    };
    const [a, b] = both(Types.number);
    return {
      type: ARITHMETIC.has(operator) ? Types.number : Types.boolean,
      get:
        right.constant === undefined ? numeric.withFormula(a, b, fail) : numeric.withConstant(a, right.constant, fail),
    };
  }
  if (/^[=!]==?$/.test(operator)) return { type: Types.boolean, get: equality(left, right, operator[0] === "=", site) };
  if (["and", "&&", "or", "||"].includes(operator)) {
    const [a, b] = both(Types.boolean);
    const and = operator === "and" || operator === "&&";
    return { type: Types.boolean, get: and ? (frame) => a(frame) && b(frame) : (frame) => a(frame) || b(frame) };
  }
  throw new ContentError(site.at, `There is no operator \`${operator}\`, as in \`${source}\`.`);
}

export function compileUnary(operator: string, operand: TypedExpression, site: ExpressionSite): Result {
  if (operator === "not" || operator === "!") {
    if (operand.type.kind !== "boolean" && operand.type.kind !== "agent" && !isUndecidedInTrial(operand.type, site)) {
      const found = `\`${operand.source}\` is ${describeType(operand.type)}`;
      throw new ContentError(
        site.at,
        `${found}, but \`${operator}\` wants a boolean. Put a comparison in brackets: \`not (a == b)\`.`,
      );
    }
    const get = convert(operand, Types.boolean, site);
    return { type: Types.boolean, get: (frame) => !get(frame) };
  }
  if (operator !== "-" && operator !== "+") throw new ContentError(site.at, `There is no operator \`${operator}\`.`);
  const get = convert(operand, Types.number, site);
  return { type: Types.number, get: operator === "+" ? get : (frame) => 0 - get(frame) };
}
