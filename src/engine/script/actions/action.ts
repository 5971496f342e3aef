import type { Agent } from "../../runtime/agent.ts";
import type { FieldDeclarations, ValuesOf } from "../../runtime/field.ts";
import { ScriptError } from "../../runtime/script-error.ts";
import { type Value, type ValueType, zeroValue } from "../../runtime/value.ts";
import { copyPositionOf } from "../../space/position.ts";
import { compileYamlValue } from "../expressions/formula.ts";
import { argumentFrom, withErrorLocation } from "../expressions/function.ts";
import type { Formula, ScriptFrame } from "../frame.ts";
import { newSlot, type Scope, withNamedLocal } from "../scope.ts";
import { optional, type RecordMember, type RecordOf, record, required, shorthand } from "../shapes/record.ts";
import { formula } from "../shapes/scripts.ts";
import { refine, type Schema, type Shape } from "../shapes/shape.ts";
import type { SourceLocation } from "../yaml-node.ts";
import type { ArgumentField } from "./arguments.ts";
import { addActions } from "./compile-actions.ts";
import { localName } from "./local-names.ts";
import type { ProgramBuilder } from "./program.ts";

/**
 * Adds an action's steps to a program. If it returns a scope, the rest of the action list is compiled in that scope.
 */
export type ActionEmitter = ((code: ProgramBuilder) => void) | ((code: ProgramBuilder) => Scope);

export interface ActionType {
  readonly name: string;
  readonly about: string;
  readonly shape: Shape<ActionEmitter>;
  /** Restricts the action to scopes in which actions may take time, or to tests. */
  readonly only?: "timed" | "testing";
}

/** The schema of an action that is written as `{ NAME: VALUE, ... }`. */
export const PAIRS: Schema = { type: "object", minProperties: 1, title: "a map, as in `{ this.count: 1 }`" };

/** The actions under `then`, `else` or `do`, which compile into the same program as the action that contains them. */
export type ActionBlock = (code: ProgramBuilder, scope: Scope) => void;

export const block: Shape<ActionBlock> = {
  schema: { $ref: "#/definitions/actions" },
  from: (node) => (code, scope) => addActions(code, node, scope),
};

function requireSelf({ self }: ScriptFrame): Agent {
  if (!self.present) throw new ScriptError("`self` is none");
  return self;
}

/** Converts an argument's declaration into a member of the action's record shape. */
export function argument<T>(field: ArgumentField<T>): RecordMember<Formula<T>> {
  const shape: Shape<Formula<T>> = {
    schema: formula(field.type).schema,
    from(node, scope) {
      const site = { scope, at: node.at };
      return withErrorLocation(
        argumentFrom(compileYamlValue(node, scope, field.type), field, site),
        site,
      ) as Formula<T>;
    },
  };
  const about = field.about ?? "";
  if (!field.orSelf) return field.required ? required(shape, about) : optional(shape, about, () => field.default);
  const self = field.type.kind === "point" ? (frame: ScriptFrame) => copyPositionOf(frame.self) : requireSelf;
  return optional(shape, `${about} Left out, it is \`self\`.`, self as Formula<T>);
}

/** Returns the record members for some arguments, and a function that evaluates all their compiled formulas. */
export function argumentsOf<D extends FieldDeclarations>(declared: D) {
  const names = Object.keys(declared);
  const members = Object.fromEntries(Object.entries(declared).map(([name, field]) => [name, argument(field)]));
  const evaluate = (read: object, frame: ScriptFrame): ValuesOf<D> => {
    const values: Record<string, unknown> = {};
    for (const name of names) values[name] = (read as Record<string, Formula>)[name]?.(frame);
    return values as ValuesOf<D>;
  };
  return { members, evaluate };
}

/** The keys of an action that has a `result`. */
export const resultMembers = {
  as: optional(localName, "A name in place of `result`. With no `then`, it lasts for the rest of this list."),
  then: optional(block, "What to do next, with `result`."),
};

/**
 * Adds a step that may produce a `result`. The `then` block runs if it does, and the `else` block if it does not.
 * Returns the scope for the rest of the action list, which has the result if there is an `as` and no `then`.
 */
export function addResultBranch(
  code: ProgramBuilder,
  { scope, at, type }: { scope: Scope; at: SourceLocation; type: ValueType },
  attempt: Formula<Value | undefined>,
  keys: Partial<RecordOf<typeof resultMembers>> & { readonly else?: ActionBlock | undefined },
): Scope {
  const { as: name, then, else: otherwise } = keys;
  if (!name && !then && !otherwise) {
    code.add(at, attempt);
    return scope;
  }
  const slot = newSlot(scope);
  const test = (frame: ScriptFrame): boolean => {
    const result = attempt(frame);
    frame.locals[slot] = result ?? zeroValue(type);
    return result !== undefined;
  };
  const withResult = () => withNamedLocal(scope, name ?? "result", { type, slot });
  code.branch(at, test, () => then?.(code, withResult()), otherwise && (() => otherwise(code, scope)));
  return name && !then ? withResult() : scope;
}

interface ActionDeclaration<D extends FieldDeclarations> {
  about: string;
  takes: D;
  /** The argument that may stand alone, as in `destroy: self`. */
  short?: keyof D & string;
  /** The type that `run` returns. If this is set, the action accepts a `then` block, in which the value is `result`. */
  gives?: ValueType;
  run(args: ValuesOf<D>, frame: ScriptFrame, at: SourceLocation): unknown;
}

/** Declares an action that evaluates its arguments and acts immediately. */
export function defineAction<D extends FieldDeclarations>(name: string, declaration: ActionDeclaration<D>): ActionType {
  const { about, takes, short, gives, run } = declaration;
  const { members, evaluate } = argumentsOf(takes);
  const all = record({ ...members, ...(gives && resultMembers) });
  // An action may be a bare word if leaving its main argument out has a meaning of its own, such as `self`.
  const mayBeBare =
    Object.values(members).every((member) => !member.required) && takes[short ?? ""]?.default === undefined;
  const shape = refine(short ? shorthand(short, all, mayBeBare) : all, (read, { keyAt: at }, scope): ActionEmitter => {
    const act = (frame: ScriptFrame) => run(evaluate(read, frame), frame, at) as Value;
    if (gives) return (code: ProgramBuilder) => addResultBranch(code, { scope, at, type: gives }, act, read);
    return (code: ProgramBuilder) => code.add(at, act);
  });
  return { name, about, shape };
}
