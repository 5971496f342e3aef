// Compiles the section `functions`, in which packs define their own functions for expressions.

import { bareName } from "../../core/names.ts";
import { Types, type ValueType, zeroValue } from "../../runtime/value.ts";
import { checkLocalName } from "../actions/local-names.ts";
import { ProgramBuilder, runProgram } from "../actions/program.ts";
import { addLocals } from "../actions/variables.ts";
import { valueMapShape } from "../actions/with.ts";
import { ContentError, MissingNameError, requireUsable } from "../content-error.ts";
import { commonType, convert } from "../expressions/conversions.ts";
import { compileYamlValue } from "../expressions/formula.ts";
import { type FunctionType, functions, withErrorLocation } from "../expressions/function.ts";
import type { TypedExpression } from "../expressions/typed-expression.ts";
import type { Section } from "../feature.ts";
import { createFrame, type Formula } from "../frame.ts";
import { readAll, readEach, type Scope, scriptScope } from "../scope.ts";
import { type Case, casesOf } from "../shapes/cases.ts";
import { parameters, typeShape } from "../shapes/declarations.ts";
import { optional, type RecordOf, record } from "../shapes/record.ts";
import { text } from "../shapes/scalars.ts";
import { anything, refine } from "../shapes/shape.ts";
import { entriesOf, type SourceLocation, type YamlNode } from "../yaml-node.ts";

const MAX_DEPTH = 32;

const answerMembers = {
  gives: optional(anything, "The expression for its answer."),
  says: optional(anything, "In place of `gives`: text for players, with `${...}`, which can be translated."),
};

type Answer = RecordOf<typeof answerMembers>;
type Body = Pick<TypedExpression, "type" | "get">;

function compileAnswer({ gives, says }: Answer, at: SourceLocation, scope: Scope, stated?: ValueType): TypedExpression {
  const written = gives ?? says;
  if (!written || (gives && says))
    throw new MissingNameError(at, "gives", "A function needs `gives` or `says`, and not both.");
  const wanted = says ? Types.phrase : stated;
  const typed = compileYamlValue(written, { ...scope, prefersExpressions: true }, wanted);
  if (stated)
    return {
      type: stated,
      source: typed.source,
      get: withErrorLocation(convert(typed, stated, { scope, at: written.at }), written),
    };
  return { ...typed, get: withErrorLocation(typed.get, written) };
}

/** If no case applies, the answer is the missing value of its type. */
function compileCases(cases: readonly Case<typeof answerMembers>[], scope: Scope, stated?: ValueType): Body {
  const compiled = readAll(scope, cases, (written) => ({
    at: (written.gives ?? written.says ?? written.node).at,
    ...readEach(scope, {
      when: () => written.when?.(scope),
      answer: () => compileAnswer(written, written.node.at, scope, stated),
    }),
  }));
  const { type } = compiled
    .map(({ answer }) => answer)
    .reduce((all, next) => ({ ...next, type: commonType(all, next) }));
  const branches = readAll(scope, compiled, ({ when, answer, at }) => ({
    when,
    get: convert(answer, type, { scope, at }),
  }));
  const get: Formula = (frame) => {
    for (const branch of branches) {
      frame.world.game.budget.spend(1);
      if (!branch.when || branch.when(frame)) return branch.get(frame);
    }
    return zeroValue(type);
  };
  return { type, get };
}

const members = {
  about: optional(text, "What it answers.", ""),
  takes: optional(parameters, "The names and types of its arguments, in order.", new Map()),
  let: optional(valueMapShape, "Names for values, in order. Each may use the arguments and the names before it."),
  type: optional(
    typeShape,
    "The type of its answer. With one, `gives` is read as an action's argument is, so text and names need no quotes.",
  ),
  ...answerMembers,
  cases: optional(
    casesOf(answerMembers),
    "In place of `gives`: a list of `{ when, gives }` or `{ when, says }`. The first whose `when` holds is the answer.",
  ),
};

function compileBody(read: RecordOf<typeof members>, node: YamlNode, outer: Scope): Body {
  const code = new ProgramBuilder();
  const scope = read.let ? addLocals(code, read.let, outer, false) : outer;
  const stray = read.cases && (read.gives ?? read.says);
  if (stray) throw new ContentError(stray.keyAt, "With `cases`, this belongs in a last case that has no `when`.");
  const answer = read.cases
    ? compileCases(read.cases, scope, read.type)
    : compileAnswer(read, node.keyAt, scope, read.type);
  if (!read.let) return answer;
  const lets = code.finish(scope.usage);
  const get: Formula = (frame) => {
    runProgram(lets, frame);
    return answer.get(frame);
  };
  return { type: answer.type, get };
}

const shape = refine(record(members), (read, node, outer): FunctionType => {
  const { about, takes } = read;
  for (const [name, child] of entriesOf(entriesOf(node).get("takes"))) checkLocalName(name, child);
  const bare = bareName(outer.id);
  if (outer.linker.functions.has(bare)) outer.linker.warn(node.keyAt, `This hides the built-in function \`${bare}\`.`);
  const inputs = [...takes].map(([name, field]) => [name, requireUsable(field).type] as const);
  // A function may read a player's option, and then only the view may call it.
  const scope = scriptScope({ ...outer, viewOnly: true }, inputs);
  const { type: answerType, get: answer } = compileBody(read, node, scope);
  const depth = scope.usage.callDepth + 1;
  if (depth > MAX_DEPTH) throw new ContentError(node.keyAt, `Functions may call each other ${MAX_DEPTH} deep at most.`);
  return {
    depth,
    name: outer.id,
    about,
    takes: [...takes.keys()],
    usesRandom: scope.usage.usesRandom,
    playerOption: scope.usage.playerOption,
    displayFunction: scope.usage.displayFunction,
    pure: scope.usage.firstExternalRead === undefined,
    compile(site, ...args) {
      const values = inputs.map(([, type], index) => convert(args[index] as (typeof args)[number], type, site));
      return {
        type: answerType,
        get(frame) {
          frame.world.game.budget.spend(1);
          const inner = createFrame(frame.self, new Array(values.length));
          for (let index = 0; index < values.length; index++) inner.locals[index] = (values[index] as Formula)(frame);
          inner.randomOverride = frame.randomOverride;
          return answer(inner);
        },
      };
    },
  };
});

export const functionsSection: Section<FunctionType> = {
  ...functions,
  about: "Expressions with names and arguments. They may not recurse.",
  shape,
  inertUntilNamed: true,
};
