import type { Agent } from "../../../engine/runtime/agent.ts";
import type { Dispatch } from "../../../engine/runtime/event.ts";
import { createFrame, type Formula, readWithoutEffects, type ScriptFrame } from "../../../engine/script/frame.ts";

/** The frame in which the expressions of an agent's look are evaluated. */
export function lookFrameOf(agent: Agent, viewer: Agent | null, dispatch?: Dispatch): ScriptFrame {
  return createFrame(agent, [viewer], undefined, dispatch);
}

/** Evaluates one of a look's expressions. A fault is reported, and gives `otherwise`. */
export function evaluateIn<T>(frame: ScriptFrame, formula: Formula<T>, otherwise: T): T {
  return readWithoutEffects(frame.world, () => formula(frame), otherwise);
}
