// What the steps that check something have in common: how they fail, and how they wait.
import { secondsToTicks } from "../../engine/core/time.ts";
import type { Topic } from "../../engine/runtime/game.ts";
import type { ProgramBuilder } from "../../engine/script/actions/program.ts";
import type { Formula, ScriptFrame } from "../../engine/script/frame.ts";
import { newSlot, type Scope } from "../../engine/script/scope.ts";
import { optional } from "../../engine/script/shapes/record.ts";
import { delay } from "../../engine/script/shapes/scripts.ts";
import { formatFileLine, type SourceLocation } from "../../engine/script/yaml-node.ts";

/** The error that fails a YAML test. It is not a `ScriptError`, so nothing in the game can swallow it. */
export class AssertionFailure extends Error {}

export const expectReached: Topic<null> = { name: "expected" };

export const withinMember = optional(delay, "Try now and after every tick, for this long.");

export interface Assertion {
  readonly at: SourceLocation;
  readonly within: Formula<number> | undefined;
  holds(frame: ScriptFrame): boolean;
  /** The two halves of the failure's message. `found` may be empty. */
  explain(frame: ScriptFrame): { readonly expected: string; readonly found: string };
}

/** Adds the steps that try an assertion until it holds or its time is up. */
export function addAssertion(code: ProgramBuilder, scope: Scope, { at, within, holds, explain }: Assertion): void {
  const ticksLeft = newSlot(scope);
  code.add(at, (frame) => {
    frame.locals[ticksLeft] = within ? secondsToTicks(within(frame)) : 0;
  });
  const again = code.here();
  code.add(at, (frame) => {
    frame.world.game.publish(expectReached, null);
    if (holds(frame)) return;
    const left = frame.locals[ticksLeft] as number;
    if (left === 0) {
      const { expected, found } = explain(frame);
      throw new AssertionFailure(
        `${formatFileLine(at)}: expected ${expected}${within ? " in time" : ""}${found && `, but ${found}`}`,
      );
    }
    frame.locals[ticksLeft] = left - 1;
    frame.step = again.step;
    frame.pause = 1;
  });
}

export function describeColor(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

/** Writes the properties that have a value as a YAML map, in the way that a test would. */
export function describeProperties(
  properties: Readonly<Record<string, string | number | boolean | undefined>>,
): string {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  return `{ ${given.map(([name, value]) => `${name}: ${value}`).join(", ")} }`;
}

export function quoted(text: string | undefined): string | undefined {
  return text === undefined ? undefined : `'${text}'`;
}

/** Whether something was found as often as a step asks. With no `count`, once is enough. */
export function isOftenEnough(found: number, count: number | undefined): boolean {
  return count === undefined ? found > 0 : found === count;
}
