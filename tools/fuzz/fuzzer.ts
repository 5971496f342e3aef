import { runInNewContext } from "node:vm";
import fc from "fast-check";

/** Far longer than any input may take, even on a busy machine. */
const PATIENCE_MS = 30_000;
const MAX_SHRINKS = 500;

export interface Fuzzer<T> {
  readonly inputs: fc.Arbitrary<T>;
  /** Names how far the input got. Throws if the game did wrong by it. */
  attempt(input: T): string;
}

export interface Run {
  readonly seed: number;
  readonly runs: number;
  /** Go on past a failure, and hand it over as it was generated. Without this, the first is shrunk and thrown. */
  onFailure?(error: unknown, input: unknown): void;
}

/** No timer can interrupt an endless loop, but the watchdog of `vm` can. */
function unlessHung<T>(work: () => T): T {
  return runInNewContext("work()", { work }, { timeout: PATIENCE_MS });
}

/** Counts the inputs by how far they got. */
export function fuzz<T>({ inputs, attempt }: Fuzzer<T>, { seed, runs, onFailure }: Run): Record<string, number> {
  const counts: Record<string, number> = {};
  const property = fc.property(fc.limitShrink(inputs, MAX_SHRINKS), (input) => {
    let outcome = "failed";
    try {
      outcome = unlessHung(() => attempt(input));
    } catch (error) {
      if (!onFailure) throw error;
      onFailure(error, input);
    }
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  });
  fc.assert(property, { seed, numRuns: runs, includeErrorInReport: true });
  return counts;
}
