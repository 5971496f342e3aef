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

/** All that a compiled script may touch. Closures hold no world of their own, so games can share them. */
export interface Frame {
  readonly world: World;
  readonly self: Agent;
  readonly own: Own | undefined;
  readonly dispatch: Dispatch | undefined;
  /** A script's inputs come first, then what `let`, `it` and `result` name. */
  readonly locals: Value[];
  /** The next step of the list of actions that is running. */
  step: number;
  /** Set by an action that takes time: the ticks until the list goes on. */
  pause: number | undefined;
  /** If set, random numbers come from this, and the game's streams do not move. */
  dice: Random | undefined;
}

/** A compiled expression. */
export type Formula<T = Value> = (frame: Frame) => T;

export function frameOf(self: Agent, locals: Value[] = [], own?: Own, dispatch?: Dispatch): Frame {
  return { world: self.world, self, own, dispatch, locals, step: 0, pause: undefined, dice: undefined };
}

/** Works out a formula inside a tick. A fault is reported, and gives `otherwise`. */
export function ask<T>(formula: Formula<T>, frame: Frame, otherwise: T): T {
  try {
    return formula(frame);
  } catch (error) {
    frame.world.game.absorb(error);
    return otherwise;
  }
}

/** Runs code that only reads, as the view and the bots do. It leaves no trace in the game. */
export function peek<T>(world: World, read: () => T, otherwise: T): T {
  try {
    return world.game.budget.aside(read);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    world.game.tell(faulted, error.report);
    return otherwise;
  }
}
