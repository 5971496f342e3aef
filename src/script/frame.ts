import type { Random } from "../core/random.ts";
import type { Agent } from "../runtime/agent.ts";
import type { Component } from "../runtime/component.ts";
import type { Dispatch } from "../runtime/event.ts";
import { Fault } from "../runtime/fault.ts";
import { faulted } from "../runtime/game.ts";
import type { Value } from "../runtime/value.ts";
import type { World } from "../runtime/world.ts";

/** What `this` reads: a component, or a running behaviour. */
export type Own = Pick<Component, "settings" | "state">;

/**
 * The execution context of a compiled script. Compiled closures hold no reference to a world, so games can share them.
 */
export interface Frame {
  readonly world: World;
  readonly self: Agent;
  readonly own: Own | undefined;
  readonly dispatch: Dispatch | undefined;
  /** The script's inputs come first, followed by the values of `let`, `it` and `result`. */
  readonly locals: Value[];
  /** The next step of the list of actions that is running. */
  step: number;
  /** Set by an action that takes time, to the number of ticks until the program resumes. */
  pause: number | undefined;
  /** If this is set, random numbers come from it, and the game's streams do not advance. */
  dice: Random | undefined;
}

/** A compiled expression. */
export type Formula<T = Value> = (frame: Frame) => T;

export function frameOf(self: Agent, locals: Value[] = [], own?: Own, dispatch?: Dispatch): Frame {
  return { world: self.world, self, own, dispatch, locals, step: 0, pause: undefined, dice: undefined };
}

/** Evaluates a formula during a tick. On a `ScriptError`, reports the error and returns `otherwise`. */
export function ask<T>(formula: Formula<T>, frame: Frame, otherwise: T): T {
  try {
    return formula(frame);
  } catch (error) {
    frame.world.game.absorb(error);
    return otherwise;
  }
}

/**
 * Runs read-only code, such as that of the view and the bots, without charging the game's budget. On a `ScriptError`,
 * reports the error and returns `otherwise`.
 */
export function peek<T>(world: World, read: () => T, otherwise: T): T {
  try {
    return world.game.budget.aside(read);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    world.game.tell(faulted, error.report);
    return otherwise;
  }
}
