/**
 * A run-time error in a script, which the manual calls a fault. It stops the current handler, and the game continues.
 */
export class ScriptError extends Error {
  /** The `FILE:LINE` of the error, filled in by the innermost script that it propagates through. */
  where: string | undefined;

  constructor(message: string, where?: string) {
    super(message);
    this.where = where;
  }

  get report(): string {
    return this.where ? `${this.where}: ${this.message}` : this.message;
  }
}

/** An error thrown when a run-time limit is exceeded. It aborts the whole chain of events, not just one handler. */
export class BudgetExceeded extends ScriptError {}
