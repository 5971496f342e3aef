// A list of actions compiles to a flat array of steps with jumps, so a paused program is only a step number and its
// locals.
import { Fault } from "../../runtime/fault.ts";
import type { Frame } from "../frame.ts";
import { lineOf, type Place } from "../node.ts";
import type { Held, Scope, Usage } from "../scope.ts";

export type Step = (frame: Frame) => void;

export interface Program {
  readonly steps: readonly Step[];
  /** `FILE:LINE` for each step. */
  readonly places: readonly string[];
  /** How many local slots the program uses, including its inputs. */
  readonly slots: number;
  /** The types of the locals, as a string that can be compared. */
  readonly kinds: string;
  /** The steps at which the program may resume after a pause, each with the locals that must be valid there. */
  readonly resumptions: ReadonlyMap<number, readonly Held[]>;
}

/** A jump target. It is mutable, because a jump may be added before the step that it jumps to. */
export interface Label {
  step: number;
}

/** A builder that collects the steps, jumps and resume points of a `Program` while actions are compiled. */
export class Assembler {
  private readonly steps: Step[] = [];
  private readonly places: string[] = [];
  private readonly resumptions = new Map<number, readonly Held[]>();

  finish({ slots, kinds }: Usage): Program {
    return { steps: this.steps, places: this.places, slots, kinds, resumptions: this.resumptions };
  }

  add(at: Place, step: Step): void {
    this.steps.push(step);
    this.places.push(lineOf(at));
  }

  /** Marks the next step to be added as a point at which a paused program may resume. */
  resumeHere({ held }: Scope): void {
    this.resumptions.set(this.steps.length, held);
  }

  /** A label for the next step to be added. */
  here(): Label {
    return { step: this.steps.length };
  }

  /** Moves a label to the next step to be added. */
  land(label: Label): void {
    label.step = this.steps.length;
  }

  jump(at: Place, to: Label): void {
    this.add(at, (frame) => {
      frame.step = to.step;
    });
  }

  /**
   * Adds a conditional. If `test` is true at run time, the steps that `then` adds are run, and otherwise those that
   * `otherwise` adds.
   */
  branch(at: Place, test: (frame: Frame) => boolean, then?: () => void, otherwise?: () => void): void {
    const skip = this.here();
    this.add(at, (frame) => {
      if (!test(frame)) frame.step = skip.step;
    });
    then?.();
    const end = this.here();
    if (otherwise) this.jump(at, end);
    this.land(skip);
    otherwise?.();
    this.land(end);
  }
}

/** Runs from the frame's current step until the program ends, an action pauses it, or `wanted` returns false. */
export function run({ steps, places }: Program, frame: Frame, wanted?: () => boolean): void {
  const { budget } = frame.world.game;
  let step = frame.step;
  frame.pause = undefined;
  try {
    while (frame.step < steps.length && frame.pause === undefined && (!wanted || wanted())) {
      step = frame.step++;
      budget.spend(1);
      (steps[step] as Step)(frame);
    }
  } catch (error) {
    if (error instanceof Fault) error.where ??= places[step];
    throw error;
  }
}
