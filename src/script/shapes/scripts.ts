// Shapes for the expressions and actions inside a definition.

import { Fault } from "../../runtime/fault.ts";
import type { Type } from "../../runtime/value.ts";
import { type Phrase, Types } from "../../runtime/value.ts";
import { compileActions } from "../actions/list.ts";
import type { Program } from "../actions/program.ts";
import { formulaFrom } from "../expressions/formula.ts";
import { describeType } from "../expressions/typed.ts";
import type { Formula } from "../frame.ts";
import { lineOf, textIn } from "../node.ts";
import { scriptScope } from "../scope.ts";
import { COLOR, color, colorFrom } from "./scalars.ts";
import { check, type Shape, scoped } from "./shape.ts";

/** A shape for an expression, or for a template if the type is text or a name. `T` is the TypeScript type of `type`. */
export function formula<T>(type: Type): Shape<Formula<T>> {
  return {
    schema: {
      type: ["string", "number", "boolean", ...(type.kind === "list" ? ["array"] : [])],
      title: describeType(type),
    },
    from: (node, scope) => formulaFrom<T>(node, scope, type),
  };
}

export const condition: Shape<Formula<boolean>> = formula(Types.boolean);
export const amount: Shape<Formula<number>> = formula(Types.number);
export const delay: Shape<Formula<number>> = formula(Types.duration);
/** Player-facing text, with `${...}` insertions. */
export const wording: Shape<Formula<Phrase>> = formula(Types.phrase);

const templated = formula<string>(Types.text);

/** A colour, or a template with `${...}` that evaluates to one. */
export const liveColor: Shape<Formula<number>> = {
  schema: { type: "string", title: color.schema.title as string },
  from(node, scope) {
    if (!textIn(node)?.includes("${")) {
      const fixed = check(color, node, scope);
      return () => fixed;
    }
    const get = templated.from(node, scope);
    return (frame) => {
      const written = get(frame);
      if (!new RegExp(COLOR).test(written)) throw new Fault(`\`${written}\` is not a colour`, lineOf(node.at));
      return colorFrom(written);
    };
  },
};

export const actions: Shape<Program> = { schema: { $ref: "#/definitions/actions" }, from: compileActions };

/** Marks a shape's expressions as evaluated by the view or the bots, so they may not draw random numbers. */
export function readOnly<T>(shape: Shape<T>): Shape<T> {
  return scoped((scope) => ({ ...scope, readOnly: true }), shape);
}

/**
 * Lets a shape's scripts use these named inputs. The caller that runs them passes the values to `createFrame`, in this
 * order.
 */
export function withInputs<T>(inputs: Readonly<Record<string, Type>>, shape: Shape<T>): Shape<T> {
  return scoped((scope) => scriptScope(scope, Object.entries(inputs)), shape);
}
