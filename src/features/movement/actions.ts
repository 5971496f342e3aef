import { angleDifference, normalizeDegrees, pointAhead, turnToward } from "../../engine/core/angle.ts";
import { clamp, type TieredPoint } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import { Agent } from "../../engine/runtime/agent.ts";
import { field } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import { type ActionType, argumentsOf, block, defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import type { ProgramBuilder } from "../../engine/script/actions/program.ts";
import { convert } from "../../engine/script/expressions/conversions.ts";
import { compileYamlValue } from "../../engine/script/expressions/formula.ts";
import { requireAgent } from "../../engine/script/expressions/typed-expression.ts";
import type { Formula } from "../../engine/script/frame.ts";
import { newSlot, withLiveLocal } from "../../engine/script/scope.ts";
import { optional, record, required, shorthand } from "../../engine/script/shapes/record.ts";
import { formula } from "../../engine/script/shapes/scripts.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { coast } from "../../engine/space/momentum.ts";
import { copyPositionOf, moveTo, position, positionAfterSlide } from "../../engine/space/position.ts";
import { bodyOf } from "./body.ts";
import { flight } from "./flight.ts";
import { followRoute, type MoveRoute, routeTo, routeType } from "./route.ts";

/** An agent is not converted to a point here, so that it can be followed as it moves. */
const destination: Shape<Formula<Agent | TieredPoint>> = {
  schema: formula(Types.point).schema,
  from(node, scope) {
    const typed = compileYamlValue(node, scope, Types.point);
    return typed.type.kind === "agent"
      ? requireAgent(typed, node.at)
      : convert(typed, Types.point, { scope, at: node.at });
  },
};

const moving = argumentsOf({
  agent: argumentField.agentOrSelf("Who moves."),
  within: field.number("It has arrived once it is this many metres away.", { default: 0.1 }),
  speed: argumentField.maybe(
    field.number("Metres a second. Left out, it is its body's `walk`, or its `flight`'s `speed`."),
  ),
  turn: field.boolean("It turns to face the way that it goes.", { default: true }),
});

const moveShape = record({
  ...moving.members,
  to: required(destination, "A place, or an agent to follow until it is reached."),
  else: optional(block, "What to do if there is no path."),
});

export const moveToAction: ActionType = {
  name: "move_to",
  about: "Follows a path, through the doors that open for the agent. One with `flight` flies straight there.",
  only: "timed",
  shape: refine(shorthand("to", moveShape), (read, { keyAt: at }, scope) => (code: ProgramBuilder) => {
    const [who, slot] = [newSlot(scope), newSlot(scope)];
    code.add(at, (frame) => {
      const {
        agent,
        within,
        speed = agent.get(flight)?.settings.speed ?? bodyOf(agent).walk,
        turn: turns,
      } = moving.evaluate(read, frame);
      const to = read.to(frame);
      const quarry = to instanceof Agent ? to : null;
      frame.locals[who] = agent;
      frame.locals[slot] = routeTo(quarry ? copyPositionOf(quarry) : (to as TieredPoint), {
        quarry,
        within,
        speed: Math.max(0, speed),
        turns,
      });
    });
    code.resumeHere(withLiveLocal(scope, slot, routeType));
    const again = code.here();
    const end = code.here();
    code.add(at, (frame) => {
      const agent = frame.locals[who];
      const progress =
        agent instanceof Agent ? followRoute(agent, frame.locals[slot] as MoveRoute, agent === frame.self) : "lost";
      if (typeof progress === "number") frame.pause = progress;
      else frame.locals[slot] = null;
      if (progress !== "lost") frame.step = progress === "arrived" ? end.step : again.step;
    });
    read.else?.(code, scope);
    code.bindLabel(end);
  }),
};

const turning = argumentsOf({
  facing: field.number("Degrees: 0 is east and 90 is south.", { required: true }),
  speed: argumentField.maybe(field.number("Degrees a second. Left out, it is the `turn` of its `flight` or its body.")),
});

/** Something else may turn the agent meanwhile, so `turn_to` checks its facing again at least this often. */
const MAX_TURNING_TICKS = 9;

/** The facing to reach, and the degrees turned in each tick. */
const turnType = Types.tuple(Types.finite, Types.finite);

export const turnToAction: ActionType = {
  name: "turn_to",
  about: "Turns `self` on the spot, the shorter way.",
  only: "timed",
  shape: refine(
    shorthand("facing", record(turning.members)),
    (read, { keyAt: at }, scope) =>
      (code: ProgramBuilder) => {
        const slot = newSlot(scope);
        code.add(at, (frame) => {
          const { facing, speed = (frame.self.get(flight)?.settings ?? bodyOf(frame.self)).turn } = turning.evaluate(
            read,
            frame,
          );
          frame.locals[slot] = [normalizeDegrees(facing), Math.max(1, speed) / TICKS_PER_SECOND];
        });
        code.resumeHere(withLiveLocal(scope, slot, turnType));
        const again = code.here();
        code.add(at, (frame) => {
          const [facing, most] = frame.locals[slot] as [number, number];
          const { state } = frame.self.need(position);
          const steps = Math.ceil(Math.abs(angleDifference(state.facing, facing)) / most);
          state.facing = steps <= 1 ? facing : turnToward(state.facing, facing, most);
          if (steps <= 1) return;
          const ticks = Math.min(steps - 2, MAX_TURNING_TICKS);
          if (ticks > 0) coast(frame.self, { ticks, east: 0, south: 0, radius: 0, turn: most, facing });
          frame.pause = 1 + ticks;
          frame.step = again.step;
        });
      },
  ),
};

const MAX_SHOVE_METRES = 20;

export const shove = defineAction("shove", {
  about: "Slides an agent along the floor at once, as far as walls let it. Does nothing to one that is carried.",
  takes: {
    agent: argumentField.agentOrSelf("What slides."),
    facing: field.number("Degrees: 0 is east and 90 is south.", { required: true }),
    metres: field.number(`How far, ${MAX_SHOVE_METRES} at most.`, { required: true }),
  },
  run({ agent, facing, metres }, { world }) {
    if (agent.holder) return;
    const length = clamp(metres, 0, MAX_SHOVE_METRES);
    const { x, y } = pointAhead({ x: 0, y: 0 }, facing, length);
    world.game.budget.spend(Math.ceil(10 * length));
    moveTo(agent, positionAfterSlide(agent, bodyOf(agent).radius, x, y));
  },
});
