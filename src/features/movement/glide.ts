import { bearing } from "../../engine/core/angle.ts";
import { distance, lerpPoint, onTier } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import { Agent } from "../../engine/runtime/agent.ts";
import { field } from "../../engine/runtime/field.ts";
import { type Infer, Types } from "../../engine/runtime/value.ts";
import { type ActionType, argumentsOf } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import type { ProgramBuilder } from "../../engine/script/actions/program.ts";
import { newSlot, withLiveLocal } from "../../engine/script/scope.ts";
import { record, shorthand } from "../../engine/script/shapes/record.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { moveTo, position } from "../../engine/space/position.ts";

const MIN_GLIDE_SPEED = 0.1;

const { members, evaluate } = argumentsOf({
  agent: argumentField.agentOrSelf("Who moves."),
  to: field.point("Where, on its own floor.", { required: true }),
  speed: field.number("Metres a second.", { default: 4 }),
  turn: field.boolean("It faces the way that it goes.", { default: true }),
});

/** The destination's x and y, and the metres covered in each tick. */
const courseType = Types.tuple(Types.finite, Types.finite, Types.finite);

export const glide: ActionType = {
  name: "glide",
  about:
    "Moves an agent straight to a place, at a steady speed and through anything. Does nothing to one that is carried.",
  only: "timed",
  shape: refine(shorthand("to", record(members)), (read, { keyAt: at }, scope) => (code: ProgramBuilder) => {
    const [who, slot] = [newSlot(scope), newSlot(scope)];
    code.add(at, (frame) => {
      const { agent, to, speed, turn } = evaluate(read, frame);
      const here = agent.need(position).state;
      if (turn && distance(here, to) > 0) here.facing = bearing(here, to);
      frame.locals[who] = agent;
      frame.locals[slot] = [to.x, to.y, Math.max(MIN_GLIDE_SPEED, speed) / TICKS_PER_SECOND];
    });
    code.resumeHere(withLiveLocal(scope, slot, courseType));
    const again = code.here();
    code.add(at, (frame) => {
      const [agent, [x, y, stride]] = [frame.locals[who], frame.locals[slot] as Infer<typeof courseType>];
      if (!(agent instanceof Agent) || !agent.present || agent.holder) return;
      const here = agent.need(position).state;
      const left = distance(here, { x, y });
      if (left === 0) return;
      moveTo(agent, onTier(left <= stride ? { x, y } : lerpPoint(here, { x, y }, stride / left), here.tier));
      frame.pause = 1;
      frame.step = again.step;
    });
  }),
};
