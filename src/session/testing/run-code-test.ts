// Runs a YAML test in the further ways that reveal state that a code mod keeps outside the game.
import type { Content } from "../../engine/runtime/content.ts";
import { AssertionFailure } from "./assertion.ts";
import { TestRun } from "./run-test.ts";
import { tests } from "./section.ts";

/**
 * A run that restores each save into the other of two instances of the code, as happens when a player joins late.
 * Whatever one instance keeps in its own variables is missing from the other.
 */
class AlternatingRun extends TestRun {
  constructor(
    private readonly instances: readonly [Content, Content],
    private readonly name: string,
  ) {
    super(instances[0], instances[0].get(tests, name), true);
  }

  protected override contentToRestoreInto(current: Content): Content {
    const other = this.instances[current === this.instances[0] ? 1 : 0];
    this.test = other.get(tests, this.name);
    return other;
  }
}

/** Returns the hash of the final state, or the failure. */
function outcomeOf(run: TestRun): { readonly text: string; readonly passed: boolean } {
  try {
    return { text: run.execute(), passed: true };
  } catch (error) {
    if (error instanceof AssertionFailure) return { text: error.message, passed: false };
    throw error;
  }
}

/**
 * Returns why the test failed, or undefined if it passed. `instances` are the same packs, loaded with two instances of
 * their code. `cause` explains a difference between runs.
 */
export function runCodeTest(
  instances: readonly [Content, Content],
  name: string,
  cause: string,
  log: (line: string) => void,
): string | undefined {
  const [content] = instances;
  const test = content.get(tests, name);
  const first = outcomeOf(new TestRun(content, test, false, log));
  if (outcomeOf(new TestRun(content, test, false)).text !== first.text)
    return `two runs of it end differently, so ${cause}`;
  if (!first.passed) return first.text;
  if (outcomeOf(new AlternatingRun(instances, name)).text !== first.text)
    return `it ends differently when saved and restored along the way, so ${cause}`;
  return undefined;
}
