// A list of actions compiles to a flat run of steps with jumps. So one that is waiting is only a number and its locals.
import { Fault } from "../../runtime/fault.ts";
import type { Frame } from "../frame.ts";
import { lineOf, type Place } from "../node.ts";
import type { Held, Scope, Usage } from "../scope.ts";

export type Step = (frame: Frame) => void;

export interface Program {
  readonly steps: readonly Step[];
  /** `FILE:LINE` for each step. */
  readonly places: readonly string[];
  /** How many locals it uses, its inputs among them. */
  readonly slots: number;
  /** Their types, as text to compare. */
  readonly kinds: string;
  /** The steps that it may go on from after a pause, each with the locals that it needs then. */
  readonly resumptions: ReadonlyMap<number, readonly Held[]>;
}

/** A step that jumps may be added before the one that it jumps to. */
export interface Label {
  step: number;
}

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

  /** A pause may end at the next step to be added. */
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

  /** Runs `test`, then the steps that `then` adds if it holds, or else those that `otherwise` adds. */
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

/** Runs from the frame's step until the list ends, an action takes time, or `wanted` says that it was abandoned. */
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
