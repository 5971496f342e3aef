// The action `call`, which runs a procedure in a frame of its own.
import type { Agent } from "../../runtime/agent.ts";
import { defaultsOf } from "../../runtime/field.ts";
import { ScriptError } from "../../runtime/script-error.ts";
import { type FieldValues, type Value, type ValueType, zeroValue } from "../../runtime/value.ts";
import { isRecord, matchesType } from "../../runtime/value-checks.ts";
import { ContentError } from "../content-error.ts";
import { createFrame, type Formula, type ScriptFrame } from "../frame.ts";
import { newSlot, type Scope, withLiveLocal } from "../scope.ts";
import { type Procedure, procedures } from "../sections/procedures.ts";
import { optional, record, required, shorthand } from "../shapes/record.ts";
import { refine } from "../shapes/shape.ts";
import { entriesOf, type SourceLocation, type YamlNode } from "../yaml-node.ts";
import { type ActionType, addResultBranch, argument, resultMembers } from "./action.ts";
import { argumentField } from "./arguments.ts";
import { compileWith, namedDefinition } from "./named-definition.ts";
import { type ProgramBuilder, runProgram } from "./program.ts";
import { valueMapShape } from "./with.ts";

/** How far a procedure that takes time has run. The caller keeps this in one of its locals, so it is saved with them. */
type Progress = { step: number; locals: Value[] };

/** The type that restored `Progress` must have for the procedure to go on from it. */
function progressType({ program }: Procedure): ValueType {
  return {
    kind: "internal",
    check(value, content) {
      const { step, locals } = (isRecord(value) ? value : {}) as Partial<Progress>;
      const live = Array.isArray(locals) ? program.resumePoints.get(step as number) : undefined;
      const fits = live?.every(({ slot, type }) => matchesType(locals?.[slot], type, content));
      return fits ? undefined : " is not a point at which this procedure waits";
    },
  };
}

function firstLocals({ takes, returned, program }: Procedure, args: FieldValues): Value[] {
  const locals = new Array<Value>(program.slots).fill(null);
  let slot = 0;
  for (const name of takes.keys()) locals[slot++] = args[name] as Value;
  if (returned) locals[returned.slot] = zeroValue(returned.type);
  return locals;
}

function parametersOf({ takes }: Procedure) {
  return { fields: takes, rest: defaultsOf(takes) as FieldValues };
}

/** A call counts towards the limit on nesting, so that procedures and events together cannot overflow the stack. */
function runProcedure({ id, program }: Procedure, frame: ScriptFrame, shouldContinue?: () => boolean): void {
  const { budget } = frame.world.game;
  budget.pushNesting(id);
  try {
    runProgram(program, frame, shouldContinue);
  } finally {
    budget.popNesting();
  }
}

interface Call {
  readonly procedure: Procedure;
  readonly startingLocals: Formula<Value[]>;
  /** The caller's local that receives the procedure's value. */
  readonly slot: number;
  readonly at: SourceLocation;
}

/** Like a handler, a procedure that takes no time runs to its end, even if it ends the state that called it. */
function addImmediateCall(code: ProgramBuilder, call: Call, self: Formula<Agent> | undefined): void {
  const { procedure, startingLocals, slot, at } = call;
  const { returned } = procedure;
  code.add(at, (frame) => {
    const inner = createFrame(self ? self(frame) : frame.self, startingLocals(frame));
    runProcedure(procedure, inner);
    if (returned) frame.locals[slot] = inner.locals[returned.slot] as Value;
  });
}

function addTimedCall(code: ProgramBuilder, { procedure, startingLocals, slot, at }: Call, scope: Scope): void {
  const { returned } = procedure;
  scope.usage.kinds += `${procedure.fingerprint} `;
  code.add(at, (frame) => {
    frame.locals[slot] = { step: 0, locals: startingLocals(frame) };
  });
  const again = code.here();
  code.resumeHere(withLiveLocal(scope, slot, progressType(procedure)));
  code.add(at, (frame, shouldContinue) => {
    const progress = frame.locals[slot] as Progress;
    const inner = createFrame(frame.self, progress.locals);
    inner.step = progress.step;
    runProcedure(procedure, inner, shouldContinue);
    progress.step = inner.step;
    frame.pause = inner.pause;
    if (inner.pause !== undefined) frame.step = again.step;
    else frame.locals[slot] = returned ? (inner.locals[returned.slot] as Value) : null;
  });
}

const calling = record({
  procedure: required(namedDefinition(procedures), "Which procedure."),
  with: optional(valueMapShape, "Its arguments. One that is left out has its default."),
  self: argument(argumentField.agentOrSelf("The procedure's `self`.")),
  ...resultMembers,
});

type CallKeys = ReturnType<typeof calling.from>;
type ArgumentsFormula = (frame: ScriptFrame, procedure: Procedure) => FieldValues;

function checkCall({ id, fingerprint, returned }: Procedure, node: YamlNode, scope: Scope): void {
  const given = entriesOf(node);
  const [self, result] = [given.get("self"), given.get("as") ?? given.get("then")];
  if (fingerprint && !scope.timed)
    throw new ContentError(
      node.keyAt,
      `\`${id}\` takes time, so it may only be called from a state's \`do\`, a test's \`steps\` or another procedure.`,
    );
  if (fingerprint && self)
    throw new ContentError(self.keyAt, `\`${id}\` takes time, so it can only run with the caller's \`self\`.`);
  if (result && !returned) throw new ContentError(result.keyAt, `\`${id}\` has no \`gives\`, so there is no result.`);
}

/** Adds a call of a procedure whose name is only known at run time. */
function addDynamicCall(code: ProgramBuilder, read: CallKeys, argumentsOf: ArgumentsFormula, node: YamlNode): void {
  const result = entriesOf(node).get("as") ?? entriesOf(node).get("then");
  if (result)
    throw new ContentError(
      result.keyAt,
      "A procedure whose name is inserted has no result, because its type is not known.",
    );
  const self = entriesOf(node).has("self") ? read.self : undefined;
  code.add(node.keyAt, (frame) => {
    const procedure = read.procedure.get(frame);
    if (procedure.fingerprint)
      throw new ScriptError(`\`${procedure.id}\` takes time, so it cannot be called by an inserted name`);
    runProcedure(
      procedure,
      createFrame(self ? self(frame) : frame.self, firstLocals(procedure, argumentsOf(frame, procedure))),
    );
  });
}

function addCall(code: ProgramBuilder, read: CallKeys, node: YamlNode, scope: Scope): Scope {
  const argumentsOf = compileWith(read.with, read.procedure, parametersOf, { ...scope, prefersExpressions: true });
  const procedure = read.procedure.fixed;
  if (!procedure) {
    addDynamicCall(code, read, argumentsOf, node);
    return scope;
  }
  const { fingerprint, returned } = procedure;
  checkCall(procedure, node, scope);
  const startingLocals: Formula<Value[]> = (frame) => firstLocals(procedure, argumentsOf(frame, procedure));
  const slot = fingerprint || returned ? newSlot(scope) : -1;
  const planned = { procedure, startingLocals, slot, at: node.keyAt };
  if (fingerprint) addTimedCall(code, planned, scope);
  // A caller that has just been destroyed may still call a procedure, as it may run any other action.
  else addImmediateCall(code, planned, entriesOf(node).has("self") ? read.self : undefined);
  if (!returned) return scope;
  return addResultBranch(code, { scope, at: node.keyAt, type: returned.type }, ({ locals }) => locals[slot], read);
}

export const call: ActionType = {
  name: "call",
  about: "Runs a procedure. If that has `gives`, the value that it returns is `result`.",
  shape: refine(
    shorthand("procedure", calling),
    (read, node, scope) => (code: ProgramBuilder) => addCall(code, read, node, scope),
  ),
};
