import type { Agent } from "../../runtime/agent.ts";
import { Fault } from "../../runtime/fault.ts";
import type { Declarations, ValuesOf } from "../../runtime/field.ts";
import type { Type, Value } from "../../runtime/value.ts";
import { placeOf } from "../../space/position.ts";
import { typedFrom } from "../expressions/formula.ts";
import { argumentFrom, located } from "../expressions/function.ts";
import type { Formula, Frame } from "../frame.ts";
import type { Place } from "../node.ts";
import { naming, newSlot, type Scope } from "../scope.ts";
import { type Member, optional, record, required, shorthand } from "../shapes/record.ts";
import { formula } from "../shapes/scripts.ts";
import { refine, type Shape } from "../shapes/shape.ts";
import type { Argument } from "./arguments.ts";
import { addActions } from "./list.ts";
import type { Assembler } from "./program.ts";

/**
 * Adds an action's steps to a program. If it returns a scope, the rest of the action list is compiled in that scope.
 */
export type Writer = ((code: Assembler) => void) | ((code: Assembler) => Scope);

export interface ActionType {
  readonly name: string;
  readonly about: string;
  readonly shape: Shape<Writer>;
  /** Restricts the action to scopes in which actions may take time, or to tests. */
  readonly only?: "timed" | "testing";
}

/** The actions under `then`, `else` or `do`, which compile into the same program as the action that contains them. */
export type Block = (code: Assembler, scope: Scope) => void;

export const block: Shape<Block> = {
  schema: { $ref: "#/definitions/actions" },
  from: (node) => (code, scope) => addActions(code, node, scope),
};

function livingSelf({ self }: Frame): Agent {
  if (!self.present) throw new Fault("`self` is none");
  return self;
}

/** Converts an argument's declaration into a member of the action's record shape. */
export function argument<T>(field: Argument<T>): Member<Formula<T>> {
  const shape: Shape<Formula<T>> = {
    schema: formula(field.type).schema,
    from(node, scope) {
      const site = { scope, at: node.at };
      return located(argumentFrom(typedFrom(node, scope, field.type), field, site), site) as Formula<T>;
    },
  };
  const about = field.about ?? "";
  if (!field.orSelf) return field.required ? required(shape, about) : optional(shape, about, () => field.default);
  const self = field.type.kind === "point" ? (frame: Frame) => placeOf(frame.self) : livingSelf;
  return optional(shape, `${about} Left out, it is \`self\`.`, self as Formula<T>);
}

/** Returns the record members for some arguments, and a function that evaluates all their compiled formulas. */
export function argumentsOf<D extends Declarations>(declared: D) {
  const names = Object.keys(declared);
  const members = Object.fromEntries(Object.entries(declared).map(([name, field]) => [name, argument(field)]));
  const evaluate = (read: object, frame: Frame): ValuesOf<D> => {
    const values: Record<string, unknown> = {};
    for (const name of names) values[name] = (read as Record<string, Formula>)[name]?.(frame);
    return values as ValuesOf<D>;
  };
  return { members, evaluate };
}

/** Adds a step that may produce a `result`. The `then` block runs if it does, and the `else` block if it does not. */
export function addOutcome(
  code: Assembler,
  { scope, at, type }: { scope: Scope; at: Place; type: Type },
  attempt: Formula<Value | undefined>,
  blocks: { readonly then?: Block | undefined; readonly else?: Block | undefined },
): void {
  const { then, else: otherwise } = blocks;
  if (!then && !otherwise) {
    code.add(at, attempt);
    return;
  }
  const slot = newSlot(scope);
  const test = (frame: Frame): boolean => {
    const result = attempt(frame);
    frame.locals[slot] = result ?? null;
    return result !== undefined;
  };
  code.branch(
    at,
    test,
    () => then?.(code, naming(scope, "result", { type, slot })),
    otherwise && (() => otherwise(code, scope)),
  );
}

interface Declaration<D extends Declarations> {
  about: string;
  takes: D;
  /** The argument that may stand alone, as in `destroy: self`. */
  short?: keyof D & string;
  /** The type that `run` returns. If this is set, the action accepts a `then` block, in which the value is `result`. */
  gives?: Type;
  run(args: ValuesOf<D>, frame: Frame, at: Place): unknown;
}

/** Declares an action that evaluates its arguments and acts immediately. */
export function defineAction<D extends Declarations>(name: string, declaration: Declaration<D>): ActionType {
  const { about, takes, short, gives, run } = declaration;
  const { members, evaluate } = argumentsOf(takes);
  const all = record({ ...members, ...(gives && { then: optional(block, "What to do next, with `result`.") }) });
  const shape = refine(short ? shorthand(short, all) : all, (read, { keyAt: at }, scope): Writer => {
    const act = (frame: Frame) => run(evaluate(read, frame), frame, at) as Value;
    return (code: Assembler) => (gives ? addOutcome(code, { scope, at, type: gives }, act, read) : code.add(at, act));
  });
  return { name, about, shape };
}
