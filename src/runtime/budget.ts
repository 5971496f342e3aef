import { Overrun } from "./fault.ts";

export const LIMITS = {
  nesting: 64,
  /** Handlers and actions run, functions called and agents examined, in one tick. */
  work: 1_000_000,
  /** What each chain may still do once a tick's work is spent, so that one runaway does not stop the rest. */
  spareWork: 2_000,
  agents: 200_000,
  listItems: 10_000,
  textLength: 10_000,
} as const;

/** Counts work and nesting, never time, so that every peer gives up at the same point. */
export class Budget {
  left: number = LIMITS.work;
  private readonly chain: string[] = [];

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw this.overrun(`more than ${LIMITS.work} steps of work in one tick`);
  }

  /** Every `descend` that returns is matched by an `ascend`. */
  descend(name: string): void {
    if (this.chain.length >= LIMITS.nesting) throw this.overrun(`events nested deeper than ${LIMITS.nesting}`);
    this.chain.push(name);
  }

  ascend(): void {
    this.chain.pop();
  }

  nested<T>(name: string, work: () => T): T {
    this.descend(name);
    try {
      return work();
    } finally {
      this.ascend();
    }
  }

  overrun(what: string): Overrun {
    const names = [...new Set(this.chain)].join(" > ");
    return new Overrun(names ? `${what}, in the chain ${names}` : what);
  }
}
