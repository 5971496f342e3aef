// The actions that choose between lists of actions: `if` and `cases`.
import type { Formula } from "../frame.ts";
import type { Scope } from "../scope.ts";
import { casesOf } from "../shapes/cases.ts";
import { optional, record, required } from "../shapes/record.ts";
import { condition } from "../shapes/scripts.ts";
import { type Deferred, deferred, refine } from "../shapes/shape.ts";
import { type ActionType, block } from "./action.ts";
import type { ProgramBuilder } from "./program.ts";

/** Compiles a condition, and goes on after an error in it, so that the errors in the actions under it are found too. */
export function compileGuard(when: Deferred<Formula<boolean>>, scope: Scope): Formula<boolean> {
  let test: Formula<boolean> = () => false;
  scope.linker.attempt(() => {
    test = when(scope);
  });
  return test;
}

const ifShape = refine(
  record({
    when: required(deferred(condition), "What to check."),
    then: optional(block, "What to do if it holds."),
    else: optional(block, "What to do if it does not."),
  }),
  ({ when, then, else: otherwise }, node, scope) =>
    (code: ProgramBuilder) =>
      code.branch(
        node.keyAt,
        compileGuard(when, scope),
        () => then?.(code, scope),
        otherwise && (() => otherwise(code, scope)),
      ),
);

const casesShape = refine(
  casesOf({ do: required(block, "What to do in this case.") }),
  (cases, _, scope) => (code: ProgramBuilder) => {
    const end = code.here();
    for (const { when, do: body, node } of cases) {
      const addBody = () => {
        body(code, scope);
        code.jump(node.at, end);
      };
      if (when) code.branch(node.at, compileGuard(when, scope), addBody);
      else body(code, scope);
    }
    code.bindLabel(end);
  },
);

export const branchActions: readonly ActionType[] = [
  { name: "if", about: "Does one list of actions or another.", shape: ifShape },
  {
    name: "cases",
    about: "A list of `{ when, do }`. Runs the first entry whose `when` holds. The last entry may leave `when` out.",
    shape: casesShape,
  },
];
