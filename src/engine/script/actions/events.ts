// The actions that deal in events and time: `emit`, `cancel`, `wait` and `log`.
import { secondsToTicks } from "../../core/time.ts";
import { events } from "../../runtime/content.ts";
import { dispatchEvent } from "../../runtime/dispatch.ts";
import type { Dispatch } from "../../runtime/event.ts";
import { field } from "../../runtime/field.ts";
import { logged } from "../../runtime/game.ts";
import { emitLater } from "../../runtime/timers.ts";
import { ContentError } from "../content-error.ts";
import { recordType } from "../expressions/identifiers.ts";
import type { ScriptFrame } from "../frame.ts";
import { optional, record, required, shorthand } from "../shapes/record.ts";
import { definitionIn } from "../shapes/scalars.ts";
import { delay } from "../shapes/scripts.ts";
import { refine, type Shape } from "../shapes/shape.ts";
import { type ActionEmitter, type ActionType, addResultBranch, argument, block, defineAction } from "./action.ts";
import { argumentField } from "./arguments.ts";
import type { ProgramBuilder } from "./program.ts";
import { compileFieldValues, valueMapShape } from "./with.ts";

const emitting = record({
  event: required(definitionIn(events), "Which event."),
  to: argument(argumentField.agentOrSelf("Who gets it.")),
  with: optional(valueMapShape, "Its fields."),
  after: optional(delay, "Send it later."),
  then: optional(block, "What to do unless it is cancelled, with the finished event as `result`."),
  else: optional(block, "What to do if it is cancelled."),
});

const emitShape = refine(shorthand("event", emitting), (read, node, scope): ActionEmitter => {
  const { event, to, after } = read;
  const at = node.keyAt;
  const fields = compileFieldValues(read.with, event.id, event.fields, scope, event.defaults);
  if (after && (read.then || read.else)) {
    throw new ContentError(
      at,
      "Neither `then` nor `else` goes with `after`: the list has ended by the time the event is sent.",
    );
  }
  if (after) {
    return (code: ProgramBuilder) =>
      code.add(at, (frame) => emitLater(to(frame), event, fields(frame), secondsToTicks(after(frame))));
  }
  const attempt = (frame: ScriptFrame) => {
    const dispatch = dispatchEvent(to(frame), event, fields(frame));
    return dispatch.cancelled ? undefined : dispatch.fields;
  };
  return (code: ProgramBuilder) => addResultBranch(code, { scope, at, type: recordType(event) }, attempt, read);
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
  defineAction("log", {
    about: "Writes a line to the console, for the modder.",
    takes: { text: field.text("The line.", { required: true }) },
    short: "text",
    run: ({ text }, { world }) => world.game.publish(logged, text),
  }),
];
