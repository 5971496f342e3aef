// The actions that deal in events and time: `emit`, `cancel` and `wait`.
import { secondsToTicks } from "../../core/time.ts";
import { events } from "../../runtime/content.ts";
import { dispatchEvent } from "../../runtime/dispatch.ts";
import { createEventType, type Dispatch } from "../../runtime/event.ts";
import { emitLater } from "../../runtime/timers.ts";
import { ContentError } from "../content-error.ts";
import { recordType } from "../expressions/identifiers.ts";
import type { ScriptFrame } from "../frame.ts";
import { optional, record, required, shorthand } from "../shapes/record.ts";
import { delay } from "../shapes/scripts.ts";
import { refine, type Shape } from "../shapes/shape.ts";
import { type ActionEmitter, type ActionType, addResultBranch, argument, block, resultMembers } from "./action.ts";
import { argumentField } from "./arguments.ts";
import { compileWith, namedDefinition } from "./named-definition.ts";
import type { ProgramBuilder } from "./program.ts";
import { valueMapShape } from "./with.ts";

const emitting = record({
  event: required(namedDefinition(events), "Which event."),
  to: argument(argumentField.agentOrSelf("Who gets it.")),
  with: optional(valueMapShape, "Its fields."),
  after: optional(delay, "Send it later."),
  as: resultMembers.as,
  then: optional(block, "What to do unless it is cancelled, with the finished event as `result`."),
  else: optional(block, "What to do if it is cancelled."),
});

/** The fields of an event whose name is only known at run time cannot be read. */
const UNKNOWN_EVENT = createEventType("event", "", new Map());

const emitShape = refine(shorthand("event", emitting), (read, node, scope): ActionEmitter => {
  const { event, to, after } = read;
  const at = node.keyAt;
  const fieldsOf = compileWith(read.with, event, ({ fields, defaults }) => ({ fields, rest: defaults }), scope);
  if (after && (read.then || read.else || read.as)) {
    throw new ContentError(
      at,
      "None of `then`, `else` and `as` goes with `after`: the list has ended by the time the event is sent.",
    );
  }
  if (after) {
    return (code: ProgramBuilder) =>
      code.add(at, (frame) => {
        const type = event.get(frame);
        emitLater(to(frame), type, fieldsOf(frame, type), secondsToTicks(after(frame)));
      });
  }
  const attempt = (frame: ScriptFrame) => {
    const type = event.fixed ?? event.get(frame);
    const dispatch = dispatchEvent(to(frame), type, fieldsOf(frame, type));
    return dispatch.cancelled ? undefined : dispatch.fields;
  };
  const result = { scope, at, type: recordType(event.fixed ?? UNKNOWN_EVENT) };
  return (code: ProgramBuilder) => addResultBranch(code, result, attempt, read);
});

const cancelShape: Shape<ActionEmitter> = refine(record({}), (_, { keyAt }, scope) => {
  if (!scope.cancellable) throw new ContentError(keyAt, "`cancel` may only be in a handler of an event.");
  return (code: ProgramBuilder) =>
    code.add(keyAt, (frame) => {
      (frame.dispatch as Dispatch).cancelled = true;
    });
});

const waitShape: Shape<ActionEmitter> = refine(delay, (seconds, { keyAt }, scope) => (code: ProgramBuilder) => {
  code.add(keyAt, (frame) => {
    frame.pause = secondsToTicks(seconds(frame)) || undefined;
  });
  code.resumeHere(scope);
});

export const eventActions: readonly ActionType[] = [
  { name: "emit", about: "Sends an event, which is over before the next action.", shape: emitShape },
  { name: "cancel", about: "Stops all later handlers of this event. This list goes on.", shape: cancelShape },
  { name: "wait", about: "Goes on after a while, rounded up to whole ticks.", shape: waitShape, only: "timed" },
];
