import { Fault, Overrun } from "./fault.ts";

export const LIMITS = {
  nesting: 64,
  /** Handlers and actions run, functions called, and agents and items examined, in one tick. */
  work: 1_000_000,
  /** What each chain may still do once a tick's work is spent, so that one runaway does not stop the rest. */
  spareWork: 2_000,
  /** For working out all the modifiers of one agent, once. */
  modifierWork: 50_000,
  agents: 200_000,
  /** Delayed events, for one agent. */
  eventsToCome: 1_000,
  /** With those of any lists and tables inside it. */
  listItems: 10_000,
  tableRows: 10_000,
  textLength: 10_000,
} as const;

/** Counts work and nesting, never time, so that every peer gives up at the same point. */
export class Budget {
  private left: number = LIMITS.work;
  /** What the spare work comes out of. */
  private reserve: number = LIMITS.work;
  private readonly chain: string[] = [];
  /** Names the limit that `left` counts down from. */
  private limit = `${LIMITS.work} steps of work in one tick`;

  renew(): void {
    this.left = LIMITS.work;
    this.reserve = LIMITS.work;
  }

  /** The work that has been done since the budget was renewed. */
  get spent(): number {
    return LIMITS.work - this.left;
  }

  /** At the start of a chain. */
  topUp(): void {
    const left = Math.max(0, this.left);
    const more = Math.min(this.reserve, Math.max(0, LIMITS.spareWork - left));
    this.left = left + more;
    this.reserve -= more;
  }

  /** Runs work that is no part of the game, and so must cost it nothing. */
  aside<T>(work: () => T): T {
    const { left } = this;
    this.left = LIMITS.work;
    try {
      return work();
    } finally {
      this.left = left;
    }
  }

  /** Runs work under an allowance of its own, whatever the tick has left, and then charges the tick for it. */
  onCredit<T>(allowance: number, purpose: string, work: () => T): T {
    const { left, limit } = this;
    this.left = allowance;
    this.limit = `${allowance} steps of work for ${purpose}`;
    try {
      return work();
    } finally {
      this.left = left - (allowance - this.left);
      this.limit = limit;
    }
  }

  /** Pays for work that is already done. If that was too much, the next `spend` throws. */
  charge(work: number): void {
    this.left -= work;
  }

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw this.overrun(`more than ${this.limit}`);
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

  /** As `nested`, for work that may not come round to itself. */
  once<T>(name: string, work: () => T): T {
    if (this.chain.includes(name)) throw new Fault(`${name} cannot be asked for while that is being worked out`);
    return this.nested(name, work);
  }

  overrun(what: string): Overrun {
    const names = [...new Set(this.chain)].join(" > ");
    return new Overrun(names ? `${what}, in the chain ${names}` : what);
  }
}
