import { secondsToTicks } from "../../engine/core/time.ts";
import { field } from "../../engine/runtime/field.ts";
import { type ActionType, argumentsOf } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import type { ProgramBuilder } from "../../engine/script/actions/program.ts";
import { ContentError, didYouMean } from "../../engine/script/content-error.ts";
import { newSlot } from "../../engine/script/scope.ts";
import { optional, record } from "../../engine/script/shapes/record.ts";
import { oneOf, text } from "../../engine/script/shapes/scalars.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { Button, controlsFrom, IDLE_CONTROLS } from "../../features/controls/controls.ts";
import { press } from "../../features/controls/index.ts";
import { commandFrom } from "../../features/controls/intent.ts";
import { applyIntent } from "../intent.ts";
import { ensureSeat } from "./seats.ts";

const MOVES = { north: { x: 0, y: -1 }, east: { x: 1, y: 0 }, south: { x: 0, y: 1 }, west: { x: -1, y: 0 } };
const BUTTONS = new Map<string, number>(Object.entries(Button));

const pressed = refine(text, (name, { at }, { linker }): { button: number; input?: string } => {
  const button = BUTTONS.get(name);
  if (button) return { button };
  const inputs = linker.names.visible("inputs", at.pack);
  if (!name.includes(":") && !inputs.includes(name))
    throw new ContentError(
      at,
      `There is no button or input \`${name}\`.${didYouMean(name, [...BUTTONS.keys(), ...inputs])}`,
    );
  return { button: 0, input: linker.names.resolve("inputs", name, at) };
});

const { members, evaluate } = argumentsOf({
  as: argumentField.agent("The agent that the player sits in."),
  aim: argumentField.maybe(field.point("Where the player aims.")),
  for: field.duration("How long it lasts. Left out, it is one tick. Then everything is let go."),
});

const shape = record({
  ...members,
  move: optional(oneOf(Object.keys(MOVES) as (keyof typeof MOVES)[]), "Which way the player moves."),
  gait: optional(oneOf(["sneak", "walk", "sprint"]), "How.", "walk"),
  press: optional(pressed, "`interact`, `use`, `drop`, `throw` or the name of an input."),
});

export const playStep: ActionType = {
  name: "play",
  about: "Seats a player in an agent, and sends what their devices would.",
  only: "testing",
  shape: refine(shape, (read, { keyAt }, scope) => (code: ProgramBuilder) => {
    const slot = newSlot(scope);
    const move = read.move ? MOVES[read.move] : { x: 0, y: 0 };
    const buttons = (read.press?.button ?? 0) | (BUTTONS.get(read.gait) ?? 0);
    code.add(keyAt, (frame) => {
      const { game } = frame.world;
      const { as, aim, for: seconds } = evaluate(read, frame);
      const seat = ensureSeat(as);
      applyIntent(game, { seat, controls: controlsFrom(move, aim, buttons) });
      if (read.press?.input) applyIntent(game, commandFrom(seat, press, { input: read.press.input }));
      frame.locals[slot] = seat;
      frame.pause = Math.max(1, secondsToTicks(seconds));
    });
    code.add(keyAt, ({ world, locals }) =>
      applyIntent(world.game, { seat: locals[slot] as number, controls: IDLE_CONTROLS }),
    );
  }),
};
