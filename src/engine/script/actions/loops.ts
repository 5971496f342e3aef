// The loops `each`, `repeat` and `while`, and the actions that leave a loop or a script early.
import { Types, type Value } from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import { compileFormula } from "../expressions/formula.ts";
import { describeType } from "../expressions/typed-expression.ts";
import type { ScriptFrame } from "../frame.ts";
import { newSlot, type Scope, withLiveLocal, withNamedLocal } from "../scope.ts";
import { optional, record, required } from "../shapes/record.ts";
import { amount, condition } from "../shapes/scripts.ts";
import { anything, deferred, refine, type Shape } from "../shapes/shape.ts";
import { isEmpty, type SourceLocation } from "../yaml-node.ts";
import { type ActionEmitter, type ActionType, block } from "./action.ts";
import { compileGuard } from "./branches.ts";
import { localName } from "./local-names.ts";
import type { JumpLabel, LoopLabels, ProgramBuilder } from "./program.ts";
import { compileSelector, isAbsentAgent, selectionMembers } from "./selection.ts";

const eachShape = refine(
  record({ ...selectionMembers, do: required(block, "What to do for each, as `it`.") }),
  (read, node, scope) => {
    const { inner, slot, type, select } = compileSelector(read, node, scope);
    const leftSlot = newSlot(scope);
    const takeNext = ({ locals }: ScriptFrame): boolean => {
      const left = locals[leftSlot] as Value[];
      while (left.length > 0 && isAbsentAgent(left.at(-1), type)) left.pop();
      if (left.length === 0) return false;
      locals[slot] = left.pop() as Value;
      return true;
    };
    return (code: ProgramBuilder) => {
      code.add(node.keyAt, (frame) => {
        frame.locals[leftSlot] = [...select(frame)].reverse();
      });
      code.loop(node.keyAt, takeNext, () => read.do(code, withLiveLocal(inner, leftSlot, Types.list(type))));
    };
  },
);

const repeatShape = refine(
  record({
    times: required(amount, "How often."),
    as: optional(localName, "A name for the count, in place of `it`."),
    do: required(block, "What to do, with `it` counting from 0."),
  }),
  (read, { keyAt: at }, scope) =>
    (code: ProgramBuilder) => {
      const [slot, times] = [newSlot(scope), newSlot(scope)];
      code.add(at, (frame) => {
        frame.locals[times] = read.times(frame);
        frame.locals[slot] = -1;
      });
      const goesOn = ({ locals }: ScriptFrame): boolean => {
        locals[slot] = (locals[slot] as number) + 1;
        return (locals[slot] as number) + 1 <= (locals[times] as number);
      };
      const inner = withNamedLocal(withLiveLocal(scope, times, Types.number), read.as ?? "it", {
        type: Types.number,
        slot,
      });
      code.loop(at, goesOn, () => read.do(code, inner));
    },
);

const whileShape = refine(
  record({
    when: required(deferred(condition), "What to check before each round."),
    do: required(block, "What to do while it holds."),
  }),
  (read, { keyAt }, scope) =>
    (code: ProgramBuilder) =>
      code.loop(keyAt, compileGuard(read.when, scope), () => read.do(code, scope)),
);

/** Returns the label to which an action leaves. It throws if the action may not stand in this place. */
type ExitFinder = (code: ProgramBuilder, at: SourceLocation, scope: Scope) => JumpLabel;

function loopExit(name: keyof LoopLabels): ExitFinder {
  return ({ innermostLoop }, at) => {
    if (innermostLoop) return innermostLoop[name];
    throw new ContentError(
      at,
      `\`${name}\` may only be inside \`while\`, \`each\` or \`repeat\`. To end the script, write \`return\`.`,
    );
  };
}

const scriptExit: ExitFinder = ({ end }, at, { testing }) => {
  if (testing) throw new ContentError(at, "`return` would skip the rest of this test. Use `if` instead.");
  return end;
};

function exitShape(exit: ExitFinder): Shape<ActionEmitter> {
  return refine(
    record({}),
    (_, { keyAt }, scope) =>
      (code: ProgramBuilder) =>
        code.jump(keyAt, exit(code, keyAt, scope)),
  );
}

function conditionalExitShape(exit: ExitFinder): Shape<ActionEmitter> {
  return refine(condition, (holds, { keyAt }, scope) => (code: ProgramBuilder) => {
    const label = exit(code, keyAt, scope);
    code.add(keyAt, (frame) => {
      if (holds(frame)) frame.step = label.step;
    });
  });
}

const returnShape = refine(anything, (node, _, scope) => (code: ProgramBuilder) => {
  const { keyAt } = node;
  const { returned } = scope;
  const end = scriptExit(code, keyAt, scope);
  const hasValue = node.kind === "list" || !isEmpty(node);
  if (hasValue && !returned)
    throw new ContentError(node.at, "`return` takes a value only in a procedure that has `gives`.");
  if (returned) {
    if (!hasValue)
      throw new ContentError(keyAt, `This procedure gives ${describeType(returned.type)}. Write \`return: VALUE\`.`);
    const value = compileFormula(node, { ...scope, prefersExpressions: true }, returned.type);
    code.add(keyAt, (frame) => {
      frame.locals[returned.slot] = value(frame);
    });
  }
  code.jump(keyAt, end);
});

export const loopActions: readonly ActionType[] = [
  {
    name: "each",
    about:
      "Acts for every chosen agent but `self`, in id order. It chooses first, and skips any that go before their turn.",
    shape: eachShape,
  },
  { name: "repeat", about: "Does a list of actions a number of times.", shape: repeatShape },
  {
    name: "while",
    about: "Does a list of actions again and again, for as long as a condition holds.",
    shape: whileShape,
  },
  { name: "break", about: "Leaves the innermost `while`, `each` or `repeat`.", shape: exitShape(loopExit("break")) },
  {
    name: "continue",
    about: "Goes on with the next round of the innermost `while`, `each` or `repeat`.",
    shape: exitShape(loopExit("continue")),
  },
  {
    name: "break_if",
    about: "`break_if: CONDITION` does `break` if the condition holds.",
    shape: conditionalExitShape(loopExit("break")),
  },
  {
    name: "continue_if",
    about: "`continue_if: CONDITION` does `continue` if the condition holds.",
    shape: conditionalExitShape(loopExit("continue")),
  },
  {
    name: "return_if",
    about:
      "`return_if: CONDITION` ends the script if the condition holds. A procedure then gives the missing value of its type.",
    shape: conditionalExitShape(scriptExit),
  },
  {
    name: "return",
    about: "Ends the handler, procedure or other script. In a procedure that has `gives`, write `return: VALUE`.",
    shape: returnShape,
  },
];
