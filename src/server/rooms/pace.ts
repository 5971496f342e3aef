/** After a longer stall the game goes on from where it was, and does not race to make up the time. */
const MOST_TICKS_OWED = 20;

/** Calls `tick` at a rate that does not drift: each is due at a set time, however late the one before it was. */
export function pace(periodMs: number, tick: () => void): () => void {
  let due = performance.now() + periodMs;
  let timer = setTimeout(run, periodMs);
  function run(): void {
    due = Math.max(due + periodMs, performance.now() - MOST_TICKS_OWED * periodMs);
    // One tick a turn, so that nothing else on the thread is starved by ticks that are late.
    timer = setTimeout(run, Math.max(0, Math.ceil(due - performance.now())));
    tick();
  }
  return () => clearTimeout(timer);
}
