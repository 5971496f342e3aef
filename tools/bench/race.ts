/** The value below which a share of the samples lie. */
export function percentile(samples: readonly number[], share: number): number {
  return [...samples].sort((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))] as number;
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

export function timed(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/**
 * The median milliseconds of each runner. They take turns, so that a busy machine slows them alike,
 * and the first round only warms them up.
 */
export function race<Name extends string>(rounds: number, runners: Record<Name, () => unknown>): Record<Name, number> {
  const laps = Object.entries<() => unknown>(runners).map(([name, run]) => ({ name, run, times: [] as number[] }));
  for (let round = 0; round <= rounds; round++) for (const { run, times } of laps) times.push(timed(run));
  const medians = laps.map(({ name, times }) => [name, percentile(times.slice(1), 0.5)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
