/** After a stall longer than this, the game continues from where it was, and does not race to make up the time. */
const MAX_CATCH_UP_TICKS = 20;

/**
 * Calls `tick` at a rate that does not drift: each call is due at a set time, however late the one before it was.
 * Returns a function that stops it.
 */
export function runAtFixedRate(periodMs: number, tick: () => void): () => void {
  let due = performance.now() + periodMs;
  let timer = setTimeout(run, periodMs);
  function run(): void {
    due = Math.max(due + periodMs, performance.now() - MAX_CATCH_UP_TICKS * periodMs);
    // Only one tick runs in each turn of the event loop, so that late ticks do not starve the rest of the thread.
    timer = setTimeout(run, Math.max(0, Math.ceil(due - performance.now())));
    tick();
  }
  return () => clearTimeout(timer);
}
