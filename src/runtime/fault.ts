/** A script did something impossible. It stops that handler, and the game goes on. */
export class Fault extends Error {
  /** `FILE:LINE`, filled in by the innermost script that it passes through. */
  where: string | undefined;

  constructor(message: string, where?: string) {
    super(message);
    this.where = where;
  }

  get report(): string {
    return this.where ? `${this.where}: ${this.message}` : this.message;
  }
}

/** A limit was passed. It abandons the whole chain of events, not one handler. */
export class Overrun extends Fault {}
