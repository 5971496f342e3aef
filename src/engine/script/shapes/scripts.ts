// Shapes for the expressions and actions inside a definition.

import { ScriptError } from "../../runtime/script-error.ts";
import { type Phrase, Types, type ValueType } from "../../runtime/value.ts";
import { compileActions } from "../actions/compile-actions.ts";
import type { Program } from "../actions/program.ts";
import { compileFormula } from "../expressions/formula.ts";
import { describeType } from "../expressions/typed-expression.ts";
import type { Formula } from "../frame.ts";
import { scriptScope } from "../scope.ts";
import { formatFileLine, textIn } from "../yaml-node.ts";
import { COLOR_PATTERN, color, parseColor } from "./scalars.ts";
import { type Shape, scoped, validateAndRead } from "./shape.ts";

/** A shape for an expression, or for a template if the type is text or a name. `T` is the TypeScript type of `type`. */
export function formula<T>(type: ValueType): Shape<Formula<T>> {
  return {
    schema: {
      type: [
        "string",
        "number",
        "boolean",
        ...(type.kind === "list" ? ["array"] : []),
        ...(type.kind === "map" || type.kind === "record" ? ["object"] : []),
      ],
      title: describeType(type),
      ...(type.kind === "ref" && { namesFrom: type.section }),
    },
    from: (node, scope) => compileFormula<T>(node, scope, type),
  };
}

export const condition: Shape<Formula<boolean>> = formula(Types.boolean);
export const amount: Shape<Formula<number>> = formula(Types.number);
export const delay: Shape<Formula<number>> = formula(Types.duration);
/** Player-facing text, with `${...}` insertions. */
export const phraseFormula: Shape<Formula<Phrase>> = formula(Types.phrase);

const IS_COLOR = new RegExp(COLOR_PATTERN);
const templated = formula<string>(Types.text);

/** A colour, or a template with `${...}` that evaluates to one. */
export const colorFormula: Shape<Formula<number>> = {
  schema: { type: "string", title: color.schema.title as string },
  from(node, scope) {
    if (!textIn(node)?.includes("${")) {
      const fixed = validateAndRead(color, node, scope);
      return () => fixed;
    }
    const get = templated.from(node, scope);
    return (frame) => {
      const written = get(frame);
      if (!IS_COLOR.test(written)) throw new ScriptError(`\`${written}\` is not a colour`, formatFileLine(node.at));
      return parseColor(written);
    };
  },
};

export const actions: Shape<Program> = {
  schema: { $ref: "#/definitions/actions" },
  from: (node, scope) => compileActions(node, scope),
};

/** Marks a shape's expressions as evaluated by the view or the bots, so they may not draw random numbers. */
export function readOnly<T>(shape: Shape<T>): Shape<T> {
  return scoped((scope) => ({ ...scope, readOnly: true }), shape);
}

/** Like `readOnly`, for expressions that only the view evaluates. They may read options of scope `player`. */
export function viewOnly<T>(shape: Shape<T>): Shape<T> {
  return scoped((scope) => ({ ...scope, readOnly: true, viewOnly: true }), shape);
}

/**
 * Lets a shape's scripts use these named inputs. The caller that runs them passes the values to `createFrame`, in this
 * order.
 */
export function withInputs<T>(inputs: Readonly<Record<string, ValueType>>, shape: Shape<T>): Shape<T> {
  return scoped((scope) => scriptScope(scope, Object.entries(inputs)), shape);
}
