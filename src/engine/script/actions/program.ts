// A list of actions compiles to a flat array of steps with jumps, so a paused program is only a step number and its
// locals.
import { ScriptError } from "../../runtime/script-error.ts";
import type { ScriptFrame } from "../frame.ts";
import type { LiveLocal, Scope, ScriptUsage } from "../scope.ts";
import { formatFileLine, type SourceLocation } from "../yaml-node.ts";

/** `shouldContinue` is the one that `runProgram` was given. A step that runs another program passes it on. */
export type ProgramStep = (frame: ScriptFrame, shouldContinue?: () => boolean) => void;

export interface Program {
  readonly steps: readonly ProgramStep[];
  /** `FILE:LINE` for each step. */
  readonly sourceLines: readonly string[];
  /** How many local slots the program uses, including its inputs. */
  readonly slots: number;
  /** The types of the locals, as a string that can be compared. */
  readonly kinds: string;
  /** The steps at which the program may resume after a pause, each with the locals that must be valid there. */
  readonly resumePoints: ReadonlyMap<number, readonly LiveLocal[]>;
}

/** A jump target. It is mutable, because a jump may be added before the step that it jumps to. */
export interface JumpLabel {
  step: number;
}

/** Where `break` and `continue` jump to in a loop. */
export interface LoopLabels {
  readonly break: JumpLabel;
  readonly continue: JumpLabel;
}

/** A builder that collects the steps, jumps and resume points of a `Program` while actions are compiled. */
export class ProgramBuilder {
  /** The label after the program's last step. */
  readonly end: JumpLabel = { step: 0 };
  /** The loop whose body is being added. */
  innermostLoop: LoopLabels | undefined;
  private readonly steps: ProgramStep[] = [];
  private readonly sourceLines: string[] = [];
  private readonly resumePoints = new Map<number, readonly LiveLocal[]>();

  finish({ slots, kinds }: ScriptUsage): Program {
    this.bindLabel(this.end);
    return { steps: this.steps, sourceLines: this.sourceLines, slots, kinds, resumePoints: this.resumePoints };
  }

  add(at: SourceLocation, step: ProgramStep): void {
    this.steps.push(step);
    this.sourceLines.push(formatFileLine(at));
  }

  /** Marks the next step to be added as a point at which a paused program may resume. */
  resumeHere({ liveLocals }: Scope): void {
    this.resumePoints.set(this.steps.length, liveLocals);
  }

  /** A label for the next step to be added. */
  here(): JumpLabel {
    return { step: this.steps.length };
  }

  /** Moves a label to the next step to be added. */
  bindLabel(label: JumpLabel): void {
    label.step = this.steps.length;
  }

  jump(at: SourceLocation, to: JumpLabel): void {
    this.add(at, (frame) => {
      frame.step = to.step;
    });
  }

  /**
   * Adds a conditional. If `test` is true at run time, the steps that `then` adds are run, and otherwise those that
   * `otherwise` adds.
   */
  branch(at: SourceLocation, test: (frame: ScriptFrame) => boolean, then?: () => void, otherwise?: () => void): void {
    const skip = this.here();
    this.add(at, (frame) => {
      if (!test(frame)) frame.step = skip.step;
    });
    then?.();
    const end = this.here();
    if (otherwise) this.jump(at, end);
    this.bindLabel(skip);
    otherwise?.();
    this.bindLabel(end);
  }

  /** Adds a loop, which runs the steps that `body` adds for as long as `test` is true. */
  loop(at: SourceLocation, test: (frame: ScriptFrame) => boolean, body: () => void): void {
    const outer = this.innermostLoop;
    const labels = { break: this.here(), continue: this.here() };
    this.innermostLoop = labels;
    try {
      this.branch(at, test, () => {
        body();
        this.jump(at, labels.continue);
      });
    } finally {
      this.innermostLoop = outer;
    }
    this.bindLabel(labels.break);
  }
}

/** Runs from the frame's current step until the program ends, an action pauses it, or `shouldContinue` returns false. */
export function runProgram({ steps, sourceLines }: Program, frame: ScriptFrame, shouldContinue?: () => boolean): void {
  const { budget } = frame.world.game;
  let step = frame.step;
  frame.pause = undefined;
  try {
    while (frame.step < steps.length && frame.pause === undefined && (!shouldContinue || shouldContinue())) {
      step = frame.step++;
      budget.spend(1);
      (steps[step] as ProgramStep)(frame, shouldContinue);
    }
  } catch (error) {
    if (error instanceof ScriptError) error.where ??= sourceLines[step];
    throw error;
  }
}
