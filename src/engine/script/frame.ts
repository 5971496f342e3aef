import type { Random } from "../core/random.ts";
import type { Agent } from "../runtime/agent.ts";
import type { Component } from "../runtime/component.ts";
import type { Dispatch } from "../runtime/event.ts";
import { faulted } from "../runtime/game.ts";
import { ScriptError } from "../runtime/script-error.ts";
import type { Value } from "../runtime/value.ts";
import type { World } from "../runtime/world.ts";

/** What `this` reads: a component, or a running behaviour. */
export type ThisObject = Pick<Component, "settings" | "state">;

/**
 * The execution context of a compiled script. Compiled closures hold no reference to a world, so games can share them.
 */
export interface ScriptFrame {
  readonly world: World;
  readonly self: Agent;
  readonly own: ThisObject | undefined;
  readonly dispatch: Dispatch | undefined;
  /** The script's inputs come first, followed by the values of `let`, `it` and `result`. */
  readonly locals: Value[];
  /** The next step of the list of actions that is running. */
  step: number;
  /** Set by an action that takes time, to the number of ticks until the program resumes. */
  pause: number | undefined;
  /** If this is set, random numbers come from it, and the game's streams do not advance. */
  randomOverride: Random | undefined;
}

/** A compiled expression. */
export type Formula<T = Value> = (frame: ScriptFrame) => T;

export function createFrame(self: Agent, locals: Value[] = [], own?: ThisObject, dispatch?: Dispatch): ScriptFrame {
  return { world: self.world, self, own, dispatch, locals, step: 0, pause: undefined, randomOverride: undefined };
}

/** Evaluates a formula during a tick. On a `ScriptError`, reports the error and returns `otherwise`. */
export function evaluateOr<T>(formula: Formula<T>, frame: ScriptFrame, otherwise: T): T {
  try {
    return formula(frame);
  } catch (error) {
    frame.world.game.reportScriptError(error);
    return otherwise;
  }
}

/**
 * Runs read-only code, such as that of the view and the bots, without charging the game's budget. On a `ScriptError`,
 * reports the error and returns `otherwise`.
 */
export function readWithoutEffects<T>(world: World, read: () => T, otherwise: T): T {
  try {
    return world.game.budget.unmetered(read);
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    world.game.publish(faulted, error.report);
    return otherwise;
  }
}
